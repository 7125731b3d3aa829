"""`--want`: from results back to the constants that give them."""

import math
from collections.abc import Iterable, Mapping

from game.config.layers import defaults
from game.config.schema import KEYS, STEPS_PER_SECOND, Config
from game.config.values import Allowed
from game.errors import SkidError, nearest
from game.tools.measure.figures import FIGURES
from game.tools.measure.trials import Trials

ROUNDS = 14  # one constant can move another's figure, so each is set again until all hold
HALVINGS = 15
FACTORS = 1.3, 3, 20, 300
SPARE_KEYS = {"jump_time": ["air.fall_multiplier"]}  # for when another figure has taken its own
AMOUNT = Allowed(float, 0.01, 10_000)


def read_wants(pairs: Iterable[tuple[str, str]]) -> dict[str, float]:
    wants = {}
    for name, value in pairs:
        if name not in FIGURES:
            raise SkidError(
                f"--want: there is no figure {name}. Did you mean {nearest(name, FIGURES, 0)}? "
                "`skid measure` lists them all."
            )
        wants[name] = float(AMOUNT.read(value, f"--want {name}"))
    return wants


def _tolerance(name: str, wanted: float) -> float:
    """Half a step, or for a length 1%, since a whole step more or less makes it leap."""
    return 0.51 / STEPS_PER_SECOND if FIGURES[name].unit == "s" else wanted / 100


def is_close(name: str, result: float | None, wanted: float) -> bool:
    return result is not None and abs(result - wanted) <= _tolerance(name, wanted)


def constants_for(config: Config, wants: Mapping[str, float]) -> dict[str, float]:
    """The nearest that was found. The caller measures whether they are near enough."""
    for name in wants:
        if not FIGURES[name].is_on(config):
            raise SkidError(
                f"--want {name}: its move is off, since {FIGURES[name].switch} is 0. "
                "Turn it on with --set, or with a preset that has it."
            )
    found: dict[str, float] = {}
    for _ in range(ROUNDS):
        before, taken = dict(found), set[str]()
        for name in (name for name in FIGURES if name in wants):
            free = [key for key in FIGURES[name].keys if key not in taken]
            keys = free or SPARE_KEYS.get(name, FIGURES[name].keys)
            taken.update(keys)
            found |= _scaled_to_fit(config.changed(found), name, wants[name], keys)
        trials = Trials(config.changed(found))
        if found == before or all(is_close(n, FIGURES[n].measure(trials), wants[n]) for n in wants):
            break
    return found


def _scaled_to_fit(
    config: Config, name: str, wanted: float, keys: Iterable[str]
) -> dict[str, float]:
    """Multiply the keys by the one factor that brings the figure nearest to what is wanted."""
    now = {key: float(config.values[key]) for key in keys}
    base = {k: v if 0 < v < math.inf else float(defaults()[k]) for k, v in now.items()}

    def scaled(power: float, digits: int = 9) -> dict[str, float]:
        values = {
            key: float(f"{value * math.exp(power):.{digits}g}") for key, value in base.items()
        }
        return {key: min(max(v, KEYS[key].low), KEYS[key].high) for key, v in values.items()}

    def excess(values: Mapping[str, float]) -> float:
        result = FIGURES[name].measure(Trials(config.changed(values)))
        return math.inf if result is None else result - wanted

    def reaching(level: float) -> float:
        """By bisection, the log of the factor at which the excess passes this level."""
        for power in map(math.log, FACTORS):
            low, high = -power, power
            at_low, at_high = excess(scaled(low)), excess(scaled(high))
            if min(at_low, at_high) <= level < max(at_low, at_high):
                break
        for _ in range(HALVINGS):
            middle = (low + high) / 2
            past = (excess(scaled(middle)) > level) == (at_high > at_low)
            low, high = (low, middle) if past else (middle, high)
        return (low + high) / 2

    # A time is the same over a range of values. Its middle best survives a change to another key.
    edges = reaching(-_tolerance(name, wanted)), reaching(_tolerance(name, wanted))
    powers = (edges[0] + edges[1]) / 2, *edges
    tries = [scaled(power, digits) for power in powers for digits in (2, 3, 4, 5)]
    return min(tries, key=lambda values: max(abs(excess(values)), wanted / 1000))
