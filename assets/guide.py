"""Follows docs/your-game.md, and takes its pictures. It needs no display."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from pygame import Surface, draw, image, transform

from game.art.text import text
from game.tools.new import make_folder

from .sketch.palette import INK, KEY
from .sketch.pixels import canvas, outlined

PAGE = Path(__file__).parents[1] / "docs" / "your-game.md"
PICTURES = PAGE.with_suffix("")
SIDE = 24  # of the moth's frames
# For each frame: how far the wing is raised, the legs are spread and the body has sunk.
POSES = {
    "idle": [(0, 0, 0), (1, 0, 1)],
    "run": [(0, 3, 0), (2, 0, 1), (0, -2, 0), (2, 0, 1)],
    "jump": [(5, 1, 0)],
    "fall": [(-1, 2, 0)],
}
GROUND = (0, 79, 19, 23), (8, 12, 16, 16), (16, 20, 13, 13), (30, 79, 17, 23)  # columns, then rows
THINGS = [("spawn", 56, 304), ("hopper", 336, 289), ("checkpoint", 520, 272), ("goal", 1100, 272)]
THINGS += [("ring", x + 18 * n, y) for x, y in ((132, 244), (262, 196)) for n in range(4)]


def moth(wing: int, legs: int, sunk: int) -> Surface:
    art = canvas(SIDE - 2, SIDE - 2)
    draw.ellipse(art, KEY["L"], (1, 6 + sunk - wing, 11, 8 + wing))
    draw.ellipse(art, KEY["S"], (3, 11 + sunk, 8, 6))
    for hip, foot in (10, 10 - legs), (13, 13 + legs):
        draw.line(art, KEY["B"], (hip, 17), (foot, 21), 2)
    draw.ellipse(art, KEY["H"], (8, 9 + sunk, 8, 10))
    draw.circle(art, KEY["W"], (13, 7 + sunk), 4)
    draw.lines(art, KEY["Y"], False, [(10, sunk), (13, 3 + sunk), (17, sunk)])
    art.fill(INK, (14, 6 + sunk, 2, 2))
    return outlined(art)


def slime(squash: int) -> Surface:
    art = canvas(22, 22)
    draw.ellipse(art, KEY["e"], (2 - squash, 8 + 2 * squash, 18 + 2 * squash, 24))
    draw.ellipse(art, KEY["E"], (5, 11 + 2 * squash, 5, 3))
    for x in 13, 16:
        art.fill(INK, (x, 15 + squash, 1, 3))
    return outlined(art)


def gem() -> Surface:
    art = canvas(9, 11)
    draw.polygon(art, KEY["T"], [(4, 0), (8, 5), (4, 10), (0, 5)])
    draw.polygon(art, KEY["C"], [(4, 0), (4, 5), (0, 5)])
    return outlined(art)


def bricks(turf: bool) -> Surface:
    art = canvas(16, 16)
    art.fill(KEY["d"])
    for top, joint in (0, 11), (8, 3):
        for left in joint - 15, joint + 1:
            draw.rect(art, KEY["s"], (left, top, 15, 7))
    if turf:
        art.fill(KEY["G"], (0, 0, 16, 4))
        art.fill(KEY["E"], (0, 0, 16, 1))
    return art


def row(frames: list[Surface]) -> Surface:
    art = canvas(sum(frame.width for frame in frames), frames[0].height)
    art.blits([(frame, (number * frame.width, 0)) for number, frame in enumerate(frames)])
    return art


def write_hero(folder: Path) -> None:
    """As Aseprite exports him. The page's picture is this sheet with its tags."""
    sheet = row([moth(*pose) for poses in POSES.values() for pose in poses])
    shown, tags, first = Surface((4 * sheet.width, 4 * SIDE + 50)), [], 0
    shown.fill(KEY["d"])
    shown.blit(transform.scale_by(sheet, 4), (0, 4))
    for name, poses in POSES.items():
        tags.append({"name": name, "from": first, "to": first + len(poses) - 1})
        bar = shown.fill(
            KEY["Y"], (4 * SIDE * first + 6, 4 * SIDE + 8, 4 * SIDE * len(poses) - 12, 4)
        )
        shown.blit(text(name), text(name).get_rect(midtop=(bar.centerx, bar.bottom + 4)))
        first += len(poses)
    frames = [{"frame": {"x": SIDE * n, "y": 0, "w": SIDE, "h": SIDE}} for n in range(first)]
    (folder / "hero.json").write_text(json.dumps({"frames": frames, "meta": {"frameTags": tags}}))
    image.save(sheet, folder / "hero.png")
    image.save(shown, folder / "sheet.png")


def cellar() -> str:
    cells = [[0] * 80 for _ in range(24)]
    for left, right, top, bottom in GROUND:
        for y in range(top, bottom + 1):
            cells[y][left : right + 1] = [1 if y == top else 2] * (right + 1 - left)
    objects = "".join(
        f'<object id="{number}" template="templates/16px/{kind}.tx" x="{x}" y="{y}"/>'
        for number, (kind, x, y) in enumerate(THINGS, 1)
    )
    return (
        '<map orientation="orthogonal" width="80" height="24" tilewidth="16" tileheight="16">'
        '<tileset firstgid="1" name="bricks" tilewidth="16" tileheight="16">'
        '<image source="tilesets/bricks.png"/></tileset>'
        '<layer name="solid" width="80" height="24"><data encoding="csv">'
        f"{','.join(str(cell) for line in cells for cell in line)}</data></layer>"
        f'<objectgroup name="things">{objects}</objectgroup></map>'
    )


def make_it_moth(folder: Path) -> None:
    """Steps 1 to 5, on a folder from `skid new`."""
    write_hero(folder / "sprites")
    image.save(gem(), folder / "sprites/ring.png")
    image.save(row([slime(0), slime(1)]), folder / "sprites/hopper.png")
    image.save(row([bricks(True), bricks(False)]), folder / "tilesets/bricks.png")
    (folder / "cellar.tmx").write_text(cellar())
    (folder / "game.toml").write_text('title = "Moth"\n[[world]]\nlevels = ["cellar.tmx"]\n')
    (enemy,) = re.findall(r"```python\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL)
    program = folder / "main.py"
    program.write_text(program.read_text().replace("if __name__", f"{enemy}\n\nif __name__"))


def photograph(folder: Path, name: str, *words: str) -> None:
    unseen = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "SKID_HOME": str(folder)}
    command = [sys.executable, str(folder / "main.py"), *words, "--screenshot", str(folder / name)]
    subprocess.run(command, env=os.environ | unseen, check=True)
    image.save(transform.scale_by(image.load(folder / name), 0.5), PICTURES / name)


if __name__ == "__main__":
    PICTURES.mkdir(exist_ok=True)
    with TemporaryDirectory() as scratch:
        make_folder(mine := Path(scratch, "mine"))
        photograph(mine, "title.png", "--steps", "30")
        make_it_moth(mine)
        photograph(mine, "play.png", "cellar.tmx", "--steps", "225")
        (PICTURES / "sheet.png").write_bytes((mine / "sprites/sheet.png").read_bytes())
