"""A report in words, and as JSON."""

from collections.abc import Iterator

from game.config.schema import STEPS_PER_SECOND
from game.loading.loader import LoadedLevel
from game.loading.medals import medal_for, medal_times
from game.maps.findings import cell_of
from game.tools.playtest.findings import Finding, Mindless, PlaytestReport
from game.tools.playtest.medals import medal_seconds

MODELS = "These players are models, not people. Have a friend play it too."


def summary_lines(loaded: LoadedLevel, report: PlaytestReport) -> Iterator[str]:
    if report.route is None:
        advice = "`skid solve --picture F.png` shows how far a search gets."
        no_goal = 'The map has no goal: add an object of class "goal".'
        yield f"No route was found. {advice if loaded.stage.can_be_finished else no_goal}"
    else:
        steps = len(report.route)
        yield f"Fastest route found: {_seconds(steps)} ({steps} steps)."
        yield _medals_line(loaded, steps)
    for name, player in (("", report.holding), (" with random jumps", report.jumping)):
        if player and report.route:
            yield f"Holding forward{name} {_how_far(loaded, player, len(report.route))}."
    if report.unfinished:
        yield f"The budget ran out. Not finished: {', '.join(report.unfinished)}. Raise --budget."
    elif report.route and not report.findings:
        yield "Nothing tight, blind, trapping or out of reach was found."
    yield MODELS


def finding_line(loaded: LoadedLevel, finding: Finding) -> str:
    _, x, y, text = finding
    return f"at {x:.0f},{y:.0f} (cell {cell_of((x, y), loaded.map.tile_size)}): {text}"


def as_json(loaded: LoadedLevel, report: PlaytestReport) -> dict[str, object]:
    fastest = None if report.route is None else len(report.route)
    return {
        "map": loaded.name,
        "fastest": fastest,
        "mindless": report.mindless_steps,
        "medals": medal_seconds(fastest) if fastest else dict.fromkeys(medal_seconds(0)),
        "findings": [
            {"kind": kind, "x": round(x), "y": round(y), "text": text}
            for kind, x, y, text in report.findings
        ],
        "unfinished": report.unfinished,
    }


def _medals_line(loaded: LoadedLevel, fastest: int) -> str:
    advised = ", ".join(f"{medal} {time} s" for medal, time in medal_seconds(fastest).items())
    times = medal_times(loaded.map.properties).values()
    own = ", ".join(f"{steps / STEPS_PER_SECOND:g}" for steps in times)
    return f"Medal times to set: {advised}" + (f" (the map has {own})." if own else ".")


def _how_far(loaded: LoadedLevel, player: Mindless, fastest: int) -> str:
    if not player.times:
        cell = cell_of((player.x, player.y), loaded.map.tile_size)
        best = f", at best in {player.runs} runs" if player.runs > 1 else ""
        return f"gets {player.share:.0%} of the way, to cell {cell}{best}"
    times = medal_times(loaded.map.properties) or medal_times(medal_seconds(fastest))
    earns = medal_for(player.times[0], times) or "no medal"
    often = f" {len(player.times)} of {player.runs} runs, at best" if player.runs > 1 else ""
    return f"finishes{often} in {_seconds(player.times[0])}, which earns {earns}"


def _seconds(steps: int) -> str:
    return f"{steps / STEPS_PER_SECOND:.1f} s"
