"""Has PyInstaller build the program: Python, Skid's code and the libraries."""

import struct
import subprocess
import sys
import sysconfig
from io import BytesIO
from pathlib import Path

from pygame import image

from game.art import sprites
from game.art.pixels import blank
from game.errors import SkidError
from game.files import DATA, PACKAGE

# What PyInstaller would find by following imports, and Skid does not need in play.
NOT_FOR_PLAYERS = {"game.tools.pack", "game.app.browser", "game.app.workshop.panel", "readline"}
CODECS = {"ssl", "_ssl", "_hashlib", "bz2", "lzma"}  # which much of the standard library may use
LIBRARIES = {
    *("pygame_gui", "tqdm", "numpy", "PIL", "cffi", "zstandard.backend_cffi", "zstandard._cffi"),
    *("setuptools", "pkg_resources", "tkinter", "unittest", "pydoc", "watchfiles"),
}
NEED_LIBRARIES = {"cgitb", "doctest", "turtle"}  # of the standard library
START = "from game.cli.packed import run\n\nrun()\n"
SPEC = """\
analysis = Analysis(
    ["start.py"],
    pathex={paths!a},
    hiddenimports={imports!a},
    excludes={left_out!a},
    module_collection_mode={as_source!a},
)
analysis.exclude_system_libraries()
with open("modules.txt", "w", encoding="utf-8") as file:
    print(*(entry[0] for entry in analysis.pure + analysis.datas + analysis.binaries), sep="\\n", file=file)
program = EXE(
    PYZ(analysis.pure), analysis.scripts, exclude_binaries=True, upx=False,
    name={name!a}, console={console}, icon={icon!a},
)
COLLECT(program, analysis.binaries, analysis.datas, upx=False, name="program")
"""  # noqa: E501
ICON_SIDE = 256


def freeze(scratch: Path, name: str, imports: set[str]) -> tuple[Path, list[str]]:
    """Gives the program's folder, and the modules and files that went into it."""
    windows = sys.platform == "win32"
    (scratch / "start.py").write_text(START)
    (scratch / "icon.ico").write_bytes(_icon_file())
    left_out = left_out_for(imports)
    # The LGPL lets a player replace the first two. The rest hold the paths of Python's own build.
    settings = Path(sysconfig.get_path("stdlib")).glob("_sysconfigdata*.py")
    as_source = "pygame", "pytmx", *(path.stem for path in settings)
    spec = SPEC.format(
        paths=[] if DATA == PACKAGE else [str(DATA)],
        imports=sorted({*_our_modules(), *imports} - left_out),
        left_out=sorted(left_out),
        as_source=dict.fromkeys(as_source, "py"),
        name=name,
        console=not windows,
        icon="icon.ico" if windows else None,
    )
    (scratch / "game.spec").write_text(spec)
    built = subprocess.run(
        [sys.executable, "-P", "-m", "PyInstaller", "--log-level", "ERROR", "game.spec"],
        cwd=scratch,
        input=b"",
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    if built.returncode:
        last_lines = " ".join(built.stdout.decode(errors="replace").strip().splitlines()[-4:])
        raise SkidError(f"PyInstaller could not build the program. It ended with: {last_lines}")
    program = scratch / "dist" / "program"
    _hide_pythons_place(program)
    return program, (scratch / "modules.txt").read_text("utf-8").splitlines()


def left_out_for(imports: set[str]) -> set[str]:
    """Whatever the game's imports might import in turn stays in."""
    tops = {name.partition(".")[0] for name in imports} - {"game", "pygame"}
    left_out = NOT_FOR_PLAYERS if tops else NOT_FOR_PLAYERS | CODECS
    is_standard = tops <= sys.stdlib_module_names - NEED_LIBRARIES
    return (left_out | LIBRARIES if is_standard else left_out) - tops


def _our_modules() -> list[str]:
    """Entities, abilities and looks are found at run time, where PyInstaller cannot see it."""
    paths = (path.relative_to(PACKAGE.parent).with_suffix("") for path in PACKAGE.rglob("*.py"))
    names = (".".join(path.parts).removesuffix(".__init__") for path in paths)
    return [name for name in names if not name.startswith(("game.tools.", "game.levels."))]


def _hide_pythons_place(program: Path) -> None:
    """A Python that was compiled in the maker's home has that path in its binaries and settings."""
    home = bytes(Path.home() / "_")[:-1]  # with its last slash
    if len(Path.home().parts) > 1 and Path(sys.base_prefix).is_relative_to(Path.home()):
        place = sys.base_prefix.encode()
        binaries = program.rglob("*.so*") if sys.platform == "linux" else ()
        for path in binaries:
            if not path.is_symlink() and place in (data := path.read_bytes()):
                path.write_bytes(data.replace(place, b"/".ljust(len(place), b"_")))
        for path in program.rglob("_sysconfigdata*.py"):
            path.write_bytes(path.read_bytes().replace(home, b"/_/"))


def _icon_file() -> bytes:
    """A Windows icon that holds one PNG. A side of 0 stands for 256."""
    square, png = blank((ICON_SIDE, ICON_SIDE)), BytesIO()
    art = sprites.fitted(sprites.icon_source(), square.size)
    square.blit(art, art.get_rect(center=square.get_rect().center))
    image.save(square, png, "icon.png")
    return struct.pack("<3H4B2H2I", 0, 1, 1, 0, 0, 0, 0, 1, 32, png.tell(), 22) + png.getvalue()
