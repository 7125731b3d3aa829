"""The command line, as a game's main.py hands over to it."""

import os
import sys
from pathlib import Path

from game import program
from game.cli import main


def run_program() -> int:
    file = getattr(sys.modules["__main__"], "__file__", None)
    if file:  # else it is being typed at Python's prompt
        typed = Path(sys.argv[0])  # which makes for shorter messages
        program.path = typed if typed.resolve() == Path(file).resolve() else Path(file)
    if program.SOLVER_ANSWER in os.environ:
        from game.tools.solve import worker

        worker.main()
        return 0
    return main()
