"""A wooden ladder of any height. A wide one is several side by side."""

from game.sim.entities.ladder import Ladder
from game.sim.physics.geometry import Box
from game.view.brush import NOMINAL, Brush
from game.view.renderers.renderer import EntityRenderer, renderer_for


@renderer_for(Ladder)
class LadderRenderer(EntityRenderer[Ladder]):
    depth = 5
    is_costly = False

    def draw(self, brush: Brush, entity: Ladder, box: Box) -> None:
        tile = NOMINAL * brush.scale
        width = max(1, round(box.width / tile)) * tile
        whole = Box.standing(*box.feet, width, box.height)
        below_top = min(whole.top + tile, whole.bottom)
        brush.tiles("ladder_top", whole._replace(bottom=below_top))
        brush.tiles("ladder", whole._replace(top=below_top))
