"""Where bundled data lies, and how users' files are read and written."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from game.errors import BrokenInstall, SkidError

PACKAGE = Path(__file__).parent
# A wheel carries the data inside the package; a checkout has it beside the package.
DATA = PACKAGE if (PACKAGE / "assets").is_dir() else PACKAGE.parent
ASSETS = DATA / "assets"
LEVELS = DATA / "levels"
IN_BROWSER = sys.platform == "emscripten"
PACKED = IN_BROWSER or hasattr(sys, "_MEIPASS")  # this is a program made by `skid pack`
PACKED_GAME = "content"  # beside the package in such a program: where a user's game lies
MEGABYTE = 1024 * 1024


class UnreadableFileError(SkidError):
    """The system would not give the file's bytes, so nothing is known of them."""


@contextmanager
def bundled(path: Path) -> Iterator[None]:
    """Whatever goes wrong in reading a file that came with Skid is a broken install."""
    try:
        yield
    except BrokenInstall:
        raise
    except (SkidError, OSError, ValueError, LookupError, TypeError, RuntimeError) as error:
        if not path.exists():
            raise BrokenInstall(f"{path} is missing") from None
        cause = str(error) if isinstance(error, SkidError) else f"{path} is damaged ({error})"
        raise BrokenInstall(cause) from None


def packed_game_folder() -> Path:
    """In a packed program: the game that it plays."""
    return next((PACKAGE.parent / PACKED_GAME).glob("*"), LEVELS)


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        what = "its permissions" if os.path.isfile(path) else "the path"  # noqa: PTH113
        raise UnreadableFileError(
            f"{path}: cannot be read: {error.strerror}. Check {what}."
        ) from None
    if len(data) > limit:
        raise SkidError(
            f"{path}: the file is too large; the limit is {limit / MEGABYTE:g} MB. "
            "Check that it is the right file."
        )
    return data


def read_text(path: Path, limit: int) -> str:
    try:
        return read_bytes(path, limit).decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise SkidError(f"{path}, line {line}: the text is not UTF-8. Save it as UTF-8.") from None


def write_whole(path: Path, data: bytes) -> None:
    """Write all or nothing: whatever stops us, the old file stays as it was. Its mode is kept."""
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # a pipe or a device must not be replaced
            return
        target = Path(os.path.realpath(path))
        draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
        try:
            with draft.open("wb") as file:
                if sys.platform != "win32":  # where a read-only draft could not be removed
                    with suppress(OSError):  # the file is new, or its disk has no modes
                        draft.chmod(target.stat().st_mode)
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise SkidError(
            f"{path}: cannot be written: {error.strerror}. Choose another place, or make room."
        ) from None
