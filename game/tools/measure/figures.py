"""The figures, each declared above the trial that it is read from."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import NamedTuple, TypeAlias

from game.config.schema import STEPS_PER_SECOND, TILE, Config
from game.sim.keys import NO_KEYS, Input
from game.sim.physics.geometry import Box
from game.tools.measure.trials import FAR, LEAP, LEFT, RIGHT, Trial, Trials

DOWN = Input(down=True)
TURN_TILES, HILL_TILES = 40, 30

Play: TypeAlias = Callable[[Trials], Trial]
Reading: TypeAlias = tuple[str, Callable[[Trial], float]]  # with its unit
TIME: Reading = "s", lambda trial: len(trial) / STEPS_PER_SECOND
LENGTH: Reading = "tiles", lambda trial: trial[-1].x / TILE
HEIGHT: Reading = "tiles", lambda trial: -min(player.y for player in trial) / TILE
RISE_TIME: Reading = "s", lambda trial: _steps_to_apex(trial) / STEPS_PER_SECOND
PACE: Reading = "tiles/s", lambda trial: trial[-1].vx * STEPS_PER_SECOND / TILE
SPEED: Reading = "px/step", lambda trial: trial[-1].vx


class Figure(NamedTuple):
    unit: str
    meaning: str
    keys: list[str]  # the constants that --want scales, all by one factor
    measure: Callable[[Trials], float | None]  # None for what never happens
    switch: str = ""  # for a move's figure, the key that is 0 while the move is off

    def is_on(self, config: Config) -> bool:
        return not self.switch or bool(config.values.get(self.switch))


FIGURES: dict[str, Figure] = {}


def figures(switch: str = "", **rows: tuple[Reading, str, str]) -> Callable[[Play], Play]:
    """Each row is a figure's reading, its keys and its meaning."""

    def declare(play: Play) -> Play:
        for name, ((unit, read), keys, meaning) in rows.items():
            FIGURES[name] = Figure(unit, meaning, keys.split(), partial(_read, read, play), switch)
        return play

    return declare


def _read(read: Callable[[Trial], float], play: Play, trials: Trials) -> float | None:
    return read(trial) if (trial := play(trials)) else None


def _run(time: str, distance: str, keys: str, meaning: str) -> Callable[[Play], Play]:
    return figures("", **{time: (TIME, keys, meaning), distance: (LENGTH, keys, meaning)})


@figures(top_speed=(PACE, "run.top_speed", "the most that running reaches"))
def full_run(trials: Trials) -> Trial:
    return trials.run_to(trials.config.run.top_speed)


@_run(
    "time_to_threshold",
    "distance_to_threshold",
    "run.acceleration",
    "from rest to the second stage",
)
def run_to_threshold(trials: Trials) -> Trial:
    return trials.run_to(trials.config.run.fast_threshold)


@_run(
    "time_to_top_speed",
    "distance_to_top_speed",
    "run.acceleration run.fast_acceleration",
    "from rest to top speed",
)
def run_to_top_speed(trials: Trials) -> Trial:
    return full_run(trials)


@_run(
    "coast_time", "coast_distance", "run.deceleration", "from top speed to rest, with no key held"
)
def coast(trials: Trials) -> Trial:
    return trials.play(trials.config.run.top_speed, [NO_KEYS], lambda player: player.vx <= 0)


@_run("skid_time", "skid_distance", "run.brake", "from top speed to rest, with backward held")
def skid(trials: Trials) -> Trial:
    trial = trials.play(trials.config.run.top_speed, [LEFT], lambda player: player.vx <= 0)
    if trial and trial[-1].vx < 0:  # the constant model turns at once
        trial[-1].x = trial[-2].x if len(trial) > 1 else 0
    return trial


@figures(tap_height=(HEIGHT, "jump.cut_speed", "a jump tapped for one step"))
def tap(trials: Trials) -> Trial:
    return trials.jump(0, held=False)


@figures(
    jump_height=(HEIGHT, "jump.speed", "a held jump"),
    time_to_apex=(RISE_TIME, "air.gravity", "from take-off to the top of a held jump"),
    jump_time=(TIME, "air.gravity", "a held jump"),
)
def jump(trials: Trials) -> Trial:
    return trials.jump(0)


def _add_leaps(name: str, words: str, key: str, speed: Callable[[Config], float]) -> None:
    length = {f"jump_length_{name}": (LENGTH, key, f"a held jump on the flat, {words}")}
    figures("", **length)(lambda trials: trials.jump(speed(trials.config)))
    meaning = f"the widest gap, with all assists, {words}"
    FIGURES[f"gap_{name}"] = Figure(
        "tiles", meaning, [key], lambda trials: trials.widest_gap(speed(trials.config))
    )


_add_leaps("standing", "from standing", "air.control", lambda config: 0)
_add_leaps("at_threshold", "at the threshold", "run.fast_threshold", lambda c: c.run.fast_threshold)
_add_leaps("at_top_speed", "at top speed", "run.top_speed", lambda config: config.run.top_speed)


@figures("skid.flip", flip_height_at_threshold=(HEIGHT, "skid.flip", "a flip from the threshold"))
def slow_flip(trials: Trials) -> Trial:
    return _flip(trials, trials.config.run.fast_threshold)


@figures(
    "skid.flip",
    flip_height_at_top_speed=(HEIGHT, "skid.flip", "a flip from top speed"),
    flip_drift_at_top_speed=(
        LENGTH,
        "air.control",
        "how far it has drifted at its top, with forward held",
    ),
)
def fast_flip(trials: Trials) -> Trial:
    return _flip(trials, trials.config.run.top_speed)


def _flip(trials: Trials, speed: float) -> Trial:
    """Up to its top, with forward held. Empty if the jump was a plain one."""
    keys = [LEFT, Input(left=True, jump=True), LEAP]
    return trials.play(speed, keys, lambda player: player.y < 0 <= player.vy, needs="flip")


@figures(
    "skid.turn",
    turn_time=(TIME, "skid.turn", f"from a skid at top speed to {TURN_TILES} tiles behind it"),
)
def turn(trials: Trials) -> Trial:
    speed = trials.config.run.top_speed
    return trials.play(speed, [LEFT], lambda player: player.x <= -TURN_TILES * TILE, needs="turn")


@figures(
    "skid.rev_speed",
    rev_time_to_top_speed=(TIME, "skid.rev_speed", "from rest to top speed, with a rev"),
)
def rev(trials: Trials) -> Trial:
    keys = [DOWN] * (trials.config.skid.rev_steps + 1) + [NO_KEYS, RIGHT]
    speed = trials.config.run.top_speed - 1e-9
    return trials.play(0, keys, lambda player: player.vx >= speed, needs="rev")


@figures(
    "wall.jump_speed",
    kick_height=(HEIGHT, "wall.jump_speed", "a wall kick"),
    kick_length=(LENGTH, "wall.kick_speed", "the slowest kick, until it is as low as it began"),
)
def kick(trials: Trials) -> Trial:
    """From a wall on the left, with forward held, until it is back at the height of the kick."""
    wall = Box(-FAR, -FAR, -trials.config.body.width / 2, FAR)
    stage = trials.stage(wall.corners(), depth=FAR)
    return trials.play(0, [LEAP], lambda player: player.vy > 0 and player.y >= 0, "kick", stage)


@figures(
    "slide.height",
    slide_distance=(LENGTH, "slide.friction", "on the flat, from top speed to walk speed"),
)
def slide(trials: Trials) -> Trial:
    run = trials.config.run
    return trials.play(run.top_speed, [DOWN], lambda p: p.vx <= run.walk_speed, needs="slide")


@figures(
    "slide.height",
    slide_speed_downhill=(
        SPEED,
        "slide.slope_pull",
        f"after {HILL_TILES} tiles of a 1:2 slope, from the threshold",
    ),
)
def slide_downhill(trials: Trials) -> Trial:
    brow = -trials.config.body.width / 2  # a box stands on a slope by its corner
    hill = (brow, 0), (brow + FAR, FAR / 2), (brow, FAR / 2)
    speed, stage = trials.config.run.fast_threshold, trials.stage(hill, depth=FAR)
    return trials.play(speed, [DOWN], lambda p: p.x >= HILL_TILES * TILE, "slide", stage)


@figures(
    "dive.speed", dive_length=(LENGTH, "dive.speed", "a jump at top speed, with a dive at its top")
)
def dive(trials: Trials) -> Trial:
    speed = trials.config.run.top_speed
    keys = [LEAP] * _rising_steps(trials.jump(speed)) + [Input(right=True, down=True)]
    return trials.play(speed, keys, lambda player: player.on_ground, needs="dive")


@figures(
    "jump.air_jumps",
    air_jump_height=(HEIGHT, "jump.speed", "a held jump, and every jump in the air"),
)
def air_jumps(trials: Trials) -> Trial:
    """A held jump, and each jump in the air at the top of the one before."""
    jump = [Input(jump=True)] * _rising_steps(trials.jump(0)) + [NO_KEYS]
    keys = jump * (1 + trials.config.jump.air_jumps)
    return trials.play(0, keys, lambda player: player.on_ground, needs="jump")


@figures("dash.speed", dash_reach=(LENGTH, "dash.speed", "a dash from rest, until it ends"))
def dash(trials: Trials) -> Trial:
    return trials.play(0, [Input(dash=True)], lambda player: player.pose != "dash", needs="dash")


@figures("dash.speed", dash_height=(HEIGHT, "dash.speed", "a held jump, and a dash up at its top"))
def dash_up(trials: Trials) -> Trial:
    keys = [Input(jump=True)] * _rising_steps(trials.jump(0)) + [Input(up=True, dash=True)]
    return trials.play(0, keys, lambda player: player.on_ground, needs="dash")


def _steps_to_apex(jump: Trial) -> int:
    return min(range(len(jump)), key=lambda step: jump[step].y) + 1


def _rising_steps(jump: Trial) -> int:
    return sum(player.vy < 0 for player in jump) + 1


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
