"""Results go to stdout and messages to stderr."""

import re
import sys

DONE, ANSWER_IS_NO, BAD_INPUT = 0, 1, 2
INTERRUPTED, PIPE_CLOSED = 130, 141  # as a shell reports SIGINT and SIGPIPE


def show(line: str) -> None:
    print(_inert(line))


def tell(message: str) -> None:
    print(f"skid: {_inert(message)}", file=sys.stderr)


def _inert(text: str) -> str:
    """A name from a map must not start a line of its own, or give orders to the terminal."""
    return re.sub(r"[\0-\x1f\x7f-\x9f]", lambda control: repr(control[0])[1:-1], text)
