"""Where the novice misses too often (`hard`), and where a miss costs too much (`slog`)."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import median_low

from game.config.schema import STEPS_PER_SECOND, TILE
from game.sim.physics.geometry import Point
from game.tools.playtest.findings import Finding, Miss, Run
from game.tools.playtest.hands import NOVICE
from game.tools.playtest.planning import Planner
from game.tools.playtest.players import DEAD_END, PAST, try_once
from game.tools.playtest.reflexes import PIT
from game.tools.playtest.route import Route

SAME_PLACE_TILES = 16
LIKELY = 0.25  # of the runs make such a miss, and at least two
MOST_SECONDS, MOST_SECONDS_WITH_DEATH = 5, 10
MOST_TRIES, MOST_EFFORT = 300, 250_000  # to settle one close result; the second is in steps
MOST_LISTED = 4
MOVE_STEPS = 150  # of the route, in which to look for the moves that a place asks for
NO_MOVES = {"land", "wall", "ceiling", "ring", "checkpoint", "fast", "skid", "goal", "bump"}


def costly_misses(planner: Planner, runs: Sequence[Run]) -> Iterator[Finding]:
    route = planner.route
    every = [miss for run in runs for miss in run.misses]
    for misses in _by_place(route, every):
        place, step = _typical(misses).place, _typical(misses).route_step
        failures = [miss for miss in misses if miss.failed]
        passes = sum(step + PAST in life for run in runs for life in run.lives)
        tries, last_effort = passes + len(failures), planner.effort + MOST_EFFORT
        if len(failures) >= max(len(runs) / 2, 2):
            # Until the share is two standard errors from a half.
            while abs(passes - tries / 2) < math.sqrt(tries) and tries < MOST_TRIES:
                if planner.effort > last_effort:
                    break
                passes, tries = passes + try_once(NOVICE, planner, step, tries), tries + 1
            if passes < tries / 2:
                yield Finding("hard", *place, _too_hard(route, failures, passes, tries))
        for died in (False, True):
            alike = [miss for miss in misses if miss.died == died and not _is_swim(miss)]
            yield from _slog(route, alike, runs)
    # Water catches the misses of many places, and is as slow to get out of after each.
    yield from _slog(route, list(filter(_is_swim, every)), runs)


def _is_swim(miss: Miss) -> bool:
    """Someone who gives up on swimming, and goes back to the checkpoint, was not killed."""
    return bool(miss.splash) and (not miss.died or miss.cause == DEAD_END)


def _slog(route: Route, misses: list[Miss], runs: Sequence[Run]) -> Iterator[Finding]:
    died = bool(misses) and misses[0].died and not _is_swim(misses[0])
    limit = MOST_SECONDS_WITH_DEATH if died else MOST_SECONDS
    slow = [miss for miss in misses if (miss.cost or 0) > limit * STEPS_PER_SECOND]
    count = sum(any(miss in slow for miss in run.misses) for run in runs)
    if count < max(LIKELY * len(runs), 2) or len(slow) < len(misses) / 3:
        return
    typical, at = _typical(slow), route.stage.level.spell
    seconds = median_low(miss.cost or 0 for miss in slow) / STEPS_PER_SECOND
    advice = "Add a spring or a booster that gives the next try at once, or a road that leads on."
    if died:
        what, advice = f"dies at {at(*typical.end)}", "Put a checkpoint before this run-up."
    elif typical.splash:
        splashes = sorted({at(*miss.splash) for miss in slow if miss.splash})[:MOST_LISTED]
        what = f"falls into the water, at {' or '.join(splashes)},"
    else:
        what = f"ends up at {at(*typical.end)}"
    yield Finding(
        "slog",
        *typical.place,
        f"In {count} of {len(runs)} runs the novice misses, {what} and loses {seconds:.0f} s, "
        f"where {limit} is the most. {advice}",
    )


def _by_place(route: Route, misses: list[Miss]) -> Iterator[list[Miss]]:
    """The largest group first."""
    reach = SAME_PLACE_TILES * TILE * route.stage.config.scale

    def near(middle: Miss) -> list[Miss]:
        return [
            miss
            for miss in misses
            if math.dist(miss.place, middle.place) < reach
            and abs(miss.route_step - middle.route_step) < MOVE_STEPS
        ]

    while misses:
        group = max(map(near, misses), key=len)
        misses = [miss for miss in misses if miss not in group]
        yield group


def _typical(misses: Sequence[Miss]) -> Miss:
    return sorted(misses, key=lambda miss: miss.place)[len(misses) // 2]


def _middle_end(misses: Sequence[Miss]) -> Point:
    return sorted(miss.end for miss in misses)[len(misses) // 2]


def _too_hard(route: Route, failures: list[Miss], passes: int, tries: int) -> str:
    ((cause, _),) = Counter(miss.cause for miss in failures).most_common(1)
    end = route.stage.level.spell(*_middle_end([miss for miss in failures if miss.cause == cause]))
    ahead = route.worlds[_typical(failures).route_step :][:MOVE_STEPS]
    moves = dict.fromkeys(event for world in ahead for event in world.events)
    asked = ", ".join(move for move in moves if move not in NO_MOVES)
    outcome, advice = {
        "": (f"misses, and goes back from {end}", "Lower or widen the landing"),
        PIT: (f"falls into the pit at {end}", "Narrow the gap, widen the landing"),
        DEAD_END: (f"finds no way on from {end}", "Add a step, a spring or a booster there"),
    }.get(cause, (f"meets {cause} at {end}", "Move or shorten it"))
    return (
        f"The novice gets past here in {passes} of {tries} tries, and most often "
        f"{outcome}. {advice}, or give a longer run-up."
        + (f" From here the route has: {asked}." if asked else "")
    )
