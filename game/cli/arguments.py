"""The command line."""

import math
import os
import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from game import VERSION
from game.cli.console import command_name
from game.errors import SkidError, nearest

COMMANDS = {
    "play": "play the game, or one map (the default command)",
    "simulate": "play an inputs file with no window, and print the trace",
    "check": "say what a map means, and what is wrong with it",
    "render": "draw a map to a PNG",
    "solve": "search for inputs that reach the goal",
    "playtest": "have modelled players say how a level plays, and where it is unfair",
    "measure": "print what the constants mean in play",
    "new": "make a small game, to turn into your own",
    "pack": "build a game as a zip that runs with no Python, or in a browser",
}
MAP = "a Tiled map, a game's folder, or the name of a bundled level"
PRESETS = "default, classic, precise, topdown, stunts, acrobat, plumber or climber"
FARTHEST = 1e9  # px


class Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise SkidError(f"{message}. See `{self.prog} --help`.")


def parse(argv: Sequence[str], own_program: Path | None = None) -> Namespace:
    """Under a game's own program, a command that names no map is about that game."""
    name = f"python {own_program}".replace("%", "%%") if own_program else "skid"
    parser = Parser(prog=name, description="A fast platformer.", allow_abbrev=False)
    parser.add_argument("--version", action="version", version=f"skid {VERSION}")
    choices = parser.add_subparsers(dest="command", metavar="COMMAND")
    command = {
        name: choices.add_parser(name, help=text, description=text, allow_abbrev=False)
        for name, text in COMMANDS.items()
    }
    for name in ("check", "solve", "playtest"):
        add = command[name].add_argument
        add("maps", nargs="*" if own_program else "+", metavar="MAP", help=MAP)
    add = command["play"].add_argument
    add("map", nargs="?", metavar="MAP", help=MAP)
    add("--record", type=Path, metavar="F", help="write the keys to an inputs file")
    inputs = command["play"].add_mutually_exclusive_group()
    inputs.add_argument(
        "--replay", type=Path, metavar="F", help="take the keys from an inputs file"
    )
    inputs.add_argument("--ghost", type=Path, metavar="F", help="race the run in an inputs file")
    _add_snapshot(command["play"])

    add = command["simulate"].add_argument
    add("map", metavar="MAP", help=MAP)
    add("--inputs", type=Path, required=True, metavar="F", help="the keys to play")

    add = command["check"].add_argument
    add("--json", action="store_true", help="print the findings for a script")

    add = command["render"].add_argument
    add("map", metavar="MAP", help=MAP)
    add("-o", dest="output", type=Path, required=True, metavar="F.png", help="the picture")
    add("--area", type=_area, metavar="X,Y,W,H", help="the part to draw, in map pixels")
    add("--show", choices=("all", "tiles", "solids"), default="all", help="what to draw")

    add = command["solve"].add_argument
    add("-o", dest="output", type=Path, metavar="F", help="the replay; for several maps, a folder")
    add("--budget", type=_seconds, default=30, metavar="SECONDS", help="for each map (30)")
    add("--picture", type=Path, metavar="F.png", help="draw the route, or where the search got to")
    add("--all", action="store_true", help="find a route that also takes every carrot")
    add("--fastest", action="store_true", help="shorten the route until the budget ends")
    add("--suggest", action="store_true", help="with no route, try small changes to the constants")
    add("--hint", type=Path, metavar="F", help="inputs to start from; for several maps, a folder")

    add = command["playtest"].add_argument
    add("--budget", type=_seconds, default=120, metavar="SECONDS", help="for each map (120)")
    add("--picture", type=Path, metavar="F.png", help="draw the route and the findings")
    add("--json", action="store_true", help="print the report for a script")

    add = command["measure"].add_argument
    add("--want", type=_setting, action="append", default=[], metavar="NAME=VALUE",
        help="print the constants that give this result")  # fmt: skip
    add("-o", dest="output", type=Path, metavar="F", help="write the constants to a TOML file")
    add("--plot", type=Path, metavar="F.png", help="draw speed curves and jump arcs")
    add("--json", action="store_true", help="print the figures for a script")

    add = command["new"].add_argument
    add("folder", type=Path, metavar="DIR", help="the folder to fill")
    add("--from", dest="game", metavar="GAME", help="start from a copy of a whole game: lantern")
    add("--add", action="append", default=[], metavar="LOOK",
        help="copy in a look and its tilesets, to a new game or an old one")  # fmt: skip

    add = command["pack"].add_argument
    optional = "?" if own_program else None
    add("folder", type=Path, nargs=optional, metavar="DIR", help="the game's folder")
    add("-o", dest="output", type=Path, metavar="F.zip", help="the zip; else named after the game")
    add("--web", action="store_true", help="make a static site, which plays in a browser")
    add("--runtime", type=Path, metavar="F.zip", help="take Python from an earlier web build")
    add("--serve", action="store_true", help="open the site in a browser, from this machine alone")

    for name in ("play", "simulate", "check", "render", "solve", "playtest", "measure"):
        _add_shared(command[name], has_map=name != "measure")
    words = _with_command(_with_negatives_joined(argv))
    arguments, unknown = parser.parse_known_args(words)
    if unknown:
        command[arguments.command].error(f"unrecognized arguments: {' '.join(unknown)}")
    if own_program:
        _look_in(own_program.parent, arguments)
    return arguments


def _look_in(folder: Path, arguments: Namespace) -> None:
    def found(name: str | None) -> str:
        inside = name and not os.path.lexists(name) and os.path.lexists(folder / name)
        return str(folder / (name or "")) if inside or not name else name

    if "map" in arguments:
        arguments.map = found(arguments.map)
    elif "maps" in arguments:
        arguments.maps = [found(name) for name in arguments.maps or [None]]
    elif "folder" in arguments:
        arguments.folder = arguments.folder or folder


def parse_packed(argv: Sequence[str], folder: Path) -> Namespace:
    """A packed game only plays."""
    parser = Parser(prog=command_name(), allow_abbrev=False)
    parser.add_argument("--ghost", type=Path, metavar="F", help="race the run in an inputs file")
    _add_snapshot(parser)
    return parser.parse_args(argv, parse(["play", str(folder)]))


def _add_snapshot(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--steps", type=_count, metavar="N", help="quit after N steps")
    add("--screenshot", type=Path, metavar="F", help="save the last frame as a PNG")


def _add_shared(parser: ArgumentParser, has_map: bool) -> None:
    add = parser.add_argument
    add("--config", type=Path, metavar="F", help="a TOML file of constants, in place of skid.toml")
    add("--preset", metavar="NAME", help=PRESETS)
    add("--set", type=_setting, action="append", default=[], metavar="KEY=VALUE",
        help="one constant, such as air.gravity=0.3; may be repeated")  # fmt: skip
    parser.set_defaults(spawn=None, solid=[], goal=None, names=[])
    if has_map:
        add("--spawn", type=_point, metavar="X,Y", help="where the feet start, in map pixels")
        add("--solid", action="append", metavar="LAYER", help="a solid layer; may be repeated")
        add("--goal", type=_point, metavar="X,Y", help="add a goal there, in map pixels")
        add("--as", dest="names", type=_naming, action="append", metavar="NAME=KIND",
            help="what a layer, object or tile of this name is; may be repeated")  # fmt: skip


def _with_command(words: list[str]) -> list[str]:
    if words and words[0] in (*COMMANDS, "-h", "--help", "--version"):
        return words
    meant = nearest(words[0], COMMANDS) if words and words[0].isalpha() else None
    if meant and not os.path.lexists(words[0]):
        raise SkidError(f"there is no command {words[0]}. Did you mean {meant}?")
    return ["play", *words]


def _with_negatives_joined(argv: Sequence[str]) -> list[str]:
    """argparse would take the -40,160 of `--spawn -40,160` for a flag."""
    words: list[str] = []
    for word in argv:
        if words and words[-1] in ("--spawn", "--goal", "--area") and re.match(r"-[\d.]", word):
            words[-1] += f"={word}"
        else:
            words.append(word)
    return words


def _numbers(text: str, form: str) -> list[float]:
    try:
        numbers = [float(part) for part in text.split(",")]
    except ValueError:
        numbers = []
    if len(numbers) != len(form.split(",")) or not all(abs(n) <= FARTHEST for n in numbers):
        raise ArgumentTypeError(f"{text!r} must be {form}, in numbers up to {FARTHEST:,.0f}")
    return numbers


def _point(text: str) -> tuple[float, float]:
    x, y = _numbers(text, "X,Y")
    return x, y


def _area(text: str) -> tuple[int, int, int, int]:
    x, y, width, height = map(math.floor, _numbers(text, "X,Y,W,H"))
    if min(width, height) < 1:
        raise ArgumentTypeError(f"{text!r} must have a width and a height of 1 or more")
    return x, y, width, height


def _seconds(text: str) -> float:
    (seconds,) = _numbers(text, "SECONDS")
    if seconds <= 0:
        raise ArgumentTypeError(f"{text!r} must be more than 0 seconds")
    return seconds


def _count(text: str) -> int:
    if not text.isdecimal():
        raise ArgumentTypeError(f"{text!r} must be a whole number, 0 or more")
    return int(text)


def _naming(text: str) -> tuple[str, str]:
    name, _, kind = text.rpartition("=")
    if not (name.strip() and kind.strip()):
        raise ArgumentTypeError(f"{text!r} must be a name, = and a kind, as in Saw=hazard")
    return name, kind


def _setting(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise ArgumentTypeError(f"{text!r} must be a name, = and a value")
    return key.strip(), value
