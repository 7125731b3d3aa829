"""How much a search may do. The clock can end a search, but never steers it."""

import math
import time


class Budget:
    """Simulated steps and seconds. It is over when either has run out."""

    def __init__(
        self, steps: float = math.inf, seconds: float = math.inf, parent: "Budget | None" = None
    ) -> None:
        self.steps, self.seconds, self.spent = steps, seconds, 0
        self._parent = parent
        self._started = time.perf_counter()

    @property
    def elapsed(self) -> float:
        return time.perf_counter() - self._started

    @property
    def out_of_time(self) -> bool:
        return self.elapsed >= self.seconds or bool(self._parent and self._parent.out_of_time)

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
        return Budget(steps, parent=self)
