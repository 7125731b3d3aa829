"""What a playtest reports."""

import math
from dataclasses import dataclass, field
from statistics import mean, median
from typing import Literal, NamedTuple, TypeAlias

from game.config.schema import STEPS_PER_SECOND
from game.sim.keys import Input
from game.sim.physics.geometry import Point

Kind: TypeAlias = Literal["hard", "slog", "wedge", "skip", "blind", "trap", "unreached"]

# Of the skilled player's time, and of the novice's. Both know the way, which a person must learn.
GOLD_SHARE, BRONZE_SHARE = 1.05, 1.6
SPARE_SECONDS = 0.5  # added to each medal, so that a level of a few seconds has room too


class Finding(NamedTuple):
    kind: Kind
    x: float  # in map pixels, as an object's place is given in Tiled
    y: float
    text: str  # what is wrong, and what to change


@dataclass(eq=False)
class Miss:
    place: Point  # where the try began: the last foothold on the route
    route_step: int
    lag: int  # steps behind the route, at that foothold
    end: Point  # where the player was harmed, or came down
    cause: str = ""  # of harm
    splash: Point | None = None  # where they fell into water
    splashed_at: int = 0  # the step of the run
    died: bool = False
    went_back: bool = False
    cost: int | None = None  # steps lost, until the player is past or has missed there again

    @property
    def failed(self) -> bool:
        """Landing on a slower road that leads on is no failure."""
        return bool(self.cause) or self.went_back


@dataclass
class Run:
    """One player's way through the whole level."""

    steps: int = 0
    deaths: list[Point] = field(default_factory=list)
    misses: list[Miss] = field(default_factory=list)
    gave_up: list[Point] = field(default_factory=list)  # each time, it went on from farther along
    lives: list[range] = field(default_factory=list)  # the steps of the route that each covered
    delays: list[tuple[Point, float]] = field(default_factory=list)  # where steps were lost


@dataclass
class PlaytestReport:
    route: list[Input] | None = None
    runs: dict[str, list[Run]] = field(default_factory=lambda: {"novice": [], "skilled": []})
    mindless_steps: int | None = None
    findings: list[Finding] = field(default_factory=list)
    unfinished: list[str] = field(default_factory=list)  # the parts that the budget cut short

    def figures(self, player: str) -> dict[str, float | None]:
        """The share of its runs that finished, their median time, and the mean deaths of all."""
        runs = self.runs[player]
        times = [run.steps / STEPS_PER_SECOND for run in runs if not run.gave_up]
        return {
            "finished": round(len(times) / len(runs), 2) if runs else None,
            "seconds": round(median(times), 2) if times else None,
            "deaths": round(mean(len(run.deaths) for run in runs), 2) if runs else None,
        }

    @property
    def medals(self) -> dict[str, int] | None:
        """In whole seconds. None unless both players made all their runs, and finished one."""
        skilled, novice = (self.figures(name)["seconds"] for name in ("skilled", "novice"))
        if skilled is None or novice is None or set(self.runs) & set(self.unfinished):
            return None
        gold, bronze = skilled * GOLD_SHARE + SPARE_SECONDS, novice * BRONZE_SHARE + SPARE_SECONDS
        medals, least = {}, 1
        for medal, seconds in (("gold", gold), ("silver", (gold + bronze) / 2), ("bronze", bronze)):
            medals[medal] = max(math.ceil(seconds), least)
            least = medals[medal] + 1
        return medals
