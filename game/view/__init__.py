"""Pixels and sound. Nothing here changes the world."""
