"""A folder as a game: its title, its worlds of levels and its story. All of it is only data."""

import os
import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path, PureWindowsPath

from game.errors import SkidError
from game.files import LEVELS, PACKED, bundled
from game.loading.game_file import GAME_FILE, MAX_LEVELS, GameFile, GameWorld, read_game_file
from game.maps.reader.world_file import is_world

MAP_SUFFIXES = ".tmx", ".tmj"


@dataclass(frozen=True)
class Game(GameFile):
    """It always has a world."""

    folder: Path

    @property
    def levels(self) -> list[Path]:
        return [path for world in self.worlds for path in world.levels]

    @property
    def campaign(self) -> list[Path]:
        """The levels on the way to the ending."""
        return [path for world in self.worlds if not world.extra for path in world.levels]

    @cached_property
    def _levels_by_stem(self) -> dict[str, list[Path]]:
        found = defaultdict(list)
        for path in self.levels:
            found[path.stem.lower()].append(path)
        return found

    def namesakes(self, path: Path) -> list[Path]:
        """The levels whose files have this one's name, in any folder and with any suffix."""
        return self._levels_by_stem.get(path.stem.lower(), [])

    def level_recorded_as(self, map_name: str) -> Path | None:
        """The level that a recording names, by a path that may have begun anywhere."""
        recorded = PureWindowsPath(map_name)  # which takes both kinds of slash

        def likeness(level: Path) -> tuple[int, int]:
            parts = whole_path(level).parts
            shared = sum(parts[-n:] == recorded.parts[-n:] for n in range(1, len(parts) + 1))
            return shared, -len(parts)

        return max(self.namesakes(Path(recorded.name)), key=likeness, default=None)

    @property
    def bundled(self) -> bool:
        return self.folder.resolve() == LEVELS.resolve()

    def name_of(self, path: Path) -> str:
        """What a command would call this level: its bare name, unless that is shadowed."""
        has_bare_name = self.bundled and own_game().listed(path) and not is_shadowed(path.stem)
        return path.stem if has_bare_name else str(path)

    def listed(self, path: Path) -> Path | None:
        """The same file among `levels`, however its path is spelt."""
        whole = whole_path(path)
        return next((each for each in self.namesakes(path) if whole_path(each) == whole), None)

    def world_of(self, path: Path) -> GameWorld | None:
        listed = self.listed(path)
        return next((world for world in self.worlds if listed in world.levels), None)

    def series_of(self, level: Path) -> list[Path]:
        """The campaign leads from world to world. An extra world leads nowhere else."""
        world = self.world_of(level)
        return list(world.levels) if world and world.extra else self.campaign

    def level_after(self, path: Path) -> Path | None:
        listed, series = self.listed(path), self.series_of(path)
        return next(iter(series[series.index(listed) + 1 :]), None) if listed else None


# A command that opens many levels passes a cached one, so that it reads each game.toml once.
GameReader = Callable[[Path], Game]


def whole_path(path: Path) -> Path:
    """A map that is a link to a file elsewhere still belongs to the folder that it is seen in."""
    return Path(os.path.realpath(path.parent)) / path.name


@cache
def own_game() -> Game:
    with bundled(LEVELS / GAME_FILE):
        return _read_game(LEVELS)


def game_folder_of(path: Path) -> Path | None:
    """The folder of the nearest game.toml at or above a file."""
    folders = whole_path(path).parents
    return next((folder for folder in folders if os.path.lexists(folder / GAME_FILE)), None)


def open_game(folder: Path) -> Game:
    """Without a game.toml of its own, a folder is one world of all its maps."""
    if folder.resolve() == LEVELS.resolve():
        return own_game()
    if os.path.lexists(folder / GAME_FILE):
        return _read_game(folder)
    if os.path.lexists(misnamed := folder / f"{GAME_FILE}.txt"):
        raise SkidError(f"{misnamed}: the editor has added .txt. Rename it to {GAME_FILE}.")
    worlds = (_world_of_all_maps(folder),)
    if owner := game_of(folder / GAME_FILE):
        return replace(owner, worlds=worlds, opening=(), ending=(), default=None)
    return Game(folder, title=folder.resolve().name, worlds=worlds)


def game_of(map_path: Path, read_game: GameReader = open_game) -> Game | None:
    folder = game_folder_of(map_path)
    return read_game(folder) if folder else None


def hud_names_in(folder: Path) -> tuple[str, ...]:
    """Each may have a sprite."""
    return (read_game_file(folder).hud or ()) if os.path.lexists(folder / GAME_FILE) else ()


def named_game(name: str) -> Game | None:
    """The game that a command's MAP names, if it names a folder or a game.toml."""
    path = Path(name)
    if path.name == GAME_FILE and os.path.lexists(path):
        return open_game(path.parent)
    is_folder = os.path.isdir(name)  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
    if is_folder and (name not in bundled_levels() or is_shadowed(name)):
        return open_game(path)
    return None


def is_shadowed(name: str) -> bool:
    """Whether a bundled level's name is also that of a file here, or of a folder of maps.

    The levels at the top of Skid's folder are promised to come before a folder, so they do.
    """
    path = Path(name)
    if not path.is_dir() or (LEVELS / f"{name}.tmx").is_file():
        return path.is_file()
    return (path / GAME_FILE).is_file() or any(any(path.glob(f"*{each}")) for each in MAP_SUFFIXES)


def levels_in(names: Iterable[str]) -> list[str]:
    """A command's MAP…, with each folder replaced by its levels."""
    levels = []
    for name in names:
        game = named_game(name)
        levels += [game.name_of(path) for path in game.levels] if game else [name]
    return levels


def bundled_levels() -> dict[str, Path]:
    """The levels of Skid's own game, by the bare names that commands accept."""
    if PACKED and not (LEVELS / GAME_FILE).exists():  # a user's game is packed without them
        return {}
    return {path.stem: path for path in own_game().levels}


def _read_game(folder: Path) -> Game:
    game = Game(folder, **vars(read_game_file(folder)))
    return game if game.worlds else replace(game, worlds=(_world_of_all_maps(folder),))


def _world_of_all_maps(folder: Path) -> GameWorld:
    try:
        paths = [path for path in folder.iterdir() if not path.name.startswith(".")]
    except OSError as error:
        raise SkidError(f"{folder}: cannot be read: {error.strerror}. Check the path.") from None
    paths.sort(key=_natural)
    maps = [path for path in paths if path.suffix.lower() in MAP_SUFFIXES]
    maps = maps or list(filter(is_world, paths))
    if not maps:
        raise SkidError(
            f"{folder}: there is no map in this folder. Save a .tmx file in it, or list levels "
            f"from its subfolders in a {GAME_FILE}."
        )
    if len(maps) > MAX_LEVELS:
        raise SkidError(
            f"{folder}: there are {len(maps):,} maps in this folder; the limit is {MAX_LEVELS:,} "
            f"in a game. Move some out, or list the levels in a {GAME_FILE}."
        )
    return GameWorld("", tuple(maps))


def _natural(path: Path) -> tuple[list[str], str]:
    """A sort key that puts 2.tmx before 10.tmx."""
    parts = re.split(r"([0-9]+)", path.stem.casefold())
    return [part.zfill(20) if part.isdecimal() else part for part in parts], path.name
