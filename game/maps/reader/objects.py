"""An object layer's objects."""

from xml.etree.ElementTree import Element

from game.maps.model import MapObject, TextStyle
from game.maps.reader import limits
from game.maps.reader.attributes import (
    choice,
    class_name,
    colour,
    flag,
    inherit,
    integer,
    opacity,
    read_properties,
)
from game.maps.reader.faults import quoted
from game.maps.reader.flips import FLAG_BITS, Flips
from game.maps.reader.palette import Palette, Pick
from game.maps.reader.shapes import ObjectShape, corners, read_shape
from game.maps.reader.templates import Instance
from game.sim.physics.geometry import Outline, Point

_NO_TEXT, _UNFLIPPED = TextStyle(), Flips()


def object_place(element: Element) -> str:
    number = element.get("id", "")
    return f"object {number if number.isdecimal() and len(number) < 12 else quoted(number)}"


def read_object(
    instance: Instance, offset: Point, palette: Palette, quota: limits.Quota
) -> MapObject:
    element = instance.element
    shape = read_shape(element, offset)
    pick = palette.pick(instance.gid, instance.numbered_by) if instance.gid & ~FLAG_BITS else None
    tile = palette.tile(Pick(pick.tileset, pick.id, _UNFLIPPED)) if pick else None
    text = element.find("text")
    points, collision, picture_corners = (
        _of_tile(shape, pick) if pick else (shape.points(), shape.collision(), ())
    )
    return MapObject(
        id=integer(element, "id"),
        name=element.get("name", ""),
        class_name=class_name(element) or (tile.class_name if tile else ""),
        properties=inherit(
            quota, tile.properties if tile else {}, instance.inherited, read_properties(element)
        ),
        form="tile" if tile else shape.form,
        points=points,
        rotation=shape.rotation,
        collision=collision,
        visible=flag(element, "visible", True),
        opacity=opacity(element),
        tile=tile,
        flipped=(pick.flips.across, pick.flips.down) if pick else (False, False),
        text="" if text is None else text.text or "",
        text_style=_NO_TEXT if text is None else _text_style(text),
        anchor=shape.anchor,
        frames=palette.frames(pick) if pick else (),
        picture_corners=picture_corners,
    )


def _of_tile(shape: ObjectShape, pick: Pick) -> tuple[Outline, tuple[Outline, ...], Outline]:
    """Its box, collision and picture. The box hangs from its position as its tileset says."""
    tileset = pick.tileset
    own_width, own_height = tileset.size(pick.id)
    width, height = shape.size[0] or own_width, shape.size[1] or own_height
    left, top = -width * tileset.alignment[0], -height * tileset.alignment[1]
    picture, collision = tileset.boxed(pick.id, pick.flips, (width, height))

    def placed(outline: Outline) -> Outline:
        return shape.place([(left + x, top + y) for x, y in outline])

    box = placed(corners(0, 0, width, height))
    picture_corners = box if picture == (0, 0, width, height) else placed(corners(*picture))
    return box, tuple(map(placed, collision)) or (box,), picture_corners


def _text_style(text: Element) -> TextStyle:
    return TextStyle(
        size=integer(text, "pixelsize", TextStyle.size, 1, limits.FONT_SIZE),
        colour=colour(text, "color") or TextStyle.colour,
        wrap=flag(text, "wrap"),
        bold=flag(text, "bold"),
        italic=flag(text, "italic"),
        underline=flag(text, "underline"),
        strikeout=flag(text, "strikeout"),
        across=choice(text, "halign", ("left", "center", "right")),
        down=choice(text, "valign", ("top", "center", "bottom")),
    )
