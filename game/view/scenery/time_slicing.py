"""Long work is an iterator that yields after each small piece, so that frames can share it."""

from collections.abc import Iterator
from time import perf_counter

# Seconds of a frame that go on work for later ones: for the next few, or else for those beyond.
URGENT_BUDGET, SPARE_BUDGET = 0.0025, 0.001


def work_for(seconds: float, pieces: Iterator[object]) -> bool:
    """Do pieces until the time is up, and at least one. False if there were none."""
    deadline, worked = perf_counter() + seconds, False
    for _ in pieces:
        worked = True
        if perf_counter() >= deadline:
            break
    return worked
