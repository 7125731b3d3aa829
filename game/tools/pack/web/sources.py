"""What the web runtime is built from. Each comes through its registry's own client, as the user has
set that up, and is checked against its hash."""
# ruff: noqa: E501 (a hash is 64 letters long)

import json
import os
import platform
import shutil
import subprocess
import sys
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path

from game.errors import SkidError

PYODIDE, PYGAME = "0.29.5", "2.5.9"
# Emscripten's version must be the one that this Pyodide was built with.
TOOLS = {
    "emscripten=4.0.9=ha4b6fd6_0": "db0dde25270779131b0d7fe8ad25a6a6a3703fa8a725dbf78effa882c8cedd7c",
    "clang-21=21.1.8=default_h99862b1_3": "8cb24fd34b01fdc88201105c28beca4bef0abb65fe32265579724c2d7b40a79b",
    "lld=21.1.8=hef48ded_1": "0be08df7401d12760e4f823fc226a0b3bcb8271667f68ce1d4a5118ef544106c",
    "binaryen=117=h59595ed_0": "f6d7f876c514d2d138fd8b06e485b042598cf3dcda40a8a346252bb7e1adf8d7",
    "python=3.13.16=hf47f18c_102_cp313": "38d9b47548304992a6bcdc9bc5472730a77178047ecee142381acf626984c5d2",
    "cython=3.1.3=pyha292242_102": "06e0d6cdecd27cc3bc406018a327ef752cf7a74216e0086289a019b9841fe816",
}  # fmt: skip
PYODIDE_ARCHIVE, PYGAME_ARCHIVE = f"pyodide-{PYODIDE}.tgz", f"pygame_ce-{PYGAME}.tar.gz"
ARCHIVES = {
    PYODIDE_ARCHIVE: "6749b10ee515a1458ecea36d860c8ce2a48366e85b3f92d749ad1840e4aff181",
    PYGAME_ARCHIVE: "3c5fc2def54d7efa57cdbfb8ab00db8f36625d3fc24240aa25798bdaab04b1d0",
    # Emscripten's own ports would download from outside any registry, so these are Debian's.
    "libsdl2_2.32.4+dfsg.orig.tar.gz": "d364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277",
    "libsdl2-image_2.8.8+dfsg.orig.tar.gz": "3d807efed04b0b567f2a2dec4f899e90d1527be30f1450ad26215f2cd9956759",
    "libsdl2-mixer_2.8.1+dfsg.orig.tar.gz": "8029c1a0484eda9cabb517ed715989dbcb66c896a2f07e300a196ba81f888fa4",
    "libsdl2-ttf_2.24.0+dfsg.orig.tar.gz": "13cc12b24e28323e1ea257630ae6cc7617e3b34fee7ac70c7a81200b89967bf8",
    "freetype_2.13.3+dfsg.orig.tar.xz": "686ec73cbf6783b245dd068a09ce807b729ac0f8a46dd70f7867923c32fdf4de",
    "harfbuzz_10.2.0.orig.tar.xz": "620e3468faec2ea8685d32c46a58469b850ef63040b3565cde05959825b48227",
}  # fmt: skip
DEBIAN_RELEASE, DEBIAN_KEYS = "trixie", Path("/usr/share/keyrings/debian-archive-keyring.gpg")
OR_RUNTIME = "Or take the runtime from an earlier web build of any game, with --runtime F.zip."
# pip keeps a source archive only once it has its metadata, for which Meson would configure a whole
# native build. The archive holds that metadata already, so this stands in for Meson.
METADATA_BACKEND = """\
import os, shutil

def prepare_metadata_for_build_wheel(folder, config_settings=None):
    os.mkdir(f"{folder}/pygame_ce.dist-info")
    shutil.copy("PKG-INFO", f"{folder}/pygame_ce.dist-info/METADATA")
    return "pygame_ce.dist-info"
"""


class Workspace:
    """A folder with the tools in tools/, the archives in downloads/ and their files in src/."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.tools = folder, folder / "tools"
        self._downloads = folder / "downloads"

    def run(self, *command: str | Path, inside: Path | None = None, **variables: str) -> str:
        path = f"{self.tools / 'bin'}{os.pathsep}{os.environ.get('PATH', '')}"
        ours = {"PATH": path, "EM_CONFIG": str(self.folder / "emconfig"), "PYTHONPATH": ""}
        ran = subprocess.run(
            command,
            cwd=inside or self.folder,
            env=os.environ | ours | variables,
            input="",
            capture_output=True,
            text=True,
            errors="replace",
        )
        if ran.returncode:
            last_lines = " ".join((ran.stdout + ran.stderr).strip().splitlines()[-4:])
            raise SkidError(
                f"the web runtime could not be built. {command[0]} ended with: {last_lines} Check "
                f"the network and the disk, and run the command again. {OR_RUNTIME}"
            )
        return ran.stdout

    def source(self, name: str) -> Path:
        """The folder that an archive was unpacked to."""
        return next((self.folder / "src").glob(f"{name}-*"))

    def tool_record(self, name: str) -> dict[str, str]:
        """What micromamba knows of an installed package."""
        path = next((self.tools / "conda-meta").glob(f"{name}-[0-9]*.json"))
        return dict(json.loads(path.read_bytes()))

    def fetch(self) -> Iterator[str]:
        """Says what it is about to do. What an interrupted build had downloaded is kept."""
        self._downloads.mkdir(parents=True, exist_ok=True)
        yield "fetching the compiler"
        self._install_tools()
        yield "fetching Pyodide"
        if self._lacks(PYODIDE_ARCHIVE):
            self.run("npm", "pack", f"pyodide@{PYODIDE}", inside=self._downloads)
        yield "fetching pygame-ce"
        if self._lacks(PYGAME_ARCHIVE):
            self._download_pygame()
        yield "fetching SDL"
        if missing := [name for name in ARCHIVES if ".orig." in name and self._lacks(name)]:
            self._download_from_debian([name.partition("_")[0] for name in missing])
        yield "unpacking"
        shutil.rmtree(self.folder / "src", ignore_errors=True)
        (self.folder / "src").mkdir()
        for name in ARCHIVES:
            if self._lacks(name):
                raise _not_as_pinned(name)
            self.run("tar", "-xf", self._downloads / name, "-C", "src")

    def _lacks(self, name: str) -> bool:
        path = self._downloads / name
        if path.is_file() and sha256(path.read_bytes()).hexdigest() != ARCHIVES[name]:
            path.unlink()
        return not path.is_file()

    def _install_tools(self) -> None:
        if not (config := self.folder / "emconfig").is_file():
            shutil.rmtree(self.tools, ignore_errors=True)
            channel = "--override-channels", "-c", "conda-forge"
            self.run("micromamba", "create", "-qy", "-p", self.tools, *channel, *TOOLS, "pip")
            for pin, digest in TOOLS.items():
                if self.tool_record(pin.partition("=")[0])["sha256"] != digest:
                    raise _not_as_pinned(pin)
            places = {
                "LLVM_ROOT": self.tools / "bin",
                "BINARYEN_ROOT": self.tools,
                "NODE_JS": self.tools / "bin" / "node",
                "CACHE": self.folder / "emcache",
            }
            config.write_text("".join(f"{key} = {str(path)!a}\n" for key, path in places.items()))

    def _download_pygame(self) -> None:
        (backend := self.folder / "backend").mkdir(exist_ok=True)
        (backend / "mesonpy.py").write_text(METADATA_BACKEND)
        wanted = backend / "requirements.txt"
        wanted.write_text(f"pygame-ce=={PYGAME} --hash=sha256:{ARCHIVES[PYGAME_ARCHIVE]}")
        flags = "--no-deps", "--no-build-isolation", "--no-binary", "pygame-ce", "-r", wanted
        self.run("pip", "download", *flags, inside=self._downloads, PYTHONPATH=str(backend))

    def _download_from_debian(self, packages: list[str]) -> None:
        """From the machine's own mirror, with lists of its own, so that it needs no root."""
        apt = self.folder / "apt"
        (apt / "lists" / "partial").mkdir(parents=True, exist_ok=True)
        mirrors = self.run("apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian")
        if not mirrors.split():
            raise SkidError(f"apt knows no Debian mirror. Run `sudo apt update`. {OR_RUNTIME}")
        line = f"deb-src [signed-by={DEBIAN_KEYS}] {mirrors.split()[0]} {DEBIAN_RELEASE} main\n"
        (apt / "sources.list").write_text(line)
        places = {
            "Dir::Etc::SourceList": apt / "sources.list",
            "Dir::Etc::SourceParts": "-",
            "Dir::State::Lists": apt / "lists",
            "Dir::Cache": apt,
        }
        command = ["apt-get", "-qq", *(f"-o{key}={path}" for key, path in places.items())]
        self.run(*command, "update")
        self.run(*command, "source", "--download-only", *packages, inside=self._downloads)


def require_build_tools() -> None:
    is_debian = sys.platform == "linux" and shutil.which("apt-get") and DEBIAN_KEYS.is_file()
    if not (is_debian and platform.machine() == "x86_64" and shutil.which("micromamba")):
        raise SkidError(
            "the first web build compiles pygame-ce, which needs Debian 12 or later on x86-64, "
            "micromamba and 3 GB of disk. On Windows, Debian under WSL will do, and elsewhere a "
            f"container. {OR_RUNTIME} That needs only Python."
        )


def _not_as_pinned(name: str) -> SkidError:
    return SkidError(
        f"{name}: the registry did not give the file that Skid has pinned, so nothing was built "
        f"from it. Try again, or update Skid. {OR_RUNTIME}"
    )
