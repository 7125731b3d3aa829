"""The licences that must go with a packed game, taken from what is installed."""

import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata, resources
from pathlib import Path

from game.errors import SkidError
from game.files import ASSETS, DATA, MEGABYTE, bundled

LICENCE_FILE = re.compile(r"(licen[cs]e|copying|notice|lgpl)[^.]*(\.(txt|md|rst))?", re.IGNORECASE)
SKID = "skid-platformer"
# Those of the libraries in notices.txt, whose wheels hold no text. The package spdx has them all.
TERMS = (
    *("BSD-2-Clause", "BSD-3-Clause", "FTL", "GPL-3.0", "IJG"),
    "deprecated_GPL-2.0-with-font-exception",
    *("LGPL-2.1", "Libpng", "libtiff", "MIT", "Zlib"),
)
# A maker's folder may hold the terms of an art pack, and the key to a program, under like names.
_WORD = r"(un)?licen[cs]es?|copying|copyright|notices?|credits|attributions?|authors"
_SPDX = r"ofl|cc0|cc[-_ ]by|mit|apache|bsd|[al]?gpl|mpl|zlib|ufl"
_VERSION = r"([-_ .]?(v?\d|sa|nc|nd|clause|only|or|later))*"
_TEXT = r"(\.(txt|md|rst|html?))?"
STANDARD_NAME = re.compile(rf"(?i)({_WORD}|(({_WORD})[-_ .])?({_SPDX}){_VERSION}){_TEXT}")
LIKELY_NAME = re.compile(
    rf"(?i)(.*[-_ .])?({_WORD}|ofl|cc0|cc[-_ ]by)([-_ ][^.]*)?{_VERSION}{_TEXT}"
)
GRANT = re.compile(
    rb"(?i)creative ?commons|\bcc[- ]?(0|by)\b|public domain|hereby granted|open font licen"
    rb"|general public licen|apache licen|redistribut|free to use|commercial (use|project)"
)
KEY = re.compile(
    rb"(?i:(licen[cs]e|product|serial|activation) (key|number|code)\s*(is|:|=))"
    rb"|\b[A-Z\d]{4,}(-[A-Z\d]{4,}){2}"
)


def is_named_as_licence(path: Path) -> bool:
    named = STANDARD_NAME.fullmatch(path.name) or LIKELY_NAME.fullmatch(path.name)
    return bool(named) and path.is_file()


def is_public_licence(path: Path) -> bool:
    """It has a standard name or grants rights to all, and holds nothing that looks like a key."""
    if not is_named_as_licence(path) or path.stat().st_size > MEGABYTE:
        return False
    text = path.read_bytes().replace(b"\0", b"")  # so that the patterns see into UTF-16 too
    return bool(STANDARD_NAME.fullmatch(path.name) or GRANT.search(text)) and not KEY.search(text)


def write_licences(folder: Path, modules: Iterable[str], of_the_game: Iterable[Path]) -> None:
    """`modules` are the names of all the modules and files in the program."""
    owners = metadata.packages_distributions()
    tops = {re.split(r"[./\\]", name)[0] for name in modules}
    packages = {package for top in tops for package in owners.get(top, ())} - {SKID}
    texts = licences_of(packages, of_the_game) | {"Python": _pythons_licence().read_bytes()}
    folder.mkdir()
    with bundled(ASSETS / "notices.txt"):
        shutil.copyfile(ASSETS / "notices.txt", folder / "README.txt")
    (folder / "terms").mkdir()
    for name in TERMS:
        text = resources.files("spdx") / "data" / f"{name}.txt"
        (folder / "terms" / text.name).write_bytes(text.read_bytes())
    for name, terms in texts.items():
        (folder / f"{name}.txt").write_bytes(terms)


def licences_of(packages: Iterable[str], of_the_game: Iterable[Path]) -> dict[str, bytes]:
    """Those of these Python packages, of Skid and of the game, by whose they are."""
    sources = {package: _files_of(package) for package in packages}
    sources["Skid"] = [DATA / "LICENSE"] if (DATA / "LICENSE").is_file() else _files_of(SKID)
    sources["This game"] = list(of_the_game)
    return {
        name: b"\n\n".join(map(Path.read_bytes, paths)) for name, paths in sources.items() if paths
    }


def _files_of(package: str) -> list[Path]:
    files = metadata.files(package) or ()
    return [Path(file.locate()) for file in files if LICENCE_FILE.fullmatch(file.name)]


def _pythons_licence() -> Path:
    folders = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    for path in (path for folder in folders for path in sorted(folder.glob("LICENSE*"))):
        return path
    raise SkidError(
        f"{sys.base_prefix}: this Python has no LICENSE.txt, which must go with it. Pack with one "
        "from python.org or from uv."
    )
