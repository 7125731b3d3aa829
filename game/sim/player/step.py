"""One step of the player: the six rules of docs/movement.md, in order."""

from game.sim.player.ability import Abilities, MoveAccess
from game.sim.player.jump import fall, jump
from game.sim.player.movement import move
from game.sim.player.run import run, steer


def step_player(world: MoveAccess, abilities: Abilities) -> None:
    """Each rule is first offered to the abilities that are on."""
    player, keys, rules = world.player, world.keys, world.rules
    if player.stun_steps_left:
        player.stun_steps_left -= 1
    else:
        steer(player, keys, rules.run)  # 1
        if not (abilities.run and abilities.run(world)):
            run(player, keys, rules, world.events)  # 2
        if not (abilities.jump and abilities.jump(world)):
            jump(player, keys, rules, world.events)  # 3
    if not (abilities.move and abilities.move(world)):
        move(world)  # 4 and 5: along x, then along y
    if not (abilities.fall and abilities.fall(world)):
        fall(player, keys, rules)  # 6
    if abilities.end_step:
        abilities.end_step(world)
