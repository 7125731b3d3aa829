"""Results go to stdout and messages to stderr."""

import json
import sys
from pathlib import Path

from game.errors import printable
from game.files import IN_BROWSER, PACKED

DONE, ANSWER_IS_NO, BAD_INPUT = 0, 1, 2
INTERRUPTED, PIPE_CLOSED = 130, 141  # as a shell reports SIGINT and SIGPIPE


def show(line: str) -> None:
    print(printable(line))


def show_json(value: object) -> None:
    print(json.dumps(value, indent=2, allow_nan=False))


def tell(message: str) -> None:
    print(f"{command_name()}: {printable(message)}", file=sys.stderr)


def command_name() -> str:
    return Path(sys.executable).stem if PACKED and not IN_BROWSER else "skid"
