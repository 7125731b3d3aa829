"""Skid's drawing beside pyscroll's: three tile layers over a parallax background."""

import math
import random
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median
from typing import Any

import pygame
import pyscroll
import pytmx
from pygame import Surface

from bench.figures import Row, at_least, at_most, noted
from game.maps.reader import read_map
from game.view.scenery import Scenery

VIEW = (1280, 720)
TILE = 32
COLUMNS, ROWS = 400, 40
KINDS = 8  # of tile: the first half are opaque, the rest round with translucent rims
PARALLAX = 0.25
SPEED = 30  # pixels a step
STEPS = 300
TURN = 30  # steps
ROUNDS = 7

Camera = tuple[int, int]
Draw = Callable[[Surface, Camera], object]


def rows(folder: Path) -> Iterator[Row]:
    running = [(SPEED * step, 400 + round(120 * math.sin(step / 20))) for step in range(STEPS)]
    path = _write_map(folder)
    moving = [_round(path, running) for _ in range(ROUNDS)]
    still = [_round(path, [running[STEPS // 2]] * STEPS) for _ in range(ROUNDS)]
    rate = median(peer / skid for skid, peer, _ in moving)
    yield at_least(f"drawing at {SPEED} px/step, rate over pyscroll's", rate, 1.5)
    yield at_most("  cost in full-view blits", median(skid / blit for skid, _, blit in moving), 6)
    yield noted("  a frame of Skid", median(skid for skid, _, _ in moving) / STEPS * 1000, "ms")
    rate = median(peer / skid for skid, peer, _ in still)
    yield at_least("drawing with a still camera, rate over pyscroll's", rate, 1)


def _round(path: Path, cameras: list[Camera]) -> list[float]:
    """Seconds for Skid, pyscroll and a plain blit, which take turns."""
    backdrop = Surface(VIEW)
    backdrop.fill("skyblue")
    draws: list[Draw] = [_skid(path), _pyscroll(path), lambda frame, _: frame.blit(backdrop)]
    # A frame each, and many steps to a turn, or one would pay for emptying another's cache.
    frames = [Surface(VIEW) for _ in draws]
    seconds = [0.0] * len(draws)
    for draw, frame in zip(draws, frames, strict=True):
        draw(frame, cameras[0])
    for first in range(0, len(cameras), TURN):
        for index, draw in enumerate(draws):
            start = time.perf_counter()
            for camera in cameras[first : first + TURN]:
                draw(frames[index], camera)
            seconds[index] += time.perf_counter() - start
    return seconds


def _skid(path: Path) -> Draw:
    level = read_map(path)
    scenery = Scenery(level)

    def draw(frame: Surface, camera: Camera) -> None:
        scenery.draw(frame, camera, 0, range(len(level.layers)))
        scenery.bake_ahead(camera, VIEW)

    return draw


def _pyscroll(path: Path) -> Draw:
    data = pyscroll.TiledMapData(pytmx.TiledMap(str(path), image_loader=_load_tiles))
    data.convert_surfaces = lambda *_: None  # they are converted, and it would need a display
    # It has no parallax, so its tiles go over a background of ours, which takes `alpha`.
    renderer = pyscroll.BufferedRenderer(data, VIEW, clamp_camera=False, alpha=True)
    sky = pygame.image.load(path.with_name("sky.png")).convert(Surface((1, 1)))

    def draw(frame: Surface, camera: Camera) -> None:
        left, top = (
            math.floor((1 - PARALLAX) * (at + side / 2) + 0.5) - at
            for at, side in zip(camera, VIEW, strict=True)
        )
        for x in (left % sky.width - sky.width, left % sky.width):
            for y in (top % sky.height - sky.height, top % sky.height):
                frame.blit(sky, (x, y))
        renderer.center((camera[0] + VIEW[0] // 2, camera[1] + VIEW[1] // 2))
        renderer.draw(frame, frame.get_rect())

    return draw


def _load_tiles(file: str, *_: Any, **__: Any) -> Callable[..., Surface]:
    image = pygame.image.load(file).convert(Surface((1, 1), pygame.SRCALPHA))
    return lambda area=None, flags=None: image.subsurface(area).copy() if area else image


def _write_map(folder: Path) -> Path:
    chance = random.Random(1)
    sheet = Surface((TILE * KINDS, TILE), pygame.SRCALPHA)
    for kind in range(KINDS):
        colour = [chance.randrange(256) for _ in range(3)]
        if kind < KINDS // 2:
            sheet.fill(colour, (kind * TILE, 0, TILE, TILE))
        else:
            centre = (kind * TILE + TILE // 2, TILE // 2)
            pygame.draw.circle(sheet, (*colour, 128), centre, TILE // 2)
            pygame.draw.circle(sheet, colour, centre, TILE // 2 - 2)
    pygame.image.save(sheet, folder / "tiles.png")
    sky = Surface(VIEW)
    for y in range(sky.height):
        sky.fill((90, 120 + y // 8, 230), (0, y, sky.width, 1))
    pygame.image.save(sky, folder / "sky.png")

    def layer(name: str, share: Callable[[int, int], float], first: int) -> str:
        cells = (
            first + chance.randrange(KINDS // 2) if chance.random() < share(column, row) else 0
            for row in range(ROWS)
            for column in range(COLUMNS)
        )
        data = f'<data encoding="csv">{",".join(map(str, cells))}</data>'
        return f'<layer name="{name}" width="{COLUMNS}" height="{ROWS}">{data}</layer>'

    round_tiles = KINDS // 2 + 1
    size = f'tilewidth="{TILE}" tileheight="{TILE}"'
    path = folder / "level.tmx"
    path.write_text(
        f'<map orientation="orthogonal" width="{COLUMNS}" height="{ROWS}" {size}>'
        f'<tileset firstgid="1" name="tiles" {size}>'
        f'<image source="tiles.png" width="{sheet.width}" height="{TILE}"/></tileset>'
        f'<imagelayer name="sky" repeatx="1" repeaty="1" parallaxx="{PARALLAX}" '
        f'parallaxy="{PARALLAX}"><image source="sky.png"/></imagelayer>'
        + layer("back", lambda column, row: 0.25, round_tiles)
        + layer("ground", lambda column, row: 1 if row > 27 + 3 * math.sin(column / 9) else 0.05, 1)
        + layer("front", lambda column, row: 0.08, round_tiles)
        + "</map>"
    )
    return path
