"""Builds pygame-ce for Pyodide.

Pyodide's own is older than Skid allows, has no SIMD blitters and no gamepads, and cannot load from
a BytesIO.
"""

import os
import re
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple, Never

from tqdm import tqdm

from game.tools.pack.web.sources import PYGAME, Workspace


class Patch(NamedTuple):
    reason: str
    files: str  # in pygame-ce's src_c
    pattern: str
    replacement: str


PATCHES = (
    Patch(
        "Use the SSE2 blitters, as WebAssembly SIMD. Without them a slow frame takes three times "
        "as long.",
        "alphablit.c surface_fill.c",
        r"^#if !defined\(__EMSCRIPTEN__\)",
        "#if 1",
    ),
    Patch(
        "Build the SIMD fills, and answer that SSE2 is there.",
        "base.c",
        r"\Z",
        '#include "simd_surface_fill_avx2.c"\n#include "simd_surface_fill_sse2.c"\n'
        "SDL_bool pg_wasm_has_sse2(void) { return SDL_TRUE; }\n",
    ),
    Patch("Load from a BytesIO.", "rwobject.c", r"^#if __EMSCRIPTEN__", "#if 0"),
    Patch(
        "Add the controller module.",
        "base.c",
        r"load_submodule_mphase.*PyInit_video\(\).*",
        r"\g<0> { extern PyObject *PyInit_controller(void); "
        'load_submodule("pygame._sdl2", PyInit_controller(), "controller"); }',
    ),
    Patch(
        "Let freetype.init() find its module's state.",
        "base.c",
        r"load_submodule.*PyInit__freetype\(\).*",
        "{ PyObject *m = PyInit__freetype(); PyState_AddModule(m, PyModule_GetDef(m)); "
        'load_submodule("pygame", m, "_freetype"); }',
    ),
    Patch(
        "WebAssembly traps on a destructor with one parameter too many.",
        "window.c render.c",
        r"^(\w+_dealloc\(pg\w+ \*self), PyObject \*_null\)",
        r"\1)",
    ),
)
EXCEPTIONS = "-fwasm-exceptions", "-sSUPPORT_LONGJMP=wasm"  # as Pyodide has them
CYTHON_MODULES = "audio", "mixer", "sdl2", "video"
FREETYPE_FILES = """autofit/autofit base/ftbase base/ftbbox base/ftbitmap base/ftdebug base/ftglyph
    base/ftinit base/ftmm base/ftstroke base/ftsynth base/ftsystem cache/ftcache cff/cff gzip/ftgzip
    psaux/psaux pshinter/pshinter psnames/psnames raster/raster sfnt/sfnt smooth/smooth
    truetype/truetype"""
FREETYPE_MODULES = {
    "FT_Module_Class": "autofit_module psaux_module psnames_module pshinter_module sfnt_module",
    "FT_Driver_ClassRec": "tt_driver cff_driver",
    "FT_Renderer_Class": "ft_smooth_renderer ft_raster1_renderer",
}
MIXER_CODECS = "load_aiff", "load_voc", "music_wav", "music_ogg_stb", "mp3utils"
# Pyodide's package has no headers, but its sysconfig holds every value of pyconfig.h.
PRINT_PYCONFIG = r"""
const python = await (await import("./src/package/pyodide.mjs")).loadPyodide();
python.runPython(`
import re, sysconfig
kept = "HAVE_|SIZEOF_|ALIGNOF_|WITH_|DOUBLE_IS|PY_COERCE|STDC_|PTHREAD_KEY|SYS_SELECT|TIME_WITH"
print("#pragma once", "#define _GNU_SOURCE 1", sep=chr(10))
for name, value in sorted(sysconfig.get_config_vars().items()):
    if re.match(kept, name) and isinstance(value, int) and value:
        print("#define", name, value)
`);
"""


class Unit(NamedTuple):
    """A file to compile."""

    library: str
    source: Path
    flags: str


def compile_pygame(work: Workspace, progress: "tqdm[Never]") -> bytes:
    """pygame/base.so, which holds all of its C modules, with SDL linked in."""
    _prepare(work)
    units = list(_units(work))
    progress.total = progress.n + len(units)
    (work.folder / "objects").mkdir(exist_ok=True)
    objects: dict[str, list[str]] = {}
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for unit, made in zip(units, pool.map(partial(_compile, work), units), strict=True):
            objects.setdefault(unit.library, []).append(made)
            progress.update()
    inputs = objects.pop("pygame")
    for library, members in objects.items():  # of an archive, only what is used is linked
        work.run("emar", "rc", f"objects/{library}.a", *members)
        inputs.append(f"objects/{library}.a")
    inputs.append("emcache/sysroot/lib/wasm32-emscripten/pic/libhtml5.a")
    # -O1, since this binaryen is too old for the pass that -O2 adds.
    flags = "-O1", "-g0", "-sSIDE_MODULE=2", "-sEXPORTED_FUNCTIONS=_PyInit_base", *EXCEPTIONS
    work.run("emcc", *flags, *inputs, "-o", "base.so")
    return (work.folder / "base.so").read_bytes()


def _prepare(work: Workspace) -> None:
    """Patches pygame-ce, and generates the headers and the C that the archives lack."""
    c_folder = work.source("pygame_ce") / "src_c"
    for patch in PATCHES:
        for path in map(c_folder.joinpath, patch.files.split()):
            code = path.read_text("utf-8")
            path.write_text(re.sub(patch.pattern, patch.replacement, code, flags=re.M), "utf-8")
    work.run("embuilder", "--pic", "build", "libhtml5")
    work.run("cp", "-rT", work.tools / "include" / "python3.13", "include")
    pyconfig = work.run("node", "--input-type=module", "--eval", PRINT_PYCONFIG)
    (work.folder / "include" / "pyconfig.h").write_text(pyconfig)
    (work.folder / "include" / "ftmodules.h").write_text(
        "".join(
            f"FT_USE_MODULE({kind}, {name}_class)\n"
            for kind, names in FREETYPE_MODULES.items()
            for name in names.split()
        )
    )
    for name in CYTHON_MODULES:
        flags = "-3", "--module-name", f"pygame._sdl2.{name}", "-I", "cython", "-o", f"cy_{name}.c"
        work.run("cython", *flags, f"cython/pygame/_sdl2/{name}.pyx", inside=c_folder)


def _units(work: Workspace) -> Iterator[Unit]:
    """The slowest come first, so that no core is left waiting at the end."""
    names = "pygame_ce", "SDL2", "SDL2_image", "SDL2_mixer", "SDL2_ttf", "freetype", "harfbuzz"
    pygame, sdl, image, mixer, ttf, freetype, harfbuzz = (
        work.source(name).relative_to(work.folder) for name in names
    )
    headers = f"-Iinclude -I{sdl}/include -I{image}/include -I{mixer}/include -I{freetype}/include"

    def library(name: str, folder: Path, patterns: list[str], flags: str) -> Iterator[Unit]:
        for pattern in patterns:
            for path in sorted((work.folder / folder).glob(pattern)):
                yield Unit(name, path.relative_to(work.folder), f"{headers} {flags}")

    flags = "-Os -fno-exceptions -fno-rtti -DHAVE_FREETYPE -DHB_NO_MT -DHB_MINI -DHB_NO_PAINT"
    yield from library("harfbuzz", harfbuzz, ["src/harfbuzz.cc"], flags)

    version = zip(("MAJOR", "MINOR", "PATCH"), PYGAME.split("."), strict=True)
    flags = " ".join(f"-DPG_{part}_VERSION={number}" for part, number in version)
    flags += ' -DPG_VERSION_TAG="" -DBUILD_STATIC -msimd128 -msse2 -DSDL_HasSSE2=pg_wasm_has_sse2'
    flags += f" -I{pygame}/src_c -I{pygame}/src_c/include -I{ttf}"
    files = ["base.c", "cy_*.c", "bitmask.c", "rotozoom.c", "SDL_gfx/SDL_gfxPrimitives.c"]
    yield from library("pygame", pygame / "src_c", files, flags)

    files = [f"{name}.c" for name in FREETYPE_FILES.split()]
    flags = '-DFT2_BUILD_LIBRARY -DFT_CONFIG_MODULES_H="ftmodules.h"'
    yield from library("freetype", freetype / "src", files, flags)
    yield from library("ttf", ttf, ["SDL_ttf.c"], f"-DTTF_USE_HARFBUZZ=1 -I{harfbuzz}/src")

    flags = "-DUSE_STBIMAGE -DLOAD_PNG -DLOAD_JPG -DLOAD_BMP -DLOAD_GIF -DLOAD_QOI"
    yield from library("image", image / "src", ["IMG.c", "IMG_[a-z]*.c"], flags)

    files = ["*.c", *(f"codecs/{name}.c" for name in MIXER_CODECS)]
    flags = f"-I{mixer}/src -I{mixer}/src/codecs -DMUSIC_WAV -DMUSIC_OGG -DOGG_USE_STB"
    yield from library("mixer", mixer / "src", files, flags)

    port = next(work.tools.glob("lib/emscripten-*/tools/ports/sdl2.py")).read_text("utf-8")
    files = re.findall(r"(?s)srcs = '''(.*?)'''", port)[0].split()
    yield from library("sdl", sdl / "src", [*files, "thread/generic/*.c"], "-fwrapv-pointer")


def _compile(work: Workspace, unit: Unit) -> str:
    """Its paths are relative, which keeps the maker's own out of the result."""
    made = f"objects/{'_'.join(unit.source.parts)}.o"
    if not (work.folder / made).is_file():
        flags = "-c", "-O2", "-w", "-fPIC", "-DNDEBUG", "-sUSE_SDL=0", *EXCEPTIONS
        work.run("emcc", *flags, *unit.flags.split(), unit.source, "-o", made)
    return made
