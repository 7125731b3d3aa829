"""The one error that users see, and what helps to word it."""

import re
from collections.abc import Iterable
from difflib import get_close_matches

# Controls, line and paragraph separators, orders to reverse the text, and halves of characters.
_STEERING = re.compile(r"[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


class SkidError(Exception):
    """Bad input. The message is whole: the file, the place, the cause and what to do."""


class BrokenInstall(SkidError):  # noqa: N818
    """A file that came with Skid is missing or damaged. Nothing of the user's is at fault."""

    def __init__(self, cause: str) -> None:
        super().__init__(
            f"the install is broken: {cause.removesuffix('.')}. Install the game again, or in a "
            "checkout bring the file back with `git restore`."
        )


def nearest(word: str, known: Iterable[str], likeness: float | None = None) -> str | None:
    """The known word that `word` is probably a misspelling of, or any of this `likeness`."""
    word = word.lower()[:100]
    if likeness is None:
        known, likeness = [each for each in known if _could_be_a_slip(word, each)], 0.75
    return next(iter(get_close_matches(word, list(known), 1, likeness)), None)


def _could_be_a_slip(word: str, meant: str) -> bool:
    """Short words are alike by chance: "saw" is no slip for "spawn", nor "king" for "ring"."""
    swapped = sorted(word) == sorted(meant)
    same_frame = len(word) == len(meant) and (word[:1], word[-1:]) == (meant[:1], meant[-1:])
    return swapped or same_frame or bool(get_close_matches(word, [meant], 1, 0.8))


def printable(text: str) -> str:
    """A name from a file must not start a line of its own, or give orders to the terminal."""
    return _STEERING.sub(lambda found: ascii(found[0])[1:-1], text)
