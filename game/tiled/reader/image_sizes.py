"""An image's size from its header. SDL tells it only after it has taken the memory."""

import struct

from game.tiled.reader.faults import ReadError

FORMATS = "PNG, JPEG, GIF, BMP, WebP or QOI"
_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_MAX_JPEG_SEGMENTS = 10_000
_OS2_BMP_HEADER = 12


def image_size(data: bytes) -> tuple[int, int]:
    try:
        width, height = _declared(data)
    except (struct.error, IndexError):
        raise ReadError("the image is damaged or cut short. Export it again.") from None
    return abs(width), abs(height)  # a BMP stored top down has a negative height


def _declared(data: bytes) -> tuple[int, ...]:
    if data.startswith(b"\x89PNG\r\n\x1a\n") and data[12:16] == b"IHDR":
        return struct.unpack_from(">II", data, 16)
    if data.startswith(b"\xff\xd8"):
        return _jpeg(data)
    if data.startswith((b"GIF87a", b"GIF89a")):
        return _gif(data)
    if data.startswith(b"BM"):
        return struct.unpack_from("<HH" if data[14] == _OS2_BMP_HEADER else "<ii", data, 18)
    if data.startswith(b"RIFF") and data[8:12] == b"WEBP":
        return _webp(data)
    if data.startswith(b"qoif"):
        return struct.unpack_from(">II", data, 4)
    raise ReadError(f"is not a {FORMATS} image. Export it as PNG.")


def _jpeg(data: bytes) -> tuple[int, ...]:
    at = 2
    for _ in range(_MAX_JPEG_SEGMENTS):
        lead, marker, length = struct.unpack_from(">BBH", data, at)
        if lead != 0xFF:
            break
        if marker in _JPEG_FRAMES:
            return struct.unpack_from(">HH", data, at + 5)[::-1]
        at += 1 if marker == 0xFF else 2 + length
    raise IndexError


def _gif(data: bytes) -> tuple[int, ...]:
    """The first frame's, which is what SDL decodes, whatever the size of the screen around it."""
    at = 13 + (3 * 2 ** ((data[10] & 7) + 1) if data[10] & 0x80 else 0)
    while data[at] == ord("!"):
        at += 2
        while data[at]:
            at += data[at] + 1
        at += 1
    if data[at] != ord(","):
        raise IndexError
    return struct.unpack_from("<HH", data, at + 5)


def _webp(data: bytes) -> tuple[int, ...]:
    if data[12:16] == b"VP8X":
        return tuple(int.from_bytes(data[at : at + 3], "little") + 1 for at in (24, 27))
    if data[12:16] == b"VP8L":
        (bits,) = struct.unpack_from("<I", data, 21)
        return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    return tuple(side & 0x3FFF for side in struct.unpack_from("<HH", data, 26))
