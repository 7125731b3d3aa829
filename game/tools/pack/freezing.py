"""Has PyInstaller build the program: Python, Skid's code and the libraries."""

import struct
import subprocess
import sys
from io import BytesIO
from pathlib import Path

from pygame import image

from game.errors import SkidError
from game.files import DATA, PACKAGE
from game.view import own_art, sprites
from game.view.scenery.pixels import blank

# What PyInstaller would find by following imports, and a player never needs.
LEFT_OUT = {
    *("pygame_gui", "tqdm", "numpy", "PIL", "cffi", "zstandard.backend_cffi", "zstandard._cffi"),
    *("setuptools", "pkg_resources", "tkinter", "unittest", "pydoc", "readline", "sysconfig"),
    *("ssl", "_ssl", "_hashlib", "bz2", "lzma", "game.tools.pack", "game.app.workshop.panel"),
}
START = "from game.cli.packed import run\n\nrun()\n"
SPEC = """\
analysis = Analysis(
    ["start.py"],
    pathex={paths!a},
    hiddenimports={imports!a},
    excludes={left_out!a},
    module_collection_mode=dict(pygame="py", pytmx="py"),  # the LGPL lets a player replace them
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
    left_out = LEFT_OUT - {name.partition(".")[0] for name in imports}
    spec = SPEC.format(
        paths=[] if DATA == PACKAGE else [str(DATA)],
        imports=sorted({*_our_modules(), *imports} - left_out),
        left_out=sorted(left_out),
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


def _our_modules() -> list[str]:
    """Entities, abilities and looks are found at run time, where PyInstaller cannot see it."""
    paths = (path.relative_to(PACKAGE.parent).with_suffix("") for path in PACKAGE.rglob("*.py"))
    names = (".".join(path.parts).removesuffix(".__init__") for path in paths)
    return [name for name in names if not name.startswith(("game.tools.", "game.levels."))]


def _hide_pythons_place(program: Path) -> None:
    """A Python that was compiled in the maker's home has that path in its binaries."""
    place = sys.base_prefix.encode()
    if sys.platform == "linux" and Path(sys.base_prefix).is_relative_to(Path.home()):
        for path in program.rglob("*.so*"):
            if not path.is_symlink() and place in (data := path.read_bytes()):
                path.write_bytes(data.replace(place, b"/".ljust(len(place), b"_")))


def _icon_file() -> bytes:
    """A Windows icon that holds one PNG. A side of 0 stands for 256."""
    square, png = blank((ICON_SIDE, ICON_SIDE)), BytesIO()
    art = own_art.fitted(sprites.icon_source(), square.size)
    square.blit(art, art.get_rect(center=square.get_rect().center))
    image.save(square, png, "icon.png")
    return struct.pack("<3H4B2H2I", 0, 1, 1, 0, 0, 0, 0, 1, 32, png.tell(), 22) + png.getvalue()
