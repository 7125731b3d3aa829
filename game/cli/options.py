"""What the commands share: their options, and the maps that they open."""

from argparse import Namespace
from contextlib import suppress
from functools import cache
from pathlib import Path

from game import program
from game.cli.console import tell
from game.config.layers import read_flags
from game.errors import SkidError
from game.files import PACKED
from game.loading.game_code import program_not_run
from game.loading.game_folder import game_of, levels_in, named_game, open_game
from game.loading.loader import LoadedLevel, Options, find_map, load
from game.maps.name_overrides import checked_names
from game.replay import Inputs

told_of: set[Path] = set()  # the files of constants that this command has named


def options_of(arguments: Namespace) -> Options:
    flags = read_flags(arguments.preset, dict(arguments.set))
    return Options(
        arguments.config,
        flags,
        arguments.spawn,
        tuple(arguments.solid),
        goal=arguments.goal,
        names=checked_names(arguments.names, "--as"),
    )


def open_maps(arguments: Namespace) -> list[LoadedLevel]:
    options, read_game = options_of(arguments), cache(open_game)
    maps = [load(name, options, read_game) for name in levels_in(arguments.maps)]
    for loaded in maps:
        tell_user_file(loaded.user_file)
    return maps


def tell_user_file(path: Path) -> None:
    """Once, though all the levels of a game read it."""
    if path.is_file() and not PACKED and path not in told_of:
        told_of.add(path)
        tell(f"read the constants in {path}")


def tell_of_programs(arguments: Namespace) -> None:
    """A game's main.py may define some of its objects and moves, which would be missed."""
    names = getattr(arguments, "maps", None) or [getattr(arguments, "map", None)]
    folders, read_game = [], cache(open_game)
    for name in filter(None, names):
        with suppress(SkidError):  # the command itself says what is wrong
            game = named_game(name) or game_of(find_map(name), read_game)
            folders += [game.folder] if game else []
    for folder in dict.fromkeys(folders):
        if path := program_not_run(folder):
            tell(
                f"{path} is not run: Skid runs no code from a folder. To play with what it "
                f"adds, and if you trust it, run `python {path}`."
            )


def update_tiled_project() -> None:
    if not program.path:
        return
    from game.tools.own_project import update_project

    try:
        if update_project(program.path):
            tell("the Tiled project now has your classes. If it is open in Tiled, open it again.")
    except SkidError as error:
        tell(f"warning: {error}")


def warn_of_changes(path: Path, inputs: Inputs, loaded: LoadedLevel) -> None:
    for change in inputs.changes(loaded.stage):
        tell(f"warning: {path}: {change}, so it may play differently.")
