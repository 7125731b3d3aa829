"""A cracked wall, its debris, and the speed that it needs."""

from pygame import Surface

from game.sim.entities.breakable import Breakable
from game.sim.physics.geometry import Box
from game.sim.world import World
from game.view import panels, skin
from game.view.brush import Brush
from game.view.effects import Effects
from game.view.renderers.renderer import EntityRenderer, renderer_for
from game.view.speedometer import CELLS, lit_cells, speedometer
from game.view.text import text

DEBRIS_REACH = 160  # px at scale 1: of a vast wall, only the part near the player flies apart
HINT_REACH, HINT_RISE = 96, 76  # px at scale 1: from the wall, and above the player's feet


@renderer_for(Breakable)
class BreakableRenderer(EntityRenderer[Breakable]):
    depth = 40

    def draw(self, brush: Brush, entity: Breakable, box: Box) -> None:
        brush.fill(entity, box)

    def draw_in_front(self, brush: Brush, entity: Breakable) -> None:
        """A player who is beside it, and slow, is shown the speed that it needs."""
        world, box, scale = brush.world, entity.box, brush.scale
        player, needed = world.player, entity.needed_speed(world.rules)
        reach = HINT_REACH * scale
        beside = box.padded(reach, reach if world.rules.world.top_down else -1)
        speed = max(abs(player.vx), abs(player.vy))
        is_slow = speed < min(needed, world.rules.run.fast_threshold) / 2
        is_playing = world.steps and not (player.dead or world.finished)
        if is_slow and is_playing and beside.overlaps(world.player_box):
            picture = _hint(lit_cells(needed, world.rules.run))
            at = min(max(player.x, box.left), box.right), player.y - HINT_RISE * scale
            brush.onto.blit(picture, picture.get_rect(midbottom=brush.view.to_screen(*at)))

    def react(self, effects: Effects, event: str, entity: Breakable, world: World) -> None:
        player, box, reach = world.player, entity.box, DEBRIS_REACH * effects.scale
        near = Box(player.x, player.y, player.x, player.y).padded(reach, reach)
        seen = Box(*map(max, box[:2], near[:2]), *map(min, box[2:], near[2:]))
        vx = world.impact_velocity[0] / effects.scale
        effects.jolt(9)
        for _ in range(9):
            effects.add("dust", effects.somewhere_in(seen), 26, (vx / 4, 0), spread=2, drag=0.9)
            at, thrown = effects.somewhere_in(seen), (vx * 0.8, -4)
            effects.add("debris", at, 60, thrown, spread=5, count=2, gravity=0.45, drag=0.99)


@skin.cached(CELLS + 1)
def _hint(lit: int) -> Surface:
    meter = speedometer(lit)
    bubble = panels.box("bubble", meter.width + 20, meter.height + 26).copy()
    bubble.blits([(meter, (12, 14)), (text("Needs speed"), (12, 6))])
    return bubble
