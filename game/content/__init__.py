"""Skid's own game: every kind of object, and the moves. Importing this declares them.

It is written on `game.api` alone, as anyone's game is, so each file is also an example to copy.
"""

# ruff: noqa: F401
# Kinds are listed in the manual, and their parts of the HUD are drawn, in this order.
from game.content.objects import markers, pickups, key, switch, gate  # noqa: I001
from game.content.objects import breakable, conveyor, crumble, launchers, places, platform, teleport
from game.content.objects import crate, npc
from game.content.enemies import walkers, flyer, chaser, cannon, pursuer, boss
from game.content.race import rival, drill, flagship
from game.content.moves import air_jump, dive, drop_through, flip, rev, slide, turn, wall_kick
from game.content.moves import weapons, dash
