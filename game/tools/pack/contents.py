"""The files that a packed game needs. Nothing else leaves its maker's folder."""

import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from game import program
from game.art import skin
from game.config.layers import DEFAULTS_FILE, PRESETS_FILE
from game.errors import SkidError
from game.files import ASSETS, DATA, LEVELS, MEGABYTE, PACKAGE, PACKED_GAME, read_text
from game.loading.catalogue import route_file
from game.loading.game_code import Program
from game.loading.game_file import GAME_FILE
from game.loading.game_folder import Game
from game.loading.loader import LoadedLevel, Options, load
from game.sim.entities import KINDS
from game.sim.world import all_events
from game.tools.check_skin import check_skin, music_of
from game.tools.pack.licences import is_named_as_licence, is_public_licence

JSON_STRING = re.compile(r'("(?:image|filename)"\s*:\s*)?"((?:[^"\\]|\\.)*)"(\s*:)?')
SLASH = r"(?:\\\\|\\?/)"  # of either kind, as JSON spells it
OUTSIDE_PATH = re.compile(rf"([A-Za-z]:|~|\.\.)?{SLASH}")
MOVE_IT = "Move it into the game's folder, and link it anew."


class Contents:
    """Each path is as the game asks for it. A link is packed as what it leads to."""

    def __init__(self, game: Game, previews: Iterable[Path] = ()) -> None:
        """Raises SkidError if a level cannot be played, or needs a file from elsewhere."""
        self.game, self._folder = game, game.folder.resolve()
        if errors := check_skin(game.folder, game).errors:
            raise SkidError(errors[0])
        self.program = Program(self._folder)
        self.program.check_paths()
        of_levels, named = set(), set[str]()
        self.files_of_level: dict[Path, tuple[Path, ...]] = {}  # with those of Skid's looks
        self.tunes: list[Path] = []
        self.previews = list(previews)
        for level in self._levels():
            loaded = load(str(level), Options())
            self.files_of_level[level] = loaded.files
            self.tunes += music_of(loaded)
            of_levels |= _files_of(loaded, game.folder, MOVE_IT)
            entities = loaded.stage.entities.values()  # a property may name a sound or a sprite
            named |= {str(value).lower() for each in entities for value in each.settings.values()}
        self._exports = self._present([*self._art_and_sound(named), *self.previews])
        slides = [slide.picture for slide in (*game.opening, *game.ending)]
        self._routes = {  # each with its level
            _within(game.folder, route_file(game, level)): _within(game.folder, level)
            for level in game.levels
        }
        others = self._present([game.folder / GAME_FILE, *slides, *self._routes])
        code = *self.program.modules, *self.program.data_files()
        self.files = sorted({*of_levels, *self._exports, *others, *code})

    def _art_and_sound(self, named: set[str]) -> list[Path]:
        """What can be asked for: by Skid, by a kind's name, by the code, or by one of `named`."""
        folder = skin.Folder(self.game.folder)
        named |= set(filter(self.program.mentions, [*folder.sounds, *folder.sprite_names()]))
        kinds = [*KINDS, *self.program.kinds()]
        of_kinds = [kind + ending for kind in kinds for ending in ("", "_beaten", "_fill")]
        return folder.used_files([*named, *of_kinds], [*named, *all_events()])

    def _levels(self) -> list[Path]:
        game = self.game
        return list(dict.fromkeys([*game.levels, *([game.default] if game.default else [])]))

    def _present(self, paths: Iterable[Path | None]) -> set[Path]:
        return {_within(self.game.folder, path) for path in paths if path and path.is_file()}

    def _folders(self) -> list[Path]:
        """Those that hold a packed file, at any depth."""
        above = {folder for path in self.files for folder in path.parents}
        return sorted(folder for folder in above if folder.is_relative_to(self._folder))

    def _beside(self) -> list[Path]:
        return [path for folder in self._folders() for path in sorted(folder.iterdir())]

    def licences(self) -> list[Path]:
        """Those of the art, sound and font that the maker has used."""
        return [path for path in self._beside() if is_public_licence(path)]

    def left_out(self) -> list[Path]:
        """Files, and whole folders."""
        taken = {*self.files, *self.licences(), *self._folders()}
        return [path for path in self._beside() if path not in taken]

    def doubts(self) -> Iterator[str]:
        for path in filter(is_named_as_licence, self.left_out()):
            yield (
                f"{path.relative_to(self._folder)} was left out, since it may be a private key or "
                "a receipt. If it holds terms that players must get, copy them into LICENSE.txt."
            )

    def place_of(self, path: Path) -> Path:
        """Where `copy_into` puts one of the game's files, or one of Skid's."""
        seen = _within(self.game.folder, path)
        if seen.is_relative_to(self._folder) and not self.game.bundled:
            # The folder's name is the title if game.toml gives none.
            return Path(PACKED_GAME, self._folder.name, seen.relative_to(self._folder))
        ours = _within(DATA, path)
        if not ours.is_relative_to(DATA.resolve()):
            return ours  # it is not packed, as with the maker's own skid.toml
        return PACKAGE.name / ours.relative_to(DATA.resolve())

    def copy_into(self, data: Path) -> None:
        """Laid out as in an installed Skid, with a user's game beside it."""
        data = data.resolve()
        for path in (DEFAULTS_FILE, PRESETS_FILE):
            _copy(path, data / PACKAGE.name / path.relative_to(PACKAGE))
        for path in (*ASSETS.rglob("*"), *LEVELS.glob("looks/*/*")):
            if path.is_file() and path.suffix not in (".py", ".pyc", ".md"):
                _copy(path, data / PACKAGE.name / path.relative_to(DATA))
        folder = data / self.place_of(self._folder)
        for path in self.files:
            _copy(path, copy := folder / path.relative_to(self._folder))
            if path in self._exports and path.suffix.lower() == ".json":
                copy.write_bytes(_without_paths(read_text(path, 4 * MEGABYTE)).encode())
            elif level := self._routes.get(path):
                _rename_map(copy, level.relative_to(self._folder))
        (folder / GAME_FILE).touch()  # with one, its saves stay its own wherever it is unzipped
        self._check_copy(folder)

    def _check_copy(self, folder: Path) -> None:
        try:
            skin.use(folder)
            for level in self._levels():
                copy = folder / _within(self.game.folder, level).relative_to(self._folder)
                advice = "It is linked by its whole path: link it anew in Tiled."
                _files_of(load(str(copy), Options()), folder, advice)
            if program.path and program.path.resolve() == self._folder / program.MAIN:
                _try_program(folder)  # the maker has chosen to run this code
        except SkidError as error:
            raise SkidError(str(error).replace(str(folder), str(self.game.folder))) from None
        finally:
            skin.use(self.game.folder)


def _files_of(loaded: LoadedLevel, folder: Path, advice: str) -> set[Path]:
    files = set()
    for path in (*loaded.files, *music_of(loaded)):
        real, seen = path.resolve(), _within(folder, path)
        if real.is_relative_to(ASSETS.resolve()) or not path.is_file():
            continue
        if real.is_relative_to(LEVELS.resolve() / "looks"):
            continue
        if seen.is_relative_to(folder.resolve()):
            files.add(seen)
        elif not (path == loaded.user_file and folder.resolve() == LEVELS.resolve()):
            raise SkidError(
                f"{loaded.map.path}: it needs {seen}, which would not be in the zip. {advice}"
            )
    return files


def _within(folder: Path, path: Path) -> Path:
    """The whole path, through the folder's real place, but through no link that lies inside it."""
    whole, real = Path(os.path.abspath(path)), folder.resolve()  # noqa: PTH100
    top = next((each for each in reversed(whole.parents) if each.resolve() == real), None)
    return real / whole.relative_to(top) if top else whole


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)


def _rename_map(route: Path, level: Path) -> None:
    """Its header may name the map by the maker's path."""
    header = f"# map {json.dumps(level.as_posix())}".encode()
    route.write_bytes(re.sub(rb'(?m)^# map ".*[/\\].*"', lambda _: header, route.read_bytes()))


def _without_paths(sheet: str) -> str:
    """An art program writes the maker's own paths into a sheet's JSON. Only a file's name stays.

    The text is edited in place, since parsing it would drop the frames whose names repeat.
    """

    def cleaned(found: re.Match[str]) -> str:
        key, text, colon = found.groups("")
        if OUTSIDE_PATH.match(text):
            text = re.split(SLASH, text)[-1] if key or colon else ""
        return f'{key}"{text}"{colon}'

    return JSON_STRING.sub(cleaned, sheet)


def _try_program(folder: Path) -> None:
    """Starts main.py among only the packed files. It gets a copy of them, since it may write."""
    libraries = os.pathsep.join(str(Path(each).resolve()) for each in sys.path[1:])
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        copy = shutil.copytree(folder, Path(scratch, folder.name))
        ran = subprocess.run(
            [sys.executable, program.MAIN, "--help"],
            cwd=copy,
            env=os.environ | {"PYTHONPATH": libraries},
            input=b"",
            capture_output=True,
        )
    if ran.returncode:
        last_line = ran.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        last_line = last_line.replace("\\\\", "\\")  # Python quotes a Windows path so
        raise SkidError(
            f"{folder / program.MAIN}: it does not start with only the packed files. It ended "
            f"with: {last_line.replace(str(copy), str(folder))}. To have a file packed, write its "
            'path from the game\'s folder in the code, as in "data/words.txt".'
        )
