"""From map files to a Level and its scenery."""
