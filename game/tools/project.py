"""The files that teach Tiled our classes, made from the table of entities."""

import json
import re
from collections.abc import Sequence
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from game.config.layers import defaults
from game.config.values import Value, spell, unquoted
from game.files import LEVELS
from game.sim.entities import KINDS, PLAIN_KINDS
from game.sim.entities.entity import properties_of
from game.tiled.entities import ZONE_KEYS
from game.tiled.words import CLASSES

TILED_TYPES = {bool: "bool", int: "int", float: "float", str: "string"}
COLOURS = {"hazard": "#f5483f", "zone": "#2ba3c4", "solid": "#9ca2c4", "one_way": "#c2834f"}
COLOUR = "#ffcb35"
COMMANDS = {"Play": "F5", "Check": "F6", "Solve": "F7"}
# In the repository no interpreter has a path that holds on every machine, so uv finds it.
PORTABLE_PYTHON = "uv", "run", "python"


def project_files(python: Sequence[str]) -> dict[str, bytes]:
    """By path. `python` is the command that starts the interpreter."""
    files = {
        "skid.tiled-project": (json.dumps(_project(python), indent=1) + "\n").encode(),
        "objecttypes.xml": _xml(_object_types()),
    }
    tileset = ElementTree.parse(LEVELS / "tilesets" / "things.tsx").getroot()
    return files | {f"templates/{kind}.tx": _xml(_template(kind, tileset)) for kind in CLASSES}


def members(kind: str) -> list[tuple[str, str, Value]]:
    """Each property's name, type in Tiled and default."""
    if kind == "zone":
        return [(key, TILED_TYPES[each.kind], defaults()[key]) for key, each in ZONE_KEYS.items()]
    known = properties_of(KINDS[kind]) if kind in KINDS else {}
    typed = [(name, TILED_TYPES[each.allowed.kind], each.default) for name, each in known.items()]
    return [("path", "object", 0), *typed] if kind == "platform" else typed


def _project(python: Sequence[str]) -> dict[str, object]:
    commands = [
        {
            "name": f"{name} in Skid",
            "command": python[0],
            # -P keeps a file beside the map from being imported in place of Skid's own.
            "arguments": " ".join([*python[1:], "-P -m game", name.lower(), "%mapfile"]),
            "workingDirectory": "%projectpath",
            "shortcut": shortcut,
            "enabled": True,
            "saveBeforeExecute": True,
            "showOutput": True,
        }
        for name, shortcut in COMMANDS.items()
    ]
    classes = [
        {
            "id": number,
            "name": kind,
            "type": "class",
            "color": COLOURS.get(kind, COLOUR),
            "useAs": ["object", "tile", "layer"],
            "members": [{"name": n, "type": t, "value": value} for n, t, value in members(kind)],
        }
        for number, kind in enumerate(CLASSES, 1)
    ]
    return {
        "folders": ["."],
        "commands": commands,
        "objectTypesFile": "objecttypes.xml",  # where Tiled 1.8 looks for the classes
        "propertyTypes": classes,
    }


def _object_types() -> Element:
    root = Element("objecttypes")
    for kind in CLASSES:
        entry = SubElement(root, "objecttype", name=kind, color=COLOURS.get(kind, COLOUR))
        for name, type_name, value in members(kind):
            SubElement(entry, "property", name=name, type=type_name, default=unquoted(value))
    return root


def _template(kind: str, tileset: Element) -> Element:
    """The kind's tile where it has one, else a box."""
    root = Element("template")
    tile = tileset.find(f"tile[@type='{kind}']")
    image = None if tile is None else tile.find("image")
    if tile is None or image is None:
        SubElement(root, "object", type=kind, width="128", height="128" if kind == "zone" else "32")
    else:
        SubElement(root, "tileset", firstgid="1", source="../tilesets/things.tsx")
        size = {side: image.attrib[side] for side in ("width", "height")}
        SubElement(root, "object", {"type": kind, "gid": str(int(tile.attrib["id"]) + 1), **size})
    return root


def _xml(root: Element) -> bytes:
    ElementTree.indent(root, " ")
    text: bytes = ElementTree.tostring(root, "UTF-8", xml_declaration=True)
    return text + b"\n"


def with_class_table(page: str) -> str:
    """The designer's manual, with its table of classes up to date."""
    rows = ["| class | is | properties, with their defaults |", "| --- | --- | --- |"]
    rows += [f"| `{kind}` | {meaning} | |" for kind, meaning in PLAIN_KINDS.items()]
    for kind, entity in KINDS.items():
        listed = ["`path`: a polyline or polygon object"] * (kind == "platform")
        for name, (_, meaning, default) in properties_of(entity).items():
            listed.append(f"`{name} = {spell(default)}`: {meaning}")
        rows.append(f"| `{kind}` | {entity.__doc__} | {'<br>'.join(listed)} |")
    table = r"(<!-- classes.*?\n).*?(<!-- end)"
    return re.sub(table, lambda m: m[1] + "\n".join(["", *rows, "", m[2]]), page, flags=re.DOTALL)


if __name__ == "__main__":  # brings the checkout into step with the table
    for path, data in project_files(PORTABLE_PYTHON).items():
        (LEVELS / path).write_bytes(data)
    manual = LEVELS.parent / "docs" / "levels.md"
    manual.write_bytes(with_class_table(manual.read_text(encoding="utf-8")).encode())
