"""`skid solve` at the terminal: progress, verdicts and files."""

import sys
from argparse import Namespace
from pathlib import Path

from tqdm import tqdm

from game.cli.console import ANSWER_IS_NO, DONE, show
from game.cli.options import check_outputs, open_map
from game.config.schema import STEPS_PER_SECOND
from game.errors import SkidError
from game.files import write_whole
from game.loading.game_folder import levels_in
from game.loading.loader import LoadedLevel
from game.replay import Inputs
from game.tiled.findings import cell_of
from game.tools.render import save_png
from game.tools.solve import Outcome, solve
from game.tools.solve.picture import picture


def solve_maps(arguments: Namespace) -> int:
    maps = [open_map(name, arguments) for name in levels_in(arguments.maps)]
    replays = _one_each(arguments.output, maps, ".inputs")
    pictures = _one_each(arguments.picture, maps, ".png")
    check_outputs(replays + pictures, [path for loaded in maps for path in loaded.files])
    unsolved = []
    for loaded, replay, drawing in zip(maps, replays, pictures, strict=True):
        outcome = _search(loaded, arguments.budget)
        if outcome.route is None:
            unsolved.append(loaded.name)
        elif replay:
            write_whole(replay, Inputs.on(loaded.name, loaded.stage, outcome.route).encoded())
        if drawing:
            save_png(picture(loaded, outcome), drawing)
        show(f"{loaded.name}: {_verdict(loaded, outcome)}")
    if len(maps) > 1:
        rest = f"; no route found for {', '.join(unsolved)}" if unsolved else ""
        show(f"{len(maps) - len(unsolved)} of {len(maps)} can be finished{rest}")
    return ANSWER_IS_NO if unsolved else DONE


def _one_each(path: Path | None, maps: list[LoadedLevel], suffix: str) -> list[Path | None]:
    if path and path.is_dir():
        return [path / (loaded.map.path.stem + suffix) for loaded in maps]
    if path and len(maps) > 1:
        raise SkidError(f"{path}: several maps need a file each. Name a folder that exists.")
    return [path] * len(maps)


def _search(loaded: LoadedLevel, budget: float) -> Outcome:
    with tqdm(
        total=100,
        bar_format="searching {bar:30} {n:.0f}% of the way to the goal, {elapsed}",
        leave=False,
        ascii=True,
        delay=0.5,
        miniters=0,
        mininterval=0.2 if sys.stderr.isatty() else 2,
    ) as bar:

        def watch(outcome: Outcome) -> None:
            bar.update(int(outcome.progress * 100) - bar.n)

        return solve(loaded.stage, budget, watch=watch)


def _verdict(loaded: LoadedLevel, outcome: Outcome) -> str:
    if outcome.route:
        steps = len(outcome.route)
        return (
            f"finishable in {steps / STEPS_PER_SECOND:.1f} s ({steps} steps); "
            f"the route was found in {outcome.seconds:.1f} s"
        )
    failed = f"no route found in {outcome.seconds:.1f} s."
    if not loaded.stage.goals:
        return f'{failed} The map has no goal: add an object of class "goal".'
    x, y = outcome.nearest
    return (
        f"{failed} The nearest place to the goal that was reached is {x:.0f},{y:.0f} "
        f"(cell {cell_of(outcome.nearest, loaded.map.tile_size)})."
    )
