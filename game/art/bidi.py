"""The order of a line that mixes right-to-left and left-to-right text.

These are the implicit rules of Unicode's bidirectional algorithm (UAX #9), by their numbers there.
The libraries that have the rule for brackets are native code, which a browser cannot load.
"""

import re
import unicodedata
from collections.abc import Sequence
from itertools import groupby
from typing import TypeVar

Piece = TypeVar("Piece")

# One letter for each bidirectional class, so that each rule is a pattern. A neutral is ".".
CLASSES = {
    **{"L": "L", "R": "R", "AL": "A", "EN": "1", "AN": "2"},
    **{"ES": "+", "CS": ",", "ET": "%", "NSM": "m", "BN": "m"},
}
BRACKETS = dict(zip("([{", ")]}", strict=True))


def _classes(line: str) -> str:
    return "".join(CLASSES.get(unicodedata.bidirectional(each), ".") for each in line)


def starts_leftwards(line: str) -> bool:
    """Its first letter decides (P2)."""
    return bool(re.match("[^L]*?[RA]", _classes(line)))


def levels(line: str) -> list[int]:
    """For each character, how deeply it is nested in changes of direction. Odd runs leftwards."""
    base = "R" if starts_leftwards(line) else "L"
    kinds = base + _classes(line) + base
    kinds = re.sub("(.)m+", lambda found: found[1] * len(found[0]), kinds)  # W1
    kinds = re.sub("A[^LR]*", lambda found: found[0].replace("1", "2"), kinds)  # W2
    kinds = re.sub("(?<=1)[+,](?=1)", "1", re.sub("(?<=2),(?=2)", "2", kinds))  # W4
    kinds = re.sub("%*1%*", lambda found: "1" * len(found[0]), kinds)  # W5
    kinds = re.sub("[+,%]", ".", kinds.replace("A", "R"))  # W3, W6
    kinds = re.sub("L[^R]*", lambda found: found[0].replace("1", "L"), kinds)  # W7
    ways = _with_brackets_paired(f" {line} ", re.sub("[12]", "R", kinds), base)
    ways = re.sub(r"(?<=(.))\.+(?=\1)", lambda found: found[1] * len(found[0]), ways)  # N1
    return [
        2 if kind in "12" else 1 if way == "R" else 2 if base == "R" else 0  # I1, I2
        for kind, way in zip(kinds[1:-1], ways.replace(".", base)[1:-1], strict=True)  # N2
    ]


def _with_brackets_paired(line: str, ways: str, base: str) -> str:
    """Both brackets of a pair run the same way (N0)."""
    opened: list[int] = []
    pairs = []
    for index, character in enumerate(line):
        if character in BRACKETS:
            opened.append(index)
        elif matching := [start for start in opened if BRACKETS[line[start]] == character]:
            pairs.append((matching[-1], index))
            del opened[opened.index(matching[-1]) :]
    for start, end in sorted(pairs):
        if (inside := ways[start:end]).strip("."):
            way = base if base in inside else ways[:start].rstrip(".")[-1]
            ways = ways[:start] + way + inside[1:] + way + ways[end + 1 :]
    return ways


def left_to_right(pieces: Sequence[tuple[int, Piece]]) -> list[Piece]:
    """Pieces in reading order, each with its level, in the order in which they are drawn (L2)."""
    for depth in (2, 1):
        groups = groupby(pieces, key=lambda piece: piece[0] >= depth)
        pieces = [each for deep, group in groups for each in list(group)[:: -1 if deep else 1]]
    return [piece for _, piece in pieces]
