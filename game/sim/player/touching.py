"""What the player touches and stands on in a step."""

from collections.abc import Iterator, Sequence
from operator import itemgetter

from game.sim.entities.entity import Entity, WorldAccess
from game.sim.physics.contacts import box_contact, hull_contact
from game.sim.physics.geometry import Box
from game.sim.physics.hull import Hull
from game.sim.scatter import LooseRing
from game.sim.walls import Walls

# When along the path (see `box_contact`), with what (None is hazard terrain), and where.
Contact = tuple[float, Entity | LooseRing | None, Box]
PRESS = 0.01  # px: feet that would be inside a floor if they were this much lower are on it


def contacts(
    world: WorldAccess,
    triggers: Sequence[tuple[Entity, Box]],
    hazards: Sequence[Hull],
    loose_rings: Sequence[LooseRing],
) -> list[Contact]:
    """In order along the path taken."""
    path, body = world.path, world.rules.body
    feet = Box.around(path)
    half = body.width / 2
    swept = Box(feet.left - half, feet.top - body.height, feet.right + half, feet.bottom)
    left, top, right, bottom = swept
    boxes: list[tuple[Entity | LooseRing, Box]] = [
        (entity, box)
        for entity, (x0, y0, x1, y1) in triggers
        if x0 <= right
        and left <= x1
        and y0 <= bottom
        and top <= y1
        and not world.is_removed(entity)
        for box in entity.hitboxes(world, swept)
        if box.overlaps(swept)
    ]
    if loose_rings:
        tuning = world.rules.rings
        boxes += [
            (ring, Box.standing(ring.motion.x, ring.motion.y, tuning.size, tuning.size))
            for ring in loose_rings
            if ring.age >= tuning.catch_steps
        ]
    found: list[Contact] = []
    for what, box in boxes:
        if (when := box_contact(path, box, body.width, body.height)) is not None:
            found.append((when, what, box))
    for hull in hazards:
        if hull.box.overlaps(feet) and (when := hull_contact(path, hull)) is not None:
            found.append((when, None, hull.box))
    found.sort(key=itemgetter(0))
    return found


def stood_on(world: WorldAccess, walls: Walls) -> Iterator[Entity]:
    """Anywhere along the path, so that no speed skips a floor."""
    pressed = [(x, y + PRESS) for x, y in world.path]
    hulls: dict[int | None, Hull] = {hull.owner: hull for hull in walls.hulls}
    for entity in walls.nearby.floors:
        hull = hulls.get(entity.id)
        if hull and hull_contact(pressed, hull) is not None and not hull.contains(*world.path[0]):
            yield entity
