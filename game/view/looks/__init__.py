"""How each kind of entity looks: one file for each, found by being here."""

from importlib import import_module
from pkgutil import iter_modules

from game.view.looks.look import look_of

__all__ = ["look_of"]

for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")
