"""Sprites by name, and drawing their frames: in a level, or fitted into a menu or the HUD."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace

from pygame import Surface, font, mask, transform

from game.art import skin
from game.art.animation import FEET, Anchor, Sheet
from game.art.colours import INK, RAMPS, Rgb
from game.art.pixels import CLEAR, blank

PIXEL = 2  # screen pixels to one pixel of our art
MAX_SIDE = 4096  # screen pixels of a game's frame, however far the view is zoomed in
ZOOM_SIZES = 64  # from nothing to a sprite's full size
LOGO_ROOM, HUD_ROOM = (560, 260), (48, 36)
EMPTY = "empty_"  # before the name of what is still to be found

_stand_ins: dict[str, Sheet] = {}


def is_own(name: str) -> bool:
    return skin.games_sheet(name) is not None


def exists(name: str) -> bool:
    return name in skin.strips() or is_own(name)


@skin.cached(1024)
def find(name: str, anchor: Anchor = FEET) -> Sheet:
    """The game's, else ours, else a labelled box. One that replaces ours keeps our anchor."""
    ours = skin.our_sheet(name) if name in skin.strips() else None
    if own := skin.games_sheet(name):
        return replace(own, anchor=ours.anchor if ours else anchor)
    return ours or replace(Sheet.still(_labelled_box(name), anchor), in_map_pixels=False)


def _labelled_box(name: str) -> Surface:
    font.init()
    words = "".join(filter(str.isprintable, name[:40]))
    label = font.Font(None, 16).render(f" {words} ", False, INK, RAMPS["gold"][1])
    box = blank(label.size)
    box.blit(label)
    return outlined(box)


@skin.cached(2048)
def scaled(frame: Surface, zoom: float, mirrored: bool = False, smooth: bool = True) -> Surface:
    """A game's art is averaged where it shrinks. Ours is never `smooth`."""
    frame = transform.flip(frame, mirrored, False)
    if not smooth:
        return transform.scale_by(frame, zoom)
    zoom = min(zoom, MAX_SIDE / max(frame.size))
    size = max(1, round(frame.width * zoom)), max(1, round(frame.height * zoom))
    return (transform.smoothscale if zoom < 1 else transform.scale)(frame, size)


def shrunk(art: Surface, shrink: float) -> Surface:
    """For a zoomed-out view: averaged, and in so few sizes that they can be kept."""
    return scaled(art, round(shrink * ZOOM_SIZES) / ZOOM_SIZES) if shrink < 1 else art


@skin.cached(256)
def turned(frame: Surface, degrees: float = 0, upside_down: bool = False) -> Surface:
    return transform.rotate(transform.flip(frame, False, upside_down), degrees)


@skin.cached(2048)
def _placed(sheet: Sheet, frame: Surface, zoom: float, mirrored: bool) -> tuple[Surface, int, int]:
    """The frame as it is shown, and the anchor's place in it."""
    art, (across, down) = scaled(frame, zoom, mirrored, sheet.in_map_pixels), sheet.anchor
    if sheet.in_map_pixels:
        return art, int((1 - across if mirrored else across) * art.width), int(down * art.height)
    x, y = (round(round(each) * zoom) for each in (across * frame.width, down * frame.height))
    return art, art.width - x if mirrored else x, y


def draw_frame(
    onto: Surface,
    sheet: Sheet,
    frame: Surface,
    at: tuple[int, int],
    zoom: float,
    mirrored: bool = False,
    opacity: int = 255,
    quarter_turns: int = 0,
    shrink: float = 1,
) -> None:
    """Put the sheet's anchor at `at`. Turns are anticlockwise. `shrink` is a zoomed-out view's."""
    art, x, y = _placed(sheet, frame, zoom, mirrored)
    if shrink < 1 and all(art.size):
        whole, art = art, shrunk(art, shrink)
        x, y = round(x * art.width / whole.width), round(y * art.height / whole.height)
    for _ in range(quarter_turns % 4):
        art, x, y = transform.rotate(art, 90), y, art.width - x
    if opacity < 255:
        art = art.copy()
        art.set_alpha(opacity)
    onto.blit(art, (at[0] - x, at[1] - y))


def anchored(name: str) -> tuple[list[Surface], int, int]:
    """All the frames of one of ours, and the anchor's place in each."""
    sheet = skin.our_sheet(name)
    placed = [_placed(sheet, frame, PIXEL, False) for frame in sheet.plain.frames]
    return [art for art, _, _ in placed], *placed[0][1:]


@contextmanager
def standing_in(by_kind: Mapping[str, Sheet]) -> Iterator[None]:
    """While the HUD is drawn, each of these kinds is shown as it looks in the level."""
    _stand_ins.update(by_kind)
    try:
        yield
    finally:
        _stand_ins.clear()


def _replacement(name: str) -> Sheet | None:
    """In a menu or the HUD a game's `key` also stands for `key_gold` and `empty_key`."""
    whole = name.removeprefix(EMPTY)
    kind = whole.partition("_")[0]
    for each in (name, whole, *([kind] if _is_usual(kind) else [])):
        if sheet := _stand_ins.get(each) or skin.games_sheet(each):
            return sheet
    return None


@skin.cached(256)
def _is_usual(name: str) -> bool:
    return name in skin.usual_names()


def _room(name: str, pixel: float = PIXEL) -> tuple[int, int]:
    if name == "logo" or name not in skin.strips():
        return LOGO_ROOM if name == "logo" else HUD_ROOM
    return scaled(skin.our_sheet(name).frame(0), pixel, False, False).size


def picture(name: str) -> Surface:
    """For a menu or the HUD. A game's own art is fitted into the room that ours takes."""
    if name == "icon":
        return fitted(icon_source(), _room(name))
    if own := _replacement(name):
        art = fitted(own.frame(0), _room(name))
        return _shadow_of(art) if name.startswith(EMPTY) and not is_own(name) else art
    return scaled(find(name).frame(0), PIXEL, False, False)


def draw(
    onto: Surface,
    name: str,
    at: tuple[int, int],
    frame: int = 0,
    *,
    mirrored: bool = False,
    pixel: float = PIXEL,
) -> None:
    """As `picture`, with its anchor at `at`. The frame number wraps round."""
    sheet, own = find(name), _replacement(name)
    if own is None:
        draw_frame(onto, sheet, sheet.frame(frame), at, pixel, mirrored)
    elif own is skin.games_sheet("hero"):  # with its clear border, so that its frames line up
        poses = own.nearest(name.removeprefix("hero_")).frames
        art = poses[frame % len(poses)]
        fit = _room(name, pixel)[1] / art.height
        draw_frame(onto, own, art, at, fit if fit < 1 else int(fit), mirrored)
    else:
        art = fitted(own.frame(frame), _room(name, pixel))
        draw_frame(onto, _anchored_as(sheet), art, at, 1, mirrored)


@skin.cached(64)
def _anchored_as(sheet: Sheet) -> Sheet:
    return replace(sheet, in_map_pixels=True)


def icon_source() -> Surface:
    """The game's own icon, else its own hero, else ours."""
    return find("hero" if is_own("hero") and not is_own("icon") else "icon").frame(0)


@skin.cached(64)
def fitted(frame: Surface, room: tuple[int, int]) -> Surface:
    """Without its clear border, and as large as fits. It grows by whole steps, to stay crisp."""
    art = frame.subsurface(frame.get_bounding_rect() or frame.get_rect())
    zoom = min(room[0] / art.width, room[1] / art.height)
    return scaled(art, zoom if zoom < 1 else int(zoom))


@skin.cached(16)
def _shadow_of(art: Surface) -> Surface:
    return silhouette(art, (*INK, 150))


def silhouette(art: Surface, colour: Rgb | tuple[int, int, int, int]) -> Surface:
    return mask.from_surface(art).to_surface(setcolor=colour, unsetcolor=CLEAR)


def outlined(art: Surface, shadow: int = 0) -> Surface:
    """With a pixel of ink all round, and `shadow` more below."""
    out, ink = blank((art.width + 2, art.height + 2 + shadow)), silhouette(art, INK)
    for drop in range(shadow + 1):
        out.blits([(ink, (x, y + drop)) for x, y in ((0, 1), (2, 1), (1, 0), (1, 2))])
    out.blit(art, (1, 1))
    return out
