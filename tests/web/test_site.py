"""What `skid pack --web` makes, as far as that shows with no browser and no compiler."""

import gzip
import json
import os
import re
import subprocess
import sys
import wave
from html import unescape
from http.client import HTTPConnection
from io import BytesIO
from pathlib import Path
from threading import Thread
from zipfile import ZipFile

import pygame
import pytest

from game.cli import main
from game.errors import SkidError
from game.files import DATA, LEVELS
from game.loading.loader import load
from game.sim.fingerprint import level_hash
from game.tools.pack.web import runtime, sources
from game.tools.pack.web.converting import for_browser
from game.tools.pack.web.serving import server_for
from tests.view.own_files import write_wav
from tests.web.moth import TITLE, write_moth

# Nothing here runs the runtime, so any bytes will do for it.
RUNTIME = dict.fromkeys([*runtime.DOWNLOADS.values(), f"{runtime.LICENCES}Python.txt"], b"bytes")
REAL_RUNTIME_BYTES = 7_600_000  # test_in_browsers.py counts the real one


class Packed:
    """A site, and the files that its page would give Python."""

    def __init__(self, path):
        with ZipFile(path) as archive:
            self.site = {name: archive.read(name) for name in archive.namelist()}
        self.index = self.site["index.html"].decode()
        self.manifest = json.loads(re.search(r'id="manifest">(.*?)</script>', self.index)[1])
        first = gzip.decompress(self.site[self.manifest["first"]["game"]["url"]])
        with ZipFile(BytesIO(first)) as archive:
            self.first = {name: archive.read(name) for name in archive.namelist()}
        self.later = {
            path.removeprefix("/skid/"): self.site[part["url"]][start : start + length]
            for part in self.manifest["parts"]
            for path, (start, length) in part["files"].items()
        }
        self.files = self.first | self.later

    def unpack(self):
        for name, data in self.files.items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_bytes(data)


@pytest.fixture(scope="module")
def earlier(tmp_path_factory):
    path = tmp_path_factory.mktemp("earlier") / "earlier.zip"
    strangers = {"data/theirs.bin": b"", f"{runtime.LICENCES}../../out.txt": b""}
    path.write_bytes(runtime.zipped(RUNTIME | strangers))
    return path


@pytest.fixture(scope="module")
def moth(tmp_path_factory):
    return write_moth(tmp_path_factory.mktemp("maker") / "moth")


@pytest.fixture(scope="module")
def packed(moth, earlier):
    output = moth.with_name("moth.zip")
    command = [moth / "main.py", "pack", "--web", "--runtime", earlier, "-o", output]
    subprocess.run([sys.executable, *command], check=True)
    return Packed(output)


def test_only_the_runtime_is_taken_from_an_earlier_build(packed):
    assert RUNTIME.items() <= packed.site.items()
    assert [name for name in packed.site if "theirs" in name or ".." in name] == []


def test_a_title_stays_text(packed):
    assert unescape(re.search(r"<title>(.*?)</title>", packed.index)[1]) == TITLE
    assert "<img src=x" not in packed.index


def test_the_site_has_every_licence_and_no_unused_file_or_path_of_the_makers(packed, moth):
    owners = "README", "This game", "Skid", "pytmx", "imagesize", "platformdirs", "runtime/Python"
    assert {f"licences/{owner}.txt" for owner in owners} <= packed.site.keys()
    assert [
        name for name in packed.files if re.search("diary|workshop|solve/|looks/.*png", name)
    ] == []
    tunes = [Path(name).name for name in packed.files if "/music/" in name]
    assert sorted(tunes) == ["coast.ogg", "title.wav"]
    for place in moth.parent, DATA, sys.prefix:
        everything = (packed.files | packed.site).items()
        assert [name for name, data in everything if os.fsencode(f"{place}/") in data] == []


def test_what_a_browser_cannot_read_is_converted_and_means_the_same(packed, moth):
    packed.unpack()
    assert b"zstd" not in Path("content/moth/2.tmx").read_bytes()
    before, after = (load(str(each / "2.tmx")) for each in (moth, Path("content/moth")))
    assert level_hash(after.stage.level) == level_hash(before.stage.level)
    assert Path("content/moth/red.webp").read_bytes().startswith(b"\x89PNG")
    assert pygame.image.load("content/moth/red.webp").get_at((0, 0)) == (200, 30, 40)
    with wave.open("content/moth/sounds/jump.wav") as sound:  # which reads only plain samples
        assert sound.getnframes() / sound.getframerate() == pytest.approx(0.5, abs=0.01)


def test_zstandard_is_converted_in_json_too():
    layer = b'{"compression": "zstd", "data": "KLUv\\/SAEIQAAAQAAAA==", "name": "zstd"}'
    assert json.loads(for_browser(layer)) == {
        "compression": "zlib",
        "data": "eJxjZGBgAAAACAAC",  # the one cell, 1
        "name": "zstd",
    }


def test_the_game_plays_with_only_the_sites_files_and_pygame(packed):
    """It fails if play comes to import a library or a tool that the site leaves out."""
    packed.unpack()
    start = f"""
import importlib.machinery, importlib.util, runpy, sys
spec = importlib.machinery.PathFinder.find_spec("pygame", {sys.path!r})
sys.modules["pygame"] = importlib.util.module_from_spec(spec)
spec.loader.exec_module(sys.modules["pygame"])
sys._MEIPASS, sys.argv[1:] = "", ["--steps", "3"]
import game.install, game.audio.page_sound
game.install.check_install = lambda: None
from game.cli.packed import run
run()"""
    environment = os.environ | {"PYTHONPATH": str(Path.cwd())}
    ran = subprocess.run([sys.executable, "-S", "-c", start], env=environment, capture_output=True)
    assert ran.returncode == 0, ran.stderr.decode()


def test_only_the_background_worker_starts_threads(packed):
    played = (name for name in packed.files if re.match(r"game/(?!cli/).*\.py", name))
    threaded = [name for name in played if re.search(rb"Thread\w*\(", packed.files[name])]
    assert threaded == ["game/app/background.py"]


def test_skids_title_needs_under_12_mb_and_none_of_its_music(earlier):
    assert main(["pack", str(LEVELS), "--web", "--runtime", str(earlier), "-o", "skid.zip"]) == 0
    packed = Packed("skid.zip")
    later = {part["url"] for part in packed.manifest["parts"]}
    first_bytes = sum(len(data) for name, data in packed.site.items() if name not in later)
    assert first_bytes + REAL_RUNTIME_BYTES < 12e6
    assert [name for name in packed.first if name.endswith((".ogg", ".wav"))] == []


@pytest.fixture
def plain():
    folder = write_moth(Path("moth"))
    (folder / "1.tmx").unlink()  # which needs its code
    return folder


@pytest.mark.parametrize("module", ["numpy", "threading"])
def test_code_that_needs_what_a_browser_lacks_is_refused_before_any_build(skid, plain, module):
    (plain / "main.py").write_text(f"import game.api, fractions, {module}")
    status, _, message = skid("pack", plain, "--web", "-o", "out.zip")
    assert (status, f"imports {module}, which a web build" in message) == (2, True)
    assert not Path("out.zip").exists()


def test_a_tune_too_long_for_a_browsers_memory_is_refused(skid, plain, monkeypatch):
    monkeypatch.setattr("game.tools.pack.web.converting.MAX_TUNE_MINUTES", 0.1)
    write_wav(plain / "sounds/music/title.wav", 7)
    status, _, message = skid("pack", plain, "--web")
    assert (status, "title.wav: a web build plays sounds of up to" in message) == (2, True)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (None, "No such file"),
        (b"text", "cannot be read as a zip"),
        (runtime.zipped(RUNTIME, 0).replace(b"bytes", b"bites"), "Bad CRC"),
        (runtime.zipped({"runtime/older/pygame.bin": b""}), "does not hold the runtime"),
    ],
    ids=["missing", "no zip", "damaged", "older"],
)
def test_a_bad_runtime_is_refused(skid, plain, data, cause):
    if data:
        Path("old.zip").write_bytes(data)
    status, _, message = skid("pack", plain, "--web", "--runtime", "old.zip")
    assert (status, "old.zip" in message, cause in message) == (2, True, True)


def test_whoever_cannot_build_is_told_what_it_needs_and_of_the_other_way(skid, plain, monkeypatch):
    monkeypatch.setenv("PATH", "")
    status, _, message = skid("pack", plain, "--web")
    assert (status, "micromamba" in message, "--runtime" in message) == (2, True, True)


def test_a_source_that_is_not_as_pinned_is_never_unpacked(monkeypatch):
    work, commands = sources.Workspace(Path.cwd()), []
    Path("emconfig").touch()  # as if the compiler were there

    def run(program, *_, **__):
        commands.append(program)
        Path("downloads", sources.PYODIDE_ARCHIVE).write_text("something else")
        return "mirror"

    monkeypatch.setattr(work, "run", run)
    with pytest.raises(SkidError, match=r"pyodide-.*tgz: the registry did not give the file"):
        list(work.fetch())
    assert ("npm" in commands, "tar" in commands) == (True, False)


def test_the_server_gives_only_the_site_and_only_to_this_machine():
    def status(path, **headers):
        connection = HTTPConnection(*server.server_address)
        connection.request("GET", path, headers=headers)
        with connection.getresponse() as reply:
            connection.close()
            return reply.status

    Path("private.txt").touch()
    with server_for({"index.html": b"page"}, port=0) as server:
        Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            statuses = status("/?a"), status("/private.txt"), status("/", Host="elsewhere.test")
        finally:
            server.shutdown()
    assert (server.server_address[0], statuses) == ("127.0.0.1", (200, 404, 403))
