"""Arguments in, exit status out."""

import errno
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from game import program
from game.cli.arguments import parse, parse_packed
from game.cli.console import BAD_INPUT, INTERRUPTED, PIPE_CLOSED, tell
from game.errors import BrokenInstall, SkidError
from game.files import IN_BROWSER, PACKED, packed_game_folder


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a name may not fit the pipe's encoding
            stream.reconfigure(errors="backslashreplace")
    try:
        status = _run(sys.argv[1:] if argv is None else argv)
        sys.stdout.flush()
    except SkidError as error:
        tell(str(error))
        return BAD_INPUT
    except ModuleNotFoundError as error:
        if program.has_raised(error):
            raise
        tell(str(BrokenInstall(f"the module {error.name} is missing")))
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        if program.has_raised(error) and not _is_closed_pipe(error):
            raise
        # Python flushes stdout once more as it exits, and would complain aloud.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if _is_closed_pipe(error):
            return PIPE_CLOSED
        cause = error.strerror or error
        tell(f"{error.filename or 'the output'}: {cause}. Check the path and the disk.")
        return BAD_INPUT
    return status


def run_program() -> int:
    """As a game's main.py hands over to the command line."""
    file = getattr(sys.modules["__main__"], "__file__", None)
    if file:  # else it is being typed at Python's prompt
        typed = Path(sys.argv[0])  # which makes for shorter messages
        program.path = typed if typed.resolve() == Path(file).resolve() else Path(file)
    if program.SOLVER_ANSWER in os.environ:
        from game.tools.solve import worker

        worker.main()
        return 0
    return main()


def _is_closed_pipe(error: OSError) -> bool:
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return on_windows or isinstance(error, BrokenPipeError)


def _run(argv: Sequence[str]) -> int:
    if PACKED:
        arguments = parse_packed(sys.argv[1:], packed_game_folder())
    else:
        arguments = parse(argv, program.path)
    _require_pygame_ce()
    from game.cli import commands  # only now, so that --help is quick and works without pygame
    from game.cli.options import tell_of_programs, told_of, update_tiled_project
    from game.install import check_install

    if not IN_BROWSER:  # a site has only the files that its game uses
        check_install()
    told_of.clear()
    if not PACKED:
        tell_of_programs(arguments)
        update_tiled_project()
    name = arguments.command
    run = getattr(commands, name, None) or import_module(f"game.cli.{name}").run
    status: int = run(arguments)
    return status


def _require_pygame_ce() -> None:
    import pygame

    if not getattr(pygame, "IS_CE", False):
        raise SkidError(
            "the package pygame has overwritten pygame-ce, which Skid needs. Run "
            "`pip uninstall pygame`, then `pip install --force-reinstall pygame-ce`."
        )
