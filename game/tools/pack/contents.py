"""The files that a packed game needs. Nothing else leaves its maker's folder."""

import ast
import os
import re
import shutil
from collections.abc import Iterator
from pathlib import Path

from game.config.layers import DEFAULTS_FILE, PRESETS_FILE
from game.errors import SkidError
from game.files import ASSETS, LEVELS, MEGABYTE, PACKAGE, PACKED_GAME, read_bytes
from game.loading.catalogue import route_file
from game.loading.game_file import GAME_FILE
from game.loading.game_folder import Game
from game.loading.loader import Options, load
from game.program import MAIN
from game.tools.check_skin import check_skin, music_of
from game.view import skin
from game.view.skin.folder import font_file, listing, sheet_files

LICENCE_NAMES = re.compile(r"(.*[-_ .])?(licen[cs]es?|copying|ofl|credits)(\.(txt|md))?", re.I)


class Contents:
    def __init__(self, game: Game) -> None:
        """Raises SkidError if a level cannot be played, or needs a file from elsewhere."""
        self.game, self._folder = game, _absolute(game.folder)
        if errors := check_skin(game.folder, game).errors:
            raise SkidError(errors[0])
        self._code = _code_of(self._folder)
        self.files = sorted({*self._game_files(), *self._code})

    def _game_files(self) -> Iterator[Path]:
        game, folder = self.game, self._folder
        sheets = [path for paths in sheet_files(folder).values() for path in paths]
        if self._code:  # its kinds are not known here, unless it is what started Skid
            drawn = listing(folder, "sprites").items()
            sheets += [path for name, path in drawn if name.endswith((".png", ".json"))]
        slides = [slide.picture for slide in (*game.opening, *game.ending)]
        routes = [route_file(game, level) for level in game.levels]
        previews = [path for path in folder.glob("previews/*") if path.suffix in (".png", ".json")]
        sounds = skin.current().sounds.values()
        shared = [folder / GAME_FILE, font_file(folder), *sheets, *sounds]
        shared += [*slides, *routes, *previews]
        yield from (_absolute(path) for path in shared if path and path.is_file())
        for level in dict.fromkeys([*game.levels, *([game.default] if game.default else [])]):
            yield from _files_of(level, folder, "Move it into the game's folder, and link it anew.")

    def imports(self) -> set[str]:
        """The modules that the game's code takes from outside its folder."""
        names = {name for path in self._code for name in _imported(path, self._folder)}
        return {name for name in names if not _module_files(name, self._folder)}

    def licences(self) -> list[Path]:
        """Those of the art, sound and font that the maker has used."""
        folders = {path.parent for path in self.files}
        beside = (path for folder in sorted(folders) for path in sorted(folder.iterdir()))
        return [path for path in beside if LICENCE_NAMES.fullmatch(path.name) and path.is_file()]

    def copy_into(self, data: Path) -> None:
        """Laid out as in an installed Skid, with a user's game beside it."""
        data = data.resolve()
        package = data / PACKAGE.name
        for path in (DEFAULTS_FILE, PRESETS_FILE):
            _copy(path, package / path.relative_to(PACKAGE))
        for path in (*ASSETS.rglob("*"), *LEVELS.glob("looks/*/*")):
            if path.is_file() and path.suffix not in (".py", ".pyc", ".md"):
                _copy(path, package / path.relative_to(ASSETS.parent))
        name = self.game.folder.resolve().name  # which is the title if game.toml gives none
        folder = package / LEVELS.name if self.game.bundled else data / PACKED_GAME / name
        for path in self.files:
            _copy(path, folder / path.relative_to(self._folder))
        (folder / GAME_FILE).touch()  # with one, its saves stay its own wherever it is unzipped
        for level in self.game.levels:
            copy = folder / _absolute(level).relative_to(self._folder)
            try:
                _files_of(copy, folder, "It is linked by its whole path: link it anew in Tiled.")
            except SkidError as error:
                raise SkidError(str(error).replace(str(copy), str(level))) from None


def _files_of(level: Path, folder: Path, advice: str) -> list[Path]:
    loaded, files = load(str(level), Options()), []
    for path in map(_absolute, (*loaded.files, music_of(loaded))):
        ours = path.is_relative_to(ASSETS) or path.is_relative_to(LEVELS / "looks")
        if ours or not path.is_file():
            continue
        if path.is_relative_to(folder):
            files.append(path)
        elif not (path == _absolute(loaded.user_file) and folder == _absolute(LEVELS)):
            raise SkidError(f"{level}: it needs {path}, which would not be in the zip. {advice}")
    return files


def _absolute(path: Path) -> Path:
    """With links to folders followed. A link to a file is packed as the file that it leads to."""
    return Path(os.path.realpath(path.parent), path.name) if path.is_file() else path.resolve()


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    if source.suffix == ".inputs":  # its header names the map by the maker's path
        target.write_bytes(re.sub(rb'(?m)^# map ".*\n', b"", source.read_bytes()))
    else:
        shutil.copyfile(source, target)


def _code_of(folder: Path) -> list[Path]:
    """main.py, and what it imports from the folder. It is only read here, and never run."""
    program = folder / MAIN
    uses_skid = program.is_file() and "game.api" in _imported(program, folder)
    found = [program] if uses_skid else []
    for path in found:
        for name in _imported(path, folder):
            found += [each for each in _module_files(name, folder) if each not in found]
    return found


def _module_files(name: str, folder: Path) -> list[Path]:
    """Those of the module and of the packages above it."""
    parts = name.split(".")
    stems = [folder.joinpath(*parts[:count]) for count in range(1, len(parts) + 1)]
    paths = [path for stem in stems for path in (stem / "__init__.py", stem.with_suffix(".py"))]
    return [path for path in paths if path.is_file()]


def _imported(path: Path, folder: Path) -> Iterator[str]:
    """`from a import b` gives both a and a.b, since b may be a module."""
    try:
        tree = ast.parse(read_bytes(path, 4 * MEGABYTE))
    except (SyntaxError, ValueError, RecursionError) as error:
        raise SkidError(f"{path}: this is not valid Python: {error}. Mend it first.") from None
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            above = path.relative_to(folder).parts[: -node.level] if node.level else ()
            module = [*above, *([node.module] if node.module else [])]
            yield from (
                ".".join([*module, alias.name]) for alias in node.names if alias.name != "*"
            )
            if module:
                yield ".".join(module)
