"""The figures, by name."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from game.config.schema import STEPS_PER_SECOND, TILE, Config
from game.tools.measure import move_trials
from game.tools.measure.trials import Trial, Trials


class Figure(NamedTuple):
    unit: str
    meaning: str
    keys: tuple[str, ...]  # the constants that --want scales, all by one factor
    measure: Callable[[Trials], float | None]  # None for what never happens
    switch: str = ""  # for a move's figure, the key that is 0 while the move is off

    def is_on(self, config: Config) -> bool:
        return not self.switch or bool(config.values[self.switch])


def _seconds(trial: Trial) -> float | None:
    return len(trial) / STEPS_PER_SECOND if trial else None


def _length(trial: Trial) -> float | None:
    return trial[-1].x / TILE if trial else None


def _height(trial: Trial) -> float | None:
    return -min(player.y for player in trial) / TILE if trial else None


def _speed(trial: Trial) -> float | None:
    return trial[-1].vx if trial else None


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
    "flip_height_at_threshold": Figure(
        "tiles",
        "a flip from the threshold",
        ("skid.flip",),
        lambda t: _height(move_trials.flip(t, t.config.run.fast_threshold)),
        "skid.flip",
    ),
    "flip_height_at_top_speed": Figure(
        "tiles",
        "a flip from top speed",
        ("skid.flip",),
        lambda t: _height(move_trials.flip(t, t.config.run.top_speed)),
        "skid.flip",
    ),
    "flip_drift_at_top_speed": Figure(
        "tiles",
        "how far it has drifted at its top, with forward held",
        ("air.control",),
        lambda t: _length(move_trials.flip(t, t.config.run.top_speed)),
        "skid.flip",
    ),
    "turn_time": Figure(
        "s",
        f"from a skid at top speed to {move_trials.TURN_TILES} tiles behind it",
        ("skid.turn",),
        lambda t: _seconds(move_trials.turn(t)),
        "skid.turn",
    ),
    "rev_time_to_top_speed": Figure(
        "s",
        "from rest to top speed, with a rev",
        ("skid.rev_speed",),
        lambda t: _seconds(move_trials.rev(t)),
        "skid.rev_speed",
    ),
    "kick_height": Figure(
        "tiles",
        "a wall kick",
        ("wall.jump_speed",),
        lambda t: _height(move_trials.kick(t)),
        "wall.jump_speed",
    ),
    "kick_length": Figure(
        "tiles",
        "the slowest kick, until it is as low as it began",
        ("wall.kick_speed",),
        lambda t: _length(move_trials.kick(t)),
        "wall.jump_speed",
    ),
    "slide_distance": Figure(
        "tiles",
        "on the flat, from top speed to walk speed",
        ("slide.friction",),
        lambda t: _length(move_trials.slide(t)),
        "slide.height",
    ),
    "slide_speed_downhill": Figure(
        "px/step",
        f"after {move_trials.HILL_TILES} tiles of a 1:2 slope, from the threshold",
        ("slide.slope_pull",),
        lambda t: _speed(move_trials.slide_downhill(t)),
        "slide.height",
    ),
    "dive_length": Figure(
        "tiles",
        "a jump at top speed, with a dive at its top",
        ("dive.speed",),
        lambda t: _length(move_trials.dive(t)),
        "dive.speed",
    ),
    "air_jump_height": Figure(
        "tiles",
        "a held jump, and every jump in the air",
        ("jump.speed",),
        lambda t: _height(move_trials.air_jumps(t)),
        "jump.air_jumps",
    ),
}


def measure(config: Config) -> dict[str, float | None]:
    trials = Trials(config)
    results = {
        name: figure.measure(trials) for name, figure in FIGURES.items() if figure.is_on(config)
    }
    return {name: result and round(result, 4) for name, result in results.items()}


def table(results: Mapping[str, float | None]) -> Iterator[str]:
    for name, result in results.items():
        unit, meaning, *_ = FIGURES[name]
        amount = f"{'never':>8}" if result is None else f"{result:8.2f} {unit}"
        yield f"{name:<25}{amount:<18}{meaning}"
