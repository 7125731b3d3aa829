"""Medal times from the fastest route, which was played with no reaction time and no slip."""

import math

from game.config.schema import STEPS_PER_SECOND

PER_CENT_OF_FASTEST = {"gold": 120, "silver": 150, "bronze": 210}
START_STEPS = 30  # added to each, so that a level of a few seconds has room too


def medal_seconds(fastest_steps: int) -> dict[str, int]:
    """Whole seconds, each medal at least one more than the medal before."""
    medals, least = {}, 1
    for medal, per_cent in PER_CENT_OF_FASTEST.items():
        steps = fastest_steps * per_cent / 100 + START_STEPS
        medals[medal] = max(math.ceil(steps / STEPS_PER_SECOND), least)
        least = medals[medal] + 1
    return medals
