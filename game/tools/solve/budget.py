"""How much a search may do. The clock can end a search, but never steers it."""

import math
import time
from collections.abc import Callable


class Budget:
    """Simulated steps and seconds. It is over when either has run out."""

    def __init__(
        self,
        steps: float = math.inf,
        seconds: float = math.inf,
        parent: "Budget | None" = None,
        clock: Callable[[], float] = time.perf_counter,
    ) -> None:
        self.steps, self.seconds, self.spent = steps, seconds, 0
        self._parent, self._clock, self._started = parent, clock, clock()

    @property
    def elapsed(self) -> float:
        return self._clock() - self._started

    @property
    def over(self) -> bool:
        if self.spent >= self.steps or self.elapsed >= self.seconds:
            return True
        return bool(self._parent and self._parent.over)

    def spend(self, steps: int) -> None:
        self.spent += steps
        if self._parent:
            self._parent.spend(steps)

    def part(self, steps: float) -> "Budget":
        """A smaller budget, whose spending counts against this one too."""
        return Budget(steps, parent=self, clock=self._clock)
