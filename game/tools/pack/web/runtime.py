"""Python and pygame-ce for a browser, with their licences. It is the same in every game's site."""

import gzip
import os
import shutil
import sys
from collections.abc import Mapping
from io import BytesIO
from pathlib import Path, PureWindowsPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from platformdirs import user_cache_path
from tqdm import tqdm

from game.errors import SkidError
from game.files import MEGABYTE, write_whole
from game.tools.pack.web.compiling import PATCHES, compile_pygame
from game.tools.pack.web.sources import PYGAME, PYODIDE, Workspace, require_build_tools

Files = dict[str, bytes]  # by their paths in a site

# Count up whenever the result of the build changes: caches and browsers go by this name.
NAME = f"pyodide-{PYODIDE}-pygame-ce-{PYGAME}-1"
FOLDER, LICENCES = f"runtime/{NAME}/", "licences/runtime/"
# All are gzipped, since a host may not compress. Some hosts would unzip a file that is named .gz.
DOWNLOADS = {
    name: f"{FOLDER}{name}.bin"
    for name in ("pyodide.mjs", "pyodide.asm.js", "pyodide.asm.wasm", "python_stdlib.zip", "pygame")
}
MAX_BYTES = 32 * MEGABYTE
ROUGH_STAGES = 200  # for the progress bar, until the files to compile can be counted
ANY_MOMENT = 1980, 1, 1, 0, 0, 0  # as each file's date, so that the same files give the same zip


def cached_runtime() -> Path:
    home = os.environ.get("SKID_HOME")
    return (Path(home) if home else user_cache_path("skid", appauthor=False)) / f"{NAME}.zip"


def own_runtime() -> Files:
    """It is built the first time."""
    if not (kept := cached_runtime()).is_file():
        require_build_tools()
        work = Workspace(kept.with_suffix(".build").absolute())
        write_whole(kept, zipped(_build(work)))
        shutil.rmtree(work.folder, ignore_errors=True)
    return runtime_from(kept)


def runtime_from(site: Path) -> Files:
    advice = "Name a zip from `skid pack --web` of this version of Skid."
    if site == cached_runtime():
        advice = "Delete it, and it is built again."
    try:
        with ZipFile(site) as archive:
            licences = [name for name in archive.namelist() if _is_licence(name)]
            if not (licences and {*DOWNLOADS.values()} <= {*archive.namelist()}):
                raise SkidError(f"{site}: it does not hold the runtime {NAME}. {advice}")
            names = [*DOWNLOADS.values(), *licences]
            if sum(archive.getinfo(name).file_size for name in names) > MAX_BYTES:
                raise SkidError(f"{site}: its runtime is too large to be Skid's. {advice}")
            return {name: archive.read(name) for name in names}
    except SkidError:
        raise
    except Exception as error:  # zipfile raises half a dozen kinds
        cause = getattr(error, "strerror", None) or error
        raise SkidError(f"{site}: cannot be read as a zip: {cause}. {advice}") from None


def _is_licence(name: str) -> bool:
    """A name that leads out of the folder is not copied to the new site."""
    return name == f"{LICENCES}{PureWindowsPath(name).stem}.txt"


def zipped(files: Mapping[str, bytes], compression: int = ZIP_DEFLATED) -> bytes:
    data = BytesIO()
    with ZipFile(data, "w") as archive:
        for name, content in sorted(files.items()):
            entry = ZipInfo(name, ANY_MOMENT)
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, content, compression)
    return data.getvalue()


def read_folder(folder: Path, pattern: str = "*") -> Files:
    paths = filter(Path.is_file, folder.rglob(pattern))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def gzipped(data: bytes) -> bytes:
    return gzip.compress(data, 6, mtime=0)


def _build(work: Workspace) -> Files:
    print("Building Python and pygame-ce for browsers, which is done only once.", file=sys.stderr)
    line = "{desc}: {percentage:3.0f}% |{bar}| {elapsed}"
    with tqdm(total=ROUGH_STAGES, bar_format=line, leave=False, ascii=True, disable=None) as bar:
        for stage in work.fetch():
            bar.set_description_str(stage)
            bar.update()
        bar.set_description_str("compiling")
        library = compile_pygame(work, bar)
    pyodide, python_files = work.folder / "src" / "package", work.source("pygame_ce") / "src_py"
    pygame = {"pygame/base.so": library}
    for pattern in "*.py", "_sdl2/*.py", "freesansbold.ttf", "pygame_icon.bmp":
        for path in python_files.glob(pattern):
            pygame[f"pygame/{path.relative_to(python_files)}"] = path.read_bytes()
    parts = {name: (pyodide / name).read_bytes() for name in DOWNLOADS if name != "pygame"}
    parts["python_stdlib.zip"] = zipped(_compiled_stdlib(work, pyodide), ZIP_STORED)
    parts["pygame"] = zipped(pygame, ZIP_STORED)  # gzip packs a whole zip tighter
    files = {DOWNLOADS[name]: gzipped(data) for name, data in parts.items()}
    return files | {f"{LICENCES}{name}.txt": text for name, text in _licences(work).items()}


def _compiled_stdlib(work: Workspace, pyodide: Path) -> Files:
    """As source it would add two seconds to each start."""
    folder = work.folder / "src" / "stdlib"
    shutil.unpack_archive(pyodide / "python_stdlib.zip", folder)
    flags = "-qb", "-o2", "-d", "stdlib", "--invalidation-mode", "unchecked-hash"
    work.run("python", "-m", "compileall", *flags, folder)
    return {name: data for name, data in read_folder(folder).items() if not name.endswith(".py")}


def _licences(work: Workspace) -> dict[str, bytes]:
    emscripten, pygame = next(work.tools.glob("lib/emscripten-*")), work.source("pygame_ce")
    common = Path("/usr/share/common-licenses")
    paths = {
        **{name: common / name for name in ("MPL-2.0", "LGPL-2.1", "GPL-3")},
        **{f"SDL{x}": work.source(f"SDL2{x}") / "LICENSE.txt" for x in ("", "_image", "_mixer")},
        "SDL_ttf": work.source("SDL2_ttf") / "LICENSE.txt",
        "SDL_gfx": pygame / "docs" / "licenses" / "LICENSE.sdl_gfx.txt",
        "FreeType": work.source("freetype") / "docs" / "FTL.TXT",
        "HarfBuzz": work.source("harfbuzz") / "COPYING",
        "Python": work.tools / "lib" / "python3.13" / "LICENSE.txt",
        "Emscripten": emscripten / "LICENSE",
        "musl": emscripten / "system" / "lib" / "libc" / "musl" / "COPYRIGHT",
        "libc++": emscripten / "system" / "lib" / "libcxx" / "LICENSE.TXT",
    }
    for name in "bzip2", "libexpat", "libffi", "libmpdec", "libzlib":  # inside Pyodide's Python
        package = Path(work.tool_record(name)["extracted_package_dir"])
        paths[name] = min((package / "info" / "licenses").iterdir())
    changes = "\n".join(
        f"{each.reason}\nIn src_c: {each.files}\nFind: {each.pattern}\nPut: {each.replacement}\n"
        for each in PATCHES
    )
    heading = f"pygame-ce {PYGAME} is changed by these regular expressions, and in no other way."
    texts = {name: path.read_bytes() for name, path in paths.items()}
    header = (work.source("SDL2_image") / "src" / "qoi.h").read_bytes()
    texts["QOI"] = header.partition(b"-- About")[0].removeprefix(b"/*").strip()
    return texts | {"pygame-ce changes": f"{heading}\n\n{changes}".encode()}
