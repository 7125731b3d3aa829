"""Finds and reads the sprites/, sounds/ and font.ttf in a game's folder."""

import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from game.art import sound_files
from game.art.animation import Sheet
from game.art.sheets import bare_name, read_sheet
from game.art.sound_files import MUSIC
from game.art.typeface import Typeface
from game.errors import SkidError, nearest
from game.loading.game_folder import hud_names_in
from game.maps.plain_rules import class_names

NOT_CLASSES = "hero", "logo", "icon", "shot"
FONTS = "font.ttf", "font.otf"
LIKELY_A_TUNE = 256 * 1024  # bytes


@dataclass(frozen=True)
class Skin:
    folder: Path | None = None
    sheets: Mapping[str, Sheet] = field(default_factory=dict)
    sounds: Mapping[str, Path] = field(default_factory=dict)  # as "jump", or "music/skid"
    typeface: Typeface | None = None


def read_skin(folder: Path) -> Skin:
    sheets = {name: read_sheet(name, paths) for name, paths in sheet_files(folder).items()}
    sounds = sounds_in(folder)
    for name, path in sounds.items():
        if name in sound_files.recordings("effects"):
            sound_files.check_effect(path)
    font = font_file(folder)
    return Skin(folder, sheets, sounds, Typeface(font) if font else None)


def sprite_names() -> tuple[str, ...]:
    return (*NOT_CLASSES, *class_names())


def used_files(folder: Path, sprites: Iterable[str] = (), sounds: Iterable[str] = ()) -> list[Path]:
    """The pictures, JSON, sounds and font that take the place of Skid's, or have these names.

    The names are those that a game adds: of its kinds, and of its events. A tune that a map
    chooses is not among them: ask `find_tune`.
    """
    tunes = [way + name for name in sound_files.recordings("music") for way in ("", MUSIC)]
    heard = {*sound_files.recordings("effects"), *tunes, *sounds}
    files = [path for paths in sheet_files(folder, sprites).values() for path in paths]
    files += [path for name, path in sounds_in(folder).items() if name in heard]
    return sorted(path for path in (*files, font_file(folder)) if path)


def sheet_files(folder: Path, more: Iterable[str] = ()) -> dict[str, list[Path]]:
    """Each sprite's picture and JSON, or its folder's pictures. The rest is the maker's affair."""
    files, found = listing(folder, "sprites"), {}
    sized = {bare_name(path).lower(): path for path in reversed(_pictures(files))}
    for name in (*sprite_names(), *hud_names_in(folder), *more):
        picture, data = files.get(f"{name}.png") or sized.get(name), files.get(f"{name}.json")
        if picture:
            data = files.get(f"{picture.stem.lower()}.json") or data
            found[name] = [_plain_file(path) for path in (picture, data) if path]
        elif data:
            raise SkidError(f"{data}: its picture, {name}.png, is missing. Export it beside this.")
        elif name in files and (poses := _pictures(listing(files[name]))):
            found[name] = [_plain_file(path) for path in poses]
    return found


def _pictures(files: Mapping[str, Path]) -> list[Path]:
    return [path for name, path in files.items() if name.endswith(".png")]


def sounds_in(folder: Path) -> dict[str, Path]:
    return {
        way + path.stem.lower(): _plain_file(path)
        for way in ("", MUSIC)
        for path in reversed(listing(folder, f"sounds/{way}").values())
        if path.suffix.lower() in sound_files.SUFFIXES
    }


def font_file(folder: Path) -> Path | None:
    files = listing(folder)
    return next((_plain_file(files[name]) for name in FONTS if name in files), None)


def watched_files(folder: Path) -> Iterator[Path]:
    """Every file whose coming, going or change may change the skin."""
    inner = {*sprite_names(), MUSIC.rstrip("/")}
    for name, path in (*listing(folder, "sprites").items(), *listing(folder, "sounds").items()):
        yield from listing(path).values() if name in inner else [path]
    yield from (path for name, path in listing(folder).items() if name in FONTS)


def listing(folder: Path, inner: str = "") -> dict[str, Path]:
    """By name in lower case, so that a game made on Windows looks the same on Linux."""
    if inner:
        first, _, rest = inner.partition("/")
        found = listing(folder).get(first)
        return listing(found, rest) if found else {}
    try:
        names = sorted(os.listdir(folder))  # noqa: PTH208
    except OSError:
        return {}
    return {name.lower(): folder / name for name in names if not name.startswith(".")}


def doubts(folder: Path) -> Iterator[str]:
    """Files that were probably meant to be used, and are not."""
    effects, tunes = sound_files.recordings("effects"), sound_files.recordings("music")
    sounds = sounds_in(folder)
    for inner, names, used, suffix in (
        ("sprites", sprite_names(), sheet_files(folder), ".png"),
        ("sounds", [*effects, *tunes], sounds, ".ogg"),
        (f"sounds/{MUSIC}", list(tunes), [name.removeprefix(MUSIC) for name in sounds], ".ogg"),
    ):
        for name, path in listing(folder, inner).items():
            stem = bare_name(Path(name)).partition(".")[0]
            meant = stem if stem in names else nearest(stem, names)
            if meant and meant not in used:
                yield f"{path}: is not used. To replace {meant}, save it as {meant}{suffix}."
    for name, path in sounds.items():
        if name in effects and name in tunes and path.stat().st_size > LIKELY_A_TUNE:
            yield f"{path}: replaces the effect {name}. A tune belongs in sounds/music/."


def _plain_file(path: Path) -> Path:
    if not path.is_file():  # opening a pipe would wait for ever
        raise SkidError(f"{path}: is not a plain file, or is a link to nothing. Replace it.")
    return path
