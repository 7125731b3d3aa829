"""An urchin on thin legs."""

from game.sim.entities.patroller import Patroller
from game.sim.entities.spiky import Spiky
from game.sim.world import World
from game.view.effects import Effects
from game.view.renderers.enemy import PatrollerRenderer
from game.view.renderers.renderer import renderer_for


@renderer_for(Spiky)
class SpikyRenderer(PatrollerRenderer):
    def react(self, effects: Effects, event: str, entity: Patroller, world: World) -> None:
        if event == "spiky":
            super().react(effects, "bowl", entity, world)
