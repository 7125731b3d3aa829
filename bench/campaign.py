"""The campaign's criteria that take a search, and so are too slow for the tests."""

import math
import time
from collections.abc import Iterator
from pathlib import Path

from bench.figures import Row, at_most
from game.config.schema import STEPS_PER_SECOND
from game.loading.medals import medal_times
from game.tools.playtest.playtest import playtest
from game.tools.solve import Budget, finish_with_carrots, solve
from tests.levels.campaign import NAMES, OWN_MOVE, loaded, route, stage, without_own_move

BUDGET = 30  # seconds of the processor's time for a search, as `skid solve` has by default
MEDAL_SLACK = 1  # seconds: playtest rounds up


def rows(folder: Path) -> Iterator[Row]:
    for name in NAMES:
        yield from _playtest(name)
        if stage(name).carrots:
            yield _all_carrots(name)
        yield _without_own_move(name)


def _budget() -> Budget:
    return Budget(seconds=BUDGET, clock=time.process_time)


def _gold_seconds(name: str) -> float:
    return medal_times(loaded(name).map.properties)["gold"] / STEPS_PER_SECOND


def _playtest(name: str) -> Iterator[Row]:
    report = playtest(stage(name), math.inf, route(name))
    yield Row(f"{name}: playtest's findings", str(len(report.findings)), "0", not report.findings)
    for finding in report.findings:
        yield Row(f"    {finding.kind} at {finding.x:.0f}, {finding.y:.0f}", "")
    suggested = report.medals["gold"] if report.medals else math.inf
    gap = abs(_gold_seconds(name) - suggested)
    yield at_most("  its gold, from the time that playtest gives", gap, MEDAL_SLACK, "s")


def _all_carrots(name: str) -> Row:
    outcome = solve(stage(name), _budget(), target=finish_with_carrots(stage(name)))
    figure = f"{outcome.seconds:.2f} s" if outcome.route else "no route"
    return Row("  solving for all carrots, with no hint", figure, "a route", bool(outcome.route))


def _without_own_move(name: str) -> Row:
    """The stored route is the hint, so the search starts well wherever the move is not needed."""
    found = solve(without_own_move(name), _budget(), route(name), fastest=True).route
    seconds, gold = len(found) / STEPS_PER_SECOND if found else math.inf, _gold_seconds(name)
    figure = f"{seconds:.2f} s" if found else "no route"
    what = f"  the fastest with no {OWN_MOVE[name]}"
    return Row(what, figure, f"over {gold:.0f} s", seconds > gold)
