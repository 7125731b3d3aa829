"""A whole playtest: find a route, run each check from it, and then make it as fast as can be."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice

from game.sim.keys import Input
from game.sim.stage import Stage
from game.sim.world import World
from game.tools.playtest.blind import blind_dangers
from game.tools.playtest.checkpoints import deadly_checkpoints
from game.tools.playtest.findings import Finding, PlaytestReport
from game.tools.playtest.mindless import hold_forward, jump_at_random
from game.tools.playtest.prizes import unreached_prizes
from game.tools.playtest.route import Route
from game.tools.playtest.session import OutOfTime, Session
from game.tools.playtest.tight import tight_presses
from game.tools.playtest.traps import traps
from game.tools.solve import Budget, shorten, solve

LONGEST_STORED = 100_000  # steps
ROUTE_SHARE = 0.6  # of the budget, for finding a route at all
SHORTENING_EFFORT = 150  # steps of search for each step of the route
MAX_SHORTENING = 240_000

# The cheap ones come first, so that a small budget finishes as many as it can.
CHECKS: dict[str, Callable[[Route, Session], Iterator[Finding]]] = {
    "checkpoints": deadly_checkpoints,
    "blind dangers": blind_dangers,
    "tight presses": tight_presses,
    "traps": traps,
    "prizes": unreached_prizes,
}
PARTS = ("route", "mindless play", *CHECKS, "fastest route")


def playtest(
    stage: Stage,
    seconds: float,
    stored: Iterable[Input] = (),
    watch: Callable[[str, float], None] = lambda part, share: None,
) -> PlaytestReport:
    """`stored` is a route that once worked. `watch` is told each part's share that is done."""
    budget, report = Budget(seconds=seconds), PlaytestReport()
    route = Route([World(stage)], _last_attempt(stored))
    if not route.worlds[-1].finished or route.worlds[-1].deaths:
        outcome = solve(
            stage, seconds * ROUTE_SHARE, route.keys, lambda status: watch("route", status.progress)
        )
        route = Route([World(stage)], outcome.route or outcome.best_try)
    report.route = route.keys if route.worlds[-1].finished else None
    # With no route, a key that is out of reach may be the reason.
    for part in PARTS[1:] if report.route else ["prizes"]:
        try:
            _run(part, route, Session(budget, partial(watch, part)), report)
        except OutOfTime:
            report.unfinished.append(part)
    return report


def _last_attempt(recording: Iterable[Input]) -> list[Input]:
    keys = list(islice(recording, LONGEST_STORED))
    restarts = (step + 1 for step, each in enumerate(keys) if each.restart)
    return keys[max(restarts, default=0) :]


def _run(part: str, route: Route, session: Session, report: PlaytestReport) -> None:
    if part in CHECKS:
        for finding in CHECKS[part](route, session):
            report.findings.append(finding)  # one by one, to keep them if the time runs out
    elif part == "mindless play":
        report.holding = hold_forward(route)
        report.jumping = jump_at_random(route, session)
    else:
        effort = min(SHORTENING_EFFORT * len(route.keys), MAX_SHORTENING)
        budget = session.budget.part(effort)
        report.route = shorten(
            route.stage, route.keys, budget, watch=lambda steps: session.show(budget.spent / effort)
        )
        session.check_clock()
