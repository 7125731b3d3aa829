"""What is taken by touch."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Self

from game.api import (
    Allowed,
    Box,
    Canvas,
    Effects,
    Entity,
    Hud,
    StageAccess,
    WorldAccess,
    entity_kind,
)

MAX_IN_ROW = 5  # carrots in the HUD; more are shown as a count


@entity_kind
class Ring(Entity):
    """Health: a hit scatters the rings, and a hit with none is a death."""

    events = ("ring",)
    opens_way = False
    draw_order = 80

    @classmethod
    def box_for_point(cls, x: float, y: float, scale: float) -> Box:
        """The point is its centre."""
        box = super().box_for_point(x, y, scale)
        return box.moved(0, box.height / 2)

    def touch(self, world: WorldAccess, box: Box) -> None:
        world.rings += 1
        world.remove(self)
        world.emit("ring", self)

    def draw(self, canvas: Canvas, world: WorldAccess) -> None:
        """Each is a little behind its neighbour, so that a turn ripples along a row."""
        box = canvas.box
        behind = int(box.left / canvas.scale // 48)
        canvas.sprite("ring", box.centre, canvas.tick // 5 - behind, box)

    def show_event(self, effects: Effects, world: WorldAccess, event: str) -> None:
        centre, vx = self.box.centre, world.impact_velocity[0] / effects.scale
        effects.add("sparkle", centre, 20, (vx / 4, -1), drag=0.9)
        effects.add("sparkle", centre, 13, (vx / 3, 0), spread=3.5, count=2, drag=0.9)


class Pickup(Entity):
    """It bobs, and sparkles when it is taken."""

    point_size = (32, 48)
    draw_order = 85

    def draw(self, canvas: Canvas, world: WorldAccess) -> None:
        x, y = canvas.box.centre
        bob = round(1.6 * math.sin(world.steps / 14)) * 2 * canvas.scale
        canvas.sprite(self.picture(world), (x, y + bob), world.steps // 5)

    def picture(self, world: WorldAccess) -> str:
        return self.kind

    def show_event(self, effects: Effects, world: WorldAccess, event: str) -> None:
        centre, vx = self.box.centre, world.impact_velocity[0] / effects.scale
        effects.add("impact", centre, 15)
        effects.add("sparkle", centre, 32, (vx / 3, -1), spread=6, count=10, drag=0.9)


@entity_kind
class Carrot(Pickup):
    """A prize. It is kept through deaths, and saved at the goal."""

    events = ("carrot",)
    lasts = "run"
    prize = True
    hud_name = "carrots"

    def touch(self, world: WorldAccess, box: Box) -> None:
        world.remove(self)
        world.emit("carrot", self)

    def warnings(self, stage: StageAccess) -> Iterator[str]:
        for other in stage.entities_within(self.box):
            if other.prize and other.box == self.box and other.id < self.id:
                yield f"it lies exactly on object {other.id}, and both count. Delete one of them."
                break

    @classmethod
    def draw_hud(cls, hud: Hud, world: WorldAccess, entities: Sequence[Self]) -> None:
        """From left to right as in the level, so that a gap says where to look."""
        if len(entities) > MAX_IN_ROW:
            hud.sprite("carrot")
            hud.text(f"{sum(map(world.is_removed, entities))}/{len(entities)}", "gold")
            return
        for each in sorted(entities, key=lambda each: each.box.left):
            hud.sprite("carrot" if world.is_removed(each) else "empty_carrot")


@entity_kind
class Heart(Pickup):
    """Gives a heart back. A player who has them all leaves it lying."""

    events = ("heart",)
    point_size = (32, 32)
    opens_way = harmful = False

    @classmethod
    def is_meant(cls, properties: Mapping[str, object], constants: Mapping[str, object]) -> bool:
        """Set hurt.hearts."""
        return bool(constants["hurt.hearts"])

    def touch(self, world: WorldAccess, box: Box) -> None:
        if world.player.hearts < world.rules.hurt.hearts:
            world.player.hearts += 1
            world.remove(self)
            world.emit("heart", self)


@entity_kind
class Item(Pickup):
    """Adds `amount` to its `variable`, and stays taken for as long as that lasts."""

    variable: Annotated[str, "a name, which a gate's signal or the HUD can use"] = ""
    amount: Annotated[int, Allowed(int, -1_000_000, 1_000_000), "what it adds"] = 1

    events = ("item",)
    point_size = (32, 32)
    opens_way = False  # its variable counts instead, where something waits for that

    @classmethod
    def is_meant(cls, properties: Mapping[str, object], constants: Mapping[str, object]) -> bool:
        """Give it a variable."""
        return bool(str(properties.get("variable", "")).strip())

    def touch(self, world: WorldAccess, box: Box) -> None:
        world.set_var(self.variable, world.var(self.variable) + self.amount)
        world.remove(self, world.stage.variable_lasts(self.variable))
        world.emit("item", self)

    def most_added(self) -> float:
        return max(self.amount, 0)

    def progress(self, world: WorldAccess) -> None:
        return None


@entity_kind
class Powerup(Pickup):
    """From its touch to the end of the run, its properties override constants, as a zone's do."""

    keep: Annotated[bool, "to the end of the game"] = False
    optional: Annotated[bool, "`playtest` does not mind a run that goes without it"] = False
    text: Annotated[str, "what it says when it is taken"] = ""

    events = ("powerup",)
    point_size = (48, 48)
    lasts = "run"
    sets_rules = pickup = True

    @classmethod
    def is_meant(cls, properties: Mapping[str, object], constants: Mapping[str, object]) -> bool:
        """Give it a constant, such as dash.speed."""
        return any(name in constants for name in properties)

    def touch(self, world: WorldAccess, box: Box) -> None:
        world.grant({key: value for key, value in self.settings.items() if "." in key}, self.keep)
        world.remove(self)
        world.emit("powerup", self)
        world.say(self.text)

    def show_event(self, effects: Effects, world: WorldAccess, event: str) -> None:
        super().show_event(effects, world, event)
        effects.flash("gold")
        effects.hit_stop(6)
