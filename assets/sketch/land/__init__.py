"""Draws the land: ground tilesets, decor and backdrops."""
