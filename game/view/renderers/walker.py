"""The beetle."""

from game.sim.entities.walker import Walker
from game.view.renderers.enemy import PatrollerRenderer
from game.view.renderers.renderer import renderer_for


@renderer_for(Walker)
class WalkerRenderer(PatrollerRenderer):
    pass
