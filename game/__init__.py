"""Skid, a fast platformer."""

import os
from importlib import import_module

VERSION = "0.1.0"

# pygame greets on stdout when it is imported, and stdout is for results.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
# Our kinds and moves are declared first, so that a game's own main.py can replace them.
import_module("game.content")
