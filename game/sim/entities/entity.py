"""What every object has. An entity never changes: what happens to it is kept by the world."""

from collections.abc import Mapping, Sequence
from dataclasses import Field, dataclass, fields
from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Self, cast

from game.config.schema import Config
from game.config.values import Allowed, Value
from game.sim.level import EntityDef
from game.sim.physics.geometry import Box, Outline, Point

if TYPE_CHECKING:
    from game.sim.stage import Stage
    from game.sim.world import World

SPEED = Allowed(float, 0, 1000, scaled=True)
DEGREES = Allowed(float, -360, 720)
DISTANCE = Allowed(float, 0, 100_000)  # geometry, which never scales


class Property(NamedTuple):
    allowed: Allowed
    meaning: str
    default: Value


@dataclass(frozen=True, eq=False, kw_only=True)
class Entity:
    """A field that is `Annotated` is a property to set in Tiled.

    Its default is part of the map format, since Tiled does not save it. Never change one.
    """

    id: int
    kind: str
    box: Box
    outline: Outline
    path: Outline
    settings: Mapping[str, Value]  # all its properties, as they were given

    point_size: ClassVar[Point] = (32, 32)  # of one that is placed as a point

    @classmethod
    def of(cls, placed: EntityDef, scale: float) -> Self:
        box = Box.around(placed.outline)
        if not (box.width or box.height):
            box = cls.box_for_point(*box.feet, scale)
        values: dict[str, Any] = {}
        for name, (allowed, _, default) in properties_of(cls).items():
            value = placed.properties.get(name, default)
            values[name] = float(value) * scale if allowed.scaled else value
        return cls(
            id=placed.id,
            kind=placed.kind,
            box=box,
            outline=placed.outline if len(placed.outline) > 2 else box.corners(),
            path=placed.path,
            settings=placed.properties,
            **values,
        )

    @classmethod
    def box_for_point(cls, x: float, y: float, scale: float) -> Box:
        width, height = cls.point_size
        return Box.standing(x, y, width * scale, height * scale)

    def reach(self, config: Config) -> Box:
        """Round every place where it can ever be."""
        return self.box

    def box_at(self, stage: "Stage", step: int) -> Box:
        return self.box

    def touchable(self, stage: "Stage", step: int, area: Box) -> Sequence[Box]:
        """Where it can be touched in the course of this step. Only `area` is of interest."""
        return (self.box,)

    def touch(self, world: "World", box: Box) -> bool:
        """Act on the player. True if that turns them back, so that their path ends here."""
        return False


def properties_of(kind: type[Entity]) -> Mapping[str, Property]:
    return _annotated(fields(kind))


@cache
def _annotated(fields: tuple[Field[Any], ...]) -> Mapping[str, Property]:
    return {
        field.name: Property(notes[0], notes[1], cast(Value, field.default))
        for field in fields
        if (notes := getattr(field.type, "__metadata__", None))
    }
