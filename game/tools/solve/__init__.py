"""`skid solve`: a search of the real simulation for inputs that reach the goal."""

from game.tools.solve.explore import Outcome, search
from game.tools.solve.optimiser import shorten
from game.tools.solve.problem import Budget, Target, finish, finish_with_carrots, prize
from game.tools.solve.solver import solve

__all__ = [
    "Budget",
    "Outcome",
    "Target",
    "finish",
    "finish_with_carrots",
    "prize",
    "search",
    "shorten",
    "solve",
]
