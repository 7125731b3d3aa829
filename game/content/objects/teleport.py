"""Ways to another place."""

from collections.abc import Iterator, Mapping

from game.api import (
    Box,
    Canvas,
    Effects,
    Entity,
    Link,
    Point,
    StageAccess,
    WorldAccess,
    entity_kind,
)


@entity_kind
class Teleport(Entity):
    """Puts the player at the object `to`, with their velocity."""

    events = ("teleport",)
    point_size = (56, 80)
    link = Link("to", "any object; the feet arrive at its bottom middle", is_path=False)
    draw_order = 25

    def destination(self, stage: StageAccess) -> Point | None:
        return stage.room_near(*self.path[0]) if self.path else None

    def touch(self, world: WorldAccess, box: Box) -> bool:
        return world.just_touched(self) and self.send(world)

    def send(self, world: WorldAccess) -> bool:
        if (place := self.destination(world.stage)) is None:
            return False
        world.put_player(*place)
        # One that the player arrives in must be left before it sends them on.
        for each in world.overlapping(world.player_box, Teleport):
            world.count_as_touched(each)
        world.emit(self.kind, self)
        return True

    def errors(self, stage: StageAccess) -> Iterator[str]:
        if self.path and self.destination(stage) is None:
            yield "it leads into a wall, or off the map. Move its destination into open space."

    def warnings(self, stage: StageAccess) -> Iterator[str]:
        if not self.path:
            yield "it leads nowhere. Pick an object in its property to."
        elif self.box.overlaps(Box.standing(*self.path[0], 1, 1)):
            yield "it leads to itself. Pick another object in its property to."

    def draw(self, canvas: Canvas, world: WorldAccess) -> None:
        box = canvas.box
        canvas.sprite("teleport", box.feet, world.steps // 4)

    def show_event(self, effects: Effects, world: WorldAccess, event: str) -> None:
        """At both ends, since both may be in view."""
        effects.flash("blue")
        for place in (self.box.centre, world.player_box.centre):
            effects.add("warp", place, 20)
            effects.add("sparkle", place, 26, (0, -1), spread=5, count=6, drag=0.9)


@entity_kind
class Door(Teleport):
    """A teleport that waits for up."""

    events = ("door",)

    @classmethod
    def is_meant(cls, properties: Mapping[str, object], constants: Mapping[str, object]) -> bool:
        """Pick an object in its property to."""
        return properties.get("to") not in (None, "", 0)

    def touch(self, world: WorldAccess, box: Box) -> bool:
        return False

    def update(self, world: WorldAccess) -> None:
        if world.interacts(self) and self.send(world):
            world.player.vx = 0.0

    def sprite_tag(self, world: WorldAccess) -> str | None:
        return "on" if world.can_interact(self) else None

    def draw(self, canvas: Canvas, world: WorldAccess) -> None:
        canvas.sprite("door", canvas.box.feet, 1 if self.sprite_tag(world) else 0)

    def draw_in_front(self, canvas: Canvas, world: WorldAccess) -> None:
        if world.can_interact(self):
            canvas.text("{up}", (self.box.centre[0], self.box.top - 12 * canvas.scale))

    def show_event(self, effects: Effects, world: WorldAccess, event: str) -> None:
        effects.flash("slate")
        effects.add("dust_small", world.player_box.feet, 18, spread=2, count=4, drag=0.88)
