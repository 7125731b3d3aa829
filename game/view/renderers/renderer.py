"""The base class of renderers. It is also used as it is, for a kind that has none of its own."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import Any, Generic, TypeVar

from pygame import Rect, Surface, draw

from game.sim.entities.entity import Entity, overrides
from game.sim.physics.geometry import Box
from game.sim.world import World
from game.view import sprites
from game.view.brush import Brush
from game.view.colours import INK, RAMPS
from game.view.effects import Effects
from game.view.text import text

Kind = TypeVar("Kind", bound=Entity)
FRAME_STEPS = 6


class EntityRenderer(Generic[Kind]):
    depth = 75  # 0 is behind all others, and 100 in front
    hud_order = 0  # above 0 for a renderer that adds to the HUD; the lowest is leftmost
    # For a kind that is turned to its `direction`: the way that a game's own sprite points.
    own_art_points: int | None = None
    is_costly = True  # its first drawing is slow, so one is done before play starts
    rising_sounds: tuple[str, ...] = ()  # its effects that climb a scale along a chain

    def draw(self, brush: Brush, entity: Kind, box: Box) -> None:
        """For one that has no tile of its own: the sprite named after its kind, or a box."""
        if entity.kind not in sprites.strips():
            _draw_placeholder(brush, entity, box)
        elif not entity.blocks or entity.is_solid(brush.world):
            brush.sprite(entity.kind, box.feet, brush.world.steps // FRAME_STEPS)

    def draw_parts(self, brush: Brush, entity: Kind) -> None:
        """What shows even when it has a tile of its own, such as its shots."""

    def draw_in_front(self, brush: Brush, entity: Kind) -> None:
        """What covers the hero."""

    def paint_ahead(self, brush: Brush, entity: Kind, area: Box) -> Iterable[object]:
        """Piece by piece, make the slow pictures that it would need to be drawn in that area."""
        return ()

    def is_tile_mirrored(self, brush: Brush, entity: Kind) -> bool:
        return False

    def react(self, effects: Effects, event: str, entity: Kind, world: World) -> None:
        """Make the particles for one of its events."""
        if entity.harmful and world.is_removed(entity) and effects.stand_ins:
            centre = world.box_of(entity).centre
            effects.add(f"{entity.kind}_beaten", centre, 70, (0, -3), gravity=0.45)
        if event not in ("hurt", "die"):
            effects.add("sparkle", world.box_of(entity).centre, 18, spread=3, count=4, drag=0.9)

    def watch(self, effects: Effects, entity: Kind, world: World) -> Iterable[str]:
        """Called in each step while it is in view. Returns the sounds that it makes."""
        return ()

    def hud(self, entities: Sequence[Kind], world: World) -> Iterable[Surface]:
        """Pictures for the HUD's row. It is given all of its kind, in view or not."""
        return ()

    def hud_sounds(self, entities: Sequence[Kind], world: World) -> Iterable[str]:
        """Those that go with its part of the HUD in this step."""
        return ()

    @cached_property
    def watches(self) -> bool:
        return overrides(type(self), EntityRenderer, "watch")

    @cached_property
    def has_front(self) -> bool:
        return overrides(type(self), EntityRenderer, "draw_in_front")


def _draw_placeholder(brush: Brush, entity: Entity, box: Box) -> None:
    """A coloured box with the kind's name on it."""
    left, top = brush.view.to_screen(box.left, box.top)
    right, bottom = brush.view.to_screen(box.right, box.bottom)
    seen = brush.onto.get_rect().inflate(16, 16)  # clipped to this, or a vast one overflows a Rect
    left, top = max(left, seen.left), max(top, seen.top)
    right, bottom = min(right, seen.right), min(bottom, seen.bottom)
    rect = Rect(left, top, max(right - left, 0), max(bottom - top, 0))
    colour = "red" if entity.harmful else "slate" if entity.blocks else "gold"
    hollow = entity.blocks and not entity.is_solid(brush.world)
    draw.rect(brush.onto, RAMPS[colour][1], rect, 4 if hollow else 0, border_radius=4)
    draw.rect(brush.onto, INK, rect, 2, border_radius=4)
    label = text(entity.kind.replace("_", " "))
    brush.onto.blit(label, label.get_rect(midbottom=rect.midtop))


RENDERERS: dict[type[Entity], EntityRenderer[Any]] = {}
PLAIN = EntityRenderer[Entity]()
RendererClass = TypeVar("RendererClass", bound=type[EntityRenderer[Any]])


def renderer_for(kind: type[Entity]) -> Callable[[RendererClass], RendererClass]:
    """A class decorator."""

    def register(cls: RendererClass) -> RendererClass:
        RENDERERS[kind] = cls()
        return cls

    return register


def renderer_of(entity: Entity) -> EntityRenderer[Any]:
    return RENDERERS.get(type(entity), PLAIN)


def nearest_eighth(direction: float) -> int:
    """In degrees, for art that is drawn in eight directions."""
    return round(direction / 45) % 8 * 45
