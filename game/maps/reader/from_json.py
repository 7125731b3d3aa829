"""Tiled's JSON, of any version, to the tree that the same file has as XML."""

import json
import sys
from array import array
from base64 import b64encode
from typing import Any, TypeAlias
from xml.etree.ElementTree import Element, SubElement

from game.maps.reader import limits
from game.maps.reader.faults import RESAVE, ReadError, quoted, within

Fields: TypeAlias = dict[str, Any]

_FIELDS_IN_A_RECORD = 20  # at most
_LAYER_TAGS = {"tilelayer": "layer"}
_PROPERTY_TYPES = {bool: "bool", int: "int", float: "float", dict: "class", list: "list"}


def parse_json(data: bytes, kind: str) -> Element:
    # Counting bytes refuses a huge file long before parsing it could.
    limits.ELEMENTS.check(containers := data.count(b"{") + data.count(b"["))
    limits.CELLS.check(data.count(b",") - _FIELDS_IN_A_RECORD * containers)
    try:
        fields = json.loads(data)
    except json.JSONDecodeError as error:
        cause = f"this is not a whole Tiled file in JSON ({error.msg})."
        raise ReadError(f"{cause} {RESAVE}", f"line {error.lineno}") from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise ReadError("the text is not UTF-8. Save it as UTF-8.", f"line {line}") from None
    except ValueError:
        raise ReadError(f"it holds a number with thousands of digits. {RESAVE}") from None
    except RecursionError:
        raise ReadError(
            f"too large: its nesting is far past the limit of {limits.NESTING.maximum} levels. "
            + limits.NESTING.advice
        ) from None
    if not isinstance(fields, dict):
        return Element("list")
    if fields.get("type", kind) != kind:
        return Element(_text(fields["type"]))
    return {"map": _map, "tileset": _tileset, "template": _template}[kind](fields)


def _map(fields: Fields) -> Element:
    limits.OBJECTS.check(_count_objects(fields, 0))
    root = _element("map", fields)
    root.extend([_tileset(each) for each in _records(fields, "tilesets")])
    root.extend([_layer(each, 0) for each in _records(fields, "layers")])
    return root


def _count_objects(fields: Fields, depth: int) -> int:
    limits.NESTING.check(depth - 1)  # the map itself is no level
    inside = (_count_objects(each, depth + 1) for each in _records(fields, "layers"))
    return len(_records(fields, "objects")) + sum(inside)


def _template(fields: Fields) -> Element:
    root = Element("template")
    if "tileset" in fields:
        root.append(_tileset(_record(fields, "tileset")))
    if "object" in fields:
        root.append(_object(_record(fields, "object")))
    return root


def _tileset(fields: Fields) -> Element:
    tileset = _element("tileset", fields)
    tileset.append(_element("tileoffset", _record(fields, "tileoffset")))
    for each in _tile_records(fields):
        tile = _element("tile", each)
        SubElement(tile, "animation").extend(
            [_element("frame", frame) for frame in _records(each, "animation")]
        )
        if "objectgroup" in each:
            tile.append(_layer(_record(each, "objectgroup") | {"type": "objectgroup"}, 0))
        tileset.append(tile)
    return tileset


def _tile_records(tileset: Fields) -> list[Fields]:
    if isinstance(tileset.get("tiles"), list):
        return _records(tileset, "tiles")
    # Before Tiled 1.2, a tile's data stood in three tables, each keyed by its id.
    tiles = _record(tileset, "tiles")
    values, types = _record(tileset, "tileproperties"), _record(tileset, "tilepropertytypes")
    return [
        _record(tiles, key)
        | {"id": key, "properties": _record(values, key), "propertytypes": _record(types, key)}
        for key in tiles | values
    ]


def _layer(fields: Fields, depth: int) -> Element:
    limits.NESTING.check(depth)
    kind = _text(fields.get("type", ""))
    children = [_layer(each, depth + 1) for each in _records(fields, "layers")]
    with within(f"layer {quoted(_text(fields.get('name', '')))}"):
        layer = _element(_LAYER_TAGS.get(kind, kind), fields)
        layer.extend(children)
        layer.extend([_object(each) for each in _records(fields, "objects")])
        if kind == "tilelayer":
            layer.append(_data(fields))
    return layer


def _data(layer: Fields) -> Element:
    data = Element("data", encoding="base64")
    if layer.get("encoding") == "base64":
        data.set("compression", _text(layer.get("compression", "")))
    data.text = _base64(layer.get("data", ""))
    for each in _records(layer, "chunks"):
        chunk = _element("chunk", each)
        chunk.text = _base64(each.get("data", ""))
        data.append(chunk)
    return data


def _base64(cells: Any) -> str:
    if isinstance(cells, str):
        return cells
    try:
        numbers = array("I", cells or [])
    except (TypeError, OverflowError):
        raise ReadError(f"its data holds something that is not a tile's number. {RESAVE}") from None
    if sys.byteorder == "big":
        numbers.byteswap()
    return b64encode(numbers).decode()


def _object(fields: Fields) -> Element:
    element = _element("object", fields)
    for form in ("ellipse", "capsule", "point"):
        if fields.get(form):
            SubElement(element, form)
    for form in ("polygon", "polyline"):
        if form in fields:
            points = (
                ",".join(_text(each.get(axis, 0)) for axis in "xy")
                for each in _records(fields, form)
            )
            SubElement(element, form, points=" ".join(points))
    if "text" in fields:
        text = _element("text", _record(fields, "text"))
        text.text = text.get("text")
        element.append(text)
    return element


def _element(tag: str, fields: Fields) -> Element:
    """The plain fields as attributes, with the properties and the image, which many have."""
    element = Element(tag)
    for name, value in fields.items():
        if name != "data" and isinstance(value, str | int | float):
            element.set(name, _text(value))
    if source := element.get("image"):
        SubElement(element, "image", source=source, trans=element.get("transparentcolor", ""))
    if isinstance(fields.get("properties"), dict):  # before Tiled 1.2
        element.append(_members(fields["properties"], _record(fields, "propertytypes"), 0))
    elif records := _records(fields, "properties"):
        SubElement(element, "properties").extend(
            [_property("property", each, 0) for each in records]
        )
    return element


def _members(values: Fields, types: Fields, depth: int) -> Element:
    members = Element("properties")
    for name, value in values.items():
        fields = {"name": name, "value": value, "type": types.get(name)}
        members.append(_property("property", fields, depth))
    return members


def _property(tag: str, fields: Fields, depth: int) -> Element:
    limits.NESTING.check(depth)
    value = fields.get("value")
    kind = fields.get("type") or _PROPERTY_TYPES.get(type(value), "string")
    element = Element(tag, name=_text(fields.get("name", "")), type=_text(kind))
    if isinstance(value, dict):
        element.append(_members(value, {}, depth + 1))
    elif isinstance(value, list):
        for item in value:
            typed = isinstance(item, dict) and "value" in item
            element.append(_property("item", item if typed else {"value": item}, depth + 1))
    elif value is not None:
        element.set("value", _text(value))
    return element


def _text(value: Any) -> str:
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, list | dict):
        raise ReadError(f"a list or a table stands where a word should. {RESAVE}")
    return str(value).encode(errors="replace").decode()  # JSON can hold half a character


def _record(fields: Fields, name: str) -> Fields:
    value = fields.get(name) or {}
    if not isinstance(value, dict):
        raise ReadError(f"{quoted(name)} should be a JSON object. {RESAVE}")
    return value


def _records(fields: Fields, name: str) -> list[Fields]:
    value = fields.get(name) or []
    if not isinstance(value, list) or not all(isinstance(each, dict) for each in value):
        raise ReadError(f"{quoted(name)} should be a list of JSON objects. {RESAVE}")
    return value
