"""What a level lacks when its game's main.py has not been run. That code is only read here."""

import ast
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from game import program
from game.errors import SkidError
from game.files import MEGABYTE, read_bytes
from game.loading.loader import LoadedLevel
from game.maps.plain_rules import words
from game.maps.roles import all_pieces

MAX_BYTES = 4 * MEGABYTE
CODE_FILES = "*.py", "*/*.py", "*/*/*.py"  # deeper lie the packages of a virtual environment


def program_not_run(folder: Path) -> Path | None:
    path = folder / program.MAIN
    is_running = program.path and path.resolve() == program.path.resolve()
    return path if path.is_file() and not is_running else None


def left_out_of(loaded: LoadedLevel) -> list[str]:
    """The game's own abilities, and those of its own kinds that the level uses, by class name."""
    main = program_not_run(loaded.folder)
    if not (main and re.search(rb"\bgame(\.| import )api\b", read_bytes(main, MAX_BYTES))):
        return []  # another game's map may lie beside that game's main.py
    used = set()
    for piece in all_pieces(loaded.map):
        role, source = loaded.legend.roles.get(piece), piece.source
        if not (role and role.is_told):
            used.add(_letters(source.class_name or getattr(source, "name", "")))
            used.update(map(_letters, (piece.layer.class_name, piece.layer.name)))
    return sorted(
        {
            each.name
            for each in _classes(loaded.folder)
            if _is_ability(each) or (each.bases and _letters(each.name) in used)
        }
    )


def _letters(name: str) -> str:
    return "".join(words(name))


def _is_ability(definition: ast.ClassDef) -> bool:
    named = map(ast.unparse, (*definition.decorator_list, *definition.bases))
    return any(name.rpartition(".")[2] in ("ability", "Ability") for name in named)


def _classes(folder: Path) -> Iterator[ast.ClassDef]:
    for path in (path for files in CODE_FILES for path in folder.glob(files) if path.is_file()):
        with suppress(SkidError, SyntaxError, ValueError, RecursionError):  # nor would it run
            tree = ast.parse(read_bytes(path, MAX_BYTES))
            yield from (node for node in ast.walk(tree) if isinstance(node, ast.ClassDef))
