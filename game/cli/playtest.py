"""`skid playtest` at the terminal: progress, the report and its picture."""

from argparse import Namespace

from game.cli.console import ANSWER_IS_NO, DONE, show, show_json, tell
from game.cli.options import open_maps
from game.cli.outputs import check_outputs, one_each
from game.cli.solve import doubt_of, progress_bar
from game.errors import SkidError
from game.loading.catalogue import ROUTES, find_route
from game.loading.game_code import left_out_of
from game.loading.loader import LoadedLevel, carrying
from game.replay import Inputs, read_inputs
from game.tools.playtest.findings import PlaytestReport
from game.tools.playtest.findings_cache import keep_findings
from game.tools.playtest.picture import picture
from game.tools.playtest.playtest import PARTS, playtest
from game.tools.playtest.wording import MODELS, as_json, finding_line, summary_lines
from game.tools.render import save_png


def run(arguments: Namespace) -> int:
    maps = open_maps(arguments)
    pictures = one_each(arguments.picture, maps, ".png")
    check_outputs(pictures, [path for loaded in maps for path in loaded.files])
    stored = [_stored_route(loaded) for loaded in maps]
    status, reports = DONE, []
    for level, route, drawing in zip(maps, stored, pictures, strict=True):
        loaded = carrying(level, route.carried)
        route.check_actions(loaded.stage)
        report = _with_progress(loaded, arguments.budget, route)
        reports.append(as_json(loaded, report) | {"left_out": left_out_of(loaded)})
        doubt = doubt_of(loaded, "playtest")
        if doubt or report.unfinished or not report.route:
            status = ANSWER_IS_NO
        if not arguments.json:
            _show_report(loaded, report, doubt)
        if drawing:
            save_png(picture(loaded, report), drawing)
        try:
            if not doubt:
                keep_findings(loaded.map.path, report.findings)
        except SkidError as error:
            tell(f"warning: the workshop will not show these findings: {error}")
    if arguments.json:
        show_json(reports)
        tell(MODELS)
    return status


def _stored_route(loaded: LoadedLevel) -> Inputs:
    """`routes/NAME.inputs` beside the map, or in the nearest folder above it that has one."""
    for folder in loaded.map.path.absolute().parents:
        if (path := find_route(folder / ROUTES, loaded.game, loaded.map.path)).is_file():
            return read_inputs(path)
    return Inputs()


def _with_progress(loaded: LoadedLevel, seconds: float, stored: Inputs) -> PlaytestReport:
    with progress_bar("playtesting {bar:30} {n:.0f}%, {elapsed}: {desc}") as bar:

        def watch(part: str, share: float) -> None:
            bar.set_description_str(part, refresh=False)
            bar.update(int((PARTS.index(part) + share) * 100 / len(PARTS)) - bar.n)

        return playtest(loaded.stage, seconds, stored, watch)


def _show_report(loaded: LoadedLevel, report: PlaytestReport, doubt: str | None) -> None:
    show(f"{loaded.name}:")
    if doubt:
        show(f"  None of this is sure, since the level was played {doubt}")
    for line in summary_lines(loaded, report):
        show(f"  {line}")
    for number, finding in enumerate(report.findings, 1):
        show(f"  {number}. {finding.kind} {finding_line(loaded, finding)}")
