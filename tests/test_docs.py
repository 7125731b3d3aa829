import re
import shlex
from pathlib import Path

import pytest

from game.sim.world import all_events
from game.tools.measure.figures import FIGURES
from game.tools.project import with_class_table

ROOT = Path(__file__).parents[1]
PAGES = {path.name: path.read_text(encoding="utf-8") for path in (ROOT / "docs").glob("*.md")}


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", PAGES[page], re.DOTALL)


def test_the_api_example_prints_what_it_says(capsys):
    (example,) = blocks("api.md", "python")
    exec(example, {})
    assert capsys.readouterr().out.splitlines() == re.findall(r"# (.*)", example)


@pytest.mark.parametrize("page", ["levels.md", "tuning.md", "commands.md"])
def test_the_manuals_commands_work_in_their_order(skid, page):
    for line in "".join(blocks(page, "sh")).splitlines():
        command, _, output = line.partition(" > ")
        words = shlex.split(command)[1:]
        opens_window = words[0] not in ("new", "check", "solve", "measure", "render", "simulate")
        status, out, err = skid(*words, *["--steps", "3"] * opens_window)
        assert (status, "warning" in err) == (0, False), line
        if output:
            Path(output).write_text(out)


def test_the_manual_is_in_step_with_the_code():
    assert with_class_table(PAGES["levels.md"]) == PAGES["levels.md"]
    assert " ".join(all_events()) in " ".join(PAGES["levels.md"].split())
    assert [name for name in FIGURES if f"`{name}`" not in PAGES["tuning.md"]] == []
    tests = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "tests/sim").glob("*.py"))
    named = re.findall(r"`(test_\w+)`", PAGES["movement.md"])
    assert [name for name in named if f"def {name}(" not in tests] == []


def test_the_readmes_animation_is_under_3_mb():
    assert (ROOT / "docs" / "play.webp").stat().st_size < 3_000_000
