"""`skid pack`: a game as a zip that runs on this kind of system with no Python."""

import re
import stat
import sys
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from game.errors import SkidError
from game.files import write_whole
from game.tools.pack.contents import Contents
from game.tools.pack.freezing import freeze
from game.tools.pack.licences import write_licences

DEVICE_NAMES = re.compile(r"con|prn|aux|nul|com\d|lpt\d|_internal|licences", re.IGNORECASE)


def require_pyinstaller() -> None:
    if not (find_spec("PyInstaller") and find_spec("spdx")):
        raise SkidError(
            'packing needs PyInstaller, which is the extra "pack". In Skid\'s own folder run '
            '`pip install ".[pack]"`, or `uv run --extra pack skid pack`. If Skid is installed '
            "already, `pip install pyinstaller spdx` will do."
        )


def program_name(title: str) -> str:
    """The title, as far as every system allows it in the name of a file."""
    name = " ".join(re.sub(r'[<>:"/\\|?*%\0-\x1f]', " ", title).split())[:50].strip(". -")
    return f"{name} game".strip() if not name or DEVICE_NAMES.fullmatch(name) else name


def pack(contents: Contents, output: Path) -> None:
    name = program_name(contents.game.title)
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        data = Path(scratch, "data")
        contents.copy_into(data)  # first, since it may refuse, and is quick
        program, modules = freeze(Path(scratch), name, contents.program.imports)
        write_licences(program / "licences", modules, contents.licences())
        write_whole(output, _zipped({name: program, f"{name}/_internal": data}))


def _zipped(folders: dict[str, Path]) -> bytes:
    data = BytesIO()
    with ZipFile(data, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        for top, folder in folders.items():
            for path in sorted(folder.rglob("*")):
                name = f"{top}/{path.relative_to(folder).as_posix()}"
                if path.is_symlink():
                    _add_link(archive, name, path)
                elif path.is_file():
                    archive.write(path, name)
    return data.getvalue()


def _add_link(archive: ZipFile, name: str, link: Path) -> None:
    """Many tools unzip a link as a broken file. Linux finds each library without its link."""
    if sys.platform != "linux":
        entry = ZipInfo(name)
        entry.external_attr = (stat.S_IFLNK | 0o777) << 16
        archive.writestr(entry, str(link.readlink()))
