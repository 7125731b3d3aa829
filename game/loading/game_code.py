"""What a game's main.py adds and needs, as far as its text shows. It is never run here."""

import ast
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from fnmatch import fnmatchcase
from glob import escape, glob
from pathlib import Path

from game import program
from game.errors import SkidError
from game.files import MEGABYTE, read_bytes
from game.loading.loader import LoadedLevel
from game.maps.plain_rules import words
from game.maps.roles import all_pieces
from game.program import MAIN
from game.sim.entities.entity import snake_case

MAX_BYTES = 4 * MEGABYTE
IMPORTS_API = re.compile(rb"\bgame(\.| import [\w\s,(]*?)\bapi\b")
CODE_FILES = "*.py", "*/*.py", "*/*/*.py"  # deeper lie the packages of a virtual environment
LISTINGS = {"iterdir", "listdir", "scandir"}


def program_not_run(folder: Path) -> Path | None:
    path = folder / MAIN
    is_running = program.path and path.resolve() == program.path.resolve()
    return path if path.is_file() and not is_running else None


def left_out_of(loaded: LoadedLevel) -> list[str]:
    """The game's own abilities, and those of its own kinds that the level uses, by class name."""
    if not (program_not_run(loaded.folder) and _uses_skid(loaded.folder)):
        return []
    used = set()
    for piece in all_pieces(loaded.map):
        role, source = loaded.legend.roles.get(piece), piece.source
        if not (role and role.is_told):
            used.add(_letters(source.class_name or getattr(source, "name", "")))
            used.update(map(_letters, (piece.layer.class_name, piece.layer.name)))
    return sorted(
        {
            each.name
            for each in _all_classes(loaded.folder)
            if _is_ability(each) or (each.bases and _letters(each.name) in used)
        }
    )


def _all_classes(folder: Path) -> Iterator[ast.ClassDef]:
    """From every file, since a module may be imported by a name that is worked out at run time."""
    for path in (path for files in CODE_FILES for path in folder.glob(files) if path.is_file()):
        with suppress(SkidError):  # nor would it run
            yield from _classes(_parsed(path))


def _letters(name: str) -> str:
    return "".join(words(name))


def _is_ability(definition: ast.ClassDef) -> bool:
    named = map(ast.unparse, (*definition.decorator_list, *definition.bases))
    return any(name.rpartition(".")[2] in ("ability", "Ability") for name in named)


class Program:
    """main.py with the modules that it imports, as `skid pack` takes them."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._trees = folder, list[ast.AST]()
        self.imports: set[str] = set()  # the modules that it takes from outside its folder
        self.modules = [folder / MAIN] if _uses_skid(folder) else []
        for path in self.modules:
            self._trees.append(tree := _parsed(path))
            for name in sorted(_imported(tree, path.relative_to(folder))):
                own = _module_files(name, folder)
                self.modules += [each for each in own if each not in self.modules]
                self.imports |= set() if own else {name}
        self._patterns = {pattern for tree in self._trees for pattern in _patterns(tree)}

    def kinds(self) -> list[str]:
        """The name that each of its classes would have in Tiled."""
        return [snake_case(each.name) for tree in self._trees for each in _classes(tree)]

    def mentions(self, name: str) -> bool:
        """A string such as f"{time}s" fits too many names to count."""
        telling = (each for each in self._patterns if re.match(r"[^*]|.*\w{3}", each))
        return any(fnmatchcase(name.lower(), pattern.lower()) for pattern in telling)

    def data_files(self) -> set[Path]:
        """Those that its strings name, from beside a module or from a folder that they name."""
        homes = {path.parent for path in self.modules}
        folders, files = sorted(homes), set()
        for folder in folders:
            for pattern in self._patterns:
                # Beside the code, "*.txt" or the word "key" would take the maker's private files.
                if folder in homes and pattern.startswith("*"):
                    continue
                may_be_file = folder not in homes or "." in pattern or "/" in pattern
                for path in _matches(pattern, folder):
                    if not path.is_relative_to(self._folder):
                        continue
                    if path.is_file() and may_be_file:
                        files.add(path)
                    elif path.is_dir() and not any(map(path.samefile, folders)):
                        folders.append(path)
        return files

    def check_paths(self) -> None:
        for pattern in sorted(self._patterns):
            path = os.path.expanduser(pattern)  # noqa: PTH111 (Path's raises on "~ hello")
            leaves = Path(path).is_absolute() or path.startswith("..")
            if leaves and os.path.isfile(self._folder / path):  # noqa: PTH113
                raise SkidError(
                    f"{self._folder / MAIN}: the code names {pattern}, which would not be on a "
                    "player's machine. Keep the file in the game's folder, and find it from "
                    "`Path(__file__).parent`."
                )


def _matches(pattern: str, folder: Path) -> list[Path]:
    """A slash at the start may follow the folder's own path, as in `HERE + "/words.txt"`."""
    if "\0" in pattern or "\n" in pattern:
        return []
    names = glob(pattern.lstrip("/"), root_dir=folder)  # noqa: PTH207 (it takes any text)
    return [Path(os.path.normpath(folder / name)) for name in names]


def _patterns(node: ast.AST) -> Iterator[str]:
    """Each string as a glob pattern, with * for what is filled in as the program runs."""
    match node:
        case ast.Constant(str(text)):
            yield escape(text).replace("[*]", "*")
        case ast.JoinedStr(parts):
            texts = (part.value if isinstance(part, ast.Constant) else "*" for part in parts)
            if (pattern := "".join(map(str, texts)).removeprefix("*/")) != "*":
                yield pattern
        case ast.Attribute(attr="write_text" | "write_bytes"):
            return  # a file that it writes, such as a log, is the maker's own
        case ast.Call(ast.Name("open"), [_, ast.Constant("w" | "wb" | "a" | "ab"), *_]):
            return
        case ast.Attribute(attr=name) | ast.Name(name) if name in LISTINGS:
            yield "*"
    for child in ast.iter_child_nodes(node):
        if not (isinstance(node, ast.JoinedStr) and isinstance(child, ast.Constant)):
            yield from _patterns(child)


def _uses_skid(folder: Path) -> bool:
    """Another game's map may lie beside that game's main.py, which need not even be Python 3."""
    main = folder / MAIN
    return main.is_file() and bool(IMPORTS_API.search(read_bytes(main, MAX_BYTES)))


def _classes(tree: ast.AST) -> Iterator[ast.ClassDef]:
    return (node for node in ast.walk(tree) if isinstance(node, ast.ClassDef))


def _parsed(path: Path) -> ast.AST:
    try:
        return ast.parse(read_bytes(path, MAX_BYTES))
    except (SyntaxError, ValueError, RecursionError) as error:
        raise SkidError(f"{path}: this is not valid Python: {error}. Mend it first.") from None


def _module_files(name: str, folder: Path) -> list[Path]:
    """Those of the module and of the packages above it."""
    parts = name.split(".")
    stems = [folder.joinpath(*parts[:count]) for count in range(1, len(parts) + 1)]
    paths = [path for stem in stems for path in (stem / "__init__.py", stem.with_suffix(".py"))]
    return [path for path in paths if path.is_file()]


def _imported(tree: ast.AST, path: Path) -> Iterator[str]:
    """`from a import b` gives both a and a.b, since b may be a module."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            above = path.parts[: -node.level] if node.level else ()
            module = [*above, *([node.module] if node.module else [])]
            yield from (
                ".".join([*module, alias.name]) for alias in node.names if alias.name != "*"
            )
            if module:
                yield ".".join(module)
