"""The particles that several moves and objects share."""

from game.api import Box, Effects, Player, Pose, WorldAccess

SPIN_FRAMES = 8  # of the hero's somersault


def shock_wave(effects: Effects, world: WorldAccess) -> None:
    """Round a player who has just gained speed."""
    vx = world.player.vx / effects.scale
    effects.add("shock_wave", world.player_box.centre, 15, (vx * 0.55, 0))


def streak(effects: Effects, pose: Pose) -> None:
    """Of a quick rise or fall."""
    vx, vy = pose.velocity
    if abs(vy) > 6:
        lane = Box(*pose.beside(-22, 44), *pose.beside(22, 0))
        effects.add("trail_upright", effects.somewhere_in(lane), 12, (vx * 0.8, vy * 0.3))


def blast_off(effects: Effects, world: WorldAccess, pose: Pose) -> None:
    way = world.player.facing
    shock_wave(effects, world)
    effects.add("dust", pose.beside(-14 * way, 6), 26, (-4 * way, -1), spread=3, count=6, drag=0.9)
    effects.jolt(3)


def spin_wheels(effects: Effects, player: Player, pose: Pose) -> None:
    """More is thrown back as the wind-up fills."""
    heel, push = pose.beside(-16 * player.facing, 4), -player.facing * (2 + 5 * player.charge)
    if pose.age % 2:
        puff = "dust" if player.charge > 0.6 else "dust_small"
        effects.add(puff, heel, 16, (push, -1.2), spread=1, drag=0.9)
    if player.charge < 1 and pose.age % 6 == 0:
        effects.add("gather", pose.beside(0, 24), 6)
    elif player.charge == 1:
        effects.add("spark", heel, 12, (push, -3), spread=2)
