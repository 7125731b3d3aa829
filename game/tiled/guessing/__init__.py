"""Guesses what a map means that was made for another game.

Read `guess` first. Each of its steps has a file:

    vocabulary   other games' words
    clues        from a piece's names and properties to a kind
    fitting      gives such a piece the shape and the path that its kind needs
    ground       lists what the ground might be, the best evidence first
    trial        tests a guess at the ground by its result, on a coarse grid
    ends         chooses the start and the exit
    art          keeps Skid's pictures, and collision masks, off the map's own art
"""

from collections.abc import Sequence

from game.tiled.findings import Findings
from game.tiled.guessing import art, clues, ends, fitting, ground
from game.tiled.guessing.trial import Grid
from game.tiled.legend import Legend
from game.tiled.model import Map
from game.tiled.solids import declared_layers


def guess(tiled: Map, legend: Legend, named_solid: Sequence[str], findings: Findings) -> None:
    """Fill in all that the user's names have left open."""
    legend.is_foreign = not declared_layers(tiled)
    grid = Grid(tiled)
    clues.guess_roles(tiled, legend)
    ends.choose_start(grid, legend, findings)
    ground.choose_ground(grid, legend, named_solid, findings)
    fitting.fit_roles(tiled, legend)
    ends.choose_exit(grid, legend)
    art.respect_art(grid, legend)
