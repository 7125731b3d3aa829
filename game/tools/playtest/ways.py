"""The ways to the goal that the players know: the route, and each way back to it found so far.

A way is a chain of waypoints, one for each step. It is followed by place and not by time, so it
also serves someone who comes slower or later than it did.
"""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.config.schema import TILE
from game.sim.keys import Input
from game.sim.physics.geometry import Box, Point
from game.sim.player.state import Player
from game.sim.world import World
from game.tools.playtest.hands import chords
from game.tools.playtest.route import Route, holdings
from game.tools.solve import Target

UNDER_JUMP_TILES = 5  # someone who runs this far below a way's jump is keeping up with it
UNDER_JUMP_COST = 10  # steps
MOST_SPEED_COST = 200  # steps
LONGEST_WAIT_TO_LAND = 30  # steps


@dataclass(slots=True, eq=False)
class Waypoint:
    player: Player
    needs: frozenset[Hashable]  # of its holdings
    keys: Input  # that were played from here
    steps_left: int  # to the goal
    route_step: int  # on a way back, the step at which that joins the route
    way: int  # 0 is the route
    next: "Waypoint | None" = None
    cue: "Waypoint | None" = None  # where the next chord starts; None in the middle of one
    is_end: bool = (
        False  # of a way back that is too slow to go on along the route without a thought
    )
    takes_off: bool = False  # a cue whose chord has a jump from the ground
    aim: int | None = None  # steps after a cue, at which its chord has the most room for error


class Match(NamedTuple):
    steps_left: float  # an estimate, which counts the time to get up to the way's speed
    waypoint: Waypoint
    is_under: bool  # the way is in the air here, and the player on the ground below


class Ways:
    def __init__(self, route: Route) -> None:
        self.tile = TILE * route.stage.config.scale
        self._by_square: defaultdict[tuple[float, float], list[Waypoint]] = defaultdict(list)
        self._stage, self._count = route.stage, 0
        self.route = self.add(route, None)

    def add(self, way: Route, joins: Waypoint | None) -> list[Waypoint]:
        """`joins` is the waypoint of the route at which it ends."""
        points, length = [], len(way.keys)
        indexed: Point | None = None
        if joins:
            cost, end = round(speed_cost(way.worlds[-1], joins)), way.worlds[-1].player
            length += joins.steps_left + cost
            if cost > UNDER_JUMP_COST:
                left = joins.steps_left + cost
                joins = replace(joins, player=end, steps_left=left, cue=None, is_end=True)
        steps = zip(way.worlds, _needs(way.worlds, self.tile), way.keys, strict=False)
        for step, (world, needs, keys) in enumerate(steps):
            left, route_step = length - step, joins.route_step if joins else step
            point = Waypoint(world.player, needs, keys, left, route_step, self._count)
            points.append(point)
            x, y, tile = point.player.x, point.player.y, self.tile
            if indexed and math.dist(indexed, (x, y)) < tile / 3 and point.keys == points[-2].keys:
                continue  # a slow way would crowd its squares
            indexed = x, y
            for row in {(y + down * tile) // (8 * tile) for down in (-2, UNDER_JUMP_TILES)}:
                self._by_square[x // (2 * tile), row].append(point)
        for point, following in zip(points, [*points[1:], joins], strict=False):
            point.next = following
        _mark_cues(points, way.worlds[0].player.held, joins)
        self._count += 1
        return points

    def matches(self, world: World) -> list[Match]:
        """The best waypoint of each way that passes the player, the soonest to the goal first."""
        player, tile = world.player, self.tile
        best: dict[int, tuple[float, Match]] = {}
        near = self._by_square.get((player.x // (2 * tile), player.y // (8 * tile)), ())
        held = holdings(world) if near else frozenset()
        for point in near:
            theirs = point.player
            aside, below = abs(player.x - theirs.x), player.y - theirs.y
            is_under = theirs.in_air and not player.in_air
            if is_under:
                fits = -tile <= below <= UNDER_JUMP_TILES * tile
            elif player.in_air:
                fits = theirs.in_air and abs(below) <= 2 * tile
            else:
                slope = max(abs(player.slope), abs(theirs.slope)) if theirs.on_ground else 1
                fits = abs(below) <= tile / 2 + aside * slope
            if fits and point.needs <= held:
                cost = speed_cost(world, point) + UNDER_JUMP_COST * is_under
                left = point.steps_left + cost
                unlikeness = cost + 8 * (aside + abs(below)) / tile + point.steps_left / 50
                if point.way not in best or unlikeness < best[point.way][0]:
                    best[point.way] = unlikeness, Match(left, point, is_under)
        return sorted((match for _, match in best.values()), key=lambda match: match.steps_left)

    def on_route(self, world: World) -> Waypoint | None:
        """Where the route stands or holds on, if the player does so there too."""
        matches = () if world.player.in_air else self.matches(world)
        return next((point for _, point, under in matches if not (point.way or under)), None)

    def rejoining(self, first: int, last: int) -> Target:
        """To be on the route from its step `first` on. The search is led to those up to `last`."""

        def reached(world: World) -> bool:
            point = self.on_route(world)
            return world.finished or (point is not None and point.route_step >= first)

        players = [each.player for each in self.route[first:last] if not each.player.in_air]
        places = [Box(each.x, each.y - 1, each.x, each.y - 1) for each in players[::4]]
        if not places or last >= len(self.route):
            places += [goal.box for goal in self._stage.goals]
        return Target(reached, tuple(places))


def _needs(worlds: list[World], tile: float) -> list[frozenset[Hashable]]:
    """The holdings at each step, but for a timed signal once its last gate has been passed."""
    needs, spent, later = [], set[str](), set(worlds[-1].signals)
    for world in reversed(worlds):
        near, gates = world.player_box.padded(tile, tile), world.stage.listeners_of
        spent |= set(world.signals) - later
        spent = {each for each in spent if not any(near.overlaps(gate.box) for gate in gates(each))}
        needs.append(holdings(world) - spent)
        later = set(world.signals)
    return needs[::-1]


def speed_cost(world: World, point: Waypoint) -> float:
    """The steps that are lost in changing to the waypoint's speed."""
    run, theirs = world.rules.run, point.player
    if run.model != "momentum":
        return 0
    gap, gain = theirs.vx - world.player.vx, max(run.acceleration + run.fast_acceleration, 1e-3)
    speed = max(abs(theirs.vx), run.fast_threshold, 1e-3)
    is_faster = gap * theirs.vx < 0
    return min(gap * gap / gain / speed / (8 if is_faster else 1), MOST_SPEED_COST)


def _mark_cues(points: list[Waypoint], held: Input, joins: Waypoint | None) -> None:
    """Letting go of jump is no cue: it hides the press that follows, and seldom matters."""
    keys, cue, end = [point.keys for point in points], joins and joins.cue, len(points)
    for chord in reversed(chords(held, keys)):
        first, last = chord[0], chord[-1]
        before = keys[first - 1] if first else held
        if len(chord) == 1 and keys[first] == before.changed(jump=False):
            continue
        for point in points[last + 1 : end]:
            point.cue = cue
        cue, end = points[first], first + 1
        jumps = any(keys[n].jump and not points[n].player.held.jump for n in chord)
        cue.takes_off = jumps and any(each.player.on_ground for each in points[first : last + 7])
    for point in points[:end]:
        point.cue = cue


def follow(
    world: World, point: Waypoint, aim: int | None = None
) -> Iterator[tuple[Input, Waypoint]]:
    """Keys for a world that is being played, and the waypoint that is next after each.

    `aim` takes the place of the first cue's own.
    """
    first_cue, ahead, waited = point.cue, 0.0, 0
    held = world.player.held if point.cue is point else point.keys
    stale_jump = held.jump and not world.player.held.jump  # it was pressed before this waypoint
    while True:
        player, cue, waits = world.player, point.cue, False
        if cue:
            late = aim if aim is not None and cue is first_cue else cue.aim or 0
            ahead = _steps_ahead(player, point, held, ahead)
            while ahead - late >= 1 and point is not cue and point.next:
                point, ahead = point.next, ahead - 1
            waits = ahead - late <= -1
            if point is cue and not waits and cue.takes_off and not player.can_jump:
                is_higher = player.y < cue.player.y - 1 or player.vy < 0
                waits, waited = is_higher and waited < LONGEST_WAIT_TO_LAND, waited + 1
                held = held.changed(jump=False) if waits and player.vy > 0 else held
        if waits:
            ahead += 1
        else:
            if point is cue:
                ahead, waited, first_cue = 0, 0, None
            held, point = point.keys, point.next or point
        stale_jump = stale_jump and held.jump
        yield held.changed(jump=False) if stale_jump else held, point


def _steps_ahead(player: Player, point: Waypoint, held: Input, otherwise: float) -> float:
    """Along x. Where that says nothing, as in a wait, a loop or a skid, time is kept instead."""
    theirs, steering = point.player, held.right - held.left
    if abs(theirs.vx) < 1 or math.cos(math.radians(theirs.angle)) < 0.5 or steering * theirs.vx < 0:
        return otherwise
    if not steering and player.vx * theirs.vx <= 0:
        return otherwise
    return (player.x - theirs.x) / theirs.vx
