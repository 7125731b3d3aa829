"""The tortoise's drill. Out of view, a marker at the screen's edge says where it is."""

from game.sim.entities.pursuer import Chase, Pursuer
from game.sim.physics.geometry import Box
from game.sim.world import World
from game.view import sprites
from game.view.brush import Brush
from game.view.effects import Effects
from game.view.renderers.renderer import EntityRenderer, renderer_for

SIZES = 0.25, 0.5, 1, 1.5, 2, 3  # of its art, to suit its box
IN_SIGHT, MAX_LOOM, LOOM_SPEED = 72, 400, 8  # px, px and px/step, at scale 1
LOOK_AHEAD = 64  # px along its path, to tell which way it faces


@renderer_for(Pursuer)
class PursuerRenderer(EntityRenderer[Pursuer]):
    depth = 100

    def draw(self, brush: Brush, entity: Pursuer, box: Box) -> None:
        world, (x, y) = brush.world, self._looming(brush, entity).centre
        steps = world.steps if _is_running(entity, world) else 0
        wanted = box.height / brush.scale / entity.point_size[1]
        sprites.draw(
            brush.onto,
            "pursuer_wrecked" if entity.has_crashed(world) else "pursuer",
            brush.view.to_screen(x, y + steps // 3 % 2 * 2 * brush.scale),
            steps // 3,
            mirrored=self.is_tile_mirrored(brush, entity),
            pixel=brush.pixel * min(SIZES, key=lambda size: abs(size - wanted)),
        )

    def _looming(self, brush: Brush, entity: Pursuer) -> Box:
        """The view leads a runner, so it is drawn nearer, to keep its drills in sight."""
        world, box, scale = brush.world, entity.where(brush.world), brush.scale
        if not _is_running(entity, world):
            return box
        seen = brush.view.area(*brush.onto.size).padded(-IN_SIGHT * scale, 0)
        max_shift = (
            min(MAX_LOOM, (world.steps - world.state(entity).started_at) * LOOM_SPEED) * scale
        )
        if self.is_tile_mirrored(brush, entity):
            return box.moved(-min(max(box.left - seen.right, 0), max_shift), 0)
        return box.moved(min(max(seen.left - box.right, 0), max_shift), 0)

    def is_tile_mirrored(self, brush: Brush, entity: Pursuer) -> bool:
        chase: Chase = brush.world.state(entity) or Chase(0, 0)
        behind, ahead = (entity.box_after(chase.travelled + px) for px in (-LOOK_AHEAD, LOOK_AHEAD))
        return ahead.left < behind.left

    def draw_in_front(self, brush: Brush, entity: Pursuer) -> None:
        world = brush.world
        if _is_running(entity, world):
            brush.mark_if_unseen("tortoise_marker", self._looming(brush, entity))

    def react(self, effects: Effects, event: str, entity: Pursuer, world: World) -> None:
        box = entity.where(world)
        effects.jolt(12)
        if event != "slam":
            return
        for _ in range(12):
            effects.add("blast", effects.somewhere_in(box), 36, spread=3, drag=0.92)
            effects.add("debris", effects.somewhere_in(box), 60, (0, -6), spread=7, gravity=0.45)


def _is_running(pursuer: Pursuer, world: World) -> bool:
    return world.state(pursuer) is not None and not pursuer.has_crashed(world)
