"""Results go to stdout and messages to stderr."""

import sys

from game.errors import printable

DONE, ANSWER_IS_NO, BAD_INPUT = 0, 1, 2
INTERRUPTED, PIPE_CLOSED = 130, 141  # as a shell reports SIGINT and SIGPIPE


def show(line: str) -> None:
    print(printable(line))


def tell(message: str) -> None:
    print(f"skid: {printable(message)}", file=sys.stderr)
