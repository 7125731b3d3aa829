"""Flattens groups, handing their values down to their layers."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from game.tiled.model import Layer
from game.tiled.reader import limits
from game.tiled.reader.attributes import colour, flag, opacity, pair
from game.tiled.reader.faults import ReadError, quoted, within
from game.tiled.reader.properties import inherit, read_properties

_TAGS = ("layer", "objectgroup", "imagelayer", "group")
_WHITE = (255, 255, 255, 255)
_TOP = Layer("", "", {}, (), offset=(0, 0), opacity=1, visible=True, tint=_WHITE, parallax=(1, 1))


def layer_place(name: str) -> str:
    return f"layer {quoted(name)}"


def flatten(
    parent: Element, quota: limits.Quota, group: Layer = _TOP
) -> Iterator[tuple[Element, Layer]]:
    """Each layer's element and what all layers have, back to front."""
    for element in parent:
        if element.tag not in _TAGS:
            continue
        quota.spend(limits.LAYERS)
        with within(layer_place(element.get("name", ""))):
            layer = _inside(group, element, quota)
        if element.tag == "group":
            yield from flatten(element, quota, layer)
        else:
            yield element, layer


def _inside(group: Layer, element: Element, quota: limits.Quota) -> Layer:
    groups = () if group is _TOP else (*group.groups, group.name)
    limits.NESTING.check(len(groups))
    # Early versions of Tiled placed an image layer by x and y.
    placed_by_xy = element.tag == "imagelayer" and "offsetx" not in element.attrib
    x, y = pair(element, "offset")
    if placed_by_xy and not y:
        x, y = pair(element, "")
    factor_x, factor_y = pair(element, "parallax", 1)
    parallax = (group.parallax[0] * factor_x, group.parallax[1] * factor_y)
    if max(map(abs, parallax)) > limits.FARTHEST:
        raise ReadError("with its groups', its parallax factor is too large. Lower it in Tiled.")
    tint = colour(element, "tintcolor") or _WHITE
    red, green, blue, alpha = (round(a * b / 255) for a, b in zip(tint, group.tint, strict=True))
    return Layer(
        name=element.get("name", ""),
        class_name=element.get("class") or group.class_name,
        properties=inherit(quota, group.properties, read_properties(element)),
        groups=groups,
        offset=(group.offset[0] + x, group.offset[1] + y),
        opacity=group.opacity * opacity(element),
        visible=group.visible and flag(element, "visible", True),
        tint=(red, green, blue, alpha),
        parallax=parallax,
        blend=element.get("mode") or "normal",
    )
