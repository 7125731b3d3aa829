"""`skid pack` at the terminal."""

import platform
from argparse import Namespace
from collections import defaultdict
from pathlib import Path

from game import program
from game.app.preview import stored_paths
from game.cli.console import DONE, show, tell
from game.cli.outputs import check_outputs
from game.errors import SkidError
from game.files import LEVELS
from game.loading.game_folder import Game, named_game, open_game
from game.tools.pack import pack, program_name, require_pyinstaller
from game.tools.pack.contents import Contents

LARGE = 50  # MB


def run(arguments: Namespace) -> int:
    folder = arguments.folder
    if folder == Path(LEVELS.name) and not folder.exists():  # Skid's own, when it is installed
        folder = LEVELS
    game = named_game(str(folder))
    if game is None:
        raise SkidError(f"{folder}: there is no such folder. Name the one that holds game.toml.")
    game = open_game(game.folder)  # the whole game, if one of its subfolders was named
    require_pyinstaller()
    contents, name = _contents_of(game), program_name(game.title)
    output = arguments.output or Path(f"{name}-{platform.system()}.zip")
    check_outputs([output], contents.files)
    tell(f"building {name}, which takes about a minute")
    pack(contents, output)
    _list("Packed:", [*contents.files, *contents.licences()], game.folder)
    _list(
        "Left out:", [each for each in contents.left_out() if each != output.resolve()], game.folder
    )
    for doubt in contents.doubts():
        tell(f"warning: {doubt}")
    megabytes = output.stat().st_size / 1e6
    show(f"Wrote {output} ({megabytes:.0f} MB). On {platform.system()}, unzip it and run {name}.")
    if megabytes >= LARGE:
        largest = max(contents.files, key=lambda path: path.stat().st_size)
        tell(f"warning: the zip is over {LARGE} MB. The game's largest file is {largest}.")
    return DONE


def _list(heading: str, paths: list[Path], top: Path) -> None:
    """A line for each folder."""
    names = defaultdict(list)
    for path in sorted(set(paths)):
        names[path.parent.relative_to(top.resolve())].append(path.name + "/" * path.is_dir())
    if names:
        show(heading)
    for folder in sorted(names):
        show(f"  {folder.as_posix()}/: {', '.join(names[folder])}")


def _contents_of(game: Game) -> Contents:
    try:
        return Contents(game, [path for level in game.levels for path in stored_paths(game, level)])
    except SkidError as error:
        main = game.folder / program.MAIN
        if program.path or not main.is_file():
            raise
        raise SkidError(
            f"{error} If this is about something that your code adds, run `python {main} pack`."
        ) from None
