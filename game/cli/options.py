"""What the commands share: their options, the maps that they open and the files that they write."""

from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path

from game.cli.console import tell
from game.config.layers import read_flags
from game.errors import SkidError
from game.files import PACKED, check_output
from game.loading.loader import LoadedLevel, Options, load
from game.replay import Inputs


def options_of(arguments: Namespace) -> Options:
    flags = read_flags(arguments.preset, dict(arguments.set))
    return Options(arguments.config, flags, arguments.spawn, tuple(arguments.solid))


def open_map(name: str, arguments: Namespace) -> LoadedLevel:
    loaded = load(name, options_of(arguments))
    tell_user_file(loaded.user_file)
    return loaded


def tell_user_file(path: Path) -> None:
    if path.is_file() and not PACKED:
        tell(f"read the constants in {path}")


def warn_of_changes(path: Path, inputs: Inputs, loaded: LoadedLevel) -> None:
    for change in inputs.changes(loaded.stage):
        tell(f"warning: {path}: {change}, so it may play differently.")


def check_outputs(outputs: Iterable[Path | None], inputs: Iterable[Path | None]) -> None:
    read = [path for path in inputs if path]
    written = [path for path in outputs if path]
    for path in written:
        check_output(path, read)
    if len({path.resolve() for path in written}) < len(written):
        raise SkidError(f"{written[-1]}: two outputs have this name. Give each its own.")
