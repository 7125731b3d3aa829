"""The short commands. A longer one is the function `run` of the module that has its name.

Each imports what only it needs, to keep the others quick.
"""

from argparse import Namespace

from game.cli.console import ANSWER_IS_NO, BAD_INPUT, DONE, show, show_json, tell
from game.cli.options import options_of, tell_user_file, warn_of_changes
from game.cli.outputs import check_outputs
from game.files import IN_BROWSER, PACKED
from game.loading.game_file import GAME_FILE
from game.loading.game_folder import levels_in
from game.loading.loader import carrying, load, load_unchecked
from game.program import MAIN
from game.replay import read_inputs


def play(arguments: Namespace) -> int:
    from game.app.launch import Launch, Request
    from game.app.sharing import SharedRun
    from game.tools.routes import refuse_others_route

    replay = arguments.replay and read_inputs(arguments.replay)
    ghost = arguments.ghost and SharedRun(read_inputs(arguments.ghost), str(arguments.ghost))
    snapshot = arguments.steps, arguments.screenshot
    request = Request(arguments.map, arguments.record, replay, *snapshot, not PACKED, ghost)
    launch_class = Launch
    if IN_BROWSER:
        from game.app.browser import PageLaunch as launch_class  # noqa: N813
    launch = launch_class(request, options_of(arguments), tell)
    inputs = [arguments.replay, arguments.ghost, *launch.first.files]
    check_outputs([arguments.screenshot], inputs, routes=[arguments.record])
    if arguments.record:
        refuse_others_route(arguments.record, launch.first)
    tell_user_file(launch.first.user_file)
    if replay:
        warn_of_changes(arguments.replay, replay, launch.first)
    launch.run()
    return DONE


def simulate(arguments: Namespace) -> int:
    from game.tools.simulate import trace

    inputs = read_inputs(arguments.inputs)
    loaded = carrying(load(arguments.map, options_of(arguments)), inputs.carried)
    inputs.check_actions(loaded.stage)
    tell_user_file(loaded.user_file)
    warn_of_changes(arguments.inputs, inputs, loaded)
    for line in trace(loaded.stage, inputs):
        print(line)
    return DONE


def check(arguments: Namespace) -> int:
    from game.tools.check import check_all

    status, reports = DONE, []
    for report in check_all(levels_in(arguments.maps), options_of(arguments)):
        reports.append(report.as_json())  # and not the level, since there may be a thousand
        if report.loaded is None:
            tell(report.errors[0])
            status = BAD_INPUT
            continue
        status = max(status, ANSWER_IS_NO if report.errors else DONE)
        tell_user_file(report.loaded.user_file)
        if not arguments.json:
            for line in report.lines():
                show(line)
    if arguments.json:
        show_json(reports)
    return status


def render(arguments: Namespace) -> int:
    from pygame import Rect

    from game.art import skin
    from game.tools.render import render as render_map
    from game.tools.render import save_png

    loaded = load_unchecked(arguments.map, options_of(arguments))
    check_outputs([arguments.output], loaded.files)
    skin.use(loaded.folder)
    area = arguments.area and Rect(arguments.area)
    save_png(render_map(loaded, arguments.show, area), arguments.output)
    tell_user_file(loaded.user_file)
    for error in loaded.findings.errors:
        tell(f"warning: {arguments.map} is drawn, but cannot be played: {error}")
    return DONE


def new(arguments: Namespace) -> int:
    from game.tools.new import add_art, make_folder

    if arguments.add and arguments.game is None and (arguments.folder / GAME_FILE).is_file():
        added = add_art(arguments.folder, arguments.add)
        places = dict.fromkeys("/".join(name.split("/")[:2]) for name in added)
        show(f"Added to {arguments.folder}: {', '.join(places) or 'nothing, since it has them'}.")
        return DONE
    make_folder(arguments.folder, arguments.add, arguments.game)
    show(f"Made {arguments.folder}. Open its skid.tiled-project in Tiled, or play at once:")
    program = str(arguments.folder / MAIN)
    show(f'  python "{program}"' if " " in program else f"  python {program}")
    return DONE
