"""One function for each command. Each imports what only it needs, to keep the others quick."""

import json
from argparse import Namespace

from game.cli.console import ANSWER_IS_NO, BAD_INPUT, DONE, show, tell
from game.cli.options import check_outputs, open_map, options_of, tell_user_file, warn_of_changes
from game.files import PACKED
from game.loading.game_folder import levels_in
from game.loading.loader import load_unchecked
from game.program import MAIN
from game.replay import read_inputs


def play(arguments: Namespace) -> int:
    from game.app.launch import Launch, Request

    replay = arguments.replay and read_inputs(arguments.replay)
    outputs = [arguments.record, arguments.screenshot]
    request = Request(
        arguments.map, arguments.record, replay, arguments.steps, arguments.screenshot, not PACKED
    )
    launch = Launch(request, options_of(arguments), tell)
    check_outputs(outputs, [arguments.replay, *launch.first.files])
    tell_user_file(launch.first.user_file)
    if replay:
        warn_of_changes(arguments.replay, replay, launch.first)
    launch.run()
    return DONE


def simulate(arguments: Namespace) -> int:
    from game.tools.simulate import trace

    inputs = read_inputs(arguments.inputs)
    loaded = open_map(arguments.map, arguments)
    warn_of_changes(arguments.inputs, inputs, loaded)
    for line in trace(loaded.stage, inputs):
        print(line)
    return DONE


def check(arguments: Namespace) -> int:
    from game.tools.check import check as check_map
    from game.tools.check_skin import check_music, check_skin

    options = options_of(arguments)
    reports, folder = [], None
    for name in levels_in(arguments.maps):
        report = check_map(name, options)
        reports.append(report)
        if report.loaded is None:
            tell(report.errors[0])
            continue
        if report.loaded.folder != folder:  # what a game's levels share is said with the first
            folder = report.loaded.folder
            shared = check_skin(folder, report.loaded.game)
            report.errors += shared.errors
            report.warnings += shared.warnings
        report.warnings += check_music(report.loaded)
        tell_user_file(report.loaded.user_file)
        if not arguments.json:
            for line in report.lines():
                show(line)
    if arguments.json:
        print(json.dumps([report.as_json() for report in reports], indent=2))
    if any(report.loaded is None for report in reports):
        return BAD_INPUT
    return ANSWER_IS_NO if any(report.errors for report in reports) else DONE


def render(arguments: Namespace) -> int:
    from pygame import Rect

    from game.tools.render import render as render_map
    from game.tools.render import save_png
    from game.view import skin

    loaded = load_unchecked(arguments.map, options_of(arguments))
    check_outputs([arguments.output], loaded.files)
    skin.use(loaded.folder)
    area = arguments.area and Rect(arguments.area)
    save_png(render_map(loaded, arguments.show, area), arguments.output)
    tell_user_file(loaded.user_file)
    for error in loaded.findings.errors:
        tell(f"warning: {arguments.map} is drawn, but cannot be played: {error}")
    return DONE


def solve(arguments: Namespace) -> int:
    from game.cli.solving import solve_maps

    return solve_maps(arguments)


def playtest(arguments: Namespace) -> int:
    from game.cli.playtesting import playtest_maps

    return playtest_maps(arguments)


def measure(arguments: Namespace) -> int:
    from game.cli.measuring import measure_constants

    return measure_constants(arguments)


def new(arguments: Namespace) -> int:
    from game.tools.new import make_folder

    make_folder(arguments.folder)
    show(f"Made {arguments.folder}. Open its skid.tiled-project in Tiled, or play at once:")
    program = str(arguments.folder / MAIN)
    show(f'  python "{program}"' if " " in program else f"  python {program}")
    return DONE


def pack(arguments: Namespace) -> int:
    from game.cli.packing import pack_game

    return pack_game(arguments)
