"""The solver as a process of its own: a pickled question on stdin, the outcome in a file.

Not on stdout, where a game's own code may print.
"""

import os
import pickle
import sys
from pathlib import Path

from game.program import SOLVER_ANSWER
from game.sim.stage import Stage
from game.tools.solve.solver import solve


def main() -> None:
    if sys.platform != "win32":
        os.nice(19)  # the game comes first
    level, config, budget, hint = pickle.load(sys.stdin.buffer)
    outcome = solve(Stage(level, config), budget, hint)
    outcome.worlds, outcome.end = [], None  # a world cannot leave its process
    Path(os.environ[SOLVER_ANSWER]).write_bytes(pickle.dumps(outcome))


if __name__ == "__main__":
    main()
