"""Finds sprites, sounds and the font by name: in the game's folder, and then in assets/.

One process plays one game, and every corner of the view draws text and sprites, so the folder in
use is kept here and not handed down to each of them.
"""

import json
import os
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import ParamSpec, TypeVar, cast

from game.art.animation import Sheet
from game.art.sheets import Strip, bare_name, read_sheet
from game.art.sound_files import DEFAULT_TUNE, LAYER, MUSIC, SUFFIXES, check_effect, recordings
from game.art.typeface import Typeface
from game.errors import SkidError, nearest
from game.files import ASSETS, bundled
from game.loading.game_folder import hud_names_in
from game.maps.plain_rules import class_names

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

SPRITES = ASSETS / "sprites"
FONTS = "font.ttf", "font.otf"


class Folder:
    """The sprites/, sounds/ and font.ttf of a game. A file is read only if it is asked for."""

    def __init__(self, path: Path | None) -> None:
        self.path = path
        self._files = self._listing("sprites")
        self._pictures = {bare_name(each).lower(): each for each in _pictures(self._files)[::-1]}
        self.sheets: dict[str, Sheet | None] = {}  # those that have been asked for
        self.sounds = {  # as "jump", or "music/skid"
            way + each.stem.lower(): _plain_file(each)
            for way in ("", MUSIC)
            for each in reversed(self._listing(f"sounds/{way}").values())
            if each.suffix.lower() in SUFFIXES
        }
        top = self._listing("")
        self.font = next((_plain_file(top[name]) for name in FONTS if name in top), None)

    def _listing(self, inner: str) -> dict[str, Path]:
        return listing(self.path, inner) if self.path else {}

    def expected_names(self) -> list[str]:
        """The sprites that are read, or refused, before play starts."""
        return [*usual_names(), *(hud_names_in(self.path) if self.path else ())]

    def sprite_names(self) -> list[str]:
        return [*self._pictures, *(name for name, path in self._files.items() if path.is_dir())]

    def sheet_files(self, name: str) -> list[Path]:
        """A sprite's picture and JSON, or its folder's pictures; or none."""
        files = self._files
        data = files.get(f"{name}.json")
        if picture := files.get(f"{name}.png") or self._pictures.get(name):
            data = files.get(f"{picture.stem.lower()}.json") or data
            return [_plain_file(path) for path in (picture, data) if path]
        if data:
            raise SkidError(f"{data}: its picture, {name}.png, is missing. Export it beside this.")
        return list(map(_plain_file, _pictures(listing(files[name])))) if name in files else []

    def sheet(self, name: str) -> Sheet | None:
        """Raises SkidError, only once, if it is broken."""
        if name not in self.sheets:
            self.sheets[name] = None
            if files := self.sheet_files(name):
                self.sheets[name] = read_sheet(name, files)
        return self.sheets[name]

    def used_files(self, sprites: Iterable[str] = (), sounds: Iterable[str] = ()) -> list[Path]:
        """Those that take the place of Skid's, or have these names. The rest is the maker's affair.

        A tune that a map chooses is not among them: ask `find_tune`.
        """
        tunes = [way + name for name in recordings("music") for way in ("", MUSIC)]
        heard = {*recordings("effects"), *tunes, *sounds}
        drawn = set(self.sprite_names()) & {*replaceable_names(), *sprites}
        drawn.update(self.expected_names())
        files = [path for name in drawn for path in self.sheet_files(name)]
        files += [path for name, path in self.sounds.items() if name in heard]
        return sorted({*files, *([self.font] if self.font else [])})


def listing(folder: Path, inner: str = "") -> dict[str, Path]:
    """By name in lower case, so that a game made on Windows looks the same on Linux."""
    if inner:
        first, _, rest = inner.partition("/")
        found = listing(folder).get(first)
        return listing(found, rest) if found else {}
    try:
        names = sorted(os.listdir(folder))  # noqa: PTH208
    except OSError:
        return {}
    return {name.lower(): folder / name for name in names if not name.startswith(".")}


def _pictures(files: dict[str, Path]) -> list[Path]:
    return [path for name, path in files.items() if name.endswith(".png")]


def _plain_file(path: Path) -> Path:
    if not path.is_file():  # opening a pipe would wait for ever
        raise SkidError(f"{path}: is not a plain file, or is a link to nothing. Replace it.")
    return path


def watched_files(folder: Path) -> Iterator[Path]:
    """Every file whose coming, going or change may change the skin."""
    for path in (*listing(folder, "sprites").values(), *listing(folder, "sounds").values()):
        yield from listing(path).values() if path.is_dir() else [path]
    yield from (path for name, path in listing(folder).items() if name in FONTS)


def usual_names() -> tuple[str, ...]:
    """The sprites that any game may have."""
    return ("hero", "logo", "icon", "shot", *class_names())


def replaceable_names() -> list[str]:
    """Our sprites, but for those that the menus and the clock cut up."""
    return [name for name in strips() if not name.startswith(("panel", "bubble", "figures_"))]


_game = Folder(None)
_typeface: Typeface | None = None
_cache_clearers: list[Callable[[], None]] = []
problems: list[str] = []  # of sprites that were found broken in play, until someone shows them


def use(path: Path | None) -> Folder:
    """Raises SkidError if a file is broken, and the skin then stays as it was."""
    global _game, _typeface
    folder = Folder(path)
    shown = [name for name, sheet in _game.sheets.items() if sheet and path == _game.path]
    for name in (*folder.expected_names(), *shown):
        folder.sheet(name)
    for name, file in folder.sounds.items():
        if name in recordings("effects"):
            check_effect(file)
    _game, _typeface = folder, Typeface(folder.font) if folder.font else None
    problems.clear()
    for clear in _cache_clearers:
        clear()
    return folder


def cached(size: int) -> Callable[[Callable[Arguments, Result]], Callable[Arguments, Result]]:
    """`lru_cache` for what is made from text or sprites. It is emptied when the skin changes."""

    def decorate(make: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
        remembering = lru_cache(maxsize=size)(make)
        _cache_clearers.append(remembering.cache_clear)
        return cast(Callable[Arguments, Result], remembering)

    return decorate


def games_sheet(name: str) -> Sheet | None:
    try:
        return _game.sheet(name.lower())
    except SkidError as error:
        problems.append(str(error))
        return None


@cache
def strips() -> dict[str, Strip]:
    """One index says how to cut all our sprites, in place of a JSON file beside each."""
    with bundled(SPRITES / "sprites.json"):
        index = json.loads((SPRITES / "sprites.json").read_bytes())
        return {name: Strip(each["frames"], tuple(each["anchor"])) for name, each in index.items()}


@cache
def our_sheet(name: str) -> Sheet:
    with bundled(path := SPRITES / f"{name}.png"):
        return read_sheet(name, [path], strips()[name])


def typeface() -> Typeface | None:
    """None for our pixel font, which also has the letters that a game's font lacks."""
    return _typeface


def effect_files(name: str) -> list[Path]:
    """The game's, and then ours."""
    return [each[name] for each in (_game.sounds, recordings("effects")) if name in each]


def layer_of(tune: Path) -> Path | None:
    """It lies beside its tune, so a tune that replaces one of ours does not get our layer."""
    files = listing(tune.parent)
    found = (files.get(tune.stem.lower() + LAYER + suffix) for suffix in SUFFIXES)
    return next((path for path in found if path and path.is_file()), None)


def find_tune(name: str, beside: Path | None) -> Path:
    """What a map's `music` means: a path from `beside` or the game's folder, or a tune's name."""
    name, own, ours = name.strip() or DEFAULT_TUNE, _game.sounds, recordings("music")
    for folder in filter(None, (beside, _game.path)):
        if os.path.isfile(path := folder / name.replace("\\", "/")):  # noqa: PTH113
            return path
    known = {stem: path for stem, path in own.items() if stem not in recordings("effects")}
    known |= {stem.removeprefix(MUSIC): own[stem] for stem in own if stem.startswith(MUSIC)}
    known = ours | known | {path.name.lower(): path for path in own.values()}
    if name.lower() in known:
        return known[name.lower()]
    meant = nearest(name, known)
    advice = f'Did you mean "{meant}"?' if meant else f"Name a file, or one of: {', '.join(ours)}."
    raise SkidError(f'the music "{name[:200]}" does not exist. {advice}')
