"""The kinds of object that a designer can place: one file for each, found by being here.

The loader, `check`, the Tiled project and the docs all learn of a kind from `KINDS`.
"""

from importlib import import_module
from pkgutil import iter_modules

from game.sim.entities.entity import KINDS, PLAIN_KINDS

__all__ = ["KINDS", "PLAIN_KINDS"]

for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")
