"""Bake assets/sounds/. The `sox` program writes the files."""

import subprocess
from argparse import ArgumentParser
from array import array
from pathlib import Path

from .band import perform, perform_layer
from .campaign import CAMPAIGN_TUNES
from .effects import effects
from .index import FOLDER, write_index
from .race import race_effects
from .tunes import TUNES
from .voices import RATE, Samples


def save(samples: Samples, channels: int, path: Path, *options: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    repeatably = ["sox", "-R", "--no-dither"]
    source = ["-t", "f32", "-r", str(RATE), "-c", str(channels), "-"]
    data = array("f", samples).tobytes()
    subprocess.run([*repeatably, *source, *options, path], input=data, check=True)


def main() -> None:
    sounds, tunes = effects() | race_effects(), TUNES | CAMPAIGN_TUNES
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--effects", nargs="+", default=[], choices=sounds, help="only these")
    parser.add_argument("--tunes", nargs="+", default=[], choices=tunes, help="only these")
    chosen = parser.parse_args()
    everything = not chosen.effects and not chosen.tunes
    for name in sounds if everything else chosen.effects:
        save(sounds[name], 1, FOLDER / "effects" / f"{name}.wav", "-b", "16")
    for name in tunes if everything else chosen.tunes:
        quality = "1" if name in CAMPAIGN_TUNES else "2"  # these have a layer to download too
        path = FOLDER / "music" / f"{name}.ogg"
        save(perform(tunes[name]), 2, path, "-C", quality, "--comment", "")
        if layer := tunes[name].layer:
            small = "-c", "1", "-C", "0", "--comment", ""
            save(perform_layer(tunes[name], layer), 2, path.with_stem(f"{name}-fast"), *small)
    write_index()


if __name__ == "__main__":
    main()
