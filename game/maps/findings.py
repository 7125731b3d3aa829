"""What is wrong or doubtful in a map, worded so that the place can be found in Tiled."""

from dataclasses import dataclass, field

from game.maps.model import Layer, MapObject
from game.sim.physics.geometry import Point


@dataclass
class Findings:
    errors: list[str] = field(default_factory=list)  # each stops play
    warnings: list[str] = field(default_factory=list)

    def forgiving(self) -> "Findings":
        """A view of these in which an error is only a warning."""
        return Findings(errors=self.warnings, warnings=self.warnings)


def object_place(layer: Layer, source: MapObject) -> str:
    label = source.class_name or source.name
    return f'layer "{layer.name}", object {source.id}' + (f" ({label[:40]})" if label else "")


def cell_of(feet: Point, tile_size: Point) -> str:
    """The cell that the feet stand in, as Tiled's status bar gives it."""
    return f"{feet[0] // tile_size[0]:.0f},{(feet[1] - 1) // tile_size[1]:.0f}"


def cell_place(layer: Layer, column: int, row: int) -> str:
    return f'layer "{layer.name}", cell {column},{row}'
