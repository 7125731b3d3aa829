"""Reading game.toml, and saying what is wrong with it.

A new key is a field of one of these three classes, and a line where that class is made.
"""

import os
from contextlib import suppress
from dataclasses import dataclass, fields
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from game.config.layers import read_toml
from game.config.schema import section_names
from game.config.values import Allowed
from game.errors import nearest
from game.loading.table import Table

GAME_FILE = "game.toml"
MAX_LEVELS, MAX_SLIDES = 1000, 20
FRAMES = Allowed(int, 1, 16)
MAX_TITLE, MAX_SLIDE_TEXT, MAX_CREDITS = 80, 160, 10_000  # characters
SYNTAX_ADVICE = (
    'Put text in straight quotes, as in title = "Moth", write / in a path, as in '
    'levels = ["caves/1.tmx", "caves/2.tmx"], and start each world with [[world]].'
)


class GameWorld(NamedTuple):
    title: str
    levels: tuple[Path, ...]
    extra: bool = False  # in the menu, but not on the way to the ending


class StorySlide(NamedTuple):
    """One page of the opening or the ending."""

    picture: Path | None
    text: str
    frames: int = 1  # side by side in the picture


@dataclass(frozen=True, kw_only=True)
class GameFile:
    title: str
    credits: str = ""
    id: str | None = None  # names its saves; None for a folder with no game.toml
    default: Path | None = None  # the level for flags that need one when none is named
    worlds: tuple[GameWorld, ...]  # each has a level
    opening: tuple[StorySlide, ...] = ()
    ending: tuple[StorySlide, ...] = ()


GAME_KEYS = ["world" if each.name == "worlds" else each.name for each in fields(GameFile)]


def read_game_file(folder: Path) -> GameFile:
    path = folder / GAME_FILE
    misplaced = {
        **dict.fromkeys((*section_names(), "preset"), "Constants belong in skid.toml."),
        **dict.fromkeys(GameWorld._fields, "Put it beneath a line [[world]]."),
        **dict.fromkeys(GAME_KEYS, "Move it to the top of the file, above the first [[section]]."),
    }
    top = Table(read_toml(path, SYNTAX_ADVICE), GAME_KEYS, str(path), misplaced)
    title = top.line("title", MAX_TITLE) or folder.resolve().name
    worlds, listed = top.tables("world", GameWorld._fields, MAX_LEVELS), set[Path]()
    return GameFile(
        title=title,
        credits=top.text("credits", MAX_CREDITS),
        id=top.line("id", MAX_TITLE) or title,
        default=_file(top, "default", folder),
        worlds=tuple(_world(table, folder, listed) for table in worlds),
        opening=_slides(top, "opening", folder),
        ending=_slides(top, "ending", folder),
    )


def _world(table: Table, folder: Path, listed: set[Path]) -> GameWorld:
    levels = []
    for name in table.entries("levels"):
        path = _path(table, "levels", name, folder)
        if path in listed:
            raise table.error(f'levels: "{name}" is listed twice. Remove one.')
        if len(listed) == MAX_LEVELS:
            raise table.error(f"there are too many levels; the limit is {MAX_LEVELS:,} in a game.")
        for inner in path.relative_to(folder).parents[:-1]:
            if os.path.lexists(folder / inner / GAME_FILE):
                raise table.error(
                    f'levels: "{name}" belongs to the game in {inner}. Move the map out of that '
                    f"folder, or remove its {GAME_FILE}."
                )
        listed.add(path)
        levels.append(path)
    if not levels:
        raise table.error('it has no levels. List them, as in levels = ["1.tmx", "2.tmx"].')
    return GameWorld(table.line("title", MAX_TITLE), tuple(levels), table.flag("extra"))


def _slides(top: Table, key: str, folder: Path) -> tuple[StorySlide, ...]:
    return tuple(
        StorySlide(
            _file(table, "picture", folder),
            table.text("text", MAX_SLIDE_TEXT),
            table.value("frames", FRAMES, 1),
        )
        for table in top.tables(key, StorySlide._fields, MAX_SLIDES)
    )


def _file(table: Table, key: str, folder: Path) -> Path | None:
    return _path(table, key, table.values[key], folder) if key in table.values else None


def _path(table: Table, key: str, name: object, folder: Path) -> Path:
    """A file inside the game's folder, so that the folder can be moved or packed."""
    if not isinstance(name, str) or not name.strip():
        raise table.error(f'{key} must name a file, in quotes, as in "1.tmx".')
    if not name.strip().isprintable():
        raise table.error(
            f"{key}: {name[:80]!r} holds a character that cannot be seen. Type it again, "
            "with / and not \\ after a folder."
        )
    relative = PureWindowsPath(name.strip())  # which takes both kinds of slash
    if relative.anchor or ".." in relative.parts:
        raise table.error(
            f'{key}: "{name[:200]}" is not a path within the game\'s folder. Move the file '
            f"into it, and give its path from {GAME_FILE}."
        )
    path = folder.joinpath(*relative.parts)
    if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
        raise table.error(f'{key}: there is no file "{name[:200]}". {_similar_file(path)}')
    return path


def _similar_file(path: Path) -> str:
    names = {}
    with suppress(OSError):
        names = {each.name.lower(): each.name for each in path.parent.iterdir()}
    meant = nearest(path.name if path.suffix else f"{path.name}.tmx", names, 0.85)
    return f'Did you mean "{names[meant]}"?' if meant else "Correct the name, or remove it."
