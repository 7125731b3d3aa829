"""Long work is a generator that yields after each small piece, so that frames can share it."""

from collections.abc import Generator, Iterator
from time import perf_counter
from typing import TypeAlias, TypeVar

Result = TypeVar("Result")
InPieces: TypeAlias = Generator[None, None, Result]

# Seconds of a frame that go on work for later ones: for the next few, or else for those beyond.
URGENT_BUDGET, SPARE_BUDGET = 0.003, 0.0015


def work_for(seconds: float, pieces: Iterator[object]) -> bool:
    """Do pieces until the time is up, and at least one. False if there were none."""
    deadline, worked = perf_counter() + seconds, False
    for _ in pieces:
        worked = True
        if perf_counter() >= deadline:
            break
    return worked


def all_at_once(pieces: InPieces[Result]) -> Result:
    while True:
        try:
            next(pieces)
        except StopIteration as finished:
            result: Result = finished.value
            return result
