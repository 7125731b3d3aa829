"""The sources of the art and the sound of Lantern, the game in levels/lantern/."""
