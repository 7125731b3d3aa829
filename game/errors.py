"""The one error that users see, and what helps to word it."""

import re
from collections.abc import Iterable
from difflib import get_close_matches

# Controls, line and paragraph separators, orders to reverse the text, and halves of characters.
_STEERING = re.compile(r"[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


class SkidError(Exception):
    """Bad input. The message is whole: the file, the place, the cause and what to do."""


def nearest(word: str, known: Iterable[str], likeness: float = 0.75) -> str | None:
    """The known word that `word` is probably a misspelling of."""
    return next(iter(get_close_matches(word.lower()[:100], list(known), 1, likeness)), None)


def printable(text: str) -> str:
    """A name from a file must not start a line of its own, or give orders to the terminal."""
    return _STEERING.sub(lambda found: ascii(found[0])[1:-1], text)
