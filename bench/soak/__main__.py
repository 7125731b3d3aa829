"""`python -m bench.soak`: exits 1 if any trial finds a fault."""

import math
import sys
import tempfile
import traceback
from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

from tqdm import tqdm

from bench.soak.judge import FaultError
from bench.soak.trial import STEPS, Trial

# Seconds. Absurd constants may make the game slow, but must not make it hang.
LONGEST_STEP, LONGEST_FRAME = 0.5, 5.0


class Verdict(NamedTuple):
    fault: str = ""
    slowest_step: float = 0
    slowest_frame: float = 0


def main() -> int:
    parser = ArgumentParser("python -m bench.soak", description=__doc__)
    parser.add_argument("--steps", type=int, default=5_000_000)
    parser.add_argument("--seed", type=int, default=0, help="of the first trial; each adds 1")
    arguments = parser.parse_args()
    seeds = range(arguments.seed, arguments.seed + max(math.ceil(arguments.steps / STEPS), 1))
    verdicts = []
    with ProcessPoolExecutor() as processes:
        judged = zip(seeds, processes.map(_judged, seeds), strict=True)
        for seed, verdict in tqdm(judged, total=len(seeds), unit="trial", disable=None):
            verdicts.append(verdict)
            if verdict.fault:
                tqdm.write(f"--seed {seed} --steps {STEPS}: {verdict.fault}")
    faults, steps, frames = zip(*verdicts, strict=True)
    print(
        f"{len(seeds) * STEPS:,} steps in {len(seeds):,} trials, {sum(map(bool, faults))} with a "
        f"fault. The slowest step took {max(steps):.2f} s, and the slowest frame {max(frames):.2f}."
    )
    return 1 if any(faults) else 0


def _judged(seed: int) -> Verdict:
    try:
        with tempfile.TemporaryDirectory() as folder:
            trial = Trial(seed, Path(folder))
            trial.run()
    except FaultError as error:
        return Verdict(str(error))
    except Exception:
        return Verdict(traceback.format_exc())
    step, frame = trial.slowest_step, trial.slowest_frame
    slow = step > LONGEST_STEP or frame > LONGEST_FRAME
    return Verdict(f"a step took {step:.1f} s, or a frame {frame:.1f} s" * slow, step, frame)


if __name__ == "__main__":
    sys.exit(main())
