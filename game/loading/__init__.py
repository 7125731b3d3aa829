"""From the name of a level to a stage that can be played: its map, constants and medals."""
