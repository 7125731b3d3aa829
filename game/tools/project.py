"""The files that teach Tiled our classes, made from the table of entities."""

import json
import re
from collections.abc import Sequence
from textwrap import wrap
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from game.config.layers import defaults
from game.config.values import Value, spell, unquoted
from game.files import LEVELS
from game.sim.entities import KINDS, PLAIN_KINDS
from game.sim.entities.properties import properties_of
from game.sim.physics.geometry import Point
from game.sim.world import all_events
from game.tiled.dressing_marks import DRESSING_MARKS
from game.tiled.entities import zone_keys
from game.tiled.words import class_names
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
    tileset = ElementTree.parse(LEVELS / "tilesets" / "things.tsx").getroot()
    templates = {kind: _template(kind, tileset) for kind in (*class_names(), *DRESSING_MARKS)}
    for kind in (kind for kind, cls in KINDS.items() if cls.is_line):
        templates[kind] = _line_template(kind, RAIL)
        if KINDS[kind].affords == "ride":
            templates |= {name: _line_template(kind, line) for name, line in SHAPES.items()}
    return files | {f"templates/{name}.tx": encoded_xml(each) for name, each in templates.items()}


def members(kind: str) -> list[tuple[str, str, Value]]:
    """Each property's name, type in Tiled and default."""
    if kind not in KINDS:
        return []
    if KINDS[kind].sets_rules:
        return [(key, TILED_TYPES[each.kind], defaults()[key]) for key, each in zone_keys().items()]
    known, link = properties_of(KINDS[kind]), KINDS[kind].link
    typed = [(name, TILED_TYPES[each.allowed.kind], each.default) for name, each in known.items()]
    return [(link.name, "object", 0), *typed] if link else typed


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
        SubElement(entry, "property", name=name, type=type_name, default=unquoted(value))
    return entry


def template_of(kind: str) -> bytes:
    """A box, of the size that one placed as a point would have."""
    root, (width, height) = Element("template"), KINDS[kind].point_size
    SubElement(root, "object", type=kind, width=f"{width:g}", height=f"{height:g}")
    return encoded_xml(root)


def _template(kind: str, tileset: Element) -> Element:
    """The kind's tile where it has one, else a box."""
    root = Element("template")
    tile = tileset.find(f"tile[@type='{kind}']")
    image = None if tile is None else tile.find("image")
    if kind in KINDS and KINDS[kind].merges:
        width, height = KINDS[kind].point_size
        SubElement(root, "object", type=kind, width=f"{width:g}", height=f"{height:g}")
    elif tile is None or image is None:
        SubElement(
            root, "object", type=kind, width="128", height="128" if _is_region(kind) else "32"
        )
    else:
        SubElement(root, "tileset", firstgid="1", source="../tilesets/things.tsx")
        size = {side: image.attrib[side] for side in ("width", "height")}
        SubElement(root, "object", {"type": kind, "gid": str(int(tile.attrib["id"]) + 1), **size})
    return root


def _line_template(kind: str, line: Sequence[Point]) -> Element:
    root = Element("template")
    points = " ".join(f"{round(x, 1) + 0:g},{round(y, 1) + 0:g}" for x, y in line)
    SubElement(SubElement(root, "object", type=kind), "polyline", points=points)
    return root


def encoded_json(project: dict[str, Any]) -> bytes:
    return (json.dumps(project, indent=1) + "\n").encode()


def encoded_xml(root: Element) -> bytes:
    ElementTree.indent(root, " ")
    text: bytes = ElementTree.tostring(root, "UTF-8", xml_declaration=True)
    return text + b"\n"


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


if __name__ == "__main__":  # brings the checkout into step with the table
    for path, data in project_files(PORTABLE_PYTHON).items():
        (LEVELS / path).write_bytes(data)
    manual = LEVELS.parent / "docs" / "levels.md"
    manual.write_bytes(with_class_table(manual.read_text(encoding="utf-8")).encode())
