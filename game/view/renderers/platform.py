"""A moving platform: a deck on jets."""

from pygame import Mask, Surface

from game.sim.entities.platform import Platform
from game.sim.physics.geometry import Box, Outline
from game.view import patterns, sprites
from game.view.brush import Brush
from game.view.panels import stretch
from game.view.renderers.renderer import EntityRenderer, renderer_for

DECK = 12  # pixels of art: the height of its own picture


@renderer_for(Platform)
class PlatformRenderer(EntityRenderer[Platform]):
    depth = 50

    def draw(self, brush: Brush, entity: Platform, box: Box) -> None:
        if entity.round_length and not brush.world.stage.config.world.top_down:
            inset = min(box.width / 4, 26 * brush.scale)
            for x in (box.left + inset, box.right - inset):
                brush.sprite("platform_jet", (x, box.bottom), brush.world.steps // 4)
        brush.fill(
            entity, box, _paint if patterns.is_upright_box(entity.outline) else patterns.paint
        )


def _paint(art: Surface, kind: str, shapes: list[Outline], corner: tuple[int, int]) -> None:
    """A thick one is a block with the deck on top."""
    deck = patterns.rect_of(shapes[0])
    if deck.height > DECK * 1.5:
        inside = patterns.mask_of(art.size, shapes)
        inside.erase(Mask(art.size, fill=True), (0, deck.top + DECK // 2 - art.height))
        patterns.paint_block(art, kind, inside, corner)
        deck.height = DECK
    stretch(art, sprites.sheet("platform"), deck, (8, 5))
