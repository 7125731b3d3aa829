"""Bake Lantern's tunes and effects: `python -m assets.lantern.music`. It needs `sox`.

One lullaby runs through the game. It is minor in the harbour, and major only in the air.
"""

from ..synth.__main__ import save
from ..synth.band import Groove, Section, Tune, perform
from ..synth.effects import echoed, run_of, together
from ..synth.voices import Samples, Voice, noise, normalised, tone
from .paint import FOLDER

MUSIC_BOX, FLUTE = Voice("bell", 0.9, 0.08), Voice("triangle", 0.8, 0.6, 0.2)
DRIP, ORGAN = Voice("sine", 0.35), Voice("pulse50", 1.5, 0.5, 0.08)
HARP, FIDDLE = Voice("triangle", 0.45, 0.1), Voice("saw", 0.5, 0.6, 0.25)
THUMP = Voice("sine", 0.14)

ROCKING = Groove("0-------2-------", "0-2-3-4-3-2-3-2-", "")
DRIPPING = Groove("0-----0-----2---", "..3..5....4..2..", "k.....h.....h...")
TOLLING = Groove("0---------------", "0---2---1---2---", "")
SOARING = Groove("0-----2-3---2---", "0234543202345432", "k...h...t...h.h.")
BEATING = Groove("0-00-00-0-00-2-1", "3.23.23.3.23.4.2", "k.hk.hs.k.hk.hss")

LULLABY = """
    a4:4 d5:4 f5:6 e5 | d5:4 f5 d5 bb4:8 | a4:4 c5:4 f5:6 g5 | e5:12 r:4 |
    a4:4 d5:4 f5:6 a5 | g5:4 f5 e5 d5:6 bb4 | a4:4 c#5:4 e5:6 f5 | d5:12 r:4"""
LULLABY_CHORDS = "Dm Bb F C Dm Gm A Dm"
ANSWER = """
    bb5:6 a5 f5:4 d5:4 | c5:4 f5:4 a5:8 | g5:6 f5 d5:4 bb4:4 | a4:4 d5:4 f5:8 |
    f5:6 g5 bb5:4 a5:4 | g5:6 e5 c5:8 | d5:4 g5:4 f5:4 d5:4 | e5:8 c#5:4 r:4"""
ANSWER_CHORDS = "Bb F Gm Dm Bb C Gm A"
MAJOR = """
    a4:4 d5:4 f#5:6 e5 | d5:4 g5 d5 b4:8 | a4:4 d5:4 f#5:6 g5 | e5:12 r:4 |
    b4:4 d5:4 f#5:6 b5 | b5:4 a5 g5 d5:6 b4 | a4:4 c#5:4 e5:6 f#5 | d5:12 r:4"""
MAJOR_CHORDS = "D G D A Bm G A D"


def quiet(chords: str, melody: str, groove: Groove, lead: Voice | None = None) -> Section:
    """With no roll of drums at its end."""
    return Section(chords, melody, groove, lead=lead, fill=".")


TUNES = {
    "title": Tune(76, 12, MUSIC_BOX, HARP, (quiet(LULLABY_CHORDS, LULLABY, TOLLING),)),
    "harbour": Tune(88, 0, FLUTE, HARP, (
        quiet(LULLABY_CHORDS, LULLABY, ROCKING),
        quiet(ANSWER_CHORDS, ANSWER, ROCKING, MUSIC_BOX),
    )),
    "deep": Tune(96, 0, MUSIC_BOX, DRIP, (
        quiet("Am Am F G Am Am Dm Em", """
            e5:3 a5:3 b5 c6:8 | r:6 b5 a5 e5:6 | f5:3 a5:3 c6 e6:8 | d6:6 b5 g5:8 |
            e5:3 a5:3 b5 c6:8 | r:6 e6 d6 c6:6 | a5:6 f5 d5:4 f5:4 | e5:12 r:4""", DRIPPING),
        quiet("F C Dm Am F C Dm E", """
            c5:4 f5:4 a5:6 g5 | e5:12 r:4 | a4:4 d5:4 f5:6 e5 | c5:12 r:4 |
            c5:4 f5:4 a5:6 c6 | g5:8 e5:8 | f5:6 e5 d5:8 | b4:8 g#4:4 r:4""", DRIPPING, FLUTE),
    )),
    "bones": Tune(66, -2, ORGAN, MUSIC_BOX, (
        quiet("Dm Eb Dm A Gm Eb Bb A Dm Bbm Gm A", """
            a4:8 d5:8 | eb5:12 bb4:4 | a4:4 d5:4 f5:6 e5 | c#5:12 r:4 | d5:8 g5:8 | g5:6 f5 eb5:8 |
            d5:6 c5 bb4:8 | a4:12 r:4 | r:8 f5:8 | db5:12 r:4 | bb4:8 d5:8 | e5:8 r:8""", TOLLING),
    )),
    "aloft": Tune(108, 3, FLUTE, HARP, (
        quiet(MAJOR_CHORDS, MAJOR, SOARING),
        quiet("G D Em Bm G A Em A", """
            b5:6 a5 g5:4 d5:4 | d5:4 f#5:4 a5:8 | g5:6 f#5 e5:4 b4:4 | b4:4 d5:4 f#5:8 |
            g5:6 a5 b5:4 d6:4 | c#6:6 a5 e5:8 | e5:4 g5:4 b5:4 g5:4 | a5:12 r:4""",
            SOARING, MUSIC_BOX),
    )),
    "moth": Tune(152, 0, FIDDLE, HARP, (
        Section("Dm Dm Eb Eb Dm Dm Bb A", """
            d5 d5 a5 d5 bb5 a5 f5 e5 | d5:6 f5 a5:8 | eb5 eb5 bb5 eb5 c6 bb5 g5 f5 |
            eb5:6 g5 bb5:8 |
            d5 d5 a5 d5 bb5 a5 f5 e5 | d5:6 a5 d6:8 | d6 c6 bb5 a5 bb5 a5 g5 f5 | e5:8 c#5:8""",
            BEATING),
        Section(LULLABY_CHORDS, LULLABY, BEATING, harmonised=True),
    )),
}  # fmt: skip


def effects() -> dict[str, tuple[float, Samples]]:
    """Each with its peak: glass, flame and cloth."""
    catching = noise(0.4, 0.4, 300, 2200, 0.06)
    return {
        "jump": (0.13, together((1, tone(HARP, 0.1, 62, 74)), (0.4, noise(0.08, 0.1, 900, 2000)))),
        "land": (
            0.12,
            together((1, tone(THUMP, 0.06, 50, 40)), (0.4, noise(0.04, 0.04, 900, 400))),
        ),
        "strike": (
            0.24,
            together((1, noise(0.14, 0.2, 500, 3200, 0.04)), (0.2, tone(DRIP, 0.1, 93))),
        ),
        "shoot": (0.12, noise(0.2, 0.2, 3800, 900)),
        "hit": (0.32, together((1, tone(THUMP, 0.1, 60, 43)), (0.5, tone(MUSIC_BOX, 0.12, 86)))),
        "beaten": (
            0.3,
            together((1, noise(0.25, 0.2, 2200, 300)), (0.7, run_of(HARP, "d5 a4 d4", 0.05, 0.2))),
        ),
        "hurt": (
            0.34,
            together((1, tone(FIDDLE, 0.22, 70, 63, 55)), (0.7, noise(0.1, 0.1, 6000, 3000))),
        ),
        "die": (0.3, echoed(run_of(MUSIC_BOX, "a5 f5 d5 c#5", 0.11, 0.4))),
        "item": (0.24, echoed(run_of(MUSIC_BOX, "d6 f6 a6 d7", 0.05, 0.3))),
        "heart": (0.22, run_of(FLUTE, "a5 d6", 0.08, 0.2)),
        "powerup": (0.3, echoed(run_of(MUSIC_BOX, "a4 d5 f#5 e5 a5 d6", 0.14, 0.9))),
        "checkpoint": (
            0.22,
            together((0.5, catching), (1, echoed(run_of(MUSIC_BOX, "d5 a5", 0.1, 0.5)))),
        ),
        "switch": (0.3, together((1, catching), (0.4, tone(FLUTE, 0.35, 50, 62)))),
        "break": (0.22, noise(0.2, 0.2, 7000, 1800)),
        "spring": (0.24, tone(HARP, 0.28, 45, 69, 62, 72)),
        "talk": (0.12, run_of(HARP, "d5 f5 e5", 0.04, 0.07)),
        "goal": (0.34, echoed(run_of(MUSIC_BOX, "d4 a4 d5 f#5 a5 d6 f#6", 0.13, 1.4))),
    }


def main() -> None:
    options = "-C", "1", "--comment", ""
    for name, (peak, samples) in effects().items():
        save(normalised(samples, peak), 1, FOLDER / "sounds" / f"{name}.ogg", *options)
    for name, tune in TUNES.items():
        save(perform(tune), 2, FOLDER / "sounds" / "music" / f"{name}.ogg", *options)


if __name__ == "__main__":
    main()
