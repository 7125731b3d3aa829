"""What the level select shows of one level. A game may store these, to spare it the loading."""

import json
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from pygame import Rect, Surface, transform

from game.app.saves.format import RecordKey
from game.app.saves.records import LevelRecords
from game.art.sheets import read_picture
from game.art.sprites import PIXEL
from game.errors import SkidError
from game.files import MEGABYTE, read_bytes
from game.loading.catalogue import route_file, stored_name
from game.loading.game_folder import Game
from game.loading.medals import MEDALS, ROUTE_MEDAL
from game.sim.world import World
from game.view.camera import HEIGHT, WIDTH
from game.view.world_view import WorldView

PICTURE_SIZE = 360, 116
MAX_SOURCE_BYTES = 16 * MEGABYTE


@dataclass(frozen=True)
class LevelFacts:
    key: RecordKey
    medals: dict[str, int]
    carrots: list[int]
    medals_withheld: bool = False  # it has medals, but not under the player's constants

    @staticmethod
    def of(race: LevelRecords) -> "LevelFacts":
        carrots = sorted(race.loaded.stage.carrots)
        return LevelFacts(race.key, race.medals, carrots, race.medals_withheld)


def take_picture(view: WorldView, world: World, scratch: Surface) -> Surface:
    """Round the hero, with one pixel to each of the art's. It draws over `scratch`."""
    camera, player = view.camera, world.player
    x, y = camera.to_screen(player.x, player.y)
    bounds = world.stage.level.bounds
    rightmost = max(camera.zoomed(bounds.right) - WIDTH, camera.zoomed(bounds.left))
    centred = min(max(round(camera.left) + x - WIDTH // 2, camera.zoomed(bounds.left)), rightmost)
    if camera.zoomed(bounds.width) > WIDTH:
        x, camera.left = x + round(camera.left) - centred, centred
    view.draw(scratch, world, hud=False, signs=False)
    crop = Rect(0, 0, PICTURE_SIZE[0] * PIXEL, PICTURE_SIZE[1] * PIXEL)
    crop.center = x + 40 * player.facing, y - 70
    return transform.scale(scratch.subsurface(crop.clamp(0, 0, WIDTH, HEIGHT)), PICTURE_SIZE)


def stored_paths(game: Game, level: Path) -> tuple[Path, Path]:
    """Of its picture and its facts."""
    folder = game.folder / "previews"
    picture = stored_name(folder, game, level, ".png")
    short = folder / f"{level.stem}.png"
    # A picture under the short name that several levels share is the first one's.
    if short.exists() and not picture.exists() and game.namesakes(level)[:1] == [level]:
        picture = short
    return picture, picture.with_suffix(".json")


def source_hash(game: Game, level: Path) -> str:
    """Stored facts hold only while the map and its route are as they were."""
    sources = (path for path in (level, route_file(game, level)) if path.is_file())
    return sha256(b"".join(read_bytes(path, MAX_SOURCE_BYTES) for path in sources)).hexdigest()[:16]


def stored_picture(game: Game, level: Path) -> Surface | None:
    path, _ = stored_paths(game, level)
    try:
        return read_picture(path) if path.is_file() else None
    except SkidError:
        return None


def stored_facts(game: Game, level: Path) -> LevelFacts | None:
    """Under the level's own constants. None if they are missing, stale or damaged."""
    _, path = stored_paths(game, level)
    try:
        facts = json.loads(read_bytes(path, MEGABYTE)) if path.is_file() else {}
        if facts["source"] != source_hash(game, level):
            return None
        name, level_hash, rules = map(str, facts["key"])
        times = facts["medals"]
        medals = {medal: int(times[medal]) for medal in (ROUTE_MEDAL, *MEDALS) if medal in times}
        return LevelFacts((name, level_hash, rules), medals, [*map(int, facts["carrots"])])
    except (SkidError, ValueError, LookupError, TypeError, OverflowError, RecursionError):
        return None


def encoded_facts(game: Game, level: Path, facts: LevelFacts) -> bytes:
    stored = {"key": facts.key, "medals": facts.medals, "carrots": facts.carrots}
    text = json.dumps({"source": source_hash(game, level), **stored}, allow_nan=False)
    return text.encode() + b"\n"
