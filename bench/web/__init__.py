"""Checks of a game's web build, in real browsers."""
