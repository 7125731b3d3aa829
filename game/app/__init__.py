"""The window, the loop, the devices, the scenes and the saves."""
