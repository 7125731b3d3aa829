"""What the kinds that raise a signal or wait for one have in common.

Each signal has a badge, a colour with a shape, which its keys, switches and gates all bear.
"""

import re
from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import cycle
from typing import Annotated

from game.api import Entity, StageAccess, signal_name

BADGES = "gold", "blue", "red", "green", "white", "brown"


class Signalling(Entity):
    signal: Annotated[str, "a name; letter case and spaces round it do not matter"] = ""

    @cached_property
    def has_signal(self) -> bool:
        return bool(self.signal.strip())

    def badge(self, stage: StageAccess) -> str:
        return _badges(tuple(stage.signals)).get(signal_name(self.signal), BADGES[0])


@lru_cache(maxsize=4)
def _badges(signals: tuple[str, ...]) -> dict[str, str]:
    """A signal that names a colour gets it. The others take the rest, in the map's order."""
    asked = {s: [word for word in re.findall("[a-z]+", s) if word in BADGES] for s in signals}
    taken = {words[0] for words in asked.values() if words}
    spare = cycle([badge for badge in BADGES if badge not in taken] or BADGES)
    return {signal: words[0] if words else next(spare) for signal, words in asked.items()}


class Raiser(Signalling):
    def warnings(self, stage: StageAccess) -> Iterator[str]:
        if not self.has_signal:
            yield "it has no signal, so it opens nothing. Give it that of what it should open."
        elif not stage.is_awaited(self.signal):
            yield (
                f'nothing waits for its signal "{self.signal[:40]}". '
                "Give what it should open the same one."
            )


class Listener(Signalling):
    def warnings(self, stage: StageAccess) -> Iterator[str]:
        if self.has_signal and not stage.highest_level(self.signal):
            yield (
                f'nothing raises its signal "{self.signal[:40]}". '
                "Give a key or a switch the same one."
            )
