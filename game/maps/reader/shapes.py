"""The geometry of one object, on a layer or in a tile's collision editor."""

import math
from collections.abc import Iterable
from typing import NamedTuple, cast
from xml.etree.ElementTree import Element

from pytmx import pytmx

from game.maps.model import Form
from game.maps.reader.attributes import number
from game.maps.reader.faults import RESAVE, ReadError
from game.maps.reader.limits import FARTHEST
from game.sim.physics.geometry import Outline, Point

FORMS = "ellipse", "capsule", "point", "polygon", "polyline", "text"
_SIDES_PER_QUARTER = 6
_DECIMALS = 8  # so that a quarter turn leaves edges exactly level


class ObjectShape(NamedTuple):
    form: Form
    anchor: Point
    size: Point
    rotation: float
    path: Outline  # a polygon's or a polyline's points, from the anchor

    def place(self, points: Iterable[Point]) -> Outline:
        """Points measured from the anchor, turned with the object and put where it is."""
        if self.rotation:
            turning = [pytmx.Point(*point) for point in points]
            turned = pytmx.rotate(turning, pytmx.Point(0, 0), self.rotation)
            points = [(round(x, _DECIMALS), round(y, _DECIMALS)) for x, y in turned]
        left, top = self.anchor
        return tuple([(left + x, top + y) for x, y in points])

    def points(self) -> Outline:
        if self.form == "point":
            return (self.anchor,)
        return self.place(self.path or corners(0, 0, *self.size))

    def collision(self) -> tuple[Outline, ...]:
        width, height = self.size
        if self.form == "polygon":
            return (self.points(),) if len(set(self.path)) > 2 else ()
        if self.form in ("point", "polyline", "text") or not (width and height):
            return ()
        if self.form == "ellipse":
            return (self.place(_rounded(width, height, width / 2, height / 2)),)
        if self.form == "capsule":
            radius = math.copysign(min(abs(width), abs(height)) / 2, width)
            return (self.place(_rounded(width, height, radius, math.copysign(radius, height))),)
        return (self.points(),)


def read_shape(element: Element, offset: Point = (0, 0)) -> ObjectShape:
    size = number(element, "width", 0.0), number(element, "height", 0.0)
    rotation, marker = number(element, "rotation", 0.0), form_element(element)
    form = cast(Form, "rectangle" if marker is None else marker.tag)
    path = _path(marker) if marker is not None and form in ("polygon", "polyline") else ()
    anchor = (number(element, "x") + offset[0], number(element, "y") + offset[1])
    return ObjectShape(form, anchor, size, rotation, path)


def _path(marker: Element) -> Outline:
    pairs = (each.split(",") for each in marker.get("points", "").split() or ["0,0"])
    try:
        path = tuple((float(x), float(y)) for x, y in pairs)
        if not all(abs(x) <= FARTHEST and abs(y) <= FARTHEST for x, y in path):
            raise ValueError
    except ValueError:
        raise ReadError(
            f"its points should be pairs of numbers within {FARTHEST:,} of it. {RESAVE}"
        ) from None
    return path


def form_element(element: Element) -> Element | None:
    return next((child for child in element if child.tag in FORMS), None)


def point_count(element: Element) -> int:
    """How many points it has of its own, without reading them."""
    marker = form_element(element)
    return 0 if marker is None else marker.get("points", "").count(",")


def corners(left: float, top: float, width: float, height: float) -> Outline:
    return (left, top), (left + width, top), (left + width, top + height), (left, top + height)


def _rounded(width: float, height: float, radius_x: float, radius_y: float) -> Outline:
    """A box with its corners rounded off, clockwise."""
    centres = corners(radius_x, radius_y, width - 2 * radius_x, height - 2 * radius_y)
    points = []
    for quarter, (x, y) in enumerate(centres, start=2):
        for step in range(_SIDES_PER_QUARTER + 1):
            angle = (quarter + step / _SIDES_PER_QUARTER) * math.pi / 2
            point = (x + radius_x * math.cos(angle), y + radius_y * math.sin(angle))
            points.append((round(point[0], _DECIMALS), round(point[1], _DECIMALS)))
    return tuple(dict.fromkeys(points))
