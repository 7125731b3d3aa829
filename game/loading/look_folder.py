"""Finding a look's folder, and reading its look.toml and its pictures."""

import re
from pathlib import Path
from typing import NamedTuple

from pygame import Color, Surface

from game.config.layers import read_toml
from game.config.values import Allowed, spell
from game.errors import BrokenInstall, SkidError
from game.files import LEVELS, MEGABYTE, read_bytes
from game.loading.look import (
    LARGEST_DECORATION,
    LARGEST_END,
    LARGEST_STRIP,
    PLACES,
    BackdropLayer,
    Decoration,
    FloorTrim,
    Masonry,
    TerrainLook,
)
from game.loading.table import Table, choices
from game.maps.findings import Findings, map_place
from game.maps.model import Map
from game.maps.reader.faults import ReadError
from game.maps.reader.images import Image, image_size

LOOKS_FOLDER, LOOK_FILE = "looks", "look.toml"
BUNDLED = LEVELS / LOOKS_FOLDER
KEYS = "like", "music", "sky", "outline", "mortar", "back_mortar", "backdrop", "decoration"
SYNTAX_ADVICE = 'Write each key once, as in like = "coast" or sky = "#3f8fe0".'
TEXT = Allowed(str)
SHARE = Allowed(float, 0, 1)
BACKDROP_KEYS = "picture", "top", "parallax_x", "parallax_y"
DECORATION_KEYS = "pictures", "place", "spacing", "share", "frames", "outdoors"
MAX_SHADES, MAX_BACKDROPS, MAX_DECORATIONS = 8, 8, 32
MAX_VARIANTS = 32  # pictures of one decoration
MAX_PICTURE_BYTES = 16 * MEGABYTE
LARGEST_MASONRY, LARGEST_BACKDROP, LARGEST_POST = (2048, 512), (2048, 1024), (32, 32)


class ChosenLook(NamedTuple):
    look: TerrainLook | None = None
    files: tuple[Path, ...] = ()  # a change to one of these could change it, or mend it


def choose_look(tiled: Map, game_folder: Path | None, findings: Findings) -> ChosenLook:
    """What the map's property `look` names: the game's own look of that name, else Skid's."""
    name = str(tiled.properties.get("look", "")).strip().lower()
    if not name:
        return ChosenLook()
    own = (game_folder or tiled.path.parent) / LOOKS_FOLDER
    known = looks_in(BUNDLED) | looks_in(own)
    if name not in known:
        findings.warnings.append(
            f"{map_place(tiled)}: there is no look {spell(name[:60])}, so it is drawn as Tiled "
            f"shows it. {choices(name, known)}"
        )
        return ChosenLook(None, (own,))
    reader = LookReader()
    try:
        look = reader.read(known[name])
    except SkidError as error:
        cause = BrokenInstall(str(error)) if known[name].parent == BUNDLED else error
        findings.errors.append(f"its look cannot be used: {cause}")
        look = None
    return ChosenLook(look, tuple(dict.fromkeys(reader.files)))


def looks_in(folder: Path) -> dict[str, Path]:
    return {name: path for name, path in _listing(folder).items() if path.is_dir()}


class LookReader:
    """What a look leaves out, key or picture, comes from the bundled look that it is `like`."""

    def __init__(self) -> None:
        self.files: list[Path] = []
        self._tables: list[Table] = []  # its own first
        self._listings: list[dict[str, Path]] = []  # of its own folder first
        self._folder = Path()

    def read(self, folder: Path) -> TerrainLook:
        self._folder = folder
        self._gather(folder)
        mortar = self._mortar()
        backdrops = self._table("backdrop").tables("backdrop", BACKDROP_KEYS, MAX_BACKDROPS)
        decorations = self._table("decoration").tables(
            "decoration", DECORATION_KEYS, MAX_DECORATIONS
        )
        return TerrainLook(
            music=self._table("music").value("music", TEXT, ""),
            sky=_colour(*self._needed("sky")),
            outline=_colour(*self._needed("outline")),
            rock=self._masonry("rock", mortar),
            back_wall=self._masonry("back-wall", (_colour(*self._needed("back_mortar")),)),
            turf=self._strip("turf"),
            ice=self._strip("ice"),
            plank=self._strip("plank"),
            post=self._picture("post", LARGEST_POST),
            post_top=self._picture("post-top", LARGEST_POST),
            backdrop=tuple(map(self._backdrop_layer, backdrops)),
            decoration=tuple(map(self._decoration, decorations)),
        )

    def _gather(self, folder: Path) -> None:
        path = folder / LOOK_FILE
        self.files += folder, path
        table = Table(read_toml(path, SYNTAX_ADVICE), KEYS, str(path))
        self._tables.append(table)
        self._listings.append(_listing(folder))
        if "like" in table.values:
            name = table.value("like", TEXT).strip().lower()
            bases = {key: base for key, base in looks_in(BUNDLED).items() if base not in self.files}
            if name not in bases:
                raise SkidError(
                    f"{path}: like is {spell(name[:60])}, which is not one of Skid's other looks. "
                    f"{choices(name, bases)}"
                )
            self._gather(bases[name])

    def _table(self, key: str) -> Table:
        """The first that has this key, else the look's own."""
        return next((table for table in self._tables if key in table.values), self._tables[0])

    def _needed(self, key: str) -> tuple[object, str]:
        """With its place, for a message."""
        table = self._table(key)
        if key not in table.values:
            raise table.error(f'{key} is missing. Add it, or add like = "coast".')
        return table.values[key], f"{table.place}: {key}"

    def _mortar(self) -> tuple[Color, ...]:
        shades, place = self._needed("mortar")
        if not (isinstance(shades, list) and 1 <= len(shades) <= MAX_SHADES):
            raise SkidError(f"{place} must be a list in [ ], with 1 to {MAX_SHADES} entries.")
        return tuple(_colour(each, f"{place}, entry {n}") for n, each in enumerate(shades, 1))

    def _masonry(self, name: str, mortar: tuple[Color, ...]) -> Masonry:
        picture = self._picture(name, LARGEST_MASONRY)
        if picture.width % len(mortar):
            raise SkidError(
                f"{self._find(name)[0]}: is {picture.width} px wide, which does not divide into "
                f"{len(mortar)} shades. Give mortar one colour for each shade in the picture."
            )
        return Masonry(picture, mortar)

    def _strip(self, name: str) -> FloorTrim:
        return FloorTrim(
            self._picture(name, LARGEST_STRIP), self._picture(f"{name}-end", LARGEST_END)
        )

    def _backdrop_layer(self, table: Table) -> BackdropLayer:
        return BackdropLayer(
            self._picture(table.value("picture", TEXT), LARGEST_BACKDROP),
            table.value("top", Allowed(int, -2048, 2048), 0),
            (table.value("parallax_x", SHARE, 0), table.value("parallax_y", SHARE, 0)),
        )

    def _decoration(self, table: Table) -> Decoration:
        name = table.value("pictures", TEXT)
        place = table.value("place", Allowed(str, words=PLACES), "floor")
        spacing = table.value("spacing", Allowed(int, 4, 4096), 64)
        share = table.value("share", SHARE, 0.5)
        frames = table.value("frames", Allowed(int, 1, 8), 1)
        paths = self._find(name, numbered=True)
        if len(paths) > MAX_VARIANTS:
            raise table.error(f"has {len(paths)} pictures; the limit is {MAX_VARIANTS}.")
        if frames > 1 and place != "distance":
            raise table.error('only what has place = "distance" can move. Remove frames.')
        largest = LARGEST_DECORATION[0] * frames, LARGEST_DECORATION[1]
        pictures = tuple(self._load(path, largest) for path in paths)
        for path, picture in zip(paths, pictures, strict=True):
            if picture.width % frames:
                raise SkidError(
                    f"{path}: is {picture.width} px wide, which does not divide into {frames} "
                    "frames. Make the frames equal, or change frames."
                )
        return Decoration(name, pictures, place, spacing, share, frames, table.flag("outdoors"))

    def _picture(self, name: str, largest: tuple[int, int]) -> Surface:
        return self._load(self._find(name)[0], largest)

    def _find(self, name: str, numbered: bool = False) -> list[Path]:
        """NAME.png, and if `numbered` NAME-1.png and so on, from the first folder that has any."""
        stem = name.lower().removesuffix(".png")
        pattern = re.compile(re.escape(stem) + (r"(-\d+)?" if numbered else "") + r"\.png")
        for listing in self._listings:
            if found := [path for file, path in listing.items() if pattern.fullmatch(file)]:
                return found
        advice = "Add it" if len(self._listings) > 1 else 'Add it, or add like = "coast"'
        raise SkidError(f"{self._folder}: there is no picture {stem[:60]}.png. {advice}.")

    def _load(self, path: Path, largest: tuple[int, int]) -> Surface:
        self.files.append(path)
        data = read_bytes(path, MAX_PICTURE_BYTES)
        try:
            width, height = image_size(data)
            if width > largest[0] or height > largest[1]:
                raise ReadError(
                    f"is {width} x {height} px, and the limit is {largest[0]} x {largest[1]}. "
                    "A look is drawn at 16 px to a tile."
                )
            return Image(path, data, None).picture
        except ReadError as error:
            raise SkidError(f"{path}: {error.cause}") from None


def _listing(folder: Path) -> dict[str, Path]:
    """By names in lower case, so that a look reads alike on every system."""
    try:
        return {path.name.lower(): path for path in sorted(folder.iterdir())}
    except OSError:
        return {}


def _colour(value: object, place: str) -> Color:
    if isinstance(value, str) and (found := re.fullmatch(r"#?([0-9a-fA-F]{6})", value.strip())):
        return Color(f"#{found[1]}")
    raise SkidError(f'{place} is {spell(value)[:60]}, but must be a colour such as "#3f8fe0".')
