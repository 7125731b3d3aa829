"""What a menu needs to know of a game's levels, without the cost of loading them."""

import json
import os
import re
from contextlib import suppress
from pathlib import Path
from xml.etree.ElementTree import ParseError, iterparse

from game.errors import SkidError
from game.files import MEGABYTE, read_bytes
from game.loading.game_folder import Game, bundled_levels, own_game, whole_path
from game.maps.reader.faults import ReadError
from game.maps.reader.sources import Sources
from game.maps.reader.world_file import is_world, placements
from game.replay import read_inputs

ROUTES = "routes"
MAX_JSON_BYTES = 4 * MEGABYTE  # a JSON map must be parsed whole to find its title
SPAWN = re.compile(rb'["/]spawn[".]', re.IGNORECASE)  # as a class, or as a template's file


def route_path(name: str) -> Path:
    """The route of a bundled level."""
    return route_file(own_game(), bundled_levels().get(name, Path(name)))


def route_file(game: Game, level: Path) -> Path:
    return find_route(game.folder / ROUTES, game, level)


def stored_name(folder: Path, game: Game | None, level: Path, suffix: str) -> Path:
    """Where a level's route or picture belongs in a folder of them.

    That is `1.inputs` for `caves/1.tmx`, or `caves/1.tmx.inputs` if another level is named 1 too.
    """
    short = folder / f"{level.stem}{suffix}"
    if not (game and whole_path(level).is_relative_to(root := game.folder.resolve())):
        return short
    long = folder / f"{whole_path(level).relative_to(root)}{suffix}"
    is_shared = len(game.namesakes(level)) > (1 if game.listed(level) else 0)
    return long if is_shared or os.path.lexists(long) else short


def find_route(folder: Path, game: Game | None, level: Path) -> Path:
    """One under the short name that several levels share serves the level that it was made on."""
    own, short = stored_name(folder, game, level, ".inputs"), folder / f"{level.stem}.inputs"
    if game and own != short and not os.path.lexists(own):
        with suppress(SkidError):
            made_on = read_inputs(short).map_name
            if not made_on or game.level_recorded_as(made_on) == game.listed(level):
                return short
    return own


def title_of(level: Path) -> str:
    """A broken map goes by its file's name here, and gets its message when it is opened."""
    with suppress(OSError, SkidError, ReadError, ParseError, ValueError, LookupError, TypeError):
        path = _likely_start(level) if is_world(level) else level
        title = _xml_title(path) if path.suffix.lower() == ".tmx" else _json_title(path)
        return title or level.stem
    return level.stem


def _likely_start(world: Path) -> Path:
    sources = Sources()
    maps = [each.path for each in placements(world, sources)]
    return next((each for each in maps if SPAWN.search(sources.read(each))), maps[0])


def _xml_title(path: Path) -> str | None:
    """Tiled writes a map's properties before its first tileset."""
    with path.open("rb") as file:
        for _, element in iterparse(file, ["start"]):
            if element.tag in ("tileset", "layer", "objectgroup", "imagelayer", "group"):
                break
            if element.tag == "property" and element.get("name") == "title":
                return str(element.get("value", ""))
    return None


def _json_title(path: Path) -> str | None:
    with suppress(RecursionError):
        properties = json.loads(read_bytes(path, MAX_JSON_BYTES))["properties"]
        return next((str(each["value"]) for each in properties if each["name"] == "title"), None)
    return None
