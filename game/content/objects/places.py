"""Places where the player or the camera moves differently. The engine does the moving."""

from collections.abc import Iterator, Mapping

from game.api import (
    TILE,
    Box,
    Canvas,
    Config,
    Entity,
    StageAccess,
    WorldAccess,
    entity_kind,
    is_upright_box,
    level_tops,
)

RIPPLE_STEPS = 5
CREST, TROUGH = 4, 12  # px at scale 1: how far the ripples' picture reaches above and below
Stretch = tuple[float, float, float, bool]  # left, right, y, and whether it is open to the air


@entity_kind
class Zone(Entity):
    """While the body's centre is inside, its properties override the keys of movement."""

    sets_rules = True
    draw_order, fill_style = 0, "glow"

    def draw(self, canvas: Canvas, world: WorldAccess) -> None:
        canvas.fill()


@entity_kind
class Room(Entity):
    """The camera stays inside it while the player does, and then moves on to the next."""

    point_size = (1280, 720)
    holds_camera = True

    @classmethod
    def is_meant(cls, properties: Mapping[str, object], constants: Mapping[str, object]) -> bool:
        return True

    def draw(self, canvas: Canvas, world: WorldAccess) -> None:
        """Only the camera shows where it is."""


@entity_kind
class Ladder(Entity):
    """Up or down takes hold of it, and climbs. Its top is a one-way floor. It may be a tile."""

    point_size = (32, 128)
    affords = "climb"
    blocks = one_way = True
    draw_order = 5

    def draw(self, canvas: Canvas, world: WorldAccess) -> None:
        box = canvas.box
        tile = TILE * canvas.scale
        width = max(1, round(box.width / tile)) * tile
        whole = Box.standing(*box.feet, width, box.height)
        below_top = min(whole.top + tile, whole.bottom)
        canvas.tiles("ladder_top", whole._replace(bottom=below_top))
        canvas.tiles("ladder", whole._replace(top=below_top))


@entity_kind
class Track(Entity):
    """A polyline that the player runs along at any angle: a loop, a quarter pipe or a rail."""

    affords = "ride"
    draw_order, fill_style = 3, "rail"

    def reach(self, config: Config) -> Box:
        return self.box.padded(config.track.reach, config.track.reach)

    def warnings(self, stage: StageAccess) -> Iterator[str]:
        if len(set(self.path)) < 2:
            yield "it has no length, so it does nothing. Draw it with the polygon tool."

    def draw(self, canvas: Canvas, world: WorldAccess) -> None:
        canvas.fill()


@entity_kind
class Water(Entity):
    """The player swims in it: slower, sinking, with a stroke for each jump. It may be a tile."""

    point_size = (128, 96)
    affords = "swim"
    draw_order, fill_style = 2, "liquid"

    def draw(self, canvas: Canvas, world: WorldAccess) -> None:
        """Behind whatever is in it, so that all stays easy to see."""
        box, is_box = canvas.box, is_upright_box(self.outline)
        if not is_box:
            canvas.fill()
        for left, right, y, is_open in world.stage.cached(self, self._surface):
            trough = min(y + TROUGH * canvas.scale, box.bottom)
            top = trough if is_open else y  # the ripples tint the strip that they cover
            bottom = box.bottom if is_box else trough  # another shape is painted from there down
            if top < bottom:  # from the map's corner, so that neighbouring pools join up
                canvas.tiles("water", Box(left, top, right, bottom), origin=(0, 0))

    def draw_in_front(self, canvas: Canvas, world: WorldAccess) -> None:
        for left, right, y, is_open in world.stage.cached(self, self._surface):
            if is_open:
                top, bottom = y - CREST * canvas.scale, y + TROUGH * canvas.scale
                ripples = Box(left, top, right, min(bottom, self.box.bottom))
                canvas.tiles("water_surface", ripples, canvas.tick // RIPPLE_STEPS, (0, top))

    def _surface(self, stage: StageAccess) -> list[Stretch]:
        return [each for top in level_tops(self.outline) for each in _stretches(top, stage)]


def _stretches(box: Box, stage: StageAccess) -> list[Stretch]:
    """A top edge, cut into parts that are open to the air and parts under water or rock."""
    above = Box(box.left, box.top - 1, box.right, box.top - 0.5)
    pools = (each.outline for each in stage.entities_within(above) if isinstance(each, Water))
    near = map(Box.around, filter(is_upright_box, (*pools, *stage.solids_within(above))))
    covers = sorted(
        (max(each.left, box.left), min(each.right, box.right))
        for each in near
        if each.overlaps(above)
    )

    def parts() -> Iterator[tuple[float, float, bool]]:
        reached = box.left
        for left, right in covers:
            yield reached, left, True
            yield max(left, reached), right, False
            reached = max(reached, right)
        yield reached, box.right, True

    return [(left, right, box.top, is_open) for left, right, is_open in parts() if left < right]
