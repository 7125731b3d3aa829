"""A sign's board. Its words are drawn by view/signs.py."""

from game.sim.entities.sign import Sign
from game.sim.physics.geometry import Box
from game.view.brush import Brush
from game.view.renderers.renderer import EntityRenderer, renderer_for


@renderer_for(Sign)
class SignRenderer(EntityRenderer[Sign]):
    depth = 10

    def draw(self, brush: Brush, entity: Sign, box: Box) -> None:
        brush.sprite("sign", box.feet)
