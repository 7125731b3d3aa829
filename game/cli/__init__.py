"""Arguments in, exit status out."""

import errno
import io
import os
import sys
from collections.abc import Sequence

from game import program
from game.cli.arguments import parse, parse_packed
from game.cli.console import BAD_INPUT, INTERRUPTED, PIPE_CLOSED, tell
from game.errors import BrokenInstall, SkidError
from game.files import PACKED, packed_game_folder

# If one of these cannot be imported, the install is broken.
OUR_MODULES = (
    "game",
    "imagesize",
    "platformdirs",
    "pygame",
    "pygame_gui",
    "pytmx",
    "tomlkit",
    "tqdm",
    "watchfiles",
    "zstandard",
)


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
        if (error.name or "").partition(".")[0] not in OUR_MODULES:
            raise  # a user's own code has asked for it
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

    check_install()
    told_of.clear()
    if not PACKED:
        tell_of_programs(arguments)
        update_tiled_project()
    status: int = getattr(commands, arguments.command)(arguments)
    return status


def _require_pygame_ce() -> None:
    import pygame

    if not getattr(pygame, "IS_CE", False):
        raise SkidError(
            "the package pygame has overwritten pygame-ce, which Skid needs. Run "
            "`pip uninstall pygame`, then `pip install --force-reinstall pygame-ce`."
        )
