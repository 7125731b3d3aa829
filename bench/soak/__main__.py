"""`python -m bench.soak`: exits 1 if any trial finds a fault."""

import sys
import tempfile
import traceback
from argparse import ArgumentParser
from itertools import count
from pathlib import Path

from tqdm import tqdm

from bench.soak.judge import FaultError
from bench.soak.trial import STEPS, Trial

# Seconds. Absurd constants may make the game slow, but must not make it hang.
LONGEST_STEP, LONGEST_FRAME = 0.5, 5.0


def main() -> int:
    parser = ArgumentParser("python -m bench.soak", description=__doc__)
    parser.add_argument("--steps", type=int, default=5_000_000)
    parser.add_argument("--seed", type=int, default=0, help="of the first trial; each adds 1")
    arguments = parser.parse_args()
    played = refused = faults = 0
    slowest_step = slowest_frame = 0.0
    progress = tqdm(total=arguments.steps, unit="step", unit_scale=True, disable=None)
    with tempfile.TemporaryDirectory() as folder, progress:
        for seed in count(arguments.seed):
            if played >= arguments.steps:
                break
            try:
                trial = Trial(seed, Path(folder))
                if trial.loaded is None:
                    refused += 1
                    continue
                trial.run(trial.loaded)
                _check_times(trial)
                slowest_step = max(slowest_step, trial.slowest_step)
                slowest_frame = max(slowest_frame, trial.slowest_frame)
            except Exception as error:
                faults += 1
                cause = error if isinstance(error, FaultError) else traceback.format_exc()
                progress.write(f"--seed {seed} --steps {STEPS}: {cause}")
            played += STEPS
            progress.update(STEPS)
    print(
        f"{played:,} steps in {played // STEPS:,} trials, {faults} with a fault. "
        f"{refused} more levels were refused with a message. The slowest step took "
        f"{slowest_step * 1000:.0f} ms, and the slowest frame {slowest_frame * 1000:.0f} ms."
    )
    return 1 if faults else 0


def _check_times(trial: Trial) -> None:
    if trial.slowest_step > LONGEST_STEP:
        raise FaultError(f"a step took {trial.slowest_step:.1f} s")
    if trial.slowest_frame > LONGEST_FRAME:
        raise FaultError(f"a frame took {trial.slowest_frame:.1f} s")


if __name__ == "__main__":
    sys.exit(main())
