"""Places where a player is stuck: they can neither go on nor die.

Players wander off the route at random, and stop. From each place where one came to rest, a way out
is looked for: to the goal, to harm, or to a place already known to have one. Places are taken from
the goal backwards, so that such a place is nearly always close by.
"""

from collections.abc import Hashable, Iterator
from itertools import islice
from random import Random

from game.config.schema import STEPS_PER_SECOND
from game.sim.keys import Input
from game.sim.world import World
from game.tools.playtest.findings import Finding
from game.tools.playtest.reflexes import at_rest, braking, harmed, name_of, random_jumps, towards
from game.tools.playtest.route import Route, place_of, situation
from game.tools.playtest.session import Session
from game.tools.playtest.skips import keys_and_powerups

SPACING = 30  # steps of the route between one start and the next
MOST_STARTS = 50
WANDERERS = 3  # from each start
TURN_STEPS = 20, 120  # the shortest and the longest time that a wanderer keeps to one way
TURNS = 2
LONGEST_STOP = 4 * STEPS_PER_SECOND
STROLL_STEPS = 4 * STEPS_PER_SECOND
ESCAPE_EFFORTS = 4_000, 20_000, 80_000  # steps of search, one try after another


def traps(route: Route, session: Session) -> Iterator[Finding]:
    free: set[Hashable] = set()  # the situations that have a way out
    settled: set[Hashable] = set()  # those from which a search has already failed
    spacing = max(SPACING, len(route.keys) // MOST_STARTS)
    for step in session.each(range(0, len(route.keys), spacing)[::-1]):
        for world in _resting_places(route.worlds[step], Random(step)):
            here = situation(world)
            if here in free or here in settled or _strolls_out(world, route.heading(step), free):
                continue
            escaped, reached, enclosed = _search_out(world, free, session)
            if escaped:
                free.add(here)
                continue
            is_new = reached.isdisjoint(settled)
            settled |= reached
            if enclosed and is_new:
                yield Finding("trap", *place_of(world), _advice(world, route))


def _advice(stuck: World, route: Route) -> str:
    """It names a key or power-up that the route has here, and the player has not."""
    passing = route.worlds[route.nearest(place_of(stuck), route.footholds)]
    needed = (entity for group in keys_and_powerups(route.stage) for entity in group)
    lacks = [each for each in needed if passing.state(each) and not stuck.state(each)]
    without = f" without {name_of(lacks[-1])}" if lacks else ""
    remedy = "put that where it cannot be missed" if lacks else "make it a pit"
    return (
        f"A player can come to rest here{without}, and then no way to the goal was found, and no "
        f"way to die. Add a way out, such as a step or a spring, or {remedy}."
    )


def _resting_places(start: World, rng: Random) -> Iterator[World]:
    yield from _stopped(start)
    for _ in range(WANDERERS):
        world, jumps = start.copy(), random_jumps(rng)
        for _ in range(TURNS):
            if not _survives(world, _wandering(world, rng, jumps)):
                break
            yield from _stopped(world)


def _survives(world: World, inputs: Iterator[Input]) -> bool:
    """Plays the inputs. False as soon as they lead to a death or to the goal."""
    for keys in inputs:
        world.step(keys)
        if world.finished or world.player.dead:
            return False
    return True


def _wandering(world: World, rng: Random, jumps: Iterator[bool]) -> Iterator[Input]:
    keys, jumping = towards(rng.choice((-1, 1))), rng.random() < 0.5
    if world.stage.config.world.top_down:
        way = rng.choice((-1, 0, 1))
        keys = keys.changed(up=way < 0, down=way > 0)
    for jump in islice(jumps, rng.randint(*TURN_STEPS)):
        yield keys.changed(jump=jumping and jump)


def _stopped(moving: World) -> Iterator[World]:
    """The world once the player has braked to a stop, if they live to."""
    world = moving.copy()
    for _ in range(LONGEST_STOP):
        if world.finished or world.player.dead:
            return
        if at_rest(world):
            yield world
            return
        world.step(braking(world))


def _is_out(world: World, free: set[Hashable]) -> bool:
    """Whatever hurts can kill too, once the rings are gone."""
    return world.finished or harmed(world) or (world.player.on_ground and situation(world) in free)


def _strolls_out(start: World, way: int, free: set[Hashable]) -> bool:
    """Most places are left by just running on, which is far cheaper than a search."""
    for jumping in (False, True):
        world, passed = start.copy(), {situation(start)}
        for jump in islice(random_jumps(Random(0)), STROLL_STEPS):
            world.step(towards(way, jumping and jump))
            if _is_out(world, free):
                free |= passed
                return True
            if world.player.on_ground and abs(world.player.vx) <= world.rules.run.walk_speed:
                passed.add(situation(world))
            if not jumping and world.player.against_wall:
                break
    return False


def _search_out(
    start: World, free: set[Hashable], session: Session
) -> tuple[bool, set[Hashable], bool]:
    """Whether a way out was found; where the search stood; whether it had run out of new places."""
    reached, known = {situation(start)}, 0

    def is_out(world: World) -> bool:
        if world.player.on_ground:
            reached.add(situation(world))
        return _is_out(world, free)

    for seed, effort in enumerate(ESCAPE_EFFORTS):
        known = len(reached)
        if session.search([start], is_out, effort, seed=seed) is not None:
            return True, reached, False
    return False, reached, len(reached) == known
