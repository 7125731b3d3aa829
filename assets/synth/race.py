"""The Tortoise's voice, and the sounds of his tricks."""

from .effects import BRASS, THUD, clatter, run_of, together
from .voices import Samples, Voice, layered, noise, normalised, tone

VOICE = Voice("pulse25", 0.2)


def grinding(note: int, hertz: float) -> Samples:
    """It is played end to end, for as long as the drill runs."""
    engine = tone(Voice("saw", 4), 0.44, *(note + i % 2 * 3 for i in range(16)))
    return together((1, engine), (0.8, noise(0.44, 2, hertz, hertz, 0.02)))


def race_effects() -> dict[str, Samples]:
    chuckle = ((0.12 * i, 0.85**i, tone(VOICE, 0.1, 57 - i, 60 - i, 52 - i)) for i in range(4))
    gulp = tone(Voice("sine", 0.3), 0.22, 62, 44, 51, 40)
    peaks_and_sounds = {
        "rival_gloat": (0.2, layered(*chuckle)),
        "rival_grumble": (0.18, tone(Voice("saw", 0.5), 0.3, 45, 50, 46, 47, 38)),
        "rival_hoist": (
            0.2,
            together((1, clatter(8, 0.05, 2200, 900)), (0.5, tone(Voice("sine", 1), 0.4, 88, 67))),
        ),
        "rival_home": (0.3, run_of(BRASS, "g4 e4 a4 g4 e4", 0.15, 0.4)),
        "trouble": (
            0.3,
            together((1, tone(THUD, 0.1, 57, 40)), (0.6, clatter(3, 0.05, 2500, 1500))),
        ),
        "drill": (0.16, grinding(33, 500)),
        "drill_near": (0.26, grinding(40, 1300)),
        "smash": (
            0.34,
            together((1, noise(0.4, 0.3, 1800, 150)), (0.7, clatter(6, 0.05, 2600, 700))),
        ),
        "ray": (0.2, tone(Voice("saw", 3), 1.15, *(45 + i + i % 2 * 6 for i in range(36)))),
        "glue": (0.22, together((1, gulp), (0.4, noise(0.18, 0.2, 700, 250, 0.02)))),
    }
    return {name: normalised(sound, peak) for name, (peak, sound) in peaks_and_sounds.items()}
