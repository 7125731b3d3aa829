"""Checkpoints that send a player straight to another death."""

from collections.abc import Iterator

from game.config.schema import STEPS_PER_SECOND
from game.sim.entities.entity import Entity
from game.sim.keys import NO_KEYS, Input
from game.sim.world import World
from game.tools.playtest.findings import Finding
from game.tools.playtest.reflexes import cause_of_harm, harmed_by, name_of, respawned, towards
from game.tools.playtest.route import Route
from game.tools.playtest.session import Session

SAFE_STEPS = 2 * STEPS_PER_SECOND
# Enemies and platforms keep moving through a death, so each respawn is tried at several moments.
MOMENTS, MOMENT_STEPS = 12, 53


def deadly_checkpoints(route: Route, session: Session) -> Iterator[Finding]:
    for checkpoint in session.each(route.stage.checkpoints):
        step = route.step_at(checkpoint)
        delays = range(0, MOMENTS * MOMENT_STEPS, MOMENT_STEPS)
        respawns = [respawned(route.worlds[step], checkpoint, later) for later in delays]
        way = route.heading(step)
        holding = f"holds {'left' if way < 0 else 'right'}"
        for habit, keys in (("stands still", NO_KEYS), (holding, towards(way))):
            if deaths := [end for world in respawns if (end := _death(world, keys))]:
                yield Finding("trap", *checkpoint.box.feet, _advice(checkpoint, habit, deaths))
                break


def _death(respawn: World, keys: Input) -> World | None:
    world = respawn.copy()
    shielded = world.player.shielded_until - world.steps
    for step in range(shielded + SAFE_STEPS):
        world.step(keys)
        if world.player.dead:  # for an enemy the two seconds start when it can hurt
            return world if step < SAFE_STEPS or harmed_by(world) else None
    return None


def _advice(checkpoint: Entity, habit: str, deaths: list[World]) -> str:
    killer = cause_of_harm(deaths[0])
    return (
        f"Someone who respawns at {name_of(checkpoint)} and {habit} is killed by {killer} within "
        f"two seconds, in {len(deaths)} of {MOMENTS} tries. Move the checkpoint away from the "
        "danger, or put a wall between them."
    )
