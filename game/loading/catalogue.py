"""The bundled levels, as a menu lists them, without the cost of loading them."""

import re
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import ParseError, iterparse

from game.config.schema import STEPS_PER_SECOND
from game.files import LEVELS
from game.loading.game_folder import bundled_levels

MEDALS = "gold", "silver", "bronze"


class Entry(NamedTuple):
    name: str
    properties: Mapping[str, str]

    @property
    def title(self) -> str:
        return self.properties.get("title") or self.name


@cache
def catalogue() -> list[Entry]:
    return [Entry(name, _map_properties(path)) for name, path in bundled_levels().items()]


def route_path(name: str) -> Path:
    return LEVELS / "routes" / f"{name}.inputs"


def medal_steps(properties: Mapping[str, object]) -> dict[str, int]:
    """The time to beat for each medal that the map has, the best first."""
    seconds = {medal: str(properties.get(medal, "")) for medal in MEDALS}
    return {
        medal: round(float(text) * STEPS_PER_SECOND)
        for medal, text in seconds.items()
        if re.fullmatch(r"\d{1,6}(\.\d*)?", text)
    }


def medal_for(steps: int, properties: Mapping[str, object]) -> str | None:
    return next((medal for medal, most in medal_steps(properties).items() if steps <= most), None)


def _map_properties(path: Path) -> dict[str, str]:
    """Tiled writes them before the first tileset. A broken map gets its message when opened."""
    found = {}
    with suppress(ParseError), path.open("rb") as file:
        for _, element in iterparse(file, ["start"]):
            if element.tag in ("tileset", "layer"):
                break
            if element.tag == "property":
                found[element.get("name", "")] = element.get("value", "")
    return found
