"""`skid solve` at the terminal: progress, verdicts and files."""

import sys
from argparse import Namespace
from pathlib import Path
from typing import NoReturn

from tqdm import tqdm

from game.cli.console import ANSWER_IS_NO, DONE, show, tell
from game.cli.options import open_maps
from game.cli.outputs import check_outputs, one_each
from game.config.schema import STEPS_PER_SECOND
from game.files import write_whole
from game.loading.catalogue import find_route
from game.loading.game_code import left_out_of
from game.loading.loader import LoadedLevel, carrying
from game.program import MAIN
from game.replay import Inputs, read_inputs
from game.sim.level import Carried
from game.tools.render import save_png
from game.tools.routes import reason_to_keep, refuse_others_route
from game.tools.solve import Budget, Outcome, Target, finish, finish_with_carrots, solve
from game.tools.solve.picture import picture
from game.tools.solve.solver import Status
from game.tools.solve.suggestions import PERCENTS, Change, suggest


def run(arguments: Namespace) -> int:
    maps = open_maps(arguments)
    replays = one_each(arguments.output, maps, ".inputs")
    pictures = one_each(arguments.picture, maps, ".png")
    check_outputs(pictures, [path for loaded in maps for path in loaded.files], routes=replays)
    for loaded, replay in zip(maps, replays, strict=True):
        if replay:
            refuse_others_route(replay, loaded)
    hints = _hints(arguments.hint, maps)
    unsolved, unknown = [], []
    carried_into: dict[Path | None, Carried] = {}
    for level, hint, replay, drawing in zip(maps, hints, replays, pictures, strict=True):
        listed = level.game.listed(level.map.path) if level.game else None
        loaded = carrying(level, carried_into.get(listed, hint.carried))
        hint.check_actions(loaded.stage)
        target = (finish_with_carrots if arguments.all else finish)(loaded.stage)
        outcome = _search(loaded, target, hint, arguments)
        if loaded.game and (after := loaded.game.level_after(loaded.map.path)):
            end = outcome.end
            carried_into[after] = end.carried_on() if end else loaded.stage.level.carried
        if drawing:
            save_png(picture(loaded, outcome), drawing)
        if doubt := doubt_of(loaded, "solve"):
            unknown.append(loaded.name)
            found = "a route was" if outcome.route else "no route was"
            show(f"{loaded.name}: not known, since {found} found {doubt}")
            continue
        if outcome.route is None:
            unsolved.append(loaded.name)
        elif replay:
            _store(replay, loaded, Inputs.on(loaded.name, loaded.stage, outcome.route), target)
        show(f"{loaded.name}: {_verdict(loaded, target, outcome)}")
        if outcome.route is None and (brought := _listed(loaded.stage.level.carried)):
            show(f"{loaded.name}: it began with {brought}, from earlier levels")
        if arguments.suggest and outcome.route is None and target.places:
            show(f"{loaded.name}: {_suggestion(loaded, target, outcome, arguments.budget)}")
    if len(maps) > 1:
        rest = f"; no route found for {', '.join(unsolved)}" if unsolved else ""
        rest += f"; not known for {', '.join(unknown)}" if unknown else ""
        show(f"{len(maps) - len(unsolved) - len(unknown)} of {len(maps)} can be finished{rest}")
    return ANSWER_IS_NO if unsolved or unknown else DONE


def _listed(carried: Carried) -> str:
    return ", ".join(f"{name}={value}" for name, value in (*carried.variables, *carried.constants))


def doubt_of(loaded: LoadedLevel, command: str) -> str | None:
    """Why no answer holds for this level, if that is so."""
    main = loaded.folder / MAIN
    if left_out := ", ".join(left_out_of(loaded)):
        return f"without {left_out} from {main}. If you trust it, run `python {main} {command}`."
    return None


def _store(path: Path, loaded: LoadedLevel, route: Inputs, target: Target) -> None:
    if reason := reason_to_keep(path, loaded, route, target.reached):
        tell(f"{loaded.name}: kept {reason}. To have the new one, write it to another name.")
    else:
        write_whole(path, route.encoded())


def _hints(path: Path | None, maps: list[LoadedLevel]) -> list[Inputs]:
    """A folder need not have one for every map."""
    if path and path.is_dir():
        files = (find_route(path, each.game, each.map.path) for each in maps)
        return [read_inputs(file) if file.exists() else Inputs() for file in files]
    return [read_inputs(file) if file else Inputs() for file in one_each(path, maps, ".inputs")]


def progress_bar(line: str) -> "tqdm[NoReturn]":
    return tqdm(
        total=100,
        bar_format=line,
        leave=False,
        ascii=True,
        delay=0.5,
        miniters=0,
        mininterval=0.2 if sys.stderr.isatty() else 2,
    )


def _search(loaded: LoadedLevel, target: Target, hint: Inputs, arguments: Namespace) -> Outcome:
    with progress_bar("searching {bar:30} {n:.0f}% of the way to the goal, {elapsed}") as bar:

        def watch(status: Status) -> None:
            if status.steps:
                bar.bar_format = f"shortening a route of {_duration(status.steps)}, {{elapsed}}"
            bar.update(int(status.progress * 100) - bar.n)

        return solve(loaded.stage, arguments.budget, hint, watch, target, arguments.fastest)


def _suggestion(loaded: LoadedLevel, target: Target, failure: Outcome, seconds: float) -> str:
    budget = Budget(seconds=seconds)
    with progress_bar("trying {desc}, {elapsed}") as bar:

        def watch(trial: Change) -> None:
            bar.desc = f"{trial.key}={trial.value:g}"
            bar.update(0)

        found = suggest(loaded.stage, target, failure, budget, watch)
    cut_short = " The budget ran out first; a larger one may find more." if budget.over else ""
    if not found:
        return f"no route found with any one constant changed by up to {PERCENTS[-1]}%.{cut_short}"
    flags = " ".join(f"--set {key}={value:g}" for key, value, _ in found)
    sizes = ", and ".join(
        f"{abs(percent)}% {'more' if percent > 0 else 'less'} than {loaded.config.values[key]:g}"
        for key, _, percent in found
    )
    return f"there is a route with {flags} ({sizes}).{cut_short}"


def _verdict(loaded: LoadedLevel, target: Target, outcome: Outcome) -> str:
    if outcome.route:
        carrots = f" with every carrot ({len(target.carrots)})" if target.carrots else ""
        return (
            f"finishable{carrots} in {_duration(len(outcome.route))}; "
            f"the route was found in {outcome.seconds:.1f} s"
        )
    failed = f"no route found in {outcome.seconds:.1f} s."
    if not loaded.stage.can_be_finished:
        return f'{failed} The map has no goal: add an object of class "goal".'
    if missing := sorted(target.carrots - outcome.carrots):
        places = (loaded.spell(loaded.stage.entities[each].box.centre) for each in missing)
        return (
            f"{failed} The best try took {len(outcome.carrots)} of {len(target.carrots)} "
            f"carrots, and missed: {'; '.join(places)}."
        )
    if not target.places:  # an ability ends it, wherever that may be
        return failed
    nearest = loaded.spell(outcome.nearest)
    return f"{failed} The nearest place to the goal that was reached is {nearest}."


def _duration(steps: int) -> str:
    return f"{steps / STEPS_PER_SECOND:.1f} s ({steps} steps)"
