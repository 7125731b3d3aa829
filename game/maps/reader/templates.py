"""Fills in an object from its template."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.maps.model import Properties
from game.maps.reader.attributes import LARGEST_GID, class_name, integer, number, read_properties
from game.maps.reader.faults import RESAVE, ReadError, within
from game.maps.reader.shapes import form_element
from game.maps.reader.sources import Sources

_INHERITED = ("name", "rotation", "opacity", "visible")


@dataclass(frozen=True, eq=False)
class Template:
    file: Path
    root: Element
    object_element: Element
    properties: Properties


class Instance(NamedTuple):
    element: Element  # with all that it inherits, but for properties
    inherited: Properties
    gid: int
    numbered_by: Template | None  # whose tilesets `gid` counts in, if not the map's


class Templates:
    def __init__(self, sources: Sources) -> None:
        self._sources = sources
        self._by_reference: dict[tuple[str, Path], Template] = {}
        self._by_file: dict[Path, Template] = {}

    def apply(self, own: Element, beside: Path) -> Instance:
        gid = integer(own, "gid", high=LARGEST_GID)
        if not (reference := own.get("template")):
            return Instance(own, {}, gid, None)
        template = self._find(reference, beside)
        base = template.object_element

        merged = Element("object", own.attrib)
        merged.set("class", class_name(own) or class_name(base))
        for name in _INHERITED:
            if not own.get(name) and name in base.attrib:
                merged.set(name, base.attrib[name])
        if not (number(own, "width") and number(own, "height")):
            merged.attrib |= {name: base.get(name, "0") for name in ("width", "height")}
        merged.extend(own)
        if form_element(own) is None and (form := form_element(base)) is not None:
            merged.append(form)
        if gid:
            return Instance(merged, template.properties, gid, None)
        return Instance(
            merged, template.properties, integer(base, "gid", high=LARGEST_GID), template
        )

    def _find(self, reference: str, beside: Path) -> Template:
        if (reference, beside) not in self._by_reference:
            file = self._sources.find(reference, beside)
            if file not in self._by_file:
                with within(file):
                    root = self._sources.document(file, "template")
                    if (element := root.find("object")) is None:
                        raise ReadError(f"the template holds no object. {RESAVE}")
                    self._by_file[file] = Template(file, root, element, read_properties(element))
            self._by_reference[reference, beside] = self._by_file[file]
        return self._by_reference[reference, beside]
