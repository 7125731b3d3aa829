"""The moves that the search tries: keys held for a while, as a person would hold them."""

import math
from collections.abc import Iterator
from functools import cache
from itertools import chain, islice, repeat
from typing import NamedTuple

from game.config.schema import TILE
from game.sim.entities.platform import Platform
from game.sim.keys import NO_KEYS, Input
from game.sim.physics.exact import sign
from game.sim.physics.geometry import Box
from game.sim.world import World
from game.tools.solve.distances import Distances

LONGEST = 150  # steps in one move
LONGEST_WAIT = 3600  # steps
SAMPLES = 48  # of a platform's round
PLATFORM_SIGHT = 8 * TILE
LEADS = 0, 40  # steps before a platform is at its best, to leave time for a jump
THROWN = {"spring", "stomp", "hurt"}


class Move(NamedTuple):
    first: Input
    steps: int
    then: Input | None = None  # held from there until the player stands again


class Result(NamedTuple):
    world: World
    keys: list[Input]
    waited: bool = False  # for a platform, which is no fault of the route


def _keys(way: int, jump: bool = False, walk: bool = False) -> Input:
    return Input(left=way < 0, right=way > 0, jump=jump, walk=walk)


@cache
def _ground_moves() -> list[Move]:
    moves = [Move(NO_KEYS, 12), Move(NO_KEYS, 48), Move(_keys(0, True), 1, _keys(0, True))]
    moves.append(Move(Input(down=True, jump=True), 1))
    for way in (1, -1):
        run, leap = _keys(way), _keys(way, jump=True)
        moves += [
            Move(run, 5),
            Move(run, 16),
            Move(run, 48),
            Move(leap, 1, leap),
            Move(leap, 7, run),
            Move(leap, 22),  # to near the top, from where the moves in the air steer it
        ]
    return moves


@cache
def _air_moves(jumping: bool) -> list[Move]:
    holds = [_keys(way, jumping) for way in (1, -1, 0)]
    return [move for keys in holds for move in (Move(keys, 1, keys), Move(keys, 12))]


@cache
def _moves_from_above() -> list[Move]:
    ways = [(x, y) for x in (1, -1, 0) for y in (0, 1, -1)]
    holds = [_keys(x)._replace(up=y < 0, down=y > 0) for x, y in ways]
    return [Move(keys, steps) for keys in holds for steps in (5, 24)]


def results(world: World, distances: Distances) -> Iterator[Result]:
    """Where each move leads from here, but for those that end in a death."""
    player = world.player
    if world.rules.world.top_down:
        moves = _moves_from_above()
    else:
        moves = _ground_moves() if player.on_ground else _air_moves(player.jumping)
    for move in moves:
        yield from _play(world, move)
    if player.on_ground and player.vx:
        yield from _stop(world)
    elif player.on_ground:
        yield from _wait(world, sorted(set(_platform_waits(world, distances))))


def _stop(start: World) -> Iterator[Result]:
    world, vx, played = start.copy(), start.player.vx, list[Input]()
    while world.player.vx * vx > 0 and len(played) < LONGEST:
        played.append(_keys(-sign(vx)))
        if "die" in world.step(played[-1]):
            return
    yield Result(world, played)


def _platform_waits(world: World, distances: Distances) -> Iterator[int]:
    """The steps until a platform comes nearest, or until the one ridden is nearest the goal."""
    stage, x, y = world.stage, world.player.x, world.player.y
    sight = PLATFORM_SIGHT * stage.config.scale
    for entity in stage.entities_within(Box(x, y, x, y).padded(sight, sight)):
        if isinstance(entity, Platform) and entity.speed and entity.round_length:
            period = min(entity.round_length / entity.speed, LONGEST_WAIT)
            waits = (round(period * sample / SAMPLES) for sample in range(1, SAMPLES + 1))
            boxes = ((entity.box_at(stage, world.steps + wait), wait) for wait in waits)
            tops = [((box.centre[0], box.top), wait) for box, wait in boxes]
            if entity.id == world.player.platform:
                _, best = min((distances.at(*top), wait) for top, wait in tops)
            else:
                _, best = min((math.dist(top, (x, y)), wait) for top, wait in tops)
            yield from (best - lead for lead in LEADS if best > lead)


def _wait(start: World, waits: list[int]) -> Iterator[Result]:
    world = start.copy()
    for steps in range(1, max(waits, default=0) + 1):
        if "die" in world.step(NO_KEYS):
            return
        if world.finished or steps in waits:
            yield Result(world.copy(), [NO_KEYS] * steps, waited=True)


def _play(start: World, move: Move) -> Iterator[Result]:
    world, played = start.copy(), []
    player = world.player
    # A jump needs the key to go down.
    release = [move.first._replace(jump=False)] * (player.on_ground and player.held.jump)
    rest = repeat(move.then) if move.then else ()
    for keys in islice(chain(release, repeat(move.first, move.steps), rest), LONGEST):
        stood = player.on_ground
        events = world.step(keys)
        played.append(keys)
        if "die" in events or (keys.down and "jump" in events):
            return
        if world.finished or "land" in events or not THROWN.isdisjoint(events):
            break
        if stood and not player.on_ground and not keys.jump:
            yield from _brink(start, played[:-1])
            break
    yield Result(world, played)


def _brink(start: World, played: list[Input]) -> Iterator[Result]:
    """The last step before running off an edge: the best place to jump from."""
    if played:
        world = start.copy()
        for keys in played:
            world.step(keys)
        yield Result(world, played)
