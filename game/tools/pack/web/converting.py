"""Puts a game's files into forms that a browser reads. Names stay, since maps link by them."""

import re
import sys
import wave
import zlib
from base64 import b64decode, b64encode
from io import BytesIO
from pathlib import Path

import zstandard
from pygame import image, mixer

from game.art.sound_files import MAX_TUNE_BYTES, any_mixer, mixer_format, opening
from game.errors import SkidError
from game.loading.game_code import Program

# What Skid imports in play. Each is pure Python, so the maker's own copy serves.
LIBRARIES = "imagesize", "platformdirs", "pytmx", "tomlkit"
NOT_IN_PYODIDE = {
    *("_thread", "threading", "multiprocessing", "subprocess", "socket", "ssl", "sqlite3", "lzma"),
    *("curses", "dbm", "readline", "tkinter", "turtle", "winreg", "winsound", "msvcrt"),
}
MAX_TUNE_MINUTES = 10  # a browser holds a tune decoded, at 23 MB a minute
WEBP = re.compile(rb"RIFF....WEBP", re.DOTALL)
# Ogg Vorbis, MP3, FLAC, and WAV with plain samples.
BROWSER_SOUND = re.compile(
    rb"OggS.{24}\x01vorbis|ID3|\xff[\xe2-\xff]|fLaC|RIFF....WAVEfmt ....\x01\x00", re.DOTALL
)
ZSTD_NAMED = re.compile(rb"""(compression["']?\s*[=:]\s*["'])zstd""")
ZSTD_BASE64 = re.compile(rb"""(?<=[>"])\s*KLUv\\?/[\w+/\\=\s]+""")


def check_imports(program: Program) -> None:
    tops = {name.partition(".")[0] for name in program.imports}
    available = {*sys.stdlib_module_names, *LIBRARIES, "game", "pygame"} - NOT_IN_PYODIDE
    if missing := sorted(tops - available):
        raise SkidError(
            f"{program.modules[0]}: the code imports {', '.join(missing)}, which a web build does "
            "not have. Do without it, or if it is pure Python, copy it into the game's folder."
        )


def for_browser(data: bytes) -> bytes:
    """WebP becomes PNG, and a map's Zstandard layers become zlib."""
    if WEBP.match(data):
        image.save(image.load(BytesIO(data)), png := BytesIO(), "picture.png")
        return png.getvalue()
    if ZSTD_NAMED.search(data):
        return ZSTD_BASE64.sub(_as_zlib, ZSTD_NAMED.sub(rb"\1zlib", data))
    return data


def _as_zlib(layer: re.Match[bytes]) -> bytes:
    cells = zstandard.ZstdDecompressor().stream_reader(b64decode(layer[0])).read()
    return b64encode(zlib.compress(cells))


def sound_for_browser(path: Path) -> bytes:
    """What only SDL plays, such as a tracker's module or an ADPCM WAV, becomes a plain WAV."""
    with any_mixer(), opening(path, MAX_TUNE_BYTES):
        sound, (rate, width, channels) = mixer.Sound(path), mixer_format()
        if sound.get_length() > 60 * MAX_TUNE_MINUTES:
            raise SkidError(
                f"{path}: a web build plays sounds of up to {MAX_TUNE_MINUTES} minutes. Shorten it."
            )
        if BROWSER_SOUND.match(data := path.read_bytes()):
            return data
        with wave.open(file := BytesIO(), "wb") as writer:
            writer.setparams((channels, width, rate, 0, "NONE", ""))
            writer.writeframes(sound.get_raw())
    return file.getvalue()
