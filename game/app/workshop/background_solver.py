"""The solver beside the game. It has its own process, since a thread would cost frames."""

import os
import pickle
import subprocess
import sys
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from tempfile import TemporaryFile
from threading import Event

from game.files import PACKAGE
from game.sim.keys import Input
from game.sim.stage import Stage
from game.tools.solve import Outcome

BUDGETS = 5, 30  # seconds: a first verdict comes early, and then a longer search follows
DEBOUNCE = 0.25  # seconds: a slider that is being dragged asks many times


class BackgroundSolver:
    def __init__(self, last_route: Iterable[Input] = ()) -> None:
        self.outcome: Outcome | None = None
        self.failure: str | None = None
        self._last_route = last_route
        self._thread = ThreadPoolExecutor(1)
        self._answer: Future[Outcome | None] | None = None
        self._cancelled = Event()

    @property
    def searching(self) -> bool:
        return self._answer is not None

    def ask(self, stage: Stage) -> None:
        self._cancelled.set()
        self._cancelled, self.outcome, self.failure = Event(), None, None
        self._stage, self._budgets = stage, list(BUDGETS)
        self._search()

    def _search(self) -> None:
        question = self._stage, self._budgets.pop(0), self._last_route
        self._answer = self._thread.submit(_solve_in_process, *question, self._cancelled)

    def poll(self) -> None:
        if not (self._answer and self._answer.done()):
            return
        answer, self._answer = self._answer, None
        try:
            self.outcome = outcome = answer.result()
        except (OSError, EOFError, pickle.UnpicklingError):
            self.failure = "the solver could not run; try skid solve"
            return
        if outcome and outcome.route:
            self._last_route = outcome.route
        elif outcome and self._budgets and outcome.seconds >= BUDGETS[0]:
            self._search()

    def close(self) -> None:
        self._cancelled.set()
        self._thread.shutdown(cancel_futures=True)


def _solve_in_process(
    stage: Stage, budget: float, hint: Iterable[Input], cancelled: Event
) -> Outcome | None:
    if cancelled.wait(DEBOUNCE):
        return None
    with TemporaryFile() as question, TemporaryFile() as answer:
        pickle.dump((replace(stage.level), stage.config, budget, hint), question)
        question.seek(0)
        with subprocess.Popen(
            [sys.executable, "-P", "-m", "game.tools.solve.worker"],
            stdin=question,
            stdout=answer,
            stderr=subprocess.DEVNULL,
            env={**os.environ, "PYTHONPATH": str(PACKAGE.parent)},
        ) as process:
            while process.poll() is None:
                if cancelled.wait(0.02):
                    process.kill()
                    return None
        answer.seek(0)
        outcome: Outcome = pickle.load(answer)
    return outcome
