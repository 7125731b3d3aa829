import csv
from pathlib import Path

import pytest

from game.cli import main

DATA = Path(__file__).parents[1] / "data" / "movement"
NAMES = """both-keys brake-and-turn classic-jump classic-walk coast fall run-left run-right
running-jump tap wall-at-top-speed"""


@pytest.mark.parametrize("name", NAMES.split())
def test_simulate_matches_the_reference_trace(name, capsys):
    inputs = DATA / "traces" / f"{name}.inputs"
    flags = inputs.read_text().splitlines()[0].split()[1:]
    assert main(["simulate", str(DATA / "track.tmx"), "--inputs", str(inputs), *flags]) == 0
    got = csv.DictReader(capsys.readouterr().out.splitlines())
    wanted = csv.DictReader(inputs.with_suffix(".csv").read_text().splitlines())
    for row, right in zip(got, wanted, strict=True):
        for column, value in right.items():
            assert float(row[column]) == pytest.approx(float(value), abs=1e-6), (row, column)
