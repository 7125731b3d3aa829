"""Playing keys from a saved world, and saving the worlds on the way that are worth a return."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from game.sim.keys import BASIC_ACTIONS, Input
from game.sim.world import World
from game.tools.solve.problem import Budget, Target
from game.tools.solve.progress import Progress

GROUND_SPACING, AIR_SPACING = 4, 12  # steps between saved worlds
FATAL_FLIGHT = 30  # steps: a flight that ends in death so soon cannot be saved
JOLT = 1.5  # px/step: a change of velocity that running and gravity do not explain

# A route's cost is its steps, and these, so that the cheapest looks like play.
KEY_CHANGE_COST, SHORT_HOLD_COST, HURT_COST = 1, 6, 300
MIN_HOLD = 4  # steps: a person's shortest hold

Controller: TypeAlias = Callable[
    [World], Iterable[Input]
]  # it may watch the world as that is played


def playing(inputs: Iterable[Input]) -> Controller:
    """Fixed keys, whatever happens."""
    return lambda world: inputs


class Hold(NamedTuple):
    """The end of a route, as a linked list, so that routes share their beginnings."""

    keys: Input
    steps: int
    before: "Hold | None"


@dataclass(slots=True)
class Node:
    """A saved world, and the way to it."""

    world: World
    last_hold: Hold | None
    progress: Progress
    start: int = 0  # which of the search's starts it comes from
    cost: int = 0
    progress_cost: int = 0  # the cost when its progress last changed
    was_hurt: bool = False
    jolted: bool = False  # something has just stopped or thrown the player
    acted: bool = False  # an extra action has been pressed in this flight, and may be used up
    is_leaf: bool = False  # nothing has been played on from here
    arrived: bool = False

    @staticmethod
    def first(world: World, target: Target, start: int = 0) -> "Node":
        progress = Progress.at_start(world, target)
        return Node(
            world.copy(), None, progress, start, is_leaf=True, arrived=target.reached(world)
        )

    def route(self) -> list[Input]:
        backwards, hold = list[Input](), self.last_hold
        while hold:
            backwards += [hold.keys] * hold.steps
            hold = hold.before
        return backwards[::-1]


class Rollouts:
    """Plays macros for one search, and charges them to its budget."""

    def __init__(
        self, target: Target, budget: Budget, avoid: Callable[[World], bool] | None = None
    ) -> None:
        self._target, self._budget, self._avoid = target, budget, avoid

    def play(
        self,
        start: Node,
        controller: Controller,
        may_hurt: bool = True,
        is_lost: Callable[[Node], bool] = lambda node: False,
    ) -> list[Node]:
        """The nodes on the way. If the target is reached, that is the last."""
        world, nodes = start.world.copy(), list[Node]()
        for node in self._nodes(start, world, controller(world), may_hurt):
            if not node.arrived and is_lost(node):
                break
            nodes.append(node)
        self._budget.spend(max(world.steps - start.world.steps, 1))
        if world.player.dead and not (nodes and nodes[-1].arrived):
            while nodes and not nodes[-1].world.player.on_ground:
                if nodes[-1].jolted or nodes[-1].world.steps < world.steps - FATAL_FLIGHT:
                    break
                nodes.pop()
        return nodes

    def _nodes(
        self, start: Node, world: World, inputs: Iterable[Input], may_hurt: bool
    ) -> Iterator[Node]:
        reached, avoid, jolt = self._target.reached, self._avoid, JOLT * world.stage.config.scale
        held, held_for, before = start.last_hold or (None, 0, None)
        last, cost, hurt, unsaved = start, start.cost, start.was_hurt, 0
        acted, is_acting = start.acted, False

        def saved(jolted: bool = False, arrived: bool = False) -> Node:
            progress = last.progress.updated(world, self._target)
            progress_cost = last.progress_cost if progress is last.progress else cost
            hold = Hold(held, held_for, before) if held else None
            return Node(
                world.copy(),
                hold,
                progress,
                start=start.start,
                cost=cost,
                progress_cost=progress_cost,
                was_hurt=hurt,
                jolted=jolted,
                acted=acted,
                arrived=arrived,
            )

        for keys in inputs:
            if keys != held:
                if held:
                    cost += KEY_CHANGE_COST if held_for >= MIN_HOLD else SHORT_HOLD_COST
                    before = Hold(held, held_for, before)
                held, held_for = keys, 0
                is_acting = not keys.held.issubset(BASIC_ACTIONS)
            player = world.player
            vx, vy, stood = player.vx, player.vy, player.on_ground
            events = world.step(keys)
            player = world.player
            held_for, unsaved, cost = held_for + 1, unsaved + 1, cost + 1
            acted = (acted or is_acting) and not player.on_ground
            if avoid and avoid(world):
                return
            if reached(world):
                yield saved(arrived=True)
                return
            if player.dead or world.finished:
                return
            if "hurt" in events:
                if not may_hurt:
                    return
                cost, hurt = cost + HURT_COST, True
            jolted = held_for > 1 and (
                player.on_ground != stood or abs(player.vx - vx) > jolt or vy - player.vy > jolt
            )
            if jolted or unsaved >= (GROUND_SPACING if player.on_ground else AIR_SPACING):
                last, unsaved = saved(jolted), 0
                yield last
        if unsaved:
            last = saved()
            yield last
        if last is not start:
            last.is_leaf = True
