import os
import subprocess
import sys
import tracemalloc
from itertools import islice
from pathlib import Path

import pytest

from game.errors import SkidError
from game.loading.loader import load
from game.replay import Inputs, parse_inputs, read_inputs
from game.sim.keys import Input
from tests.drawn import world, write_tmx

PICTURE = ["", "", "So  W ^  J K       ", "###############"]
KEYS = "70 right\n9 right jump\n400 right\n1 restart\n150 right\n"


def test_a_file_as_people_type_it_reads_like_a_clean_one():
    Path("keys").write_bytes(
        b"\xef\xbb\xbf# mine\r\n\r\n  2\tRight, JUMP # go\r1\xc2\xa0left+walk\n0 up\n1"
    )
    jump, walk = Input(right=True, jump=True), Input(left=True, walk=True)
    assert list(read_inputs(Path("keys"))) == [jump, jump, walk, Input()]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("5 rihgt", '"right"'),
        ("right 5", "count"),
        ("-5 right", "count"),
        ("1.5 right", "whole"),
        ("1,000 right", "plain digits"),
        ("5 right 6 left", "one count"),
        ("9" * 99, "too large"),
        ("# skid-inputs 2", "Update"),
    ],
)
def test_a_bad_line_gets_its_number(line, words):
    with pytest.raises(SkidError, match=f"keys, line 3: .*{words}"):
        parse_inputs(f"1 left\n\n{line}", "keys").check_actions(world(PICTURE).stage)


def test_a_billion_steps_take_no_memory():
    tracemalloc.start()
    inputs = parse_inputs("1000000000 right", "keys")
    assert (inputs.steps, len(list(islice(inputs, 5)))) == (10**9, 5)
    assert tracemalloc.get_traced_memory()[1] < 1_000_000
    tracemalloc.stop()


def test_a_recording_reads_back_whole_whatever_the_maps_name():
    stage = load(write_tmx(Path("map.tmx"), PICTURE)).stage
    inputs = Inputs.on('a  "größe"\n5 left #', stage, parse_inputs(KEYS, "keys"))
    assert inputs.text().startswith("# skid-inputs 1\n")
    assert parse_inputs(inputs.text(), "keys") == inputs


def test_a_stale_replay_still_runs_with_a_warning_that_says_what_changed(skid):
    name = write_tmx(Path("map.tmx"), PICTURE)
    Path("keys").write_text(Inputs.on(name, load(name).stage, [Input()]).text())
    run = "simulate", name, "--inputs", "keys"
    assert skid(*run, "--set", "camera.follow=1").err == ""
    status, _, err = skid(*run, "--set", "air.gravity=1")
    assert (status, "air.gravity was 0.2 and is 1" in err, "level" in err) == (0, True, False)
    write_tmx(Path(name), [*PICTURE[:3], "#" * 19])
    status, _, err = skid(*run)
    assert (status, "level has changed" in err, "constants" in err) == (0, True, False)


def test_the_trace_has_its_columns_and_ends_at_the_goal(skid):
    Path("keys").write_text("999 right")
    lines = skid(
        "simulate", write_tmx(Path("map.tmx"), ["", "SoG", "###"]), "--inputs", "keys"
    ).out.splitlines()
    assert lines[0] == "step,x,y,vx,vy,facing,on_ground,rings,events,hearts,vars"
    assert lines[-1] == "27,53.8,64,2.7,0,1,1,1,goal,0,"


def test_another_process_under_another_hash_seed_gives_the_same_trace(skid):
    Path("keys").write_text(KEYS)
    words = ["simulate", write_tmx(Path("map.tmx"), PICTURE), "--inputs", "keys"]
    here = skid(*words).out
    assert [event for event in ("hurt", "die", "restart") if event not in here] == []
    for seed in "12":
        environment = os.environ | {"PYTHONHASHSEED": seed}
        command = [sys.executable, "-m", "game", *words]
        assert subprocess.check_output(command, env=environment, text=True) == here
