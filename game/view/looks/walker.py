"""The beetle."""

from game.sim.entities.walker import Walker
from game.view.looks.enemy import PatrollerLook
from game.view.looks.look import look_for


@look_for(Walker)
class WalkerLook(PatrollerLook):
    pass
