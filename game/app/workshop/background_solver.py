"""The solver beside the game. It has its own process, since a thread would cost frames."""

import os
import pickle
import subprocess
import sys
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from threading import Event

from game import program
from game.files import PACKAGE
from game.sim.keys import Input
from game.sim.stage import Stage
from game.tools.solve import Outcome
from game.tools.solve.suggestions import Suggestion
from game.tools.solve.worker import Question

# Seconds. A first verdict comes early. With no route, a suggestion and a longer search follow.
FIRST_SEARCH, SUGGESTING, LONG_SEARCH = 5, 30, 30
DEBOUNCE = 0.25  # seconds: a slider that is being dragged asks many times


class ProgramError(Exception):
    """The solver has met an error in a game's own code. The text is its traceback."""


class BackgroundSolver:
    def __init__(self, last_route: Iterable[Input] = ()) -> None:
        self.outcome: Outcome | None = None
        self.suggestion: Suggestion = []
        self.failure: str | None = None
        self._last_route = last_route
        self._thread = ThreadPoolExecutor(1)
        self._answer: Future[Outcome | Suggestion | None] | None = None
        self._cancelled = Event()

    @property
    def searching(self) -> bool:
        return self._answer is not None

    def ask(self, stage: Stage) -> None:
        self._cancelled.set()
        self._cancelled, self.outcome, self.failure = Event(), None, None
        self._stage, self.suggestion = stage, []
        self._follow_ups: list[Question] = []
        self._send(Question(FIRST_SEARCH, self._last_route))

    def _send(self, question: Question) -> None:
        self._answer = self._thread.submit(
            _solve_in_process, self._stage, question, self._cancelled
        )

    def poll(self) -> None:
        if not (self._answer and self._answer.done()):
            return
        answer, self._answer = self._answer, None
        try:
            found = answer.result()
        except ProgramError as error:
            print(error, file=sys.stderr)
            self.failure = "the solver met an error in your code; see the terminal"
            return
        except (OSError, EOFError, pickle.UnpicklingError):
            self.failure = "the solver could not run; try skid solve"
            return
        if isinstance(found, Outcome):
            self._take(found)
        else:
            self.suggestion = found or []
        if self._follow_ups:
            self._send(self._follow_ups.pop(0))

    def _take(self, outcome: Outcome) -> None:
        is_first, self.outcome = self.outcome is None, outcome
        if outcome.route:
            self._last_route, self.suggestion = outcome.route, []
        elif is_first and self._stage.can_be_finished:
            self._follow_ups = [Question(SUGGESTING, failure=outcome)]
            if outcome.seconds >= FIRST_SEARCH:
                self._follow_ups.append(Question(LONG_SEARCH, self._last_route))

    def close(self) -> None:
        self._cancelled.set()
        self._thread.shutdown(cancel_futures=True)


def _solve_in_process(
    stage: Stage, asked: Question, cancelled: Event
) -> Outcome | Suggestion | None:
    if cancelled.wait(DEBOUNCE):
        return None
    # A game's own kinds exist only in a process that has run its main.py.
    start = [str(program.path)] if program.path else ["-P", "-m", "game.tools.solve.worker"]
    search_path = os.pathsep.join(filter(None, [str(PACKAGE.parent), os.getenv("PYTHONPATH")]))
    with TemporaryFile() as question, TemporaryFile() as stderr, TemporaryDirectory() as folder:
        pickle.dump((replace(stage.level), stage.config, asked), question)
        question.seek(0)
        answer = Path(folder, "answer")
        with subprocess.Popen(
            [sys.executable, *start],
            stdin=question,
            stdout=subprocess.DEVNULL,
            stderr=stderr,
            env={**os.environ, "PYTHONPATH": search_path, program.SOLVER_ANSWER: str(answer)},
        ) as process:
            while process.poll() is None:
                if cancelled.wait(0.02):
                    process.kill()
                    return None
        if process.returncode and program.path:
            stderr.seek(0)
            raise ProgramError(stderr.read().decode(errors="replace"))
        found: Outcome | Suggestion | None = pickle.loads(answer.read_bytes())
    return found
