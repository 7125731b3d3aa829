"""An urchin on thin legs."""

from game.sim.entities.patroller import Patroller
from game.sim.entities.spiky import Spiky
from game.sim.world import World
from game.view.effects import Effects
from game.view.looks.enemy import PatrollerLook
from game.view.looks.look import look_for


@look_for(Spiky)
class SpikyLook(PatrollerLook):
    def react(self, effects: Effects, event: str, entity: Patroller, world: World) -> None:
        if event == "spiky":
            super().react(effects, "bowl", entity, world)
