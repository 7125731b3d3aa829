"""What is wrong or doubtful in a map, worded so that the place can be found in Tiled."""

from dataclasses import dataclass, field

from game.maps.model import Layer, Map, MapObject
from game.sim.physics.geometry import Point


@dataclass
class Findings:
    errors: list[str] = field(default_factory=list)  # each stops play
    warnings: list[str] = field(default_factory=list)

    def forgiving(self) -> "Findings":
        """A view of these in which an error is only a warning."""
        return Findings(errors=self.warnings, warnings=self.warnings)


def map_place(tiled: Map) -> str:
    return tiled.name or "the map"


def layer_place(layer: Layer) -> str:
    return (f"{layer.map_name}, " if layer.map_name else "") + f'layer "{layer.name}"'


def object_place(layer: Layer, source: MapObject) -> str:
    label = source.class_name or source.name
    return f"{layer_place(layer)}, object {source.id}" + (f" ({label[:40]})" if label else "")


def cell_of(feet: Point, tiled: Map) -> str:
    """The cell that the feet stand in, as Tiled's status bar gives it."""
    x, y = feet[0], feet[1] - 1
    part = tiled.map_at(x, y)
    (left, top), (width, height) = part.origin, part.tile_size
    cell = f"{(x - left) // width:.0f},{(y - top) // height:.0f}"
    return f"{cell} of {part.name}" if part.name else cell


def cell_place(layer: Layer, column: int, row: int) -> str:
    return f"{layer_place(layer)}, cell {column},{row}"
