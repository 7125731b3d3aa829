"""Reading game.toml, and saying what is wrong with it.

A new key is a field of one of these three classes, and a line where that class is made.
"""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, fields, replace
from pathlib import Path, PureWindowsPath
from typing import NamedTuple, get_args

from game.config.layers import read_toml
from game.config.schema import section_names
from game.config.values import Allowed, spell
from game.errors import nearest
from game.loading.bindings import CONTROLS, UP_AND_JUMP, Bindings, Control
from game.loading.table import Table
from game.sim.keys import Input
from game.sim.level import Variable, signal_name
from game.sim.level_state import MAX_VALUE
from game.sim.states import Lasts

GAME_FILE = "game.toml"
MAX_LEVELS, MAX_SLIDES = 1000, 20
MAX_ACTIONS, MAX_VARIABLES, MAX_IN_HUD = 16, 1000, 16
FRAMES, CARROTS = Allowed(int, 1, 16), Allowed(int, 0, 100_000)
START, LASTS = Allowed(int, -MAX_VALUE, MAX_VALUE), Allowed(str, words=get_args(Lasts))
HUD_NAMES = "clock", "hearts", "rings", "carrots", "keys", "speed"
NOT_ACTIONS = "pause", "held", *vars(Input)
MAX_TITLE, MAX_SLIDE_TEXT, MAX_CREDITS = 80, 160, 10_000  # characters
SYNTAX_ADVICE = (
    'Put text in straight quotes, as in title = "Moth", write / in a path, as in '
    'levels = ["caves/1.tmx", "caves/2.tmx"], and start each world with [[world]].'
)


class GameWorld(NamedTuple):
    title: str
    levels: tuple[Path, ...]
    extra: bool = False  # in the menu, but not on the way to the ending
    carrots: int = 0  # that open its levels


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
    hud: tuple[str, ...] | None = None  # None for the usual one
    actions: Bindings = field(default_factory=dict)
    vars: Mapping[str, Variable] = field(default_factory=dict)  # by `signal_name`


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
    variables = _variables(top.section("vars", MAX_VARIABLES))
    return GameFile(
        title=title,
        credits=top.text("credits", MAX_CREDITS),
        id=top.line("id", MAX_TITLE) or title,
        default=_file(top, "default", folder),
        worlds=tuple(_world(table, folder, listed) for table in worlds),
        opening=_slides(top, "opening", folder),
        ending=_slides(top, "ending", folder),
        hud=_hud(top, variables) if "hud" in top.values else None,
        actions=_actions(top.section("actions", MAX_ACTIONS)),
        vars=variables,
    )


def _hud(top: Table, variables: Mapping[str, Variable]) -> tuple[str, ...]:
    names = [signal_name(name) for name in top.text("hud", MAX_CREDITS).splitlines()]
    if len(names) > MAX_IN_HUD:
        raise top.error(f"hud has too many names; the limit is {MAX_IN_HUD}.")
    for name in names:
        if name not in variables and "," in name:
            raise top.error('hud must be a list, as in hud = ["hearts", "gems"].')
        if name not in variables and (meant := nearest(name, HUD_NAMES)) not in (name, None):
            raise top.error(
                f'hud: there is no "{name[:40]}". Did you mean "{meant}"? If it is a variable, '
                "declare it under [vars]."
            )
    return tuple(dict.fromkeys(filter(None, names)))


def _variables(section: Table) -> dict[str, Variable]:
    variables = {}
    for typed, value in section.values.items():
        name, shown = signal_name(typed), spell(typed[:40])
        if name == "hud" and isinstance(value, list):
            raise section.error(f"hud is no variable. {section.misplaced[name]}")
        if name in HUD_NAMES or not 0 < len(name) <= MAX_TITLE or not name.isprintable():
            raise section.error(
                f"a variable cannot be called {shown}. Give it a name of up to {MAX_TITLE} "
                f"characters that is none of the HUD's own: {', '.join(HUD_NAMES)}."
            )
        if name in variables:
            raise section.error(f"{shown} is declared twice: letter case does not matter.")
        values = value if isinstance(value, dict) else {"start": value}
        table = replace(
            section, values=values, keys=Variable._fields, place=f"{section.place} {shown}"
        )
        variables[name] = Variable(
            table.value("start", START, 0), table.value("lasts", LASTS, Variable().lasts)
        )
    return variables


def _actions(section: Table) -> Bindings:
    bindings: dict[str, tuple[Control, ...]] = {}
    for action in section.values:
        if action == "hud":
            raise section.error(f"hud is no action. {section.misplaced[action]}")
        if action in NOT_ACTIONS or not re.fullmatch("[a-z][a-z0-9_]{0,23}", action):
            raise section.error(
                f"an action cannot be called {spell(action[:40])}. Choose another name, of up to "
                "24 small letters, digits and _, as in drop_bomb."
            )
        bindings[action] = tuple(dict.fromkeys(_controls(section, action, bindings)))
        if not bindings[action]:
            raise section.error(f'{action} has no key. Write, say, {action} = ["V", "pad y"].')
    return bindings


def _controls(section: Table, action: str, earlier: Bindings) -> Iterator[Control]:
    for typed in section.entries(action):
        name = " ".join(str(typed).lower().replace("_", " ").split())
        if (control := CONTROLS.get(name)) is None:
            meant = nearest(name, CONTROLS)
            hint = f'Did you mean "{meant}"? ' if meant else ""
            raise section.error(
                f"{action}: {spell(typed)[:40]} is not a key or a button that a game can use. "
                f'{hint}Name a key as on a US keyboard, as in ["V", "Space", "Left Shift", '
                '"pad y"]. Skid keeps Esc, Backspace, F1 to F12 and "pad start".'
            )
        for other in (other for other in earlier if control in earlier[other]):
            if not (control in UP_AND_JUMP and {action, other} == {"up", "jump"}):
                raise section.error(f"{other} and {action} both have {spell(typed)}. Change one.")
        yield control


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
    title, carrots = table.line("title", MAX_TITLE), table.value("carrots", CARROTS, 0)
    return GameWorld(title, tuple(levels), table.flag("extra"), carrots)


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
