"""A tile layer's data, in any encoding, whole or in chunks, to its cells."""

import sys
import zlib
from array import array
from base64 import b64decode
from collections.abc import Iterator
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple
from weakref import WeakValueDictionary
from xml.etree.ElementTree import Element

from pytmx.pytmx import unpack_gids

from game.maps.reader import limits
from game.maps.reader.attributes import integer
from game.maps.reader.faults import RESAVE, ReadError, quoted
from game.maps.reader.flips import FLAG_BITS
from game.sim.physics.cells import STRIP, Cells

CHUNK = 16  # cells along the side of Tiled's own chunks
_CELL_BYTES = 4
_CSV_PIECE = 256, 1 << 16  # characters at a time: pytmx makes a string of every cell
_LONGEST_RUN = 16 * STRIP
_BLANK_RUN = array("I", [0]) * _LONGEST_RUN
_ZLIB_OR_GZIP = zlib.MAX_WBITS | 32

# While a map is in play, a reload of it finds its unchanged layers here.
_decoded: WeakValueDictionary[bytes, Cells] = WeakValueDictionary()


class Block(NamedTuple):
    """A rectangle of cells, not yet decoded."""

    column: int
    row: int
    width: int
    height: int
    text: str
    encoding: str
    compression: str


def find_blocks(layer: Element, quota: limits.Quota) -> list[Block]:
    data = layer.find("data")
    if data is None:
        return []
    chunks = data.findall("chunk")
    quota.spend(limits.CHUNKS, len(chunks))
    parts = [(chunk, chunk.text) for chunk in chunks] or [(layer, data.text)]
    blocks = []
    for part, text in parts:
        if part is layer and (not text or text.isspace()):
            continue  # an infinite map's empty layer
        width, height = integer(part, "width"), integer(part, "height")
        # A narrow row takes as much memory as a wider one.
        quota.spend(limits.CELLS, max(width, CHUNK if chunks else STRIP) * height)
        column, row = (integer(part, axis, 0, -limits.FARTHEST) for axis in "xy")
        encoding, compression = data.get("encoding") or "csv", data.get("compression", "")
        blocks.append(Block(column, row, width, height, text or "", encoding, compression))
    return blocks


def read_cells(blocks: list[Block]) -> Cells:
    """Other maps may share the result."""
    digest = sha256()
    for block in blocks:
        digest.update(repr(block._replace(text=str(len(block.text)))).encode())
        digest.update(block.text.encode(errors="surrogatepass"))
    cells = _decoded[digest.digest()] = _decoded.get(digest.digest()) or _cells_of(blocks)
    return cells


def _cells_of(blocks: list[Block]) -> Cells:
    cells = Cells()
    gids = {0}
    for block in blocks:
        for column, row, run in _runs(block):
            found = set(run)
            if flags_alone := {gid for gid in found - gids if not gid & ~FLAG_BITS}:
                run = array("I", [0 if gid in flags_alone else gid for gid in run])  # no tile
            gids |= found - flags_alone
            limits.TILES.check(len(gids) - 1)
            cells.put(column, row, run)
    return cells


def first_cell(cells: Cells, number: int) -> str:
    column, row, strip = next(each for each in cells.strips() if number in each[2])
    return f"cell {column + strip.index(number)},{row}"


def _runs(block: Block) -> "Iterator[tuple[int, int, array[int]]]":
    """Its rows, in stretches, each with its first column and its row."""
    numbers = _decode(block)
    for row in range(block.height):
        for column in range(0, block.width, _LONGEST_RUN):
            start = row * block.width + column
            run = numbers[start : start + min(block.width - column, _LONGEST_RUN)]
            if run != _BLANK_RUN[: len(run)]:
                yield block.column + column, block.row + row, run


def _decode(block: Block) -> "array[int]":
    numbers = array("I")
    if block.encoding == "csv":
        text = block.text.strip().removesuffix(",")
        _check_count(block, text.count(",") + 1 if text else 0)
        try:
            for piece in _pieces(text):
                numbers += _csv_numbers(piece)
        except (ValueError, OverflowError):
            raise ReadError(
                f"its data holds something that is not a tile's number. {RESAVE}"
            ) from None
        _check_count(block, len(numbers))
    elif block.encoding == "base64":
        data = _unpack(block)
        _check_count(block, len(data) / _CELL_BYTES)
        numbers.frombytes(data)
        if sys.byteorder == "big":
            numbers.byteswap()
    else:
        raise ReadError(f"the encoding {quoted(block.encoding)} is not one of Tiled's. {RESAVE}")
    return numbers


def _pieces(text: str) -> Iterator[str]:
    """Cut at the ends of long lines where it has them, since blank rows then come out alike."""
    start, shortest, longest = 0, *_CSV_PIECE
    while True:
        end = text.find(",\n", start + shortest, start + longest)
        if end < 0 and (end := text.find(",", start + longest)) < 0:
            break
        yield text[start:end]
        start = end + 1
    if text[start:]:
        yield text[start:]


@lru_cache(maxsize=2)
def _csv_numbers(piece: str) -> "array[int]":
    return array("I", unpack_gids(piece, "csv"))


def _unpack(block: Block) -> bytes:
    """pytmx would decompress without a bound."""
    size = block.width * block.height * _CELL_BYTES
    try:
        data = b64decode(block.text)
        if not block.compression:
            return data
        if block.compression in ("zlib", "gzip"):
            stream = zlib.decompressobj(_ZLIB_OR_GZIP)
            data = stream.decompress(data, size + 1)
            if len(data) <= size and not stream.eof:
                raise ValueError
        elif block.compression == "zstd":
            data = _from_zstd(data, size + 1)
        else:
            raise ReadError(
                f"the compression {quoted(block.compression)} is not one of Tiled's. {RESAVE}"
            )
    except (ValueError, zlib.error):
        raise ReadError(f"its {block.compression or 'base64'} data is damaged. {RESAVE}") from None
    if len(data) > size:
        raise ReadError(
            f"its data is too large: it unpacks to more than {block.width} x {block.height} "
            f"cells. {RESAVE}"
        )
    return data


def _from_zstd(data: bytes, max_bytes: int) -> bytes:
    import zstandard  # a browser lacks it, and a web build has no such layer

    try:
        return zstandard.ZstdDecompressor().stream_reader(data).read(max_bytes)
    except zstandard.ZstdError as error:
        raise ValueError from error


def _check_count(block: Block, found: float) -> None:
    if found != block.width * block.height:
        raise ReadError(
            f"{block.width} x {block.height} is {block.width * block.height} cells, "
            f"but its data holds {found:.12g}. {RESAVE}"
        )
