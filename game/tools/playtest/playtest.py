"""A whole playtest: find a route, have the two players play it, and run each check from it."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice

from game.sim.keys import Input
from game.sim.stage import Stage
from game.sim.world import World
from game.tools.playtest.blind import blind_dangers
from game.tools.playtest.checkpoints import deadly_checkpoints
from game.tools.playtest.findings import Finding, PlaytestReport
from game.tools.playtest.hands import NOVICE, SKILLED, Hands
from game.tools.playtest.mindless import mindless_steps
from game.tools.playtest.misses import costly_misses
from game.tools.playtest.planning import Planner
from game.tools.playtest.players import play_through
from game.tools.playtest.prizes import unreached_prizes
from game.tools.playtest.route import Route
from game.tools.playtest.session import OutOfTime, Session
from game.tools.playtest.skips import skips
from game.tools.playtest.traps import traps
from game.tools.playtest.wedges import wedges
from game.tools.solve import Budget, solve

LONGEST_STORED = 100_000  # steps
ROUTE_SHARE = 0.6  # of the budget, for finding a route at all

PLAYERS = {hands.name: hands for hands in (NOVICE, SKILLED)}
CHECKS: dict[str, Callable[[Route, Session], Iterator[Finding]]] = {
    "checkpoints": deadly_checkpoints,
    "wedges": wedges,
    "blind dangers": blind_dangers,
    "skips": skips,
    "traps": traps,
    "prizes": unreached_prizes,
}
# The cheap ones come first, so that a small budget finishes as many as it can.
CHEAP_CHECKS = [name for name in CHECKS if name != "prizes"]
PARTS = ("route", *CHEAP_CHECKS, *PLAYERS, "mindless play", "prizes")

Watch = Callable[[str, float], None]  # is told each part's share that is done


def playtest(
    stage: Stage,
    seconds: float,
    stored: Iterable[Input] = (),
    watch: Watch = lambda part, share: None,
) -> PlaytestReport:
    """`stored` is a route that once worked."""
    budget, report = Budget(seconds=seconds), PlaytestReport()
    route = _find_route(stage, seconds * ROUTE_SHARE, stored, watch, report)
    planner = Planner(route, Session(budget))
    # With no route, a key that is out of reach may be the reason.
    for part in PARTS[1:] if report.route else ["prizes"]:
        session = Session(budget, partial(watch, part))
        try:
            if part in PLAYERS:
                _play(PLAYERS[part], planner, session, report)
            elif part in CHECKS:
                for finding in CHECKS[part](route, session):
                    report.findings.append(finding)  # one by one, to keep them if time runs out
            else:
                report.mindless_steps = mindless_steps(route, session)
        except OutOfTime:
            report.unfinished.append(part)
    return report


def playtest_novice(
    stage: Stage, stored: Iterable[Input] = (), runs: int = NOVICE.runs, route_seconds: float = 60
) -> PlaytestReport:
    """Only the novice's runs, and their `hard` and `slog`: a quick look while a level is built."""
    report, session = PlaytestReport(), Session(Budget())
    route = _find_route(stage, route_seconds, stored, lambda part, share: None, report)
    if report.route:
        _play(NOVICE._replace(runs=runs), Planner(route, session), session, report)
    return report


def _find_route(
    stage: Stage, seconds: float, stored: Iterable[Input], watch: Watch, report: PlaytestReport
) -> Route:
    """If none is found, the best try."""
    keys = list(islice(stored, LONGEST_STORED))
    restarts = (step + 1 for step, each in enumerate(keys) if each.restart)
    route = Route([World(stage)], keys[max(restarts, default=0) :])
    if not route.worlds[-1].finished or route.worlds[-1].deaths:
        outcome = solve(stage, seconds, route.keys, lambda status: watch("route", status.progress))
        route = Route([World(stage)], outcome.route or outcome.best_try)
        if not outcome.route and not outcome.exhausted and stage.can_be_finished:
            report.unfinished.append("route")
    report.route = route.keys if route.worlds[-1].finished else None
    return route


def _play(hands: Hands, planner: Planner, session: Session, report: PlaytestReport) -> None:
    runs = report.runs[hands.name]
    for seed in session.each(range(hands.runs)):
        runs.append(play_through(hands, planner, seed))
    if hands.name == NOVICE.name:
        for finding in costly_misses(planner, runs):
            report.findings.append(finding)
