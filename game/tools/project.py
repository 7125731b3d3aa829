"""The files that teach Tiled our classes, and the manual's table of them, made from the kinds."""

import json
import math
import re
from collections.abc import Sequence
from textwrap import wrap
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from game.config.layers import defaults
from game.config.values import Value, spell
from game.files import LEVELS
from game.maps.entities import constants_of
from game.maps.plain_rules import DRESSING_MARKS, class_names
from game.sim.entities import KINDS, PLAIN_KINDS
from game.sim.entities.properties import properties_of
from game.sim.physics.geometry import Point
from game.sim.world import all_events

PROJECT, OBJECT_TYPES = "skid.tiled-project", "objecttypes.xml"
RUN_SKID = "-P -m game"  # -P keeps a file beside the map from being imported in place of Skid's own
TILED_TYPES = {bool: "bool", int: "int", float: "float", str: "string"}
COLOURS = {"hazard": "#f5483f", "solid": "#9ca2c4", "one_way": "#c2834f"}
COLOUR, REGION_COLOUR = "#ffcb35", "#2ba3c4"
COMMANDS = {"Play": "F5", "Check": "F6", "Solve": "F7", "Playtest": "F8"}
# In the repository no interpreter has a path that holds on every machine, so uv finds it.
PORTABLE_PYTHON = "uv", "run", "python"
# Templates of tracks. Each starts on the ground, at (0, 0).
RAIL = (0, 0), (128, 0), (256, -32), (384, -32)
RADIUS = 144  # px
LEAD_IN = 96  # px of level track, so that an end is easy to run into
SIDES = 48  # of a whole circle


def project_files(python: Sequence[str]) -> dict[str, bytes]:
    """By path. `python` is the command that starts the interpreter."""
    types = Element("objecttypes")
    types.extend(map(object_type, class_names()))
    files = {PROJECT: encoded_json(_project(python)), OBJECT_TYPES: encoded_xml(types)}
    things = ElementTree.parse(LEVELS / "tilesets" / "things.tsx").getroot()
    kinds = *class_names(), *DRESSING_MARKS
    templates = {kind: template(kind, things, "tilesets/things.tsx") for kind in kinds}
    tracks = {
        "loop": _loop(),
        "quarter_pipe": _quarter_pipe(1),
        "quarter_pipe_left": _quarter_pipe(-1),
    }
    for kind in (kind for kind, cls in KINDS.items() if cls.is_line and cls.affords == "ride"):
        templates |= {name: _line_template(kind, line) for name, line in tracks.items()}
    return files | {f"templates/{name}.tx": encoded_xml(each) for name, each in templates.items()}


def members(kind: str) -> list[tuple[str, str, Value]]:
    """Each property's name, type in Tiled and default."""
    if kind not in KINDS:
        return []
    known, link = properties_of(KINDS[kind]), KINDS[kind].link
    typed = [member(name, each.default, each.allowed.kind) for name, each in known.items()]
    typed += [member(key, defaults()[key], each.kind) for key, each in constants_of(kind).items()]
    return [(link.name, "object", 0), *typed] if link else typed


def member(name: str, default: Value, of_type: type) -> tuple[str, str, Value]:
    """JSON has no number for inf, so such a member is text. Skid reads a number from text too."""
    if isinstance(default, float) and not math.isfinite(default):
        return name, "string", str(default)
    return name, TILED_TYPES[of_type], default


def _is_region(kind: str) -> bool:
    if kind in DRESSING_MARKS:
        return True
    cls = KINDS.get(kind)
    return bool(cls and (cls.sets_rules or cls.affords or cls.holds_camera) and not cls.pickup)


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


def _loop() -> list[Point]:
    """It moves on by two tiles as it goes round, so that the way in and the way out can be seen."""
    turns = [math.tau * side / SIDES for side in range(SIDES + 1)]
    round_it = [
        (LEAD_IN + RADIUS * math.sin(turn) + 64 * turn / math.tau, RADIUS * (math.cos(turn) - 1))
        for turn in turns
    ]
    return [(0, 0), *round_it, (2 * LEAD_IN + 64, 0)]


def _quarter_pipe(way: int) -> list[Point]:
    """Three tiles of level track, a curve, and a tile straight up, 6 tiles high in all."""
    turns = [math.tau * side / SIDES for side in range(SIDES // 4 + 1)]
    curve = [(LEAD_IN + 160 * math.sin(turn), 160 * (math.cos(turn) - 1)) for turn in turns]
    line = [(0, 0), *curve, (LEAD_IN + 160, -192)]
    return [(x * way, y) for x, y in line]


def with_class_table(page: str) -> str:
    """The designer's manual, with its table of classes up to date."""
    rows = ["| class | is | properties, with their defaults |", "| --- | --- | --- |"]
    rows += [f"| `{kind}` | {meaning} | |" for kind, meaning in PLAIN_KINDS.items()]
    for kind, entity in KINDS.items():
        listed = [f"`{entity.link.name}`: {entity.link.meaning}"] if entity.link else []
        for name, (_, meaning, default) in properties_of(entity).items():
            listed.append(f"`{name} = {spell(default)}`: {meaning}")
        rows.append(f"| `{kind}` | {entity.__doc__} | {'<br>'.join(listed)} |")
    rows += [
        "",
        "A step reports what happened as events, whose names are also those of the sounds:",
    ]
    rows += wrap(f"`{' '.join(all_events())}`", 100)
    table = r"(<!-- classes.*?\n).*?(<!-- end)"
    return re.sub(table, lambda m: m[1] + "\n".join(["", *rows, "", m[2]]), page, flags=re.DOTALL)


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
