"""Skid, a fast platformer."""

import os

VERSION = "0.1.0"

# pygame greets on stdout when it is imported, and stdout is for results.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
