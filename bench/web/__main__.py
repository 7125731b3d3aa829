"""`python -m bench.web CHECK [GAME...]`: packs each game for the web, and checks it in a browser.

`routes` plays each stored route there and here, and compares every step. `frames` plays each
route of the campaign on the screen, and gives the frames' rate and times. Exits 1 on a miss.
"""

import statistics
import subprocess
import sys
import time
from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from bench.web.browser import PROGRAMS, Tab, launched, served, unzipped
from game.files import LEVELS
from game.loading.catalogue import route_file
from game.loading.game_folder import Game, open_game
from game.program import MAIN

FRAME_MS, MIN_RATE = 1000 / 60, 59.5
SIMULATE = """
import contextlib, io
from game.cli import arguments, commands
level, route = (str(launch.game.folder / name) for name in {names!r})
with contextlib.redirect_stdout(io.StringIO()) as trace:
    commands.simulate(arguments.parse(["simulate", level, "--inputs", route]))
trace.getvalue()
"""
# One step to a frame, however busy the machine is, as there would be on a quiet one.
PLAY_ROUTE = """
import time
from game.app.saves.records import stored_route
from game.loading.loader import carrying, load
from game.sim.keys import NO_KEYS

def start():
    loaded = load(str(launch.game.folder / {name!r}))
    route = stored_route(loaded)
    keys = iter(route)
    launch.app.controls.take = lambda *_: next(keys, NO_KEYS)
    launch.app.saves.settings.race_route = True
    launch.app.show(launch.flow.level(carrying(loaded, route.carried)))
    launch.playing.attempt.waiting = False
    launch.app.preload()
    return route.steps

def timed_frame(steps):
    started = time.perf_counter()
    type(launch.app).frame(launch.app, steps)
    frames.append([started, (time.perf_counter() - started) * 1000])

frames, launch.app.frame = [], timed_frame
launch._pacer.steps_due = lambda seconds: 1
start()
"""
ZOOM_OUT = """
from game.view.camera import Zoom
assert Zoom._wanted
Zoom._wanted = lambda self, world, farthest, steps: farthest
"""


def command_of(game: Game) -> list[str]:
    """A game with its own code is run by it."""
    own = game.folder / MAIN
    return [sys.executable, *([str(own)] if own.is_file() else ["-m", "game"])]


def routes_of(game: Game, levels: list[Path]) -> Iterator[tuple[Path, Path]]:
    return ((level, route) for level in levels if (route := route_file(game, level)).is_file())


def compare_routes(tab: Tab, game: Game, levels: list[Path]) -> Iterator[tuple[str, bool]]:
    for level, route in routes_of(game, levels):
        command = [*command_of(game), "simulate", str(level), "--inputs", str(route)]
        here = subprocess.run(command, capture_output=True, text=True, check=True).stdout
        names = [path.relative_to(game.folder).as_posix() for path in (level, route)]
        same = tab.python(SIMULATE.format(names=names)) == here
        steps = here.count("\n") - 1
        yield f"{level.stem:16} {steps:6} steps  {'the same' if same else 'DIFFERENT'}", same


def time_frames(tab: Tab, game: Game, levels: list[Path]) -> Iterator[tuple[str, bool]]:
    for level, _ in routes_of(game, levels):
        steps = tab.python(PLAY_ROUTE.format(name=level.relative_to(game.folder).as_posix()))
        time.sleep(steps / 60)  # asking would take some of the page's time
        tab.until(f"len(frames) >= {steps}")
        starts, times = zip(*tab.python(f"frames[:{steps}]"), strict=True)
        rate = (len(starts) - 1) / (starts[-1] - starts[0])
        median, p99 = statistics.median(times), statistics.quantiles(times, n=100)[-1]
        figures = f"median {median:5.1f}  p99 {p99:5.1f}  worst {max(times):5.1f} ms"
        yield f"{level.stem:16} {rate:5.1f} Hz  {figures}", rate >= MIN_RATE and p99 <= FRAME_MS


def main() -> int:
    parser = ArgumentParser("python -m bench.web", description=__doc__)
    parser.add_argument("check", choices=("routes", "frames"))
    parser.add_argument("games", nargs="*", type=Path, default=[LEVELS], metavar="GAME")
    parser.add_argument("--browser", choices=PROGRAMS, default="chromium")
    parser.add_argument("--level", action="append", help="only this one; may be repeated")
    parser.add_argument("--zoomed-out", action="store_true", help="for frames: all the way")
    arguments = parser.parse_args()
    is_timed, results = arguments.check == "frames", []
    for game in map(open_game, arguments.games):
        levels = game.campaign if is_timed else game.levels
        if arguments.level:
            levels = [level for level in game.levels if level.stem in arguments.level]
        with TemporaryDirectory() as scratch:
            site = Path(scratch, "site.zip")
            packing = [*command_of(game), "pack", str(game.folder), "--web", "-o", str(site)]
            subprocess.run(packing, stdout=subprocess.DEVNULL, check=True)
            with served(unzipped(site)) as address, launched(arguments.browser) as tab:
                tab.open(address)
                if arguments.zoomed_out:
                    tab.python(ZOOM_OUT)
                if not is_timed:
                    tab.python("launch.app.frame = lambda steps: None")  # spares the CPU
                print(f"{game.title}, in {arguments.browser}")
                for line, held in (time_frames if is_timed else compare_routes)(tab, game, levels):
                    print(f"  {line}{'' if held else '  MISSED'}", flush=True)
                    results.append(held)
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
