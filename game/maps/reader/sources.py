"""Finds and opens the files of one map, and remembers which they were."""

import os
import stat
import unicodedata
from pathlib import Path
from xml.etree.ElementTree import Element

from game.maps.reader import limits
from game.maps.reader.faults import ReadError, quoted
from game.maps.reader.from_json import parse_json
from game.maps.reader.from_xml import parse_xml

_BEFORE_TEXT = b"\xef\xbb\xbf\xff\xfe\0 \t\r\n"  # byte order marks and white space


class Sources:
    def __init__(self) -> None:
        self.quota = limits.Quota()
        self._files: dict[Path, None] = {}
        self._listings: dict[Path, dict[str, str]] = {}

    @property
    def files(self) -> tuple[Path, ...]:
        return tuple(self._files)

    def find(self, reference: str, beside: Path) -> Path:
        """The file that `beside` means by `reference`, spelt as on any system."""
        limits.PATH_LENGTH.check(len(reference))
        path = Path(os.path.normpath(beside.parent / reference.replace("\\", "/")))
        if not os.path.lexists(path):
            path = self._respelt(path)
        self._note(path)
        return path

    def read(self, path: Path) -> bytes:
        self._note(path)
        try:
            status = path.stat()
            if not stat.S_ISREG(status.st_mode):  # opening a pipe would wait for ever
                kind = "a folder" if stat.S_ISDIR(status.st_mode) else "a device or a pipe"
                raise ReadError(f"is {kind}, not a file. Check the path.")
            if not status.st_size:
                raise ReadError("the file is empty. Save it again.")
            limits.FILE_BYTES.check(status.st_size)
            self.quota.spend(limits.ALL_BYTES, status.st_size)
            return path.read_bytes()
        except OSError as error:
            raise ReadError(f"cannot be read: {error.strerror}. Check the path.") from None
        except ValueError:
            raise ReadError("no file can have that name. Check the path.") from None

    def document(self, path: Path, kind: str) -> Element:
        """A map, a tileset or a template, in either of Tiled's formats, as a TMX tree."""
        data = self.read(path)
        is_json = data[:1024].lstrip(_BEFORE_TEXT).startswith((b"{", b"["))
        root = parse_json(data, kind) if is_json else parse_xml(data)
        if root.tag != kind:
            raise ReadError(
                f"holds a {quoted(root.tag)}, not a Tiled {kind}. Check that it is the right file."
            )
        return root

    def _note(self, path: Path) -> None:
        if path not in self._files:
            self.quota.spend(limits.FILES)
            self._files[path] = None

    def _respelt(self, path: Path) -> Path:
        """Windows and macOS ignore letter case, and macOS how an accent is encoded."""
        found = Path()
        for part in path.parts:
            exact = os.path.lexists(found / part)
            found /= part if exact else self._listing(found).get(_folded(part), part)
        return found

    def _listing(self, folder: Path) -> dict[str, str]:
        if folder not in self._listings:
            self._listings[folder] = {_folded(name): name for name in self.names_in(folder)}
        return self._listings[folder]

    @staticmethod
    def names_in(folder: Path) -> list[str]:
        try:
            return sorted((each.name for each in folder.iterdir()), key=lambda n: (n.lower(), n))
        except (OSError, ValueError):
            return []


def _folded(name: str) -> str:
    return unicodedata.normalize("NFD", name).casefold()
