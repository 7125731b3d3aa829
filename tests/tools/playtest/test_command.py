import json

import pygame
import pytest

from game.tools.playtest.findings import PlaytestReport, Run
from game.tools.playtest.findings_cache import findings_path, last_findings
from game.tools.playtest.picture import KINDS
from tests.drawn import write_tmx

FLAT = ["", "", "S" + " " * 16 + "G", "#" * 18]
WALLED = ["", "", "S      #   G", "#" * 12]
DEADLY = [*[""] * 4, "S C    ^     G", "#" * 14]


def playtest(skid, path, *flags):
    ran = skid("playtest", path, "--json", *flags)
    (report,) = json.loads(ran.out)
    return ran.status, report


def test_holding_forward_is_the_fastest_way_along_a_flat_floor(skid, tmp_path):
    """516 px to the goal: 505 in the 100 steps to a speed of 10, and the rest in two more."""
    path = write_tmx(tmp_path / "flat.tmx", FLAT)
    status, report = playtest(skid, path)
    assert status == 0
    assert (report["map"], report["fastest"], report["mindless"]) == (path, 102, 102)
    assert report["medals"] == {"gold": 3, "silver": 4, "bronze": 5}
    for player in report["players"].values():
        assert (player["finished"], player["deaths"]) == (1, 0)
        assert 102 / 60 <= player["seconds"] < 2
    assert report["findings"] == report["unfinished"] == []


def test_the_report_says_how_each_player_does_and_that_its_players_are_models(skid, tmp_path):
    out = skid("playtest", write_tmx(tmp_path / "walled.tmx", WALLED)).out
    assert "The novice player finishes 8 of 8 runs" in out
    assert "The skilled player finishes 5 of 5 runs" in out
    assert "Holding forward" in out
    assert "models, not people" in out


def test_gold_is_near_the_skilled_players_time_and_bronze_leaves_the_novice_room():
    runs = {"skilled": [Run(29 * 60), Run(30 * 60), Run(50 * 60)], "novice": [Run(48 * 60)]}
    assert PlaytestReport(runs=runs).medals == {"gold": 32, "silver": 55, "bronze": 78}
    assert PlaytestReport(runs=runs, unfinished=["novice"]).medals is None


def test_with_no_route_the_answer_is_no(skid, tmp_path):
    path = write_tmx(tmp_path / "high.tmx", ["G", *[""] * 8, "S  ", "###"])
    status, report = playtest(skid, path, "--budget", "1")
    assert (status, report["fastest"], report["mindless"]) == (1, None, None)


def test_a_stored_route_is_used_and_a_spent_budget_is_owned_up_to(skid, tmp_path):
    (tmp_path / "routes").mkdir()
    (tmp_path / "world").mkdir()
    (tmp_path / "routes" / "flat.inputs").write_text("50 right\n1 restart\n30\n200 right\n")
    path = write_tmx(tmp_path / "world" / "flat.tmx", FLAT)
    status, report = playtest(skid, path, "--budget", "1e-9")
    assert (status, report["fastest"]) == (1, 132)
    assert "traps" in report["unfinished"]
    out = skid("playtest", path, "--budget", "1e-9").out
    assert out.splitlines()[1].strip().startswith("CUT SHORT")
    assert "Nothing was found" not in out


def test_a_stored_route_that_no_longer_works_is_not_believed(skid, tmp_path):
    (tmp_path / "routes").mkdir()
    (tmp_path / "routes" / "flat.inputs").write_text("50 right\n")
    assert playtest(skid, write_tmx(tmp_path / "flat.tmx", FLAT))[1]["fastest"] == 102


def test_a_finding_is_printed_drawn_and_kept_for_the_workshop(skid, tmp_path):
    path = tmp_path / "deadly.tmx"
    out = skid("playtest", write_tmx(path, DEADLY), "--picture", "map.png").out
    assert ". trap at 80,160 (cell 2,4)" in out
    assert ("trap", 80, 160) in [finding[:3] for finding in last_findings(path)]
    picture = pygame.image.load("map.png")
    assert pygame.mask.from_threshold(picture, KINDS["trap"], (1, 1, 1)).count() > 1000


@pytest.mark.parametrize("damage", [b"", b"{", b"[1]", b'[["trap", NaN, 0, ""]]', b"\xff"])
def test_damaged_findings_are_no_findings(tmp_path, damage):
    path = findings_path(tmp_path / "map.tmx")
    path.parent.mkdir()
    path.write_bytes(damage)
    assert last_findings(tmp_path / "map.tmx") == []
