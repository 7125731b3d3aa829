"""A spring, which bounces when it is used."""

from game.sim.entities.spring import Spring
from game.sim.physics.exact import sign
from game.sim.physics.geometry import Box
from game.sim.physics.motion import lengthdir_x, lengthdir_y
from game.sim.world import World
from game.view import sprites
from game.view.brush import NOMINAL, Brush
from game.view.effects import Effects
from game.view.renderers.renderer import EntityRenderer, nearest_eighth, renderer_for

BOUNCE_STEPS = 3


@renderer_for(Spring)
class SpringRenderer(EntityRenderer[Spring]):
    depth, own_art_points = 70, 90

    def draw(self, brush: Brush, entity: Spring, box: Box) -> None:
        """Its foot is against the side of the box that it points away from."""
        facing, half = nearest_eighth(entity.direction), NOMINAL / 2 * brush.scale
        x = box.centre[0] - sign(lengthdir_x(1, facing)) * (box.width / 2 - half)
        y = box.centre[1] - sign(lengthdir_y(1, facing)) * (box.height / 2 - half)
        name, frame = f"spring_{facing}", 0
        if (since := brush.steps_since("spring", entity)) is not None:
            frame = 1 + (since + 1) // BOUNCE_STEPS
        brush.sprite(name, (x, y), frame if 0 < frame < sprites.strips()[name].frames else 0)

    def react(self, effects: Effects, event: str, entity: Spring, world: World) -> None:
        effects.add("dust_small", entity.box.centre, 16, spread=3, count=4, drag=0.88)
