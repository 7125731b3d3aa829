"""The shape of the code, as docs/architecture.md states it."""

import ast
import sys
from graphlib import TopologicalSorter
from pathlib import Path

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


def test_only_its_own_renderer_imports_a_kind_or_an_ability():
    owners = {each.__module__: name for name, each in (*KINDS.items(), *ABILITIES.items())}
    strangers = [
        f"{name} imports {imported}"
        for name in TREES
        for imported in imports_of(name)
        if imported in owners and name != f"game.view.renderers.{owners[imported]}"
    ]
    assert strangers == []


def test_no_code_picks_out_a_kind_by_its_name():
    """A name may also be that of an event or a sprite, so this looks at what it is compared to."""
    found = []
    for name, tree in TREES.items():
        for node in ast.walk(tree):
            if isinstance(node, ast.Compare | ast.Subscript):
                parts = [*ast.walk(node)]
                names = {each.value for each in parts if isinstance(each, ast.Constant)}
                if not names.isdisjoint(KINDS) and "kind" in ast.unparse(node).lower():
                    found.append(f"{name}: {ast.unparse(node)}")
    assert found == []


def test_each_kind_and_each_ability_has_a_file_to_itself():
    for name, each in (*KINDS.items(), *ABILITIES.items()):
        assert Path(sys.modules[each.__module__].__file__).stem == name


def test_the_manual_shows_its_example_of_a_kind_as_it_is():
    page = (PACKAGE.parent / "docs" / "architecture.md").read_text(encoding="utf-8")
    example = page.split("```python\n")[1].split("```")[0]
    assert (PACKAGE / "sim/entities/key.py").read_text(encoding="utf-8").endswith(example)
