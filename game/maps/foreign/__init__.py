"""Guesses what a map from another game means. `read_legend` calls these steps in turn.

clues        from a piece's names and properties to a kind, by the words in `vocabulary`
ends         chooses the start and the exit
ground       lists what the ground might be, and has `trial` test each on a coarse grid
fitting      gives a piece the shape and the path that its kind needs
art          keeps Skid's pictures, and collision masks, off the map's own art
"""
