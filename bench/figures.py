"""What a benchmark reports, and the ways of timing that they share."""

import multiprocessing
import statistics
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple, TypeVar

Result = TypeVar("Result")


class Row(NamedTuple):
    what: str
    figure: str
    target: str = ""
    held: bool = True

    def __str__(self) -> str:
        verdict = f"{self.target:<16}{'held' if self.held else 'MISSED'}" if self.target else ""
        return f"{self.what:<62}{self.figure:>11}   {verdict}".rstrip()


def noted(what: str, value: float, unit: str) -> Row:
    return Row(what, f"{value:.2f} {unit}")


def at_least(what: str, value: float, least: float, unit: str = "×") -> Row:
    return Row(what, f"{value:.2f} {unit}", f"at least {least:.3g}", value >= least)


def at_most(what: str, value: float, most: float, unit: str = "×") -> Row:
    return Row(what, f"{value:.2f} {unit}", f"at most {most:.3g}", value <= most)


def seconds_for(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


class Medians(NamedTuple):
    """Medians over the rounds."""

    first: float
    second: float
    ratio: float  # of the second to the first, round by round


def race(first: Callable[[], float], second: Callable[[], float], rounds: int) -> Medians:
    """Each gives its own cost. They take turns, so that a busy moment slows both."""
    costs = [(first(), second()) for _ in range(rounds)]
    columns = zip(*((one, other, other / one) for one, other in costs), strict=True)
    return Medians(*map(statistics.median, columns))


def in_new_process(work: Callable[..., Result], *arguments: object) -> Result:
    """So that it finds no cache warm and no memory spare."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        return process.submit(work, *arguments).result()
