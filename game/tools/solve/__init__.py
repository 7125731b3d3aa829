"""`skid solve`: a search of the real simulation for inputs that reach the goal."""

from game.tools.solve.search import Outcome, solve

__all__ = ["Outcome", "solve"]
