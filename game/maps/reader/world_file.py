"""Which maps a Tiled world lists, and where each lies."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from game.maps.reader import limits
from game.maps.reader.faults import RESAVE, ReadError, quoted, within
from game.maps.reader.sources import Sources

WORLD_SUFFIX = ".world"
_MATCHED_SUFFIXES = ".tmx", ".tmj", ".json", ".xml"  # a pattern also fits backups and pictures


class Placement(NamedTuple):
    path: Path
    place: tuple[int, int]  # of the map's own 0,0


def is_world(path: Path) -> bool:
    return path.suffix.lower() == WORLD_SUFFIX


def placements(path: Path, sources: Sources) -> list[Placement]:
    """In Tiled's order. The sizes in the file are left unread, since they may be 0 or stale."""
    limits.WORLD_BYTES.check(len(data := sources.read(path)))
    try:
        world = json.loads(data)
    except json.JSONDecodeError as error:
        raise ReadError(f"is not JSON ({error.msg}). {RESAVE}", f"line {error.lineno}") from None
    except (ValueError, RecursionError):
        raise ReadError(f"is not JSON in UTF-8. {RESAVE}") from None
    found: dict[Path, Placement] = {}
    for key, read in ("maps", _listed), ("patterns", _matching):
        for number, entry in enumerate(_entries(world, key), 1):
            with within(f'entry {number} of "{key}"'):
                for each in read(entry, path, sources):
                    found.setdefault(each.path, each)  # Tiled shows a map in one place only
                    limits.MAPS.check(len(found))
    if not found:
        raise ReadError(
            'has no maps. Add some with World > Add Map in Tiled, or correct its "patterns".'
        )
    return list(found.values())


def _entries(world: object, key: str) -> list[dict[str, Any]]:
    entries = world.get(key, []) if isinstance(world, dict) else None
    if not (isinstance(entries, list) and all(isinstance(each, dict) for each in entries)):
        raise ReadError(f'is not a Tiled world, whose "{key}" is a list of {{...}}. {RESAVE}')
    limits.MAPS.check(len(entries))
    return entries


def _listed(entry: dict[str, Any], world: Path, sources: Sources) -> Iterator[Placement]:
    place = _whole(entry, "x", 0), _whole(entry, "y", 0)
    yield Placement(sources.find(_text(entry, "fileName"), world), place)


def _matching(entry: dict[str, Any], world: Path, sources: Sources) -> Iterator[Placement]:
    """The two numbers in a file's name give its place. Only the world's own folder is searched."""
    typed = _text(entry, "regexp")
    try:  # Python spells a named group otherwise than Tiled
        pattern = re.compile(re.sub(r"\(\?<(?=\w)", "(?P<", typed))
    except (re.error, RecursionError, OverflowError) as error:
        raise ReadError(f"the regexp {quoted(typed)} is faulty: {error}. Correct it.") from None
    if pattern.groups != 2:
        raise ReadError(
            f"the regexp {quoted(typed)} needs two groups in brackets, for x and y, and has "
            f"{pattern.groups}. Correct it."
        )
    if re.search(r"(?<!\\)\)[*+{]", typed):  # as in (a+)+, which can take years to match
        raise ReadError(
            f"the regexp {quoted(typed)} repeats a group. Repeat inside its brackets, as in (\\d+)."
        )
    steps = [_whole(entry, f"multiplier{axis}", 1) for axis in "XY"]
    offsets = [_whole(entry, f"offset{axis}", 0) for axis in "XY"]
    if not all(steps):
        raise ReadError("a multiplier is 0. Set it to the size of a map in pixels.")
    for name in sources.names_in(world.parent):
        is_map = name.lower().endswith(_MATCHED_SUFFIXES) and not name.startswith(".")
        if is_map and (match := pattern.search(name)):
            # What is no number counts as 0, as in Tiled.
            counts = [int(n) if re.fullmatch("[-+]?[0-9]+", n) else 0 for n in match.groups("")]
            x, y = (n * by + at for n, by, at in zip(counts, steps, offsets, strict=True))
            if max(abs(x), abs(y)) > limits.FARTHEST:
                raise ReadError(f"puts {quoted(name)} too far out. Lower the multipliers.")
            yield Placement(sources.find(name, world), (x, y))


def _text(entry: dict[str, Any], key: str) -> str:
    if not (isinstance(text := entry.get(key), str) and text):
        raise ReadError(f'"{key}" must be text in quotes. {RESAVE}')
    limits.PATH_LENGTH.check(len(text))
    return text


def _whole(entry: dict[str, Any], key: str, default: int) -> int:
    """Tiled would silently take anything else for the default."""
    value = entry.get(key, default)
    if type(value) not in (int, float) or not abs(value) <= limits.FARTHEST or value % 1:
        raise ReadError(
            f'"{key}" must be a whole number of at most {limits.FARTHEST:,} either way, with no '
            f"quotes, and is {quoted(str(value))}. Correct it."
        )
    return int(value)
