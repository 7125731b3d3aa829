"""What lies over the level: the HUD, signs, the overlay and the curtain."""
