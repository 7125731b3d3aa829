"""From an object in Tiled to an entity in the level, with its properties checked."""

from collections.abc import Mapping
from functools import cache, lru_cache

from game.config.layers import flatten, nearest_key
from game.config.schema import KEYS
from game.config.values import Allowed, Value
from game.errors import SkidError, nearest
from game.sim.entities import KINDS
from game.sim.entities.entity import properties_of
from game.sim.level import EntityDef
from game.sim.physics.exact import quantize
from game.sim.physics.geometry import Box, Outline, convex_hull
from game.tiled.findings import Findings
from game.tiled.model import MapObject, Properties

ZONE_KEYS = {key: KEYS[key] for key in KEYS if key.partition(".")[0] in ("run", "jump", "air")}


def read_properties(
    kind: str, given: Properties, place: str, findings: Findings
) -> dict[str, Value]:
    known = _known(kind)
    values = {}
    for name, value in flatten(given):
        if (key := name.strip().lower()) in known:
            try:
                values[key] = known[key].read(value, f"{place}: the property {name}")
            except SkidError as error:
                findings.errors.append(str(error))
        elif hint := _hint(kind, key):
            findings.warnings.append(f'{place}: the property "{name}" does nothing. {hint}')
    return values


@cache
def _known(kind: str) -> Mapping[str, Allowed]:
    if kind == "zone":
        return ZONE_KEYS
    return {name: each.allowed for name, each in properties_of(KINDS[kind]).items()}


@lru_cache(maxsize=256)  # every object of a tile has that tile's properties
def _hint(kind: str, name: str) -> str | None:
    known = _known(kind)
    if kind == "zone":
        meant = nearest_key(name)
        return f"Did you mean {meant}?" if meant in known else "A zone sets run, jump and air keys."
    meant = nearest(name, [*known, *["path"] * (kind == "platform")], 0.7)
    return f'Did you mean "{meant}"?' if meant not in (None, name) else None


def placed(
    number: int,
    kind: str,
    source: MapObject,
    by_id: Mapping[int, MapObject],
    place: str,
    findings: Findings,
) -> EntityDef:
    values = read_properties(kind, source.properties, place, findings)
    aim = properties_of(KINDS[kind]).get("direction")
    inherited = source.tile.properties.get("direction") if source.tile else None
    if aim and source.properties.get("direction") == inherited:
        direction = float(values.get("direction", aim.default))
        values["direction"] = turned(direction, *source.flipped, source.rotation)
    if kind == "sign" and source.text:
        values.setdefault("text", source.text)
    outline = source.points
    if source.form in ("ellipse", "capsule") and source.collision:
        outline = source.collision[0]
    if len(convex_hull(outline)) < 3:  # a point or a line takes the kind's own size
        outline = (Box.around(outline).feet,)
    path = _path(source, values, by_id, place, findings) if kind == "platform" else ()
    return EntityDef(number, kind, outline, values, path)


def turned(direction: float, mirrored: bool, upended: bool, clockwise: float = 0) -> float:
    """An object that sets no direction of its own points the way that its picture does."""
    direction = 180 - direction if mirrored else direction
    return quantize(((-direction if upended else direction) - clockwise) % 360)


def path_of(source: MapObject, by_id: Mapping[int, MapObject]) -> MapObject | None:
    """The object that the property `path` refers to, by id or by name."""
    wanted = str(source.properties.get("path", "")).strip()
    if wanted.isdecimal() and len(wanted) < 12:
        return by_id.get(int(wanted))
    return next((each for each in by_id.values() if each.name == wanted), None) if wanted else None


def _path(
    source: MapObject,
    values: Mapping[str, Value],
    by_id: Mapping[int, MapObject],
    place: str,
    findings: Findings,
) -> Outline:
    advice = "Draw a polyline, and pick it in the platform's object property path."
    wanted = source.properties.get("path")
    if wanted in (None, "", 0):  # Tiled saves an unset object property as 0
        if not (values.get("radius_x") or values.get("radius_y")):
            findings.warnings.append(f"{place}: its path is missing, so it stands still. {advice}")
        return ()
    track = path_of(source, by_id)
    if track is None:
        findings.errors.append(f"{place}: its path, object {wanted}, is missing. {advice}")
        return ()
    box = Box.around(track.points)
    if max(box.width, box.height) < 0.01:
        findings.errors.append(f"{place}: its path, object {track.id}, has no length. {advice}")
        return ()
    if track.form == "polyline":
        return track.points
    loop = track.collision[0] if track.form == "ellipse" and track.collision else track.points
    return (*loop, loop[0])
