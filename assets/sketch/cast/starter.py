"""The picture of the balloon that `skid new` gives as an example of a game's own kind."""

from pathlib import Path

from pygame import Surface, image, transform

from ..pixels import canvas, grids, outlined

FOLDER = Path(__file__).parents[3] / "levels" / "starter" / "sprites"
BALLOON = """
    ...TTTTT...
    ..TCCTTTT..
    .TCWCTTTTt.
    TTCCTTTTTTt
    TTTTTTTTTTt
    TTTTTTTTTtt
    TTTTTTTTTtt
    .TTTTTTTtt.
    .tTTTTTttt.
    ..ttTtttn..
    ...tttnn...
    .....n.....
    ....ttn....
"""
BOBS = 0, 0, 0, 1, 1, 1


def balloon() -> Surface:
    """A row of square frames, in which one pixel is one map pixel."""
    art, row = outlined(grids(BALLOON)[0]), canvas(16 * len(BOBS), 16)
    row.blits([(art, (16 * number + 1, bob)) for number, bob in enumerate(BOBS)])
    return transform.scale_by(row, 2)


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    image.save(balloon(), FOLDER / "balloon.png")
