"""Skid, a fast platformer."""

import os

# pygame greets on stdout when it is imported, and stdout is for results.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
