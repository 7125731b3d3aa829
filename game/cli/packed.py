"""Where a packed game starts. It plays its own game, and has no other command."""

import os
import runpy
import sys
from io import StringIO

import pygame

from game.cli import main
from game.cli.arguments import parse_packed
from game.files import packed_game_folder
from game.program import MAIN


def run() -> None:
    messages = _catch_messages() if sys.stderr is None else None
    program = packed_game_folder() / MAIN
    try:
        if program.is_file():  # the maker's own program, which hands over to `main` itself
            arguments = parse_packed(sys.argv[1:], program.parent)
            for flag in "screenshot", "ghost":
                if path := getattr(arguments, flag):
                    sys.argv += [f"--{flag}", str(path.absolute())]
            os.chdir(program.parent)  # where it may look for its data files
            sys.path.insert(0, str(program.parent))
            sys.dont_write_bytecode = True
            sys.argv[0] = str(program)
            runpy.run_path(str(program), run_name="__main__")
        else:
            sys.exit(main())
    except SystemExit as leaving:
        if leaving.code and messages and len(sys.argv) == 1:
            pygame.display.message_box("The game has stopped", messages.getvalue(), "error")
        raise


def _catch_messages() -> StringIO:
    """On Windows a program that is started by a double click has no console."""
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in (1, 2):
        os.dup2(nowhere, stream)
    sys.stdout = sys.stderr = caught = StringIO()
    return caught
