"""The ways of moving beyond the plain rules: one file for each, found by being here."""

from importlib import import_module
from pkgutil import iter_modules

from game.sim.player.ability import ABILITIES

__all__ = ["ABILITIES"]

for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")
