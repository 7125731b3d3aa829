"""What a playtest reports."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from game.sim.entities.entity import Entity
from game.sim.keys import Input

Kind: TypeAlias = Literal["tight", "blind", "trap", "unreached"]


class Finding(NamedTuple):
    kind: Kind
    x: float  # in map pixels, as an object's place is given in Tiled
    y: float
    text: str  # what is wrong, and what to change


class Mindless(NamedTuple):
    """How the runs of one mindless player went."""

    runs: int
    times: list[int]  # in steps, of those that finished
    share: float  # of the route, that the best run reached
    x: float  # where that was
    y: float


@dataclass
class PlaytestReport:
    route: list[Input] | None = None  # the fastest found
    holding: Mindless | None = None  # forward, and nothing else
    jumping: Mindless | None = None  # forward, with jumps at random
    findings: list[Finding] = field(default_factory=list)
    unfinished: list[str] = field(default_factory=list)  # the checks that the budget cut short

    @property
    def mindless_steps(self) -> int | None:
        players = (player for player in (self.holding, self.jumping) if player)
        return min((steps for player in players for steps in player.times), default=None)


def name_of(entity: Entity) -> str:
    """As it can be found in Tiled. One that is painted on a tile layer has no id there."""
    return f"the {entity.kind}" + (f" (object {entity.id})" if entity.id >= 0 else "")
