"""Terrain objects that have no tile to show, sorted by how they are filled."""

from collections import defaultdict

from game.art.sprites import PIXEL
from game.loading.loader import LoadedLevel
from game.maps.model import MapObject, ObjectLayer, Tile
from game.maps.plain_rules import bool_property, kind_of
from game.sim.level import Level
from game.sim.physics.geometry import Box, Outline, encloses, is_upright_box
from game.sim.physics.shapes import Shape
from game.view.objects.fills import Fill

MAX_SPIKE_HEIGHT = 48  # px at scale 1; a thicker hazard is a block with teeth all round


def wants_sprite(tile: Tile | None) -> bool:
    """Our own tiles are only for Tiled to show."""
    return tile is None or bool(bool_property(tile.properties, "sprite"))


def stretched_spikes(loaded: LoadedLevel) -> list[MapObject]:
    """Our spikes tile, pulled wide: it should repeat, where Tiled would smear it."""
    return [
        each
        for layer in loaded.map.layers
        if isinstance(layer, ObjectLayer) and layer.visible and layer.parallax == (1, 1)
        for each in layer.objects
        if each.tile and each.visible and wants_sprite(each.tile) and kind_of(each) == "hazard"
        if is_upright_box(each.points) and (box := Box.around(each.points)).width > box.height
    ]


def terrain_fills(loaded: LoadedLevel) -> list[Fill]:
    """A look draws all but the hazards itself."""
    scale = loaded.config.scale
    by_kind: dict[str, list[Outline]] = defaultdict(list)
    spikes = [
        Shape(Box.around(each.points).corners(), "hazard") for each in stretched_spikes(loaded)
    ]
    for outline, material in (*loaded.contents.bare_terrain, *spikes):
        box, kind = Box.around(outline), str(material)
        if kind != "hazard" and loaded.looks[loaded.map.map_at(*box.centre).name]:
            continue
        if kind == "hazard" and is_upright_box(outline) and box.height <= MAX_SPIKE_HEIGHT * scale:
            kind = "hanging_spikes" if _hangs(box, loaded.stage.level) else "spikes"
        by_kind[kind].append(outline)
    back_to_front = sorted(by_kind, key=lambda kind: kind == "solid")
    return [Fill(kind, by_kind[kind], 1 / (PIXEL * scale)) for kind in back_to_front]


def _hangs(box: Box, level: Level) -> bool:
    def solid_at(y: float) -> bool:
        x = box.centre[0]
        shapes = level.shapes_within(Box(x, y, x, y))
        return any(made == "solid" and encloses(outline, x, y) for outline, made in shapes)

    return solid_at(box.top - 1) and not solid_at(box.bottom + 1)
