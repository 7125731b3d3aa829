"""The solver as a process of its own: a pickled question on stdin, the outcome on stdout."""

import os
import pickle
import sys

from game.sim.stage import Stage
from game.tools.solve.solver import solve


def main() -> None:
    if sys.platform != "win32":
        os.nice(19)  # the game comes first
    level, config, budget, hint = pickle.load(sys.stdin.buffer)
    outcome = solve(Stage(level, config), budget, hint)
    outcome.worlds, outcome.end = [], None  # a world cannot leave its process
    pickle.dump(outcome, sys.stdout.buffer)


if __name__ == "__main__":
    main()
