"""Finds and reads the sprites/, sounds/ and font.ttf in a game's folder."""

import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from game.errors import SkidError, nearest
from game.tiled import words
from game.view import recordings
from game.view.skin.animation import Sheet
from game.view.skin.sheets import read_sheet
from game.view.skin.typeface import Typeface

NOT_CLASSES = "hero", "logo", "icon", "shot"
FONTS = "font.ttf", "font.otf"


@dataclass(frozen=True)
class Skin:
    folder: Path | None = None
    sheets: Mapping[str, Sheet] = field(default_factory=dict)
    sounds: Mapping[str, Path] = field(default_factory=dict)  # effects and tunes, by name
    typeface: Typeface | None = None


def read_skin(folder: Path) -> Skin:
    sheets = {name: read_sheet(*paths) for name, paths in sheet_files(folder).items()}
    sounds = sound_files(folder)
    for name, path in sounds.items():
        if name in recordings.recordings("effects"):
            recordings.check_effect(path)
    font = font_file(folder)
    return Skin(folder, sheets, sounds, Typeface(font) if font else None)


def sprite_names() -> tuple[str, ...]:
    return (*NOT_CLASSES, *words.class_names())


def used_files(folder: Path, sprites: Iterable[str] = (), sounds: Iterable[str] = ()) -> list[Path]:
    """The pictures, JSON, sounds and font that take the place of Skid's, or have these names.

    The names are those that a game adds: of its kinds, and of its events. A tune that a map
    chooses is not among them: ask `find_tune`.
    """
    heard = {*recordings.recordings("effects"), *recordings.recordings("music"), *sounds}
    files = [path for paths in sheet_files(folder, sprites).values() for path in paths]
    files += [path for name, path in sound_files(folder).items() if name in heard]
    return sorted(path for path in (*files, font_file(folder)) if path)


def sheet_files(folder: Path, more: Iterable[str] = ()) -> dict[str, tuple[Path, Path | None]]:
    """Each sprite's picture and JSON. Other files in sprites/ are the maker's own affair."""
    files, found = listing(folder, "sprites"), {}
    for name in (*sprite_names(), *more):
        picture, data = files.get(f"{name}.png"), files.get(f"{name}.json")
        if picture:
            found[name] = _plain_file(picture), data and _plain_file(data)
        elif data:
            raise SkidError(f"{data}: its picture, {name}.png, is missing. Export it beside this.")
    return found


def sound_files(folder: Path) -> dict[str, Path]:
    files = listing(folder, "sounds").values()
    playable = [path for path in files if path.suffix.lower() in recordings.SUFFIXES]
    return {path.stem.lower(): _plain_file(path) for path in reversed(playable)}


def font_file(folder: Path) -> Path | None:
    files = listing(folder)
    return next((_plain_file(files[name]) for name in FONTS if name in files), None)


def watched_files(folder: Path) -> Iterator[Path]:
    """Every file whose coming, going or change may change the skin."""
    yield from listing(folder, "sprites").values()
    yield from listing(folder, "sounds").values()
    yield from (path for name, path in listing(folder).items() if name in FONTS)


def listing(folder: Path, inner: str | None = None) -> dict[str, Path]:
    """By name in lower case, so that a game made on Windows looks the same on Linux."""
    if inner:
        found = listing(folder).get(inner)
        return listing(found) if found else {}
    try:
        names = sorted(os.listdir(folder))  # noqa: PTH208
    except OSError:
        return {}
    return {name.lower(): folder / name for name in names if not name.startswith(".")}


def doubts(folder: Path) -> Iterator[str]:
    """Files that were probably meant to be used, and are not."""
    effects = list(recordings.recordings("effects"))
    for inner, names, suffixes in (
        ("sprites", sprite_names(), (".png",)),
        ("sounds", [*effects, *recordings.recordings("music")], recordings.SUFFIXES),
    ):
        files = listing(folder, inner)
        for name, path in files.items():
            stem = name.partition(".")[0]
            meant = stem if stem in names else nearest(stem, names)
            if meant and not any(meant + suffix in files for suffix in suffixes):
                yield f"{path}: is not used. To replace {meant}, save it as {meant}{suffixes[0]}."


def _plain_file(path: Path) -> Path:
    if not path.is_file():  # opening a pipe would wait for ever
        raise SkidError(f"{path}: is not a plain file, or is a link to nothing. Replace it.")
    return path
