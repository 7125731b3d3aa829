"""XML to a tree, within the limits."""

import sys
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from game.maps.reader import limits
from game.maps.reader.faults import RESAVE, ReadError

# A class property takes two elements a level, and may stand inside the deepest group.
_DEEPEST = 4 * limits.NESTING.maximum
_CELL_ELEMENTS = (b"<tile gid=", b"<tile/>", b"<tile />")


def parse_xml(data: bytes) -> Element:
    # Counting bytes refuses a huge file long before parsing it could.
    limits.OBJECTS.check(data.count(b"<object "))
    if (tags := data.count(b"<")) > limits.ELEMENTS.maximum:
        limits.ELEMENTS.check(tags - data.count(b"</") - sum(map(data.count, _CELL_ELEMENTS)))

    tree = _Tree()
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartDoctypeDeclHandler = _refuse_definitions
    parser.StartElementHandler = tree.start
    parser.EndElementHandler = tree.end
    parser.CharacterDataHandler = tree.builder.data
    try:
        parser.Parse(data, True)
    except expat.ExpatError as error:
        cause = f"this is not a whole Tiled file in XML ({expat.ErrorString(error.code)})."
        raise ReadError(f"{cause} {RESAVE}", f"line {error.lineno}") from None
    except (LookupError, ValueError):
        raise ReadError("its text encoding is unknown. Save it as UTF-8.", "line 1") from None
    except ReadError as error:
        raise ReadError(error.cause, f"line {parser.CurrentLineNumber}") from None
    return tree.builder.close()


def _refuse_definitions(name: str, system: str | None, public: str | None, inline: bool) -> None:
    if inline:  # entities can expand without end
        raise ReadError("its DOCTYPE defines entities, which Tiled never does. Remove the DOCTYPE.")


class _Tree:
    """Builds the tree, but turns a layer's one element per cell into CSV, a hundredth the size."""

    def __init__(self) -> None:
        self.builder = TreeBuilder()
        self._open: list[Element | None] = []  # None for a cell
        self._elements = 0

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        parent = self._open[-1] if self._open else None
        if tag == "tile" and parent is not None and parent.tag in ("data", "chunk"):
            self.builder.data(sys.intern(attributes.get("gid", "0") + ","))
            self._open.append(None)
            return
        self._elements += 1
        limits.ELEMENTS.check(self._elements)
        if len(self._open) > _DEEPEST:
            limits.NESTING.check(len(self._open))
        self._open.append(self.builder.start(tag, attributes))

    def end(self, tag: str) -> None:
        if self._open.pop() is not None:
            self.builder.end(tag)
