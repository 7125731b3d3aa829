"""A small game with its own code, font and sounds, and files that a browser build must convert."""

import re
import shutil
import struct
from base64 import b64decode, b64encode
from pathlib import Path

import pygame
import zstandard

from tests.drawn import write_tmx
from tests.view.own_files import write_row, write_wav

TITLE = '</title></script><img src=x onerror="alert(1)"> & $page'
MAIN = """\
from pathlib import Path
from game.api import Box, Entity, entity_kind, main

SEEDS = int((Path(__file__).parent / "data/seeds.txt").read_text())

@entity_kind
class Feeder(Entity):
    def reach(self, config):
        return Box(-999, -999, 999, 999)

    def update(self, world):
        if world.keys.bomb:
            raise ValueError("the fuse is wet")
        world.set_var("seeds", SEEDS)

main()
"""
# One pixel of (200, 30, 40), saved without loss.
WEBP = b64decode("UklGRh4AAABXRUJQVlA4TBEAAAAvAAAAAAdQjyIXpf+BiOh/AAA=")
FEEDER = '<object id="50" type="feeder" x="32" y="32" width="8" height="8"/>'


def write_moth(folder):
    (folder / "data").mkdir(parents=True)
    (folder / "routes").mkdir()
    (folder / "main.py").write_text(MAIN)
    (folder / "data/seeds.txt").write_text("7")
    (folder / "diary.txt").write_text("private")
    (folder / "LICENSE.txt").write_text("Free to use.")
    (folder / "game.toml").write_text(f"title = '{TITLE}'\n[actions]\nbomb = ['V']")
    (folder / "routes/1.inputs").write_text("20 right\n9 right jump\n90 right")
    shutil.copy(Path(pygame.__file__).with_name("freesansbold.ttf"), folder / "font.ttf")
    write_row(folder / "sprites/hero.png")
    write_wav(folder / "sounds/music/title.wav", 1)
    _write_a_law(folder / "sounds/jump.wav")
    short = ["", "", "", "S    G      ", "############"]
    write_tmx(folder / "1.tmx", short, FEEDER, '<property name="title" value="Первый"/>')
    (folder / "red.webp").write_bytes(WEBP)
    picture = '<imagelayer id="9" name="red"><image source="red.webp"/></imagelayer>'
    write_tmx(folder / "2.tmx", short, more_layers=picture)
    _compress_with_zstd(folder / "2.tmx")
    runway = ["", "", "", "S".ljust(199) + "G", "#" * 200]
    write_tmx(folder / "3.tmx", runway, properties='<property name="preset" value="stunts"/>')
    return folder


def _write_a_law(path):
    """A WAV whose samples are not plain ones."""
    form = struct.pack("<4sI2H2I2H", b"fmt ", 16, 6, 1, 8000, 8000, 1, 8)
    body = b"WAVE" + form + b"data" + struct.pack("<I", 4000) + b"\x80" * 4000
    path.write_bytes(b"RIFF" + struct.pack("<I", len(body)) + body)


def _compress_with_zstd(path):
    def compressed(layer):
        cells = b"".join(struct.pack("<I", int(cell)) for cell in layer[1].split(","))
        return f'"base64" compression="zstd">\n {b64encode(zstandard.compress(cells)).decode()}\n'

    path.write_text(re.sub(r'"csv">([\d,]+)', compressed, path.read_text()))
