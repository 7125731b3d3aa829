"""The ways of moving that have physics of their own. The other moves are in game/content/."""

from game.sim.player.abilities import climb, ride_track, swim, top_down
from game.sim.player.ability import ABILITIES

__all__ = ["ABILITIES", "climb", "ride_track", "swim", "top_down"]
