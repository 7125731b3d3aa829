"""The files of a game's site: what its title needs, and the parts that follow during play."""

import html
import json
import re
from collections.abc import Iterable, Mapping
from hashlib import sha256
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple
from zipfile import ZIP_STORED

from pygame import Surface, image

from game.art import skin, sprites
from game.art.sound_files import DEFAULT_TUNE, MUSIC, recordings
from game.files import ASSETS, LEVELS, PACKAGE
from game.tools.pack.contents import Contents
from game.tools.pack.licences import licences_of
from game.tools.pack.web.converting import LIBRARIES, check_imports, for_browser, sound_for_browser
from game.tools.pack.web.runtime import DOWNLOADS, Files, gzipped, read_folder, zipped
from game.view.camera import HEIGHT, WIDTH

PAGE = Path(__file__).parent / "page"
ROOT = "/skid"  # in the browser's own file system
PICTURES = ".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".qoi"
NOT_FOR_PLAYERS = re.compile(
    r"app/workshop/|tools/(?!(__init__|render|routes|simulate)\.py)|assets/|levels/"
)


class Site(NamedTuple):
    files: Files
    first_bytes: int  # that arrive before the title


class Payload:
    """What Python is to find in a browser, by its path there."""

    def __init__(self, contents: Contents) -> None:
        """Raises SkidError if the game has what a browser cannot use."""
        check_imports(contents.program)
        self.contents = contents
        with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            contents.copy_into(Path(scratch))  # which leaves the game's skin in use
            self._files = read_folder(Path(scratch))
        self._of_level = {
            level: self._names(files) for level, files in contents.files_of_level.items()
        }
        self._title_tune = self._names([skin.find_tune("title", None)])
        self._tunes = self._names([*contents.tunes, recordings("music")[DEFAULT_TUNE]])
        own = skin.Folder(contents.game.folder).sounds
        own_tunes = [own[name] for name in own if name.startswith(MUSIC) or _is_only_a_tune(name)]
        self._leave_out_unused(own_tunes)
        sounds = self._names([*recordings("effects").values(), *own.values()])
        self.effects = [name for name in sounds if name not in (*self._title_tune, *self._tunes)]
        for name in {name for names in self._of_level.values() for name in names}:
            self._files[name] = for_browser(self._files[name])
        for path in {*contents.tunes, *own.values()}:
            if (names := self._names([path])) and not path.is_relative_to(ASSETS):
                self._files[names[0]] = sound_for_browser(path)
        self._files |= _code()

    def _names(self, paths: Iterable[Path]) -> list[str]:
        places = (self.contents.place_of(path).as_posix() for path in paths)
        return [name for name in dict.fromkeys(places) if name in self._files]

    def _leave_out_unused(self, own_tunes: list[Path]) -> None:
        """Of the tunes, of Skid's looks, and of what only the workshop and the desktop need."""
        used = {*self._title_tune, *self._tunes}.union(*self._of_level.values())
        optional = [*own_tunes, *ASSETS.glob("sounds/music/*"), *LEVELS.glob("looks/*/*")]
        for name in self._names([*optional, ASSETS / "panel.json", ASSETS / "notices.txt"]):
            if name not in used:
                del self._files[name]

    def split(self) -> tuple[Files, list[Files]]:
        """What the title needs, and then the parts in the order in which a player meets them."""
        game, first, parts = self.contents.game, dict(self._files), []
        backdrop = self._of_level[(game.campaign or game.levels)[0]]  # it plays behind the title
        pictures = [
            [name for name in names if name.lower().endswith(PICTURES) and name not in backdrop]
            for names in (self._names(self.contents.previews), *self._of_level.values())
        ]
        tunes = [[name] for name in self._tunes]
        for names in self._title_tune, self.effects, *tunes[:1], *pictures, *tunes[1:]:
            if part := {name: first.pop(name) for name in names if name in first}:
                parts.append(part)
        return first, parts

    def needs(self, parts: list[Files]) -> list[dict[str, Any]]:
        """For each level, the names that a link may give it, and the parts with its pictures."""
        folder, tunes = self.contents.game.folder, set(self._tunes)
        return [
            {
                "names": [level.stem, level.relative_to(folder).as_posix()],
                "parts": [at for at, part in enumerate(parts) if {*part} & {*names} - tunes],
            }
            for level, names in self._of_level.items()
        ]


def make_site(payload: Payload, runtime: Files, logo: Surface) -> Site:
    page = {path.name: path.read_bytes() for path in PAGE.glob("*.js")}
    page |= {"logo.png": _png(logo), "icon.png": _png(sprites.icon_source())}
    page_folder = f"page-{_digest(zipped(page))}"
    files = runtime | {f"{page_folder}/{name}": data for name, data in page.items()}

    def source(url: str) -> dict[str, Any]:
        return {"url": url, "size": len(files[url])}

    def added(data: bytes) -> dict[str, Any]:
        files[url := f"data/{_digest(data)}.bin"] = data
        return source(url)

    first, parts = payload.split()
    manifest: dict[str, Any] = {
        "root": ROOT,
        "first": {name: source(url) for name, url in DOWNLOADS.items()},
        "parts": [
            added(b"".join(part.values()))
            | {"files": _places(part), "effects": part.keys() <= {*payload.effects}}
            for part in parts
        ],
        "levels": payload.needs(parts),
    }
    manifest["first"]["game"] = added(gzipped(zipped(first, ZIP_STORED)))
    template = Template((PAGE / "index.html").read_text("utf-8"))
    files["index.html"] = index = template.substitute(
        title=html.escape(payload.contents.game.title),
        style=(PAGE / "style.css").read_text("utf-8"),
        page=page_folder,
        width=WIDTH,
        height=HEIGHT,
        manifest=json.dumps(manifest, allow_nan=False).replace("<", r"\u003c"),
    ).encode(errors="replace")
    files["licences/README.txt"] = (PAGE / "notices.txt").read_bytes()
    for name, text in licences_of(LIBRARIES, payload.contents.licences()).items():
        files[f"licences/{name}.txt"] = text
    downloads = sum(each["size"] for each in manifest["first"].values())
    return Site(files, downloads + sum(map(len, (index, *page.values()))))


def _is_only_a_tune(name: str) -> bool:
    return name in recordings("music") and name not in recordings("effects")


def _places(part: Mapping[str, bytes]) -> dict[str, tuple[int, int]]:
    """Each file's start and length."""
    places, start = {}, 0
    for name, data in part.items():
        places[f"{ROOT}/{name}"] = start, len(data)
        start += len(data)
    return places


def _code() -> Files:
    """Skid's, and that of the libraries."""
    ours = read_folder(PACKAGE, "*.py")
    code = {f"game/{name}": data for name, data in ours.items() if not NOT_FOR_PLAYERS.match(name)}
    for library in LIBRARIES:
        spec = find_spec(library)
        assert spec and spec.origin, "Skid has imported it"  # noqa: PT018
        modules = read_folder(Path(spec.origin).parent, "*.py")
        code |= {f"{library}/{name}": data for name, data in modules.items()}
    return code


def _png(picture: Surface) -> bytes:
    image.save(picture, file := BytesIO(), "picture.png")
    return file.getvalue()


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:16]
