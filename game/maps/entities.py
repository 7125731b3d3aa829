"""From an object in Tiled to an entity in the level, with its properties checked."""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from itertools import islice

from game.config.layers import flatten, nearest_key
from game.config.schema import KEYS
from game.config.values import Allowed, Value
from game.errors import SkidError, nearest
from game.maps.findings import Findings
from game.maps.model import Layer, Map, MapObject, ObjectLayer, Properties
from game.sim.entities import KINDS
from game.sim.entities.entity import Entity
from game.sim.entities.inspection import overrides
from game.sim.entities.properties import Link, properties_of
from game.sim.level import EntityDef
from game.sim.physics.exact import quantize
from game.sim.physics.geometry import Box, Outline, convex_hull

# These sections describe the body or the whole level, so they cannot change from place to place.
LEVEL_WIDE = "body", "hurt", "rings", "enemies", "world", "camera"


def zone_keys() -> dict[str, Allowed]:
    return {key: KEYS[key] for key in KEYS if key.partition(".")[0] not in LEVEL_WIDE}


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


def constants_of(kind: str) -> dict[str, Allowed]:
    """Those that it may set. One that is taken by touch may also change the hearts."""
    if not KINDS[kind].sets_rules:
        return {}
    is_taken = overrides(KINDS[kind], Entity, "touch")
    return zone_keys() | ({"hurt.hearts": KEYS["hurt.hearts"]} if is_taken else {})


def _known(kind: str) -> Mapping[str, Allowed]:
    own = {name: each.allowed for name, each in properties_of(KINDS[kind]).items()}
    return own | constants_of(kind)


@lru_cache(maxsize=256)  # every object of a tile has that tile's properties
def _hint(kind: str, name: str) -> str | None:
    known = _known(kind)
    if name == "sprite":  # which Skid's templates have
        return None
    if KINDS[kind].sets_rules:
        meant = nearest(name, list(properties_of(KINDS[kind])), 0.7) or nearest_key(name)
        return (
            f"Did you mean {meant}?"
            if meant in known
            else f"A {kind} sets the keys of movement, such as air.gravity."
        )
    link = KINDS[kind].link
    meant = nearest(name, [*known, link.name] if link else known, 0.7)
    return f'Did you mean "{meant}"?' if meant not in (None, name) else None


class LinkTargets:
    """The objects that a property can refer to. Ids repeat in a world, so each map has its own."""

    def __init__(self, tiled: Map) -> None:
        self._by_id: dict[tuple[str, int], MapObject] = {}
        self._by_name: dict[str, dict[str, MapObject]] = defaultdict(dict)  # each map's first
        for layer in tiled.layers:
            for each in layer.objects if isinstance(layer, ObjectLayer) else ():
                self._by_id[layer.map_name, each.id] = each
                self._by_name[each.name].setdefault(layer.map_name, each)

    def find(self, layer: Layer, source: MapObject, link: Link) -> dict[str, MapObject]:
        """By the names of their maps. Its own map goes first, but twins lead to each other."""
        wanted, own = str(source.properties.get(link.name, "")).strip(), layer.map_name
        if wanted.isdecimal() and len(wanted) < 12:
            target = self._by_id.get((own, int(wanted)))
            return {own: target} if target else {}
        named = self._by_name.get(wanted, {}) if wanted else {}
        others = {name: each for name, each in named.items() if each.points is not source.points}
        return {own: others[own]} if own in others else others or named


def entity_def(
    number: int,
    kind: str,
    source: MapObject,
    targets: Mapping[str, MapObject],
    place: str,
    findings: Findings,
) -> EntityDef:
    values = read_properties(kind, source.properties, place, findings)
    aim = properties_of(KINDS[kind]).get("direction")
    inherited = source.tile.properties.get("direction") if source.tile else None
    if aim and source.properties.get("direction") == inherited:
        direction = float(values.get("direction", aim.default))
        values["direction"] = turned(direction, *source.flipped, source.rotation)
    if "text" in properties_of(KINDS[kind]) and source.text:
        values.setdefault("text", source.text)
    outline = source.points
    if source.form in ("ellipse", "capsule") and source.collision:
        outline = source.collision[0]
    if len(convex_hull(outline)) < 3:  # a point or a line takes the kind's own size
        outline = (Box.around(outline).feet,)
    path: Outline = ()
    if KINDS[kind].is_line:
        outline = path = _line(source)
    elif link := KINDS[kind].link:
        path = _linked_points(source, link, targets, place, findings)
    return EntityDef(number, kind, outline, values, path)


def turned(direction: float, mirrored: bool, upended: bool, clockwise: float = 0) -> float:
    """An object that sets no direction of its own points the way that its picture does."""
    direction = 180 - direction if mirrored else direction
    return quantize(((-direction if upended else direction) - clockwise) % 360)


def _linked_points(
    source: MapObject, link: Link, targets: Mapping[str, MapObject], place: str, findings: Findings
) -> Outline:
    wanted = source.properties.get(link.name)
    if wanted in (None, "", 0):  # Tiled saves an unset object property as 0
        return ()
    advice = f"{'Draw a polyline' if link.is_path else 'Place a point'}, and pick it in the "
    advice += f"object property {link.name}."
    target = next(iter(targets.values()), None)
    if len(targets) > 1:
        findings.errors.append(
            f'{place}: its {link.name}, "{wanted}", names an object in both '
            f"{' and '.join(islice(targets, 2))}. Rename one of them."
        )
    if target is None:
        findings.errors.append(f"{place}: its {link.name}, object {wanted}, is missing. {advice}")
        return ()
    box = Box.around(target.points)
    if not link.is_path:
        return (box.feet,)
    if max(box.width, box.height) < 0.01:
        findings.errors.append(
            f"{place}: its {link.name}, object {target.id}, has no length. {advice}"
        )
        return ()
    return _line(target)


def _line(source: MapObject) -> Outline:
    """A closed shape ends where it starts."""
    if source.form == "polyline":
        return source.points
    loop = source.collision[0] if source.form == "ellipse" and source.collision else source.points
    return (*loop, loop[0])
