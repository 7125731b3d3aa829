"""The files that teach Tiled our classes, made from the table of entities."""

import json
import math
from collections.abc import Sequence
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from game.config.layers import defaults
from game.config.values import Value, spell
from game.files import LEVELS
from game.maps.entities import zone_keys
from game.maps.plain_rules import DRESSING_MARKS, class_names
from game.sim.entities import KINDS
from game.sim.entities.properties import properties_of
from game.sim.physics.geometry import Point
from game.tools.class_table import with_class_table
from game.tools.track_shapes import RAIL, SHAPES

PROJECT, OBJECT_TYPES = "skid.tiled-project", "objecttypes.xml"
RUN_SKID = "-P -m game"  # -P keeps a file beside the map from being imported in place of Skid's own
TILED_TYPES = {bool: "bool", int: "int", float: "float", str: "string"}
COLOURS = {"hazard": "#f5483f", "solid": "#9ca2c4", "one_way": "#c2834f"}
COLOUR, REGION_COLOUR = "#ffcb35", "#2ba3c4"
COMMANDS = {"Play": "F5", "Check": "F6", "Solve": "F7", "Playtest": "F8"}
# In the repository no interpreter has a path that holds on every machine, so uv finds it.
PORTABLE_PYTHON = "uv", "run", "python"


def project_files(python: Sequence[str]) -> dict[str, bytes]:
    """By path. `python` is the command that starts the interpreter."""
    files = {
        PROJECT: encoded_json(_project(python)),
        OBJECT_TYPES: encoded_xml(_object_types()),
    }
    things = ElementTree.parse(LEVELS / "tilesets" / "things.tsx").getroot()
    kinds = *class_names(), *DRESSING_MARKS
    templates = {kind: template(kind, things, "tilesets/things.tsx") for kind in kinds}
    for kind in (kind for kind, cls in KINDS.items() if cls.is_line and cls.affords == "ride"):
        templates |= {name: _line_template(kind, line) for name, line in SHAPES.items()}
    return files | {f"templates/{name}.tx": encoded_xml(each) for name, each in templates.items()}


def members(kind: str) -> list[tuple[str, str, Value]]:
    """Each property's name, type in Tiled and default."""
    if kind not in KINDS:
        return []
    if KINDS[kind].sets_rules:
        return [member(key, defaults()[key], each.kind) for key, each in zone_keys().items()]
    known, link = properties_of(KINDS[kind]), KINDS[kind].link
    typed = [member(name, each.default, each.allowed.kind) for name, each in known.items()]
    return [(link.name, "object", 0), *typed] if link else typed


def member(name: str, default: Value, of_type: type) -> tuple[str, str, Value]:
    """JSON has no number for inf, so such a member is text. Skid reads a number from text too."""
    if isinstance(default, float) and not math.isfinite(default):
        return name, "string", str(default)
    return name, TILED_TYPES[of_type], default


def _is_region(kind: str) -> bool:
    if kind in DRESSING_MARKS:
        return True
    return kind in KINDS and bool(KINDS[kind].sets_rules or KINDS[kind].affords)


def _colour(kind: str) -> str:
    return REGION_COLOUR if _is_region(kind) else COLOURS.get(kind, COLOUR)


def _project(python: Sequence[str]) -> dict[str, object]:
    commands = [
        {
            "name": f"{name} in Skid",
            "command": python[0],
            "arguments": " ".join([*python[1:], RUN_SKID, name.lower(), "%mapfile"]),
            "workingDirectory": "%projectpath",
            "shortcut": shortcut,
            "enabled": True,
            "saveBeforeExecute": True,
            "showOutput": True,
        }
        for name, shortcut in COMMANDS.items()
    ]
    return {
        "folders": ["."],
        "commands": commands,
        "objectTypesFile": OBJECT_TYPES,  # where Tiled 1.8 looks for the classes
        "propertyTypes": property_types(class_names()),
    }


def property_types(kinds: Sequence[str]) -> list[dict[str, Any]]:
    """From 1.9, Tiled imports objecttypes.xml over each class of the same name that objects or
    tiles may use. So layers have a class of their own by each name, which it leaves alone.
    """
    uses = [(kind, use) for use in (["object", "tile"], ["layer"]) for kind in kinds]
    return [
        {
            "id": number,
            "name": kind,
            "type": "class",
            "color": _colour(kind),
            "useAs": use,
            "members": [{"name": n, "type": t, "value": value} for n, t, value in members(kind)],
        }
        for number, (kind, use) in enumerate(uses, 1)
    ]


def _object_types() -> Element:
    root = Element("objecttypes")
    root.extend(map(object_type, class_names()))
    return root


def object_type(kind: str) -> Element:
    entry = Element("objecttype", name=kind, color=_colour(kind))
    for name, type_name, value in members(kind):
        default = value if isinstance(value, str) else spell(value)
        SubElement(entry, "property", name=name, type=type_name, default=default)
    return entry


def _box_template(kind: str, width: float, height: float) -> Element:
    root = Element("template")
    SubElement(root, "object", type=kind, width=f"{width:g}", height=f"{height:g}")
    return root


def template(kind: str, tileset: Element, source: str) -> Element:
    """A line, else the kind's tile if the tileset at `source` has one, else a box."""
    if kind in KINDS and KINDS[kind].is_line:
        return _line_template(kind, RAIL)
    if kind in KINDS and KINDS[kind].merges:
        return _box_template(kind, *KINDS[kind].point_size)
    tile = tileset.find(f"tile[@type='{kind}']")
    image = None if tile is None else tile.find("image")
    if tile is None or image is None:
        return _box_template(kind, 128, 128 if _is_region(kind) else 32)
    root = Element("template")
    SubElement(root, "tileset", firstgid="1", source=f"../{source}")
    size = {side: image.attrib[side] for side in ("width", "height")}
    SubElement(root, "object", {"type": kind, "gid": str(int(tile.attrib["id"]) + 1), **size})
    return root


def _line_template(kind: str, line: Sequence[Point]) -> Element:
    root = Element("template")
    points = " ".join(f"{round(x, 1) + 0:g},{round(y, 1) + 0:g}" for x, y in line)
    SubElement(SubElement(root, "object", type=kind), "polyline", points=points)
    return root


def encoded_json(project: dict[str, Any]) -> bytes:
    return (json.dumps(project, indent=1, allow_nan=False) + "\n").encode()


def encoded_xml(root: Element) -> bytes:
    ElementTree.indent(root, " ")
    text: bytes = ElementTree.tostring(root, "UTF-8", xml_declaration=True)
    return text + b"\n"


if __name__ == "__main__":  # brings the checkout into step with the table
    for path, data in project_files(PORTABLE_PYTHON).items():
        (LEVELS / path).write_bytes(data)
    manual = LEVELS.parent / "docs" / "levels.md"
    manual.write_bytes(with_class_table(manual.read_text(encoding="utf-8")).encode())
