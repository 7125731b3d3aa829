"""Which tile of which tileset a gid means, in the map or in one of its templates."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.maps.model import Frame, Tile
from game.maps.reader import limits
from game.maps.reader.attributes import integer
from game.maps.reader.faults import ReadError, quoted, within
from game.maps.reader.flips import Flips, split_gid
from game.maps.reader.images import Images
from game.maps.reader.sources import Sources
from game.maps.reader.templates import Template, Templates
from game.maps.reader.tilesets import Tileset

_REDRAW = "Erase it in Tiled, or restore the tileset or its image."


class Pick(NamedTuple):
    tileset: Tileset
    id: int
    flips: Flips


class _Entry(NamedTuple):
    first_gid: int
    file: Path  # the tileset's own, or the one in which it is embedded
    embedded: Element | None


class Library:
    """What has been opened so far. The maps of a world share it, and so their tiles."""

    def __init__(self) -> None:
        self.sources = Sources()
        self.images, self.templates = Images(self.sources), Templates(self.sources)
        self.tilesets: dict[Path | Element, Tileset] = {}
        self.tiles: dict[tuple[Pick, tuple[int, int]], Tile] = {}  # for each size of cell
        self.frames: dict[Pick, tuple[Frame, ...]] = {}


class Palette:
    """Opens a tileset only when a tile of it is used, so an unused broken one does no harm."""

    def __init__(self, root: Element, file: Path, cell: tuple[int, int], library: Library) -> None:
        self._cell, self._sources = cell, library.sources
        self.images, self.templates = library.images, library.templates
        self._tilesets, self._tiles, self._frames = library.tilesets, library.tiles, library.frames
        self._entries: dict[Path | None, list[_Entry]] = {None: self._list(root, file)}
        self._located: dict[tuple[int, Template | None], Pick | None] = {}

    def cut(self, gids: Iterable[tuple[int, Template | None]]) -> None:
        """Load the picture of every tile that `pick` will be asked for."""
        wanted = defaultdict(set)
        for gid, template in dict.fromkeys(gids):
            pick = self._located[gid, template] = self._locate(gid, template)
            if pick:
                wanted[pick.tileset].add(pick.id)
        for tileset, ids in wanted.items():
            tileset.want(ids)
        for tileset in wanted:
            tileset.cut()

    def pick(self, gid: int, template: Template | None = None) -> Pick:
        pick = self._located[gid, template]
        if pick and pick.tileset.has(pick.id):
            return pick
        lack = (
            f"tileset {quoted(pick.tileset.name)} has no tile {pick.id}" if pick else "no tileset"
        )
        raise ReadError(
            f"it uses gid {split_gid(gid)[0]}, for which there is no tile ({lack}). {_REDRAW}"
        )

    def tile(self, pick: Pick) -> Tile:
        if (key := (pick, self._cell)) not in self._tiles:
            self._tiles[key] = pick.tileset.tile(pick.id, pick.flips, self._cell)
        return self._tiles[key]

    def frames(self, pick: Pick) -> tuple[Frame, ...]:
        if pick not in self._frames:
            self._frames[pick] = pick.tileset.frames(pick.id, pick.flips)
        return self._frames[pick]

    def _locate(self, gid: int, template: Template | None) -> Pick | None:
        plain, flips = split_gid(gid)
        if template and template.file not in self._entries:
            with within(template.file):
                self._entries[template.file] = self._list(template.root, template.file)
        entries = self._entries[template.file if template else None]
        if not (after := bisect_right(entries, plain, key=lambda entry: entry.first_gid)):
            return None
        entry = entries[after - 1]
        return Pick(self._open(entry), plain - entry.first_gid, flips)

    def _list(self, root: Element, file: Path) -> list[_Entry]:
        elements = root.findall("tileset")
        limits.TILESETS.check(len(elements))
        entries = []
        for element in elements:
            source = element.get("source")
            with within(f"tileset {quoted(source or element.get('name', ''))}"):
                origin = (self._sources.find(source, file), None) if source else (file, element)
                entries.append(_Entry(integer(element, "firstgid", 1, 1), *origin))
        return sorted(entries, key=lambda entry: entry.first_gid)

    def _open(self, entry: _Entry) -> Tileset:
        file, embedded, quota = entry.file, entry.embedded, self._sources.quota
        origin = file if embedded is None else embedded
        if origin not in self._tilesets:
            quota.spend(limits.TILESETS)
            place = file if embedded is None else f"tileset {quoted(embedded.get('name', ''))}"
            with within(place):
                root = self._sources.document(file, "tileset") if embedded is None else embedded
                self._tilesets[origin] = Tileset(root, file, self.images, self.templates, quota)
        return self._tilesets[origin]
