"""A report in words, and as JSON."""

import math
from collections.abc import Iterator

from game.config.schema import STEPS_PER_SECOND
from game.loading.loader import LoadedLevel
from game.loading.medals import medal_for, medal_times
from game.sim.physics.geometry import Point
from game.tools.playtest.findings import Finding, PlaytestReport
from game.view.camera import WIDTH

MODELS = "These players are models, not people. Have a friend play it too."


def summary_lines(loaded: LoadedLevel, report: PlaytestReport) -> Iterator[str]:
    if report.unfinished:
        yield (
            "CUT SHORT: the budget ran out, so findings may be missing. Raise --budget. "
            f"Not finished: {', '.join(report.unfinished)}."
        )
    if report.route is None:
        advice = "`skid solve --picture F.png` shows how far a search gets."
        no_goal = 'The map has no goal: add an object of class "goal".'
        yield f"No route was found. {advice if loaded.stage.can_be_finished else no_goal}"
    else:
        yield f"The route takes {_seconds(len(report.route))} ({len(report.route)} steps)."
    yield from (_player_line(loaded, report, name) for name, runs in report.runs.items() if runs)
    own = medal_times(loaded.map.properties)
    if report.medals:
        advised = ", ".join(f"{medal} {time} s" for medal, time in report.medals.items())
        has = ", ".join(f"{steps / STEPS_PER_SECOND:g}" for steps in own.values())
        yield f"Medal times to set: {advised}" + (f" (the map has {has})." if has else ".")
    if steps := report.mindless_steps:
        earns = medal_for(steps, own or medal_times(report.medals or {})) or "no medal"
        yield f"Holding forward, with or without random jumps, takes {_seconds(steps)}: {earns}."
    gave_up = any(run.gave_up for runs in report.runs.values() for run in runs)
    if report.route and not (report.findings or report.unfinished or gave_up):
        yield "Nothing was found."
    yield MODELS


def finding_line(loaded: LoadedLevel, finding: Finding) -> str:
    _, x, y, text = finding
    return f"at {loaded.spell((x, y))}: {text}"


def as_json(loaded: LoadedLevel, report: PlaytestReport) -> dict[str, object]:
    fastest = None if report.route is None else len(report.route)
    return {
        "map": loaded.name,
        "unfinished": report.unfinished,
        "fastest": fastest,
        "mindless": report.mindless_steps,
        "medals": report.medals or dict.fromkeys(("gold", "silver", "bronze")),
        "players": {name: report.figures(name) for name in report.runs},
        "findings": [
            {"kind": kind, "x": round(x), "y": round(y), "text": text}
            for kind, x, y, text in report.findings
        ],
    }


def _player_line(loaded: LoadedLevel, report: PlaytestReport, name: str) -> str:
    runs, figures = report.runs[name], report.figures(name)
    finished = sum(not run.gave_up for run in runs)
    time = f", in a median of {figures['seconds']:.1f} s" if finished else ""
    places = sorted(place for run in runs for place in run.gave_up)
    spelt = " and ".join(loaded.stage.level.spell(*place) for place in _apart(places))
    gives_up = f" It gives up at {spelt}." if places else ""
    return (
        f"The {name} player finishes {finished} of {len(runs)} runs{time}, "
        f"with {figures['deaths']:.1f} deaths a run.{gives_up}"
    )


def _apart(places: list[Point]) -> Iterator[Point]:
    for before, place in zip([None, *places], places, strict=False):
        if not before or math.dist(before, place) > WIDTH / 2:
            yield place


def _seconds(steps: int) -> str:
    return f"{steps / STEPS_PER_SECOND:.1f} s"
