"""How each kind of entity is drawn: one renderer to a file, found by being here."""

from importlib import import_module
from pkgutil import iter_modules

from game.view.renderers.renderer import renderer_of

__all__ = ["renderer_of"]

for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")
