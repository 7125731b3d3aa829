"""An image's size from its header. SDL tells it only after it has taken the memory."""

import re
import struct
from io import BytesIO

import imagesize

from game.tiled.reader.faults import ReadError

_SIGNATURES = re.compile(rb"\x89PNG|\xff\xd8|GIF8[79]a|BM|RIFF....WEBP|qoif", re.DOTALL)
# imagesize does not know QOI, or the BMP of OS/2.
_OTHER_HEADERS = (rb"qoif(.{8})", ">II"), (rb"BM.{12}\x0c...(.{4})", "<HH")


def image_size(data: bytes) -> tuple[int, int]:
    if not _SIGNATURES.match(data):
        raise ReadError("is not a PNG, JPEG, GIF, BMP, WebP or QOI image. Export it as PNG.")
    width, height = imagesize.get(BytesIO(data), exif_rotation=False)  # SDL does not rotate
    for header, layout in _OTHER_HEADERS:
        if found := re.match(header, data, re.DOTALL):
            width, height = struct.unpack(layout, found[1])
    if min(width, height) < 0:
        raise ReadError("the image is damaged or cut short. Export it again.")
    return width, height
