"""How a fault deep in a file comes to name its place."""

from contextlib import AbstractContextManager
from pathlib import Path

from game.errors import SkidError

RESAVE = "Mend it, or save the file again from Tiled."
_LONGEST_QUOTE = 80


class MapError(SkidError):
    """A map that cannot be read. A change to one of `files`, some maybe missing, could mend it."""

    def __init__(self, message: str, files: tuple[Path, ...] = ()) -> None:
        super().__init__(message)
        self.files = files


class ReadError(Exception):
    """A cause and what to do about it, gathering places on its way out."""

    def __init__(self, cause: str, *places: str) -> None:
        self.cause = cause
        self.places = list(places)

    def __str__(self) -> str:
        return f"{', '.join(self.places)}: {self.cause}"


class within(AbstractContextManager[None]):  # noqa: N801
    """Adds the place to a fault inside it. A class, since a map enters thousands of them."""

    def __init__(self, place: str | Path) -> None:
        self._place = place

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        if isinstance(error, ReadError):
            error.places.insert(0, revealed(str(self._place)))


def quoted(text: str) -> str:
    clipped = text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "..."
    return f'"{revealed(clipped)}"'


def revealed(text: str) -> str:
    """With all that cannot be seen spelt out, since a no-break space may itself be the fault."""
    if text.isprintable():
        return text
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)
