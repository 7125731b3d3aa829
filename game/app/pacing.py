"""A true 60 steps a second, whatever the display does.

pygame's Clock counts whole milliseconds and runs at up to 62.5 Hz, so deadlines are kept here.
Vsync only decides when a frame is shown: a driver may claim a rate that it does not keep.
"""

import time
from collections.abc import Callable

from game.config.schema import STEPS_PER_SECOND

STEP = 1 / STEPS_PER_SECOND
MAX_CATCH_UP = 5  # steps; after a longer stall the rest are dropped
SLACK = 0.75  # of a step, by which a page may be early or late before that is put right


class Pacer:
    def __init__(
        self,
        now: Callable[[], float] = time.perf_counter,
        sleep: Callable[[float], None] = time.sleep,
    ) -> None:
        self._now, self._sleep = now, sleep
        self._due = now()

    def wait(self) -> int:
        """Sleep until a step is due, and say how many are."""
        early = self._due - self._now()
        if early > 0:
            self._sleep(early)
        steps = 1 + int(max(self._now() - self._due, 0) / STEP)
        self._due += steps * STEP
        return min(steps, MAX_CATCH_UP)


class RefreshPacer:
    """For a browser, which cannot sleep, and calls at each refresh of the screen."""

    def __init__(self) -> None:
        self._last: float | None = None
        self._owed = 0.0  # steps

    def steps_due(self, now: float) -> int:
        passed = 1 if self._last is None else (now - self._last) / STEP
        self._last, self._owed = now, self._owed + passed
        # A page's clock jitters. Plain rounding would give runs of 0 and 2 steps on a 60 Hz screen.
        steps = int(passed + 1 - SLACK)
        if abs(self._owed - steps) > SLACK:
            steps = max(round(self._owed), 0)
        self._owed -= steps
        return min(steps, MAX_CATCH_UP)
