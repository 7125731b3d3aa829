"""What the player touches in a step, in order along the path taken."""

from operator import itemgetter
from typing import TYPE_CHECKING

from game.sim.entities.entity import Entity
from game.sim.physics.contacts import box_contact, hull_contact, place_on
from game.sim.physics.geometry import Box
from game.sim.physics.hull import Hull
from game.sim.scatter import LooseRing

if TYPE_CHECKING:
    from game.sim.world import World

Contact = tuple[float, Entity | LooseRing | None, Box]  # when, what (None is hazard terrain), where


def touch_along_path(
    world: "World", entities: list[Entity], hazards: list[Hull], carried: int
) -> None:
    """The first `carried` legs of the path were a platform's doing, so cannot be taken back."""
    touched = []
    for when, what, box in sorted(_contacts(world, entities, hazards), key=itemgetter(0)):
        if isinstance(what, LooseRing):
            world.catch(what)
            continue
        turned_back = world.hurt(box) if what is None else what.touch(world, box)
        if what:
            touched.append(what.id)
        if turned_back:
            # The rest of the move never happened, nor did the wall or the floor at its end.
            world.player.x, world.player.y = place_on(world.path, max(when, carried))
            world.events[:] = [event for event in world.events if event not in ("land", "bump")]
        if turned_back or world.finished:
            break
    world.was_touching = tuple(touched)


def _contacts(world: "World", entities: list[Entity], hazards: list[Hull]) -> list[Contact]:
    stage, path, body = world.stage, world.path, world.rules.body
    if len(path) == 1:
        path.append(path[0])
    feet = Box.around(path)
    half = body.width / 2
    swept = Box(feet.left - half, feet.top - body.height, feet.right + half, feet.bottom)
    boxes: list[tuple[Entity | LooseRing, Box]] = [
        (entity, box)
        for entity in entities
        if entity.id not in world.gone
        for box in entity.touchable(stage, world.steps, swept)
        if box.overlaps(swept)
    ]
    rules = world.rules.rings
    boxes += [
        (ring, Box.standing(ring.motion.x, ring.motion.y, rules.size, rules.size))
        for ring in world.loose_rings
        if ring.age >= rules.catch_steps
    ]
    found: list[Contact] = [
        (when, what, box)
        for what, box in boxes
        if (when := box_contact(path, box, body)) is not None
    ]
    for hull in hazards:
        if hull.box.overlaps(feet) and (when := hull_contact(path, hull)) is not None:
            found.append((when, None, hull.box))
    return found
