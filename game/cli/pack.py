"""`skid pack` at the terminal."""

import platform
import webbrowser
from argparse import Namespace
from collections import defaultdict
from pathlib import Path
from threading import Thread

from game import program
from game.app.preview import stored_paths
from game.app.scenes.widgets import logo_of
from game.cli.console import DONE, show, tell
from game.cli.outputs import check_outputs
from game.errors import SkidError
from game.files import LEVELS, write_whole
from game.loading.game_folder import Game, named_game, open_game
from game.tools.pack import pack, program_name, require_pyinstaller
from game.tools.pack.contents import Contents
from game.tools.pack.web.runtime import own_runtime, runtime_from, zipped
from game.tools.pack.web.serving import HOST, server_for
from game.tools.pack.web.site import Payload, make_site

LARGE, LARGE_START = 50, 12  # MB


def run(arguments: Namespace) -> int:
    folder = arguments.folder
    if folder == Path(LEVELS.name) and not folder.exists():  # Skid's own, when it is installed
        folder = LEVELS
    game = named_game(str(folder))
    if game is None:
        raise SkidError(f"{folder}: there is no such folder. Name the one that holds game.toml.")
    game = open_game(game.folder)  # the whole game, if one of its subfolders was named
    if arguments.web:
        _pack_for_web(game, arguments)
    elif arguments.runtime or arguments.serve:
        raise SkidError("--runtime and --serve are for a web build. Add --web.")
    else:
        _pack_for_desktop(game, arguments)
    return DONE


def _pack_for_desktop(game: Game, arguments: Namespace) -> None:
    require_pyinstaller()
    contents, name = _contents_of(game), program_name(game.title)
    output = arguments.output or Path(f"{name}-{platform.system()}.zip")
    check_outputs([output], contents.files)
    tell(f"building {name}, which takes about a minute")
    pack(contents, output)
    _report(contents, output, f"On {platform.system()}, unzip it and run {name}.")


def _pack_for_web(game: Game, arguments: Namespace) -> None:
    """Whatever can be refused is, before the runtime is built."""
    borrowed = arguments.runtime and runtime_from(arguments.runtime)
    contents = _contents_of(game)
    output = arguments.output or Path(f"{program_name(game.title)}-web.zip")
    check_outputs([output], contents.files)
    payload = Payload(contents)
    site = make_site(payload, borrowed or own_runtime(), logo_of(game))
    write_whole(output, zipped(site.files))
    _report(contents, output, "Upload it to itch.io as an HTML game, or unzip it on any web host.")
    if (megabytes := site.first_bytes / 1e6) > LARGE_START:
        tell(
            f"warning: players wait for {megabytes:.0f} MB before the title. That is the sprites, "
            "the font, the story, every map and the first level's pictures."
        )
    if arguments.serve:
        with server_for(site.files) as server:
            address = f"http://{HOST}:{server.server_port}/"
            print(f"It is at {address}, for this machine alone. Ctrl+C stops it.", flush=True)
            Thread(target=webbrowser.open, args=[address], daemon=True).start()  # it may block
            server.serve_forever()


def _report(contents: Contents, output: Path, what_next: str) -> None:
    folder = contents.game.folder
    _list("Packed:", [*contents.files, *contents.licences()], folder)
    _list("Left out:", [each for each in contents.left_out() if each != output.resolve()], folder)
    for doubt in contents.doubts():
        tell(f"warning: {doubt}")
    megabytes = output.stat().st_size / 1e6
    show(f"Wrote {output} ({megabytes:.0f} MB). {what_next}")
    if megabytes >= LARGE:
        largest = max(contents.files, key=lambda path: path.stat().st_size)
        tell(f"warning: the zip is over {LARGE} MB. The game's largest file is {largest}.")


def _list(heading: str, paths: list[Path], top: Path) -> None:
    """A line for each folder."""
    names = defaultdict(list)
    for path in set(paths):
        names[path.parent.relative_to(top.resolve())].append(path.name + "/" * path.is_dir())
    if names:
        show(heading)
    for folder in sorted(names):
        show(f"  {folder.as_posix()}/: {', '.join(sorted(names[folder]))}")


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
