"""Lantern's palette, and the ways in which its pictures are drawn and saved.

All is cold and dim but for what burns. Danger is pink, and nothing else is.
"""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path

from pygame import Color, Surface, draw, image

from ..sketch.pixels import Point, canvas, disc, outlined

FOLDER = Path(__file__).parents[2] / "levels" / "lantern"
PALETTE = {
    letter: Color(f"#{value}")
    for letter, value in {
        "k": "0b0a18", "n": "191a33", "N": "282c4d", "s": "414a6e", "S": "6b7799",
        "w": "a9b4cc", "W": "f2f0e6", "r": "8c2438", "R": "cf4040", "L": "f07a52",
        "o": "e88a2a", "y": "ffc94d", "Y": "fff3b0", "f": "f7cfa6", "F": "cf9478",
        "d": "33222e", "b": "573a3a", "B": "8a5e48", "t": "bf9465", "e": "173b40",
        "g": "2b6657", "G": "5aa66e", "l": "c4f07a", "u": "2a5c94", "c": "55b8d9",
        "C": "c2f7f7", "v": "3d2657", "V": "6e4587", "p": "d94f9c", "P": "ffb0d9",
    }.items()
}  # fmt: skip
INK = PALETTE["k"]
Poses = Mapping[str, tuple[int, Sequence[Surface]]]  # by tag: each frame's milliseconds, and frames


class Picture:
    """A surface to draw on by palette letters."""

    def __init__(self, width: int, height: int) -> None:
        self.art = canvas(width, height)

    def box(self, letter: str, x: float, y: float, width: float, height: float) -> None:
        draw.rect(self.art, PALETTE[letter], (x, y, width, height))

    def oval(self, letter: str, x: float, y: float, width: float, height: float) -> None:
        draw.ellipse(self.art, PALETTE[letter], (x, y, width, height))

    def dot(self, letter: str, x: float, y: float, radius: float) -> None:
        disc(self.art, PALETTE[letter], (x, y), radius)

    def shape(self, letter: str, *corners: Point) -> None:
        draw.polygon(self.art, PALETTE[letter], corners)

    def line(self, letter: str, *points: Point, width: int = 1) -> None:
        draw.lines(self.art, PALETTE[letter], False, points, width)

    def put(self, art: Surface, x: float, y: float) -> None:
        self.art.blit(art, (round(x), round(y)))

    def inked(self) -> Surface:
        """Outlined, at the same size."""
        return outlined(self.art, INK).subsurface((1, 1), self.art.size).copy()


def grid(text: str) -> Surface:
    """A palette letter for each pixel, and a word for each row."""
    rows = text.split()
    art = canvas(max(map(len, rows)), len(rows))
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            art.set_at((x, y), PALETTE.get(letter, (0, 0, 0, 0)))
    return art


def glow(letter: str, radius: int, strength: int, bands: int = 4) -> Surface:
    """In flat bands, brightest in the middle."""
    art, (red, green, blue, _) = canvas(2 * radius, 2 * radius), PALETTE[letter]
    for band in range(1, bands + 1):
        colour = Color(red, green, blue, strength * band * band // bands**2)
        disc(art, colour, (radius - 0.5, radius - 0.5), radius * (bands + 1 - band) / bands)
    return art


def glowing(art: Surface, letter: str, at: Point, radius: int, strength: int = 90) -> Surface:
    out = canvas(*art.size)
    out.blits([(glow(letter, radius, strength), (at[0] - radius, at[1] - radius)), (art, (0, 0))])
    return out


def row_of(frames: Sequence[Surface]) -> Surface:
    width, height = frames[0].size
    row = canvas(width * len(frames), height)
    row.blits([(frame, (width * number, 0)) for number, frame in enumerate(frames)])
    return row


def save(art: Surface, name: str) -> None:
    (path := FOLDER / f"{name}.png").parent.mkdir(parents=True, exist_ok=True)
    image.save(art, path)


def save_strip(name: str, frames: Sequence[Surface]) -> None:
    save(row_of(frames), f"sprites/{name}_{frames[0].width}x{frames[0].height}")


def save_sheet(name: str, poses: Poses) -> None:
    """With its JSON, as Aseprite exports one."""
    frames: list[Surface] = []
    entries, tags = [], []
    for tag, (duration, pictures) in poses.items():
        tags.append({"name": tag, "from": len(frames), "to": len(frames) + len(pictures) - 1})
        for art in pictures:
            place = {"x": len(frames) * art.width, "y": 0, "w": art.width, "h": art.height}
            entries.append(
                {"filename": f"{name} {len(frames)}", "frame": place, "duration": duration}
            )
            frames.append(art)
    save(row_of(frames), f"sprites/{name}")
    sheet = {"frames": entries, "meta": {"image": f"{name}.png", "frameTags": tags}}
    (FOLDER / "sprites" / f"{name}.json").write_text(json.dumps(sheet) + "\n", encoding="utf-8")
