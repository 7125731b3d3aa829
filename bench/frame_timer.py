"""Times the frames of whichever Skid is on the path. frames.py starts it, in either tree.

It is given a map and its route. It plays the route, with that as a ghost too, and then restarts.
For each line that it reads, it plays that many frames, and prints each one's processor time in ms
and its zoom.
"""

import json
import sys
import time
from itertools import islice
from pathlib import Path
from unittest.mock import patch

from bench.playing import play_frame, playing
from game.app.scenes.play import Play
from game.replay import read_inputs
from game.sim.keys import NO_KEYS, Input


def main(level: str, route: str) -> None:
    # Preloading and work ahead are budgeted by the clock, of which a busy machine would give the
    # game only a part.
    setattr(time, "monotonic", time.thread_time)  # noqa: B010
    for module_name, module in list(sys.modules.items()):
        if module_name.startswith("game.view.") and hasattr(module, "perf_counter"):
            setattr(module, "perf_counter", time.thread_time)  # noqa: B010
    inputs = read_inputs(Path(route))
    keys = [*inputs, Input(restart=True), *[NO_KEYS] * 30]
    with playing(level, inputs) as app:
        play, frames = app.scene, iter(keys)
        assert isinstance(play, Play)
        play.attempt.races_route = True
        play.attempt.choose_ghost()
        assert play.attempt.ghost
        with patch.object(play, "_replay", None):  # a replay shows no ghost
            for line in sys.stdin:
                timed = []
                for held in islice(frames, int(line)):
                    assert play.attempt.world.finished or not held.restart
                    setattr(app.controls, "take", lambda *_, held=held: held)  # noqa: B010
                    started = time.thread_time()
                    play_frame(app)
                    timed.append(((time.thread_time() - started) * 1000, play.view.camera.zoom))
                print(json.dumps(timed, allow_nan=False), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
