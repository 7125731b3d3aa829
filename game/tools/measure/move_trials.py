"""Trials of the moves that spend speed. Each plays the keys that a player would."""

from game.config.schema import TILE
from game.sim.keys import NO_KEYS, Input
from game.sim.physics.geometry import Box
from game.tools.measure.trials import FAR, LEAP, LEFT, RIGHT, Trial, Trials

DOWN = Input(down=True)
TURN_TILES, HILL_TILES = 40, 30


def flip(trials: Trials, speed: float) -> Trial:
    """Up to its top, with forward held. Empty if the jump was a plain one."""
    keys = [LEFT, Input(left=True, jump=True), LEAP]
    return trials.play(speed, keys, lambda player: player.y < 0 <= player.vy, needs="flip")


def turn(trials: Trials) -> Trial:
    """From the start of a skid at top speed to a line behind it."""
    speed = trials.config.run.top_speed
    return trials.play(speed, [LEFT], lambda player: player.x <= -TURN_TILES * TILE, needs="turn")


def rev(trials: Trials) -> Trial:
    """From rest to top speed."""
    keys = [DOWN] * (trials.config.skid.rev_steps + 1) + [NO_KEYS, RIGHT]
    speed = trials.config.run.top_speed - 1e-9
    return trials.play(0, keys, lambda player: player.vx >= speed, needs="rev")


def kick(trials: Trials) -> Trial:
    """From a wall on the left, with forward held, until it is back at the height of the kick."""
    wall = Box(-FAR, -FAR, -trials.config.body.width / 2, FAR)
    stage = trials.stage(wall.corners(), depth=FAR)
    return trials.play(0, [LEAP], lambda player: player.vy > 0 and player.y >= 0, "kick", stage)


def slide(trials: Trials) -> Trial:
    """On the flat, from top speed until it is no faster than a walk."""
    run = trials.config.run
    return trials.play(run.top_speed, [DOWN], lambda p: p.vx <= run.walk_speed, needs="slide")


def slide_downhill(trials: Trials) -> Trial:
    """Down a slope of 1 in 2, from the threshold."""
    brow = -trials.config.body.width / 2  # a box stands on a slope by its corner
    hill = (brow, 0), (brow + FAR, FAR / 2), (brow, FAR / 2)
    speed, stage = trials.config.run.fast_threshold, trials.stage(hill, depth=FAR)
    return trials.play(speed, [DOWN], lambda p: p.x >= HILL_TILES * TILE, "slide", stage)


def dive(trials: Trials) -> Trial:
    """A held jump at top speed, with a dive at its top."""
    speed = trials.config.run.top_speed
    keys = [LEAP] * _rising_steps(trials.jump(speed)) + [Input(right=True, down=True)]
    return trials.play(speed, keys, lambda player: player.on_ground, needs="dive")


def air_jumps(trials: Trials) -> Trial:
    """A held jump, and each jump in the air at the top of the one before."""
    jump = [Input(jump=True)] * _rising_steps(trials.jump(0)) + [NO_KEYS]
    keys = jump * (1 + trials.config.jump.air_jumps)
    return trials.play(0, keys, lambda player: player.on_ground, needs="jump")


def _rising_steps(jump: Trial) -> int:
    return sum(player.vy < 0 for player in jump) + 1
