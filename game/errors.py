"""The one error that users see."""

from collections.abc import Iterable
from difflib import get_close_matches


class SkidError(Exception):
    """Bad input. The message is whole: the file, the place, the cause and what to do."""


def nearest(word: str, known: Iterable[str], likeness: float = 0.75) -> str | None:
    """The known word that `word` is probably a misspelling of."""
    return next(iter(get_close_matches(word.lower()[:100], list(known), 1, likeness)), None)
