"""levels/tilesets/things.tsx: a picture of each kind of object, for designers to place in Tiled."""

from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from pygame import Surface, image, transform

from ..pixels import canvas
from .sprite import Sprite


class Entry(NamedTuple):
    file: str
    kind: str
    picture: Surface
    direction: float | None = None


def entries(sprites: dict[str, Sprite]) -> list[Entry]:
    """An entry's place here is its tile's id, which maps store: add new ones at the end."""

    def crop(name: str, width: int, height: int, frame: int = 0) -> Surface:
        """The hit box: a standing sprite keeps its feet, and any other its middle."""
        art, (x, y) = sprites[name].frames[frame], sprites[name].anchor
        top = y - (height if y > art.height * 0.8 else height // 2)
        out = canvas(width, height)
        out.blit(art, (width // 2 - x, -top))
        return out

    short, platform = sprites["platform"].frames[0], canvas(64, 12)
    platform.blits([(short, (x, 0), (8, 0, 16, 12)) for x in (8, 24, 40)])
    platform.blits([(short, (0, 0), (0, 0, 8, 12)), (short, (56, 0), (24, 0, 8, 12))])
    bars, gate = sprites["gate_gold"].frames[0], canvas(16, 64)
    for y, row in ((0, 0), (48, 16), (8, 8), (24, 8), (40, 8)):
        gate.blits([(bars, (x, y), (column, row, 8, 16)) for x, column in ((0, 0), (8, 24))])
    gate.blit(crop("badge_gold", 16, 20), (0, 22))
    crumble = canvas(48, 16)
    crumble.blits([(clod, (16 * i, 0)) for i, clod in enumerate(sprites["crumble"].frames)])
    return [
        Entry("spawn", "spawn", crop("hero_idle", 24, 38)),
        Entry("goal", "goal", crop("goal", 64, 80)),
        Entry("checkpoint", "checkpoint", crop("checkpoint", 16, 48)),
        Entry("ring", "ring", crop("ring", 16, 16)),
        Entry("sign", "sign", crop("sign", 24, 26)),
        Entry("spring", "spring", crop("spring_90", 16, 16)),
        Entry("booster", "booster", crop("booster_0", 32, 16)),
        Entry("platform", "platform", platform),
        Entry("breakable", "breakable", crop("breakable_fill", 32, 48)),
        Entry("walker", "walker", transform.flip(crop("walker", 24, 16), True, False)),
        Entry("cannon", "cannon", crop("cannon", 24, 16, frame=8)),
        Entry("hazard", "hazard", crop("hazard", 16, 16)),
        Entry("spring_left", "spring", crop("spring_180", 16, 16), 180),
        Entry("spring_right", "spring", crop("spring_0", 16, 16), 0),
        Entry("booster_left", "booster", crop("booster_180", 32, 16), 180),
        Entry("cannon_right", "cannon", crop("cannon", 24, 16), 0),
        Entry("spring_up_right", "spring", crop("spring_45", 16, 16), 45),
        Entry("spring_up_left", "spring", crop("spring_135", 16, 16), 135),
        Entry("spring_down", "spring", crop("spring_270", 16, 16), 270),
        Entry("key", "key", crop("key_gold", 16, 24)),
        Entry("switch", "switch", crop("switch_gold", 28, 28)),
        Entry("gate", "gate", gate),
        Entry("crumble", "crumble", crumble),
        Entry("conveyor", "conveyor", crop("conveyor", 48, 16)),
        Entry("teleport", "teleport", crop("teleport", 28, 40)),
        Entry("carrot", "carrot", crop("carrot", 16, 24)),
        Entry("flyer", "flyer", crop("flyer", 24, 18)),
        Entry("spiky", "spiky", transform.flip(crop("spiky", 24, 26), True, False)),
        Entry("chaser", "chaser", transform.flip(crop("chaser", 24, 20), True, False)),
        Entry("pursuer", "pursuer", crop("pursuer", 128, 96)),
        Entry("boss", "boss", crop("boss_smug", 56, 48)),
        Entry("heart", "heart", crop("heart", 16, 16)),
        Entry("item", "item", crop("item", 16, 16)),
        Entry("powerup", "powerup", crop("powerup", 24, 24)),
        Entry("crate", "crate", crop("crate", 16, 16)),
        Entry("door", "door", crop("door", 28, 40)),
        Entry("npc", "npc", crop("npc", 40, 28)),
        Entry("rival", "rival", crop("tortoise_idle", 40, 46)),
    ]


def write(sprites: dict[str, Sprite], folder: Path) -> None:
    tiles = [e._replace(picture=transform.scale_by(e.picture, 2)) for e in entries(sprites)]
    (folder / "things").mkdir(parents=True, exist_ok=True)
    root = ElementTree.Element("tileset", version="1.8", tiledversion="1.8.2", name="things")
    root.set("tilewidth", str(max(tile.picture.width for tile in tiles)))
    root.set("tileheight", str(max(tile.picture.height for tile in tiles)))
    root.attrib |= {"tilecount": str(len(tiles)), "columns": "0"}
    add = ElementTree.SubElement
    add(root, "grid", orientation="orthogonal", width="1", height="1")
    for number, (file, kind, picture, direction) in enumerate(tiles):
        source = f"things/{file}.png"
        image.save(picture, folder / source)
        tile = add(root, "tile", id=str(number), type=kind)
        properties = add(tile, "properties")
        if direction is not None:
            add(properties, "property", name="direction", type="float", value=str(direction))
        add(properties, "property", name="sprite", type="bool", value="true")
        add(tile, "image", width=str(picture.width), height=str(picture.height), source=source)
    ElementTree.indent(root, " ")
    text = ElementTree.tostring(root, "UTF-8", xml_declaration=True)
    (folder / "things.tsx").write_bytes(text + b"\n")
