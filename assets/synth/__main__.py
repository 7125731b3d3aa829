"""Bake assets/sounds/. The `sox` program writes the files."""

import subprocess
from array import array
from pathlib import Path

from .band import perform
from .effects import effects
from .tunes import TUNES
from .voices import RATE, Samples

FOLDER = Path(__file__).parents[1] / "sounds"


def save(samples: Samples, channels: int, path: Path, *options: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    repeatably = ["sox", "-R", "--no-dither"]
    source = ["-t", "f32", "-r", str(RATE), "-c", str(channels), "-"]
    data = array("f", samples).tobytes()
    subprocess.run([*repeatably, *source, *options, path], input=data, check=True)


if __name__ == "__main__":
    for name, samples in effects().items():
        save(samples, 1, FOLDER / "effects" / f"{name}.wav", "-b", "16")
    for name, tune in TUNES.items():
        save(perform(tune), 2, FOLDER / "music" / f"{name}.ogg", "-C", "2", "--comment", "")
