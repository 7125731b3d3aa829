"""What a menu needs to know of a game's levels, without the cost of loading them."""

import json
from contextlib import suppress
from pathlib import Path
from xml.etree.ElementTree import ParseError, iterparse

from game.errors import SkidError
from game.files import MEGABYTE, read_bytes
from game.loading.game_folder import Game, bundled_levels, own_game

MAX_JSON_BYTES = 4 * MEGABYTE  # a JSON map must be parsed whole to find its title


def route_path(name: str) -> Path:
    """The route of a bundled level."""
    return route_file(own_game(), bundled_levels().get(name, Path(name)))


def route_file(game: Game, level: Path) -> Path:
    return game.folder / "routes" / f"{level.stem}.inputs"


def title_of(level: Path) -> str:
    """A broken map goes by its file's name here, and gets its message when it is opened."""
    with suppress(OSError, SkidError, ParseError, ValueError, LookupError, TypeError):
        title = _xml_title(level) if level.suffix.lower() == ".tmx" else _json_title(level)
        return title or level.stem
    return level.stem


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
