"""The shape of the code, as docs/architecture.md states it."""

import ast
import math
import re
import sys
from graphlib import TopologicalSorter

from game import api
from game.config.schema import KEYS
from game.files import PACKAGE
from game.sim.entities import KINDS
from game.sim.player.abilities import ABILITIES


def module_name(path):
    parts = path.relative_to(PACKAGE.parent).with_suffix("").parts
    return ".".join(parts).removesuffix(".__init__")


TREES = {
    module_name(path): ast.parse(path.read_text(encoding="utf-8")) for path in PACKAGE.rglob("*.py")
}


def imports_of(name):
    """Wherever they stand: under TYPE_CHECKING and inside functions too."""
    for node in ast.walk(TREES[name]):
        if isinstance(node, ast.Import):
            yield from (each.name for each in node.names if each.name in TREES)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{name} has a relative import"
            for each in node.names:
                inner = f"{node.module}.{each.name}"
                if (found := inner if inner in TREES else node.module) in TREES:
                    yield found


def test_there_is_no_circle_of_imports():
    order = TopologicalSorter({name: set(imports_of(name)) for name in TREES}).static_order()
    assert set(order) == set(TREES)


CONTENT = [name for name in TREES if name.startswith("game.content")]
API_PAGES = "".join(
    (PACKAGE.parent / "docs" / page).read_text(encoding="utf-8")
    for page in ("api.md", "api-reference.md")
)
DOCUMENTED = {
    word for code in re.findall(r"`([^`\n]+)`", API_PAGES) for word in re.findall(r"\w+", code)
}


def test_the_engine_imports_no_content():
    engine = set(TREES) - set(CONTENT)
    assert [name for name in engine if not set(imports_of(name)).isdisjoint(CONTENT)] == []


def test_content_imports_only_itself_and_the_api():
    allowed = {*CONTENT, "game.api"}
    assert {each for name in CONTENT for each in imports_of(name)} - allowed == set()
    nodes = [node for name in CONTENT for node in ast.walk(TREES[name])]
    modules = {each.name for node in nodes if isinstance(node, ast.Import) for each in node.names}
    imports = [node for node in nodes if isinstance(node, ast.ImportFrom)]
    modules |= {node.module for node in imports}
    assert {each.partition(".")[0] for each in modules} <= {"game", *sys.stdlib_module_names}
    names = {each.name for node in imports if node.module == "game.api" for each in node.names}
    assert names <= set(api.__all__) <= DOCUMENTED


def test_content_uses_and_overrides_only_what_the_manual_documents():
    nodes = [node for name in CONTENT for node in ast.walk(TREES[name])]
    members = [each for node in nodes if isinstance(node, ast.ClassDef) for each in node.body]
    defined = {each.name for each in members if isinstance(each, ast.FunctionDef)}
    assigned = (each for each in members if isinstance(each, ast.Assign | ast.AnnAssign))
    defined |= {
        name.id
        for each in assigned
        for name in ast.walk(each)
        if isinstance(name, ast.Name) and isinstance(name.ctx, ast.Store)
    }
    inherited = {name for base in (api.Patroller, api.Ability) for name in dir(base)}
    pythons = {name for each in (str, dict, list, set, math, re) for name in dir(each)}
    constants = {part for key in KEYS for part in key.split(".")}
    used = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    needed = (used - defined - pythons - constants - {"_replace"}) | (defined & inherited)
    assert sorted(needed - DOCUMENTED) == []


def test_every_kind_and_every_move_without_physics_is_content():
    ours = {name: each.__module__ for name, each in (*KINDS.items(), *ABILITIES.items())}
    in_engine = {name for name, module in ours.items() if module not in CONTENT}
    assert in_engine == {"climb", "swim", "ride_track", "top_down"}


def test_the_manual_shows_its_example_of_a_kind_as_it_is():
    page = (PACKAGE.parent / "docs" / "architecture.md").read_text(encoding="utf-8")
    example = page.split("```python\n")[1].split("```")[0]
    assert example in (PACKAGE / "content/objects/key.py").read_text(encoding="utf-8")
