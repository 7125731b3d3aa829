"""The route that the optimiser tries to beat: where it is at each step, and at what cost."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator

from game.config.schema import TILE
from game.sim.keys import Input
from game.sim.physics.geometry import Box
from game.sim.player.state import Player
from game.sim.world import World
from game.tools.solve.distance_field import DistanceField
from game.tools.solve.problem import Target
from game.tools.solve.rollout import Node

NEW_PASS = 24  # steps: a longer absence from a place makes the return a second pass
REJOIN_NODES = 8
OTHER_ROADS = 12  # tiles above and below
UNDER_JUMP = 5  # tiles under a jump, where running along the ground counts as keeping up


class Reference:
    def __init__(self, nodes: list[Node], distances: DistanceField | None) -> None:
        """`nodes` are the worlds that were saved along the route, from its start to its end.

        With `distances`, a road above or below it counts too, if that is no farther from the goal.
        """
        self._distances = distances
        self.nodes, self.keys = nodes, nodes[-1].route()
        self.steps = [node.world.steps - nodes[0].world.steps for node in nodes]
        self._tile = TILE * nodes[0].world.stage.config.scale
        self._by_square: defaultdict[tuple[float, float], list[int]] = defaultdict(list)
        size = 2 * self._tile
        for index, node in enumerate(nodes[:-1]):
            player, after = node.world.player, nodes[index + 1].world.player
            across = after.x if abs(after.x - player.x) < 16 * size else player.x
            left, right = min(player.x, across) - size / 2, max(player.x, across) + size / 2
            above, below = size, (1 if player.on_ground else UNDER_JUMP) * self._tile
            if distances and abs(player.vx) > abs(player.vy):
                above = below = OTHER_ROADS * self._tile
            for column in range(int(left // size), int(right // size) + 1):
                for row in range(
                    int((player.y - above) // size), int((player.y + below) // size) + 1
                ):
                    self._by_square[column, row].append(index)

    def matches(self, node: Node, after: int) -> Iterator[tuple[int, float]]:
        """For each later pass of the route by this place: its index, and the node's lag there."""
        player, size = node.world.player, 2 * self._tile
        indexes = self._by_square.get((player.x // size, player.y // size), [])
        best: tuple[float, int] | None = None
        last_step = 0
        for index in indexes[bisect_right(indexes, after) :]:
            if best and self.steps[index] > last_step + NEW_PASS:
                yield best[1], node.cost - best[0]
                best = None
            last_step = self.steps[index]
            if (worth := self._worth(node, index)) is not None and (not best or worth > best[0]):
                best = worth, index
        if best:
            yield best[1], node.cost - best[0]

    def _worth(self, node: Node, index: int) -> float | None:
        """What the route had cost by the time it was where the node is, if that is near `index`."""
        here, then = self.nodes[index], self.nodes[index + 1]
        ours, theirs, tile = node.world.player, here.world.player, self._tile
        if not node.progress.includes(here.progress):
            return None
        below = ours.y - theirs.y
        if ours.on_ground and theirs.on_ground:
            fits = abs(below) <= tile + abs(ours.x - theirs.x)
        elif ours.on_ground:
            fits = -2 * tile <= below <= UNDER_JUMP * tile and abs(theirs.vx) > abs(theirs.vy)
        else:
            fits = not theirs.on_ground and abs(below) <= tile
        stride = then.world.player.x - theirs.x
        share = min(max((ours.x - theirs.x) / stride, 0), 1) if stride else 0
        off = abs(theirs.x + stride * share - ours.x)
        if off > tile or not (fits or self._is_on_other_road(ours, theirs)):
            return None
        steps = self.steps[index + 1] - self.steps[index]
        return here.cost + steps * share - (12 * off + 3 * min(abs(below), 2 * tile)) / tile

    def _is_on_other_road(self, ours: Player, theirs: Player) -> bool:
        if not (self._distances and ours.on_ground and ours.vx * theirs.vx > 0):
            return False
        leeway = abs(ours.y - theirs.y) / self._tile + 2
        farther = self._distances.at(ours.x, ours.y) - self._distances.at(theirs.x, theirs.y)
        return abs(farther) <= leeway

    def rejoining(self, step: int) -> Target | None:
        """To stand where the route does soon after a step, having done what it has by then."""
        later = self.nodes[bisect_right(self.steps, step) : -1]
        stands = [node for node in later if node.world.player.on_ground][:REJOIN_NODES]
        if not stands:
            return None
        progress, tile = stands[0].progress, self._tile
        players = [node.world.player for node in stands if node.progress == progress]
        boxes = tuple(Box.standing(each.x, each.y + tile / 4, 3 * tile, tile) for each in players)

        def reached(world: World) -> bool:
            x, y = world.player.x, world.player.y
            return (
                world.player.on_ground
                and any(left < x < right and top < y < bottom for left, top, right, bottom in boxes)
                and progress.signals.issubset(world.signals)
                and progress.carrots.issubset(world.carrots)
            )

        return Target(reached, boxes, progress.carrots)

    def keys_by_time(self, index: int, steps: int) -> list[Input]:
        return self.keys[self.steps[index] : self.steps[index] + steps]

    def keys_by_place(self, world: World, index: int, steps: int, lead: int) -> Iterator[Input]:
        """Press each key where the route did, or `lead` steps sooner, however fast we get there."""
        step = self.steps[index]
        for _ in range(steps):
            if step >= len(self.keys):
                return
            yield self.keys[step]
            step += 1
            index = max(bisect_right(self.steps, step) - 1, 0)
            ours, theirs = world.player, self.nodes[index].world.player
            if ours.on_ground and theirs.on_ground and ours.vx * theirs.vx > 0:
                their_x = theirs.x + theirs.vx * (step - self.steps[index])
                ahead = (ours.x + ours.vx * lead - their_x) / theirs.vx
                if ahead < -1 and step > 1 and self.keys[step - 1] == ours.held:
                    step -= 1
                while ahead >= 1 and self.keys[step : step + 1] == [ours.held]:
                    step, ahead = step + 1, ahead - 1
