"""The figures, by name."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from game.config.schema import STEPS_PER_SECOND, TILE, Config
from game.tools.measure.trials import Trial, Trials


class Figure(NamedTuple):
    unit: str
    meaning: str
    keys: tuple[str, ...]  # the constants that --want turns, all by one factor
    measure: Callable[[Trials], float | None]  # None for what never happens


def _seconds(trial: Trial) -> float | None:
    return len(trial) / STEPS_PER_SECOND if trial else None


def _length(trial: Trial) -> float | None:
    return trial[-1].x / TILE if trial else None


def _height(trial: Trial) -> float | None:
    return -min(player.y for player in trial) / TILE if trial else None


def _timed(
    names: tuple[str, str], meaning: str, keys: tuple[str, ...], play: Callable[[Trials], Trial]
) -> dict[str, Figure]:
    return {
        names[0]: Figure("s", meaning, keys, lambda trials: _seconds(play(trials))),
        names[1]: Figure("tiles", meaning, keys, lambda trials: _length(play(trials))),
    }


def _leaps(name: str, words: str, key: str, speed: Callable[[Config], float]) -> dict[str, Figure]:
    def length(trials: Trials) -> float | None:
        return _length(trials.jump(speed(trials.config)))

    def gap(trials: Trials) -> float | None:
        widest = trials.widest_gap(speed(trials.config))
        return widest and widest / TILE

    return {
        f"jump_length_{name}": Figure("tiles", f"a held jump on the flat, {words}", (key,), length),
        f"gap_{name}": Figure("tiles", f"the widest gap, with all assists, {words}", (key,), gap),
    }


FIGURES: dict[str, Figure] = {
    **_timed(
        ("time_to_threshold", "distance_to_threshold"),
        "from rest to the second stage",
        ("run.acceleration",),
        lambda trials: trials.run_to(trials.config.run.fast_threshold),
    ),
    **_timed(
        ("time_to_top_speed", "distance_to_top_speed"),
        "from rest to top speed",
        ("run.acceleration", "run.fast_acceleration"),
        lambda trials: trials.run_to(trials.config.run.top_speed),
    ),
    **_timed(
        ("coast_time", "coast_distance"),
        "from top speed to rest, with no key held",
        ("run.deceleration",),
        lambda trials: trials.coast,
    ),
    **_timed(
        ("skid_time", "skid_distance"),
        "from top speed to rest, with backward held",
        ("run.brake",),
        lambda trials: trials.skid,
    ),
    "tap_height": Figure(
        "tiles",
        "a jump tapped for one step",
        ("jump.cut_speed",),
        lambda t: _height(t.jump(0, False)),
    ),
    "jump_height": Figure("tiles", "a held jump", ("jump.speed",), lambda t: _height(t.jump(0))),
    "jump_time": Figure("s", "a held jump", ("air.gravity",), lambda t: _seconds(t.jump(0))),
    **_leaps("standing", "from standing", "air.control", lambda config: 0),
    **_leaps(
        "at_threshold", "at the threshold", "run.fast_threshold", lambda c: c.run.fast_threshold
    ),
    **_leaps("at_top_speed", "at top speed", "run.top_speed", lambda c: c.run.top_speed),
}


def measure(config: Config) -> dict[str, float | None]:
    trials = Trials(config)
    results = {name: figure.measure(trials) for name, figure in FIGURES.items()}
    return {name: result and round(result, 4) for name, result in results.items()}


def table(results: Mapping[str, float | None]) -> Iterator[str]:
    for name, result in results.items():
        unit, meaning, _, _ = FIGURES[name]
        amount = f"{'never':>8}" if result is None else f"{result:8.2f} {unit}"
        yield f"{name:<25}{amount:<16}{meaning}"
