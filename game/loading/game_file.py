"""Reading game.toml, and saying what is wrong with it."""

import os
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from game.config.layers import read_toml
from game.config.schema import section_names
from game.config.values import Allowed
from game.errors import SkidError, nearest

GAME_FILE = "game.toml"
GAME_KEYS = "title", "credits", "id", "default", "world", "opening", "ending"
WORLD_KEYS = "title", "levels", "extra"
SLIDE_KEYS = "picture", "frames", "text"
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


class GameFile(NamedTuple):
    """What is not given is empty."""

    title: str
    credits: str
    id: str
    default: Path | None
    worlds: tuple[GameWorld, ...]
    opening: tuple[StorySlide, ...]
    ending: tuple[StorySlide, ...]


def read_game_file(folder: Path) -> GameFile:
    path = folder / GAME_FILE
    top = Table(read_toml(path, SYNTAX_ADVICE), GAME_KEYS, folder, str(path))
    listed: set[Path] = set()
    worlds = tuple(_world(table, listed) for table in top.tables("world", WORLD_KEYS, MAX_LEVELS))
    return GameFile(
        top.line("title"),
        top.text("credits", MAX_CREDITS),
        top.line("id"),
        top.file("default"),
        worlds,
        _slides(top, "opening"),
        _slides(top, "ending"),
    )


class Table:
    """A TOML table whose values are checked as they are read. `place` begins each message."""

    def __init__(
        self, values: Mapping[str, object], keys: Sequence[str], folder: Path, place: str
    ) -> None:
        self.values, self.folder, self.place = values, folder, place
        for key in values:
            if key not in keys:
                raise self.error(f'there is no key "{key[:80]}" here. {_advice_on(key, keys)}')

    def error(self, message: str) -> SkidError:
        return SkidError(f"{self.place}: {message}")

    def text(self, key: str, limit: int) -> str:
        """A list of strings is its lines."""
        value = self.values.get(key, "")
        lines = value if isinstance(value, list) else [value]
        if not all(type(line) in (str, int) for line in lines):
            raise self.error(f'{key} must be text. Put it in quotes, as in {key} = "words".')
        text = unicodedata.normalize("NFC", "\n".join(map(str, lines)).strip())
        if len(text) > limit:
            raise self.error(f"{key} is too long; the limit is {limit:,} characters. Shorten it.")
        return text

    def line(self, key: str) -> str:
        """With no control character, which a window's title cannot hold."""
        return " ".join(re.sub(r"[\0-\x1f]", " ", self.text(key, MAX_TITLE)).split())

    def flag(self, key: str) -> bool:
        value = self.values.get(key, False)
        if not isinstance(value, bool):
            raise self.error(f"{key} must be true or false, with no quotes.")
        return value

    def tables(self, key: str, keys: Sequence[str], limit: int) -> Iterator["Table"]:
        value = self.values.get(key, [])
        tables = value if isinstance(value, list) else [value]  # one [world] is clear enough
        if len(tables) > limit:
            raise self.error(f"there are too many [[{key}]]; the limit is {limit:,}.")
        for number, table in enumerate(tables, 1):
            if not isinstance(table, dict):
                raise self.error(
                    f"{key} must be a section. Write [[{key}]], and beneath it any of: "
                    f"{', '.join(keys)}."
                )
            yield Table(table, keys, self.folder, f"{self.place}: [[{key}]] number {number}")

    def file(self, key: str) -> Path | None:
        return self.path(key, self.values[key]) if key in self.values else None

    def path(self, key: str, name: object) -> Path:
        """A file inside the game's folder, so that the folder can be moved or packed."""
        if not isinstance(name, str) or not name.strip():
            raise self.error(f'{key} must name a file, in quotes, as in "1.tmx".')
        if not name.strip().isprintable():
            raise self.error(
                f"{key}: {name[:80]!r} holds a character that cannot be seen. Type it again, "
                "with / and not \\ after a folder."
            )
        relative = PureWindowsPath(name.strip())  # which takes both kinds of slash
        if relative.anchor or ".." in relative.parts:
            raise self.error(
                f'{key}: "{name[:200]}" is not a path within the game\'s folder. Move the file '
                f"into it, and give its path from {GAME_FILE}."
            )
        path = self.folder.joinpath(*relative.parts)
        if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
            raise self.error(f'{key}: there is no file "{name[:200]}". {_similar_file(path)}')
        return path


def _world(table: Table, listed: set[Path]) -> GameWorld:
    names = table.values.get("levels", [])
    levels = []
    for name in names if isinstance(names, list) else [names]:
        path = table.path("levels", name)
        if path in listed:
            raise table.error(f'levels: "{name}" is listed twice. Remove one.')
        if len(listed) == MAX_LEVELS:
            raise table.error(f"there are too many levels; the limit is {MAX_LEVELS:,} in a game.")
        for inner in path.relative_to(table.folder).parents[:-1]:
            if os.path.lexists(table.folder / inner / GAME_FILE):
                raise table.error(
                    f'levels: "{name}" belongs to the game in {inner}. Move the map out of that '
                    f"folder, or remove its {GAME_FILE}."
                )
        listed.add(path)
        levels.append(path)
    if not levels:
        raise table.error('it has no levels. List them, as in levels = ["1.tmx", "2.tmx"].')
    return GameWorld(table.line("title"), tuple(levels), table.flag("extra"))


def _slides(top: Table, key: str) -> tuple[StorySlide, ...]:
    return tuple(
        StorySlide(
            table.file("picture"),
            table.text("text", MAX_SLIDE_TEXT),
            int(FRAMES.check(table.values.get("frames", 1), f"{table.place}: frames")),
        )
        for table in top.tables(key, SLIDE_KEYS, MAX_SLIDES)
    )


def _advice_on(key: str, keys: Sequence[str]) -> str:
    if key in GAME_KEYS:
        return "Move it to the top of the file, above the first [[section]]."
    if key in WORLD_KEYS:
        return "Put it beneath a line [[world]]."
    if key in (*section_names(), "preset"):
        return "Constants belong in skid.toml."
    meant = nearest(key, keys, 0.6)
    return f'Did you mean "{meant}"?' if meant else f"The keys are {', '.join(keys)}."


def _similar_file(path: Path) -> str:
    names = {}
    with suppress(OSError):
        names = {each.name.lower(): each.name for each in path.parent.iterdir()}
    meant = nearest(path.name if path.suffix else f"{path.name}.tmx", names, 0.85)
    return f'Did you mean "{names[meant]}"?' if meant else "Correct the name, or remove it."
