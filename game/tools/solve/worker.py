"""The solver as a process of its own: a pickled question on stdin, the answer in a file.

Not on stdout, where a game's own code may print.
"""

import os
import pickle
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from game.program import SOLVER_ANSWER
from game.sim.keys import Input
from game.sim.stage import Stage
from game.tools.solve import Budget, Outcome, finish, solve
from game.tools.solve.suggestions import Suggestion, suggest


class Question(NamedTuple):
    seconds: float
    hint: Iterable[Input] = ()
    failure: Outcome | None = None  # with one, it asks what change would give a route


def answer(stage: Stage, question: Question) -> Outcome | Suggestion:
    if question.failure:
        return suggest(stage, finish(stage), question.failure, Budget(seconds=question.seconds))
    outcome = solve(stage, question.seconds, question.hint)
    outcome.worlds, outcome.end = [], None  # a world cannot leave its process
    return outcome


def main() -> None:
    if sys.platform != "win32":
        os.nice(19)  # the game comes first
    level, config, question = pickle.load(sys.stdin.buffer)
    found = answer(Stage(level, config), question)
    Path(os.environ[SOLVER_ANSWER]).write_bytes(pickle.dumps(found))


if __name__ == "__main__":
    main()
