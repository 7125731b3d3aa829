"""The baked art of assets/sprites/, found by name and loaded when first drawn.

A game's own art takes its place in menus and the HUD here, and in the world through `draw_own`.
"""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache, lru_cache
from typing import NamedTuple

from pygame import Surface, image, mask, transform

from game.art import own_art, skin
from game.art.animation import Sheet
from game.art.colours import INK, Rgb
from game.art.pixels import blank
from game.art.silence_stderr import stderr_shut
from game.files import ASSETS, bundled

FOLDER = ASSETS / "sprites"
PIXEL = 2  # screen pixels to one pixel of art
LOGO_ROOM, ICON_ROOM = (560, 260), (48, 36)
EMPTY = "empty_"  # before the name of what is still to be found

_own_by_kind: dict[str, Sheet] = {}


class Strip(NamedTuple):
    frames: int
    anchor: tuple[int, int]  # in pixels of art


@cache
def strips() -> dict[str, Strip]:
    with bundled(FOLDER / "sprites.json"):
        index = json.loads((FOLDER / "sprites.json").read_bytes())
        return {name: Strip(each["frames"], tuple(each["anchor"])) for name, each in index.items()}


@cache
def sheet(name: str) -> Surface:
    """In the frame's own byte order, which blits fastest; `convert` would need a display."""
    with bundled(FOLDER / f"{name}.png"), stderr_shut():
        loaded = image.load(FOLDER / f"{name}.png")
    out = blank(loaded.size)
    out.blit(loaded)
    return out


def is_own(name: str) -> bool:
    return name in skin.current().sheets


def exists(name: str) -> bool:
    return is_own(name) or name in strips()


def picture(name: str) -> Surface:
    """For a menu or the HUD. A game's own art is fitted into the room that ours takes."""
    if is_own(name) and name not in strips():
        return own_art.fitted(skin.current().sheets[name].plain.frames[0], ICON_ROOM)
    cycle, _, _ = anchored(name, PIXEL, False)  # in full, as `draw` asks, to share its cache
    if name == "icon":
        return own_art.fitted(icon_source(), cycle[0].size)
    kind = name.removeprefix(EMPTY).partition("_")[0]
    if own := _own_by_kind.get(kind) or skin.current().sheets.get(kind):
        art = own_art.fitted(own.plain.frames[0], LOGO_ROOM if name == "logo" else cycle[0].size)
        return own_art.shadow_of(art) if name.startswith(EMPTY) else art
    return cycle[0]


@contextmanager
def using_own_art(by_kind: Mapping[str, Sheet]) -> Iterator[None]:
    """While the HUD is drawn, each of these kinds is shown as it looks in the level."""
    _own_by_kind.update(by_kind)
    try:
        yield
    finally:
        _own_by_kind.clear()


def icon_source() -> Surface:
    """The game's own icon, else its own hero, else ours."""
    sheets = skin.current().sheets
    own = sheets.get("icon") or sheets.get("hero")
    return own.plain.frames[0] if own else sheet("icon")


def draw(
    onto: Surface,
    name: str,
    at: tuple[int, int],
    frame: int = 0,
    *,
    mirrored: bool = False,
    pixel: float = PIXEL,
    opacity: int = 255,
    quarter_turns: int = 0,
) -> None:
    """Put the sprite's anchor at `at`. The frame number wraps round. Turns are anticlockwise."""
    cycle, x, y = anchored(name, pixel, mirrored)
    kind, _, pose = name.partition("_")
    if kind == "hero" and (own := skin.current().sheets.get(kind)):  # outside a level
        animation = own.nearest(pose)
        art = animation.frames[frame % len(animation.frames)]
        fit = cycle[0].height / art.height
        draw_own(onto, art, at, fit if fit < 1 else int(fit), mirrored=mirrored, opacity=opacity)
        return
    if name in _own_by_kind:
        cycle = (picture(name),)
        x, y = cycle[0].get_rect().center
    _blit(onto, cycle[frame % len(cycle)], at, (x, y), opacity, quarter_turns)


def draw_own(
    onto: Surface,
    frame: Surface,
    feet: tuple[int, int],
    zoom: float,
    *,
    mirrored: bool = False,
    opacity: int = 255,
    quarter_turns: int = 0,
) -> None:
    """One frame of a game's own art, standing on `feet`."""
    art = own_art.scaled(frame, zoom, mirrored)
    _blit(onto, art, feet, (art.width // 2, art.height), opacity, quarter_turns)


def _blit(
    onto: Surface,
    art: Surface,
    at: tuple[int, int],
    anchor: tuple[int, int],
    opacity: int,
    quarter_turns: int,
) -> None:
    x, y = anchor
    for _ in range(quarter_turns % 4):
        art, x, y = transform.rotate(art, 90), y, art.width - x
    if opacity < 255:
        art = art.copy()
        art.set_alpha(opacity)
    onto.blit(art, (at[0] - x, at[1] - y))


@lru_cache(maxsize=512)
def anchored(
    name: str, pixel: float = PIXEL, mirrored: bool = False
) -> tuple[tuple[Surface, ...], int, int]:
    """The frames, and the anchor's place in each."""
    strip, count = sheet(name), strips()[name].frames
    width = strip.width // count
    cut = (strip.subsurface(i * width, 0, width, strip.height) for i in range(count))
    cycle = tuple(transform.scale_by(transform.flip(art, mirrored, False), pixel) for art in cut)
    x, y = (round(each * pixel) for each in strips()[name].anchor)
    return cycle, cycle[0].width - x if mirrored else x, y


def silhouette(art: Surface, colour: Rgb) -> Surface:
    return mask.from_surface(art).to_surface(setcolor=colour, unsetcolor=(0, 0, 0, 0))


def outlined(art: Surface, shadow: int = 0) -> Surface:
    """With a pixel of ink all round, and `shadow` more below."""
    out, ink = blank((art.width + 2, art.height + 2 + shadow)), silhouette(art, INK)
    for drop in range(shadow + 1):
        out.blits([(ink, (x, y + drop)) for x, y in ((0, 1), (2, 1), (1, 0), (1, 2))])
    out.blit(art, (1, 1))
    return out
