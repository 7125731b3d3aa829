"""Whatever is done to a sample's files, it loads and can be drawn, or is refused with a message."""

import os
import random
import re
import shutil
from pathlib import Path

import pygame
import pytest

from game.maps.reader import MapError, read_map
from game.view.scenery import Scenery, still_picture
from tests.map_files import MAPS, ORDINARY

ROUNDS = int(os.environ.get("SKID_FUZZ_ROUNDS", "12"))  # for each sample
VALUES = (
    *(b"", b"0", b"-1", b"1", b"0.5", b"7", b"1e-300", b"5000", b"999999999", b"-999999999"),
    *(b"4294967295", b"2147483649", b"1e999", b"NaN", b"null", b"true", b"[]", b"{}", b'"x"'),
    *(b"[[1]]", b"..", b"level.tmx", b"tiles.png", b"\\u0000", b"\xc3\xa9", b"class", b"list"),
)
EXTRAS = (
    *(b"rotation", b"width", b"height", b"offsetx", b"offsety", b"parallaxx", b"opacity", b"gid"),
    *(b"template", b"x", b"margin", b"spacing", b"repeatx", b"repeaty", b"parent", b"pixelsize"),
)


def mutated(data, chance):
    def swap(pattern, new):
        if not (matches := list(re.finditer(pattern, data))):
            return data
        match = chance.choice(matches)
        return data[: match.start()] + new(match[0]) + data[match.end() :]

    value, at = chance.choice(VALUES), chance.randrange(len(data) + 1)
    match chance.randrange(9):
        case 0:
            return data[:at] + chance.randbytes(1) + data[at + chance.randrange(9) :]
        case 1:
            return swap(rb".*\n", lambda line: line * chance.choice((0, 2)))
        case 2:
            return swap(rb' \w+="[^"]*"|"\w+":[^,\[{]*,', lambda _: b"")
        case 3:
            return swap(rb"-?[\d.]+", lambda _: value)
        case 4 | 5:
            return swap(rb"<\w+ ", lambda tag: b'%s%s="%s" ' % (tag, chance.choice(EXTRAS), value))
    return swap(rb'(?<==")[^"]*|(?<=":)[^,\[{}]*', lambda _: value)


@pytest.mark.parametrize("name", ORDINARY)
def test_a_mutated_sample_loads_or_is_refused(name):
    folder = Path(shutil.copytree(MAPS / "ordinary" / name, "sample"))
    path = next(folder.rglob("level.tm?"))
    files = read_map(path).files
    chance = random.Random(name)
    frame = pygame.Surface((320, 192))
    for _ in range(ROUNDS):
        file = chance.choice((path, *files))
        data = original = file.read_bytes()
        for _ in range(chance.randint(1, 3)):
            data = mutated(data, chance)
        file.write_bytes(data)
        try:
            level = read_map(path)
        except MapError as error:
            message = str(error)
        else:
            message = None
            still_picture(level, (0, 0, *frame.size), objects=True)
            scenery = Scenery(level, chance.choice((0.457, 1, 2)))
            scenery.draw(frame, (0, 0), 150, range(len(level.layers)))
        assert message is None or (message.startswith(str(path)) and message.isprintable())
        file.write_bytes(original)
