"""The times that earn a level's medals."""

import re
from collections.abc import Mapping

from game.config.schema import STEPS_PER_SECOND

MEDALS = "gold", "silver", "bronze"  # each is a property of the map, in seconds
ROUTE_MEDAL = "platinum"  # for beating the level's route


def medal_times(properties: Mapping[str, object], route_steps: int | None = None) -> dict[str, int]:
    """The most steps that earn each medal that the map gives, the best medal first."""
    seconds = {medal: str(properties.get(medal, "")) for medal in MEDALS}
    times = {
        medal: round(float(text) * STEPS_PER_SECOND)
        for medal, text in seconds.items()
        if re.fullmatch(r"\d{1,6}(\.\d*)?", text)
    }
    if times and route_steps:
        return {ROUTE_MEDAL: min(route_steps - 1, *times.values()), **times}
    return times


def medal_for(steps: int, times: Mapping[str, int]) -> str | None:
    return next((medal for medal, limit in times.items() if steps <= limit), None)


def next_medal(steps: int | None, times: Mapping[str, int]) -> str | None:
    """The easiest that this time misses. With no time, that is the easiest of all."""
    missed = [medal for medal, limit in times.items() if steps is None or steps > limit]
    return missed[-1] if missed else None
