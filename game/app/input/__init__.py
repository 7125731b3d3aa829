"""From keyboards and gamepads to the keys of each step."""
