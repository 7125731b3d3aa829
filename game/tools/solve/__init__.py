"""`skid solve`: a search of the real simulation for inputs that reach the goal."""

from game.tools.solve.budget import Budget
from game.tools.solve.explore import Outcome, search
from game.tools.solve.shortening import shorten
from game.tools.solve.solver import solve
from game.tools.solve.targets import Target, finish, finish_with_carrots, prize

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
