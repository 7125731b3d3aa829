"""`skid playtest` at the terminal: progress, the report and its picture."""

import json
from argparse import Namespace
from pathlib import Path

from game.cli.console import ANSWER_IS_NO, DONE, show, tell
from game.cli.options import check_outputs, open_map
from game.cli.solving import one_each, progress_bar
from game.errors import SkidError
from game.loading.game_folder import levels_in
from game.loading.loader import LoadedLevel
from game.replay import Inputs, read_inputs
from game.tools.playtest.findings import PlaytestReport
from game.tools.playtest.findings_cache import keep_findings
from game.tools.playtest.picture import picture
from game.tools.playtest.playtest import PARTS, playtest
from game.tools.playtest.wording import MODELS, as_json, finding_line, summary_lines
from game.tools.render import save_png


def playtest_maps(arguments: Namespace) -> int:
    maps = [open_map(name, arguments) for name in levels_in(arguments.maps)]
    pictures = one_each(arguments.picture, maps, ".png")
    check_outputs(pictures, [path for loaded in maps for path in loaded.files])
    stored = [_stored_route(loaded.map.path) for loaded in maps]
    reports = []
    for loaded, route, drawing in zip(maps, stored, pictures, strict=True):
        report = _with_progress(loaded, arguments.budget, route)
        reports.append(report)
        if not arguments.json:
            _show_report(loaded, report)
        if drawing:
            save_png(picture(loaded, report), drawing)
        try:
            keep_findings(loaded.map.path, report.findings)
        except SkidError as error:
            tell(f"warning: the workshop will not show these findings: {error}")
    if arguments.json:
        print(json.dumps(list(map(as_json, maps, reports)), indent=2))
        tell(MODELS)
    return DONE if all(report.route for report in reports) else ANSWER_IS_NO


def _stored_route(map_path: Path) -> Inputs:
    """`routes/NAME.inputs` beside the map, or in the nearest folder above it that has one."""
    for folder in map_path.absolute().parents:
        if (path := folder / "routes" / f"{map_path.stem}.inputs").is_file():
            return read_inputs(path)
    return Inputs()


def _with_progress(loaded: LoadedLevel, seconds: float, stored: Inputs) -> PlaytestReport:
    with progress_bar("playtesting {bar:30} {n:.0f}%, {elapsed}: {desc}") as bar:

        def watch(part: str, share: float) -> None:
            bar.set_description_str(part, refresh=False)
            bar.update(int((PARTS.index(part) + share) * 100 / len(PARTS)) - bar.n)

        return playtest(loaded.stage, seconds, stored, watch)


def _show_report(loaded: LoadedLevel, report: PlaytestReport) -> None:
    show(f"{loaded.name}:")
    for line in summary_lines(loaded, report):
        show(f"  {line}")
    for number, finding in enumerate(report.findings, 1):
        show(f"  {number}. {finding.kind} {finding_line(loaded, finding)}")
