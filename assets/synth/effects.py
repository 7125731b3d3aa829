"""A sound for each event. Good news rises, bad news falls, and frequent sounds are quiet."""

from itertools import accumulate

from .voices import RATE, Samples, Voice, layered, noise, normalised, pitch, tone

CHIME, BLIP, THUD = Voice("bell", 0.35), Voice("pulse50", 0.14), Voice("sine", 0.16)
BRASS, REED = Voice("pulse25", 0.5, 0.35, 0.25), Voice("pulse25", 0.3)
SKID_LEAD = 10 ** (2.3 / 20)  # it is this much louder than any other effect


def run_of(voice: Voice, notes: str, apart: float, last: float) -> Samples:
    """Notes one after another, with the last left to ring."""
    names = notes.split()
    lengths = [apart * 1.3] * (len(names) - 1) + [last]
    return layered(
        *((i * apart, 1, tone(voice, lengths[i], pitch(n))) for i, n in enumerate(names))
    )


def together(*parts: tuple[float, Samples]) -> Samples:
    return layered(*((0, gain, samples) for gain, samples in parts))


def echoed(samples: Samples) -> Samples:
    return layered((0, 1, samples), (0.11, 0.3, samples), (0.22, 0.1, samples))


def fanfare(apart: float, last: float, *lines: str) -> Samples:
    return echoed(
        together(*((0.7**i, run_of(BRASS, line, apart, last)) for i, line in enumerate(lines)))
    )


def move_effects() -> dict[str, tuple[float, Samples]]:
    """Each with its peak. A wind-up lasts as long as it does under `stunts`."""
    whirl = layered(*((0.13 * i, 0.7**i, noise(0.14, 0.3, 900, 4500, 0.07)) for i in range(4)))
    engine = tone(Voice("saw", 3), 0.34, *(43 + i * 0.9 + i % 2 * 5 for i in range(28)))
    gulps = layered(
        *((0.05 * i, 0.8**i, tone(THUD, 0.06, 62 + 5 * i, 78 + 5 * i)) for i in range(3))
    )
    crack = noise(0.06, 0.05, 3500, 1200)
    return {
        "flip": (
            0.36,
            layered((0, 1, tone(Voice("pulse25", 0.4), 0.36, 55, 67, 79, 91)), (0.05, 0.8, whirl)),
        ),
        "windup": (0.2, tone(Voice("pulse12", 3), 0.2, 55, 60, 67, 79)),
        "turn": (
            0.42,
            together(
                (0.8, crack), (0.6, tone(REED, 0.24, 84, 60, 72)), (1, noise(0.35, 0.35, 6000, 700))
            ),
        ),
        "revving": (0.2, engine),
        "rev_ready": (0.2, run_of(CHIME, "d6 g6", 0.04, 0.2)),
        "air_jump": (0.16, noise(0.16, 0.3, 1200, 5000, 0.05)),
        "wall_slide": (0.1, noise(0.22, 1, 1500, 1100, 0.03)),
        "rev": (
            0.4,
            together((0.7, tone(Voice("saw", 0.3), 0.3, 81, 55)), (1, noise(0.4, 0.4, 5000, 500))),
        ),
        "kick": (
            0.36,
            layered(
                (0, 1, tone(THUD, 0.07, 60, 40)),
                (0, 0.7, crack),
                (0.025, 0.6, tone(REED, 0.15, 67, 72, 84)),
            ),
        ),
        "slide": (0.26, noise(0.45, 0.6, 2200, 500, 0.03)),
        "dive": (
            0.28,
            together(
                (0.7, tone(Voice("triangle", 0.5), 0.24, 93, 84, 60)),
                (1, noise(0.24, 0.6, 5000, 900, 0.05)),
            ),
        ),
        "climb": (0.16, run_of(Voice("triangle", 0.05), "d4 g4", 0.06, 0.06)),
        "splash": (0.38, layered((0, 1, noise(0.45, 0.35, 3800, 900, 0.015)), (0.04, 0.5, gulps))),
        "stroke": (0.18, together((1, gulps), (0.5, noise(0.2, 0.3, 400, 1000, 0.05)))),
        "track": (0.24, together((1, run_of(CHIME, "d6 a6", 0.03, 0.2)), (0.7, crack))),
    }


def clatter(count: int, apart: float, start: float, end: float) -> Samples:
    """A ratchet, whose clicks slide from `start` to `end` Hz."""
    bands = (start + (end - start) * i / count for i in range(count))
    return layered(*((apart * i, 1, noise(0.04, 0.03, hz, hz / 2)) for i, hz in enumerate(bands)))


def machine_effects() -> dict[str, tuple[float, Samples]]:
    """The peak and the sound of each event of the locks, the robots and the tortoise."""
    clunk = together((1, tone(THUD, 0.1, 55, 38)), (0.7, noise(0.05, 0.04, 3000, 1200)))
    boom = together((1, tone(Voice("sine", 0.4), 0.45, 50, 24)), (0.9, noise(0.5, 0.4, 1200, 90)))
    clang = together(*((1, tone(Voice("bell", 0.2), 0.25, note)) for note in (79, 85, 90.5)))
    warble = tone(Voice("sine", 0.5), 0.36, *(60 + i * 3 + i % 2 * 9 for i in range(12)))
    siren = tone(Voice("saw", 2), 0.9, 57, 69, 69, 57, 69, 69, 57)
    crunch = clatter(2, 0.07, 2600, 1800)
    return {
        "key": (0.4, echoed(run_of(CHIME, "d6 a6 f#6 d7 a7", 0.055, 0.45))),
        "switch": (0.38, layered((0, 1, clunk), (0.06, 0.5, run_of(BLIP, "e5 b5", 0.06, 0.12)))),
        "switch_off": (
            0.32,
            layered((0, 1, clunk), (0.06, 0.5, run_of(BLIP, "b4 e4", 0.06, 0.12))),
        ),
        "tick": (
            0.2,
            together((1, tone(THUD, 0.04, 91, 86)), (0.4, noise(0.03, 0.02, 5000, 3000))),
        ),
        "gate": (0.36, layered((0, 0.8, clatter(6, 0.035, 900, 2400)), (0.21, 1, clunk))),
        "crack": (0.22, clatter(4, 0.045, 1600, 900)),
        "crumble": (
            0.34,
            together((1, clatter(7, 0.04, 1100, 300)), (0.6, noise(0.4, 0.3, 600, 150))),
        ),
        "conveyor": (
            0.18,
            together((1, clatter(5, 0.05, 700, 700)), (0.5, tone(REED, 0.25, 40, 47, 47))),
        ),
        "teleport": (0.34, echoed(together((1, warble), (0.3, noise(0.3, 0.5, 900, 7000, 0.2))))),
        "carrot": (
            0.44,
            layered((0, 1, crunch), (0.13, 0.6, echoed(run_of(CHIME, "f6 a6 c7 f7", 0.07, 0.5)))),
        ),
        "flyer": (
            0.42,
            together((1, tone(Voice("triangle", 0.3), 0.24, 57, 81, 76, 88)), (0.7, clunk)),
        ),
        "spiky": (
            0.44,
            layered((0, 1, clunk), (0.02, 0.3, clang), (0.04, 0.7, clatter(5, 0.04, 5000, 2000))),
        ),
        "chaser": (0.26, layered(*((at, 1, tone(REED, 0.1, 76, 88)) for at in (0, 0.12)))),
        "pursuer": (0.42, together((0.5, siren), (1, boom), (0.5, clatter(18, 0.05, 400, 1200)))),
        "alarm": (
            0.26,
            tone(Voice("saw", 2), 0.6, *(43 + i * 1.5 + i % 2 * 3 for i in range(18))),
        ),
        "charge": (
            0.36,
            together((1, noise(0.6, 0.8, 2500, 300, 0.05)), (0.5, tone(REED, 0.5, 55, 43))),
        ),
        "slam": (0.5, together((1, boom), (0.8, clunk))),
        "blast": (0.36, boom),
        "clank": (0.32, together((0.5, clang), (1, clunk))),
        "boss_hit": (
            0.5,
            layered(
                (0, 1, boom), (0, 0.3, clang), (0.12, 0.4, run_of(REED, "c5 g5 c6", 0.06, 0.2))
            ),
        ),
        "boss_beaten": (0.5, layered(*((0.22 * i, 0.6 + i / 15, boom) for i in range(7)))),
    }


def loudness(samples: Samples) -> float:
    """The root mean square of its loudest tenth of a second."""
    span, sums = RATE // 10, [0.0, *accumulate(each * each for each in samples)]
    windows = (end - start for start, end in zip(sums, sums[span:], strict=False))
    return float((max(windows, default=sums[-1]) / span) ** 0.5)


def action_effects() -> dict[str, tuple[float, Samples]]:
    """Of shots, strikes and dashes, and of what is found along the way."""
    knock = together((1, tone(THUD, 0.1, 50, 36)), (0.6, noise(0.06, 0.05, 1400, 500)))
    smack = together((1, tone(THUD, 0.09, 69, 43)), (0.9, noise(0.08, 0.06, 4200, 1200)))
    creak = tone(Voice("saw", 1), 0.2, *(50 + i * 0.8 + i % 2 * 2 for i in range(12)))
    return {
        "shoot": (
            0.2,
            together((1, tone(BLIP, 0.11, 93, 79, 67)), (0.5, noise(0.04, 0.03, 6000, 2500))),
        ),
        "shot_hit": (0.14, noise(0.07, 0.06, 3200, 900)),
        "strike": (
            0.26,
            together((1, noise(0.15, 0.25, 1500, 7000, 0.04)), (0.2, tone(CHIME, 0.14, 91, 98))),
        ),
        "dash": (
            0.34,
            together((1, noise(0.24, 0.3, 6500, 700, 0.02)), (0.5, tone(REED, 0.14, 55, 79))),
        ),
        "hit": (0.38, smack),
        "beaten": (
            0.46,
            layered(
                (0, 1, smack),
                (0.03, 0.7, noise(0.25, 0.2, 2200, 300)),
                (0.06, 0.45, run_of(BLIP, "g5 c6", 0.05, 0.1)),
            ),
        ),
        "heart": (0.34, echoed(run_of(Voice("triangle", 0.4), "c5 e5 g5 c6", 0.055, 0.25))),
        "item": (0.3, run_of(CHIME, "g6 d7", 0.06, 0.35)),
        "powerup": (0.46, fanfare(0.07, 0.5, "g4 b4 d5 g5 b5 d6", "d4 g4 b4 d5 g5 b5")),
        "thud": (0.34, knock),
        "door": (0.3, layered((0, 0.4, creak), (0.19, 1, knock))),
        "talk": (0.16, run_of(Voice("triangle", 0.08), "e5 a5 g5", 0.05, 0.07)),
    }


def effects() -> dict[str, Samples]:
    # The skid is the loudest effect. A round wave that holds its level gets there without clipping.
    squeal = tone(Voice("pulse50", 0.8, 0.4), 0.34, *(86 - i / 4 + i % 2 * 2 for i in range(20)))
    boing = tone(Voice("triangle", 0.5), 0.42, 48, 74, 64, 79, 72, 82, 77, 84, 81, 85)
    rubble = layered(*((0.05 * i, 0.8**i, noise(0.2, 0.14, 1500 - 170 * i, 200)) for i in range(6)))
    spill = run_of(CHIME, "e7 b6 d7 g6 b6 e6", 0.045, 0.2)
    whistle = tone(Voice("triangle", 0.5), 0.35, 72, 91, 84)
    wind_up = tone(Voice("saw", 2), 0.32, 55, 62, 72, 86)
    peaks_and_sounds = {
        "jump": (0.25, tone(Voice("pulse25", 0.25), 0.17, 60, 63, 72, 79)),
        "land": (0.28, together((1, tone(THUD, 0.09, 52, 36)), (0.5, noise(0.07, 0.06, 900, 300)))),
        "bump": (0.4, together((1, tone(BLIP, 0.13, 47, 31)), (0.7, noise(0.1, 0.08, 600, 150)))),
        "skid": (0.35, together((1, squeal), (0.9, noise(0.4, 0.8, 3200, 1100)))),
        "ring": (0.3, run_of(CHIME, "c6 f6 a6", 0.04, 0.32)),  # a chain adds up to an octave
        "spring": (0.42, together((1, boing), (0.4, tone(BLIP, 0.06, 43, 55)))),
        "boost": (
            0.42,
            together((0.7, tone(REED, 0.35, 52, 76, 88)), (1, noise(0.5, 0.6, 500, 6000, 0.06))),
        ),
        "sprint": (
            0.36,
            layered(
                (0, 0.55, wind_up),
                (0, 0.9, noise(0.6, 1, 400, 7000, 0.28)),
                (0.28, 0.5, echoed(run_of(CHIME, "d6 g6", 0.05, 0.25))),
            ),
        ),
        "hurt": (
            0.48,
            layered(
                (0, 1, tone(Voice("saw", 0.4), 0.26, 74, 62, 67, 50)),
                (0, 0.7, noise(0.12, 0.1, 2500, 600)),
                (0.08, 0.4, spill),
            ),
        ),
        "die": (
            0.36,
            layered(
                (0, 0.8, noise(0.25, 0.2, 1800, 200)),
                (0, 0.8, run_of(REED, "b5 f5 d5 b4", 0.075, 0.1)),
                (0.3, 0.9, tone(Voice("pulse50", 0.7), 0.4, 67, 62, 38)),
            ),
        ),
        "checkpoint": (0.4, echoed(run_of(CHIME, "c6 e6 g6 c7 g6 c7", 0.06, 0.4))),
        "goal": (
            0.55,
            fanfare(
                0.1, 0.8, "g4 c5 e5 g5 e5 g5 c6", "e4 g4 c5 e5 c5 d5 e5", "c3 c3 g3 c4 g3 g3 c3"
            ),
        ),
        "stomp": (
            0.45,
            layered(
                (0, 1, tone(THUD, 0.12, 64, 36)),
                (0, 0.6, noise(0.1, 0.08, 2500, 700)),
                (0.05, 0.5, tone(BLIP, 0.12, 67, 86)),
            ),
        ),
        "break": (0.55, together((1, rubble), (0.8, tone(Voice("triangle", 0.3), 0.3, 48, 26)))),
        "shot": (
            0.33,
            together((1, tone(THUD, 0.2, 67, 40, 33)), (0.9, noise(0.22, 0.16, 1600, 250))),
        ),
        "bowl": (
            0.5,
            together(
                (1, tone(THUD, 0.14, 60, 34)), (0.8, noise(0.2, 0.15, 4000, 900)), (0.4, whistle)
            ),
        ),
        "drop": (0.18, tone(BLIP, 0.1, 64, 52)),
        "respawn": (0.28, run_of(REED, "g4 c5 g5", 0.05, 0.16)),
        "restart": (
            0.28,
            together((1, noise(0.25, 0.4, 5000, 600, 0.04)), (0.5, tone(REED, 0.2, 79, 60, 72))),
        ),
        "menu_move": (0.16, tone(BLIP, 0.05, pitch("a5"))),
        "menu_choose": (0.26, echoed(run_of(REED, "g5 d6", 0.06, 0.14))),
        "menu_back": (0.22, run_of(BLIP, "d5 g4", 0.06, 0.12)),
        "record": (
            0.55,
            fanfare(
                0.085,
                0.9,
                "c5 eb5 ab5 c6 d5 f5 bb5 d6 e6",
                "ab4 c5 eb5 ab5 bb4 d5 f5 bb5 g5",
                "ab2 ab3 ab2 ab3 bb2 bb3 bb2 bb3 c3",
            ),
        ),
    }
    peaks_and_sounds |= move_effects()
    peaks_and_sounds |= machine_effects()
    peaks_and_sounds |= action_effects()
    sounds = {name: normalised(sound, peak) for name, (peak, sound) in peaks_and_sounds.items()}
    limit = loudness(sounds["skid"]) / SKID_LEAD
    for name, (peak, sound) in peaks_and_sounds.items():
        if name != "skid" and (level := loudness(sounds[name])) > limit:
            sounds[name] = normalised(sound, peak * limit / level)
    return sounds
