"""The scores of the four worlds and the boss.

Each has one short hook. It is hinted at, stated, answered by a second voice, and built up to a
chorus; then the band drops out and leaves the hook nearly alone, which leads back to the start.
A level lasts under a minute, so the theme comes within eight seconds.
"""

from .band import Groove, Section, Tune
from .tunes import BRASSY, BRIGHT, CHASE, DRIVE, GALLOP, GLASSY, HARP, HOLLOW, PLUCK, SKIP
from .voices import Voice

FLUTE = Voice("triangle", 0.6, 0.7, 0.25)
ROLL = "s.s.s.s.ssssttss"

TIPTOE = Groove("0-.....0-.....2.", "0.2.3.2.0.2.3.2.", "k...h...k...h.h.")
HUSH = Groove("0---------------", "0.2.3.4.5.4.3.2.", "")
CLIMB = Groove("0-0-0-0-0-0-0-0-", "0123012301230123", "k.h.k.h.k.h.k.hh")
ANTHEM = Groove("0-3-0-3-0-3-2-3-", "3454345434543454", "k.o.s.okk.o.s.oh")
BOUNCE = Groove("0-.3.0-.2-.3.2-.", "..3..4..3..4..3.", "k..hs.k.h.k.s.hh")
COAST_DOWN = Groove("0-----0-2---3-2-", "0234023402340234", "k.h.h.s.h.k.s.h.")
PISTON = Groove("00.300.300.30320", "3..3..3.4..4..2.", "k.hks.h.k.hks.hs")
TICK = Groove("0...0...0...0...", "3.2.3.2.3.2.3.2.", "h...h...h...h...")
PLOD = Groove("0--.0--.0--.2-0-", "..3...3...3...3.", "k...t...k...t.t.")


def arranged(
    intro: Section, theme: Section, answer: str, build: Section, chorus: Section, lull: Section
) -> tuple[Section, ...]:
    """The shape that the tunes share. `answer` is the countermelody of the theme's repeat."""
    return (
        intro._replace(volume=(0.55, 0.8)),
        theme._replace(volume=(0.8, 0.8)),
        theme._replace(volume=(0.9, 0.9), counter=answer, harmonised=True),
        build._replace(volume=(0.6, 1.15), pad=True, fill=ROLL),
        chorus._replace(volume=(1.15, 1.15), pad=True, harmonised=True),
        lull._replace(volume=(0.6, 0.42), fill=""),
    )


# A run up the scale, a dead stop, and a tumble back the other way.
SKID = arranged(
    intro=Section(
        "C C F G",
        """g4 g4:1 a4:1 c5 e5:4 r:6 | r:16 | a4 a4:1 c5:1 d5 f5:4 r:6 | r:8 d5 e5 f5 f#5""",
        TIPTOE,
    ),
    theme=Section(
        "C E Am F C D F,G C",
        """g5 g5:1 a5:1 c6 e6:4 r d6 c6 | b5:3 g#5:3 e5:6 r:4 | e5 e5:1 g5:1 a5 c6:4 r b5 c6 |
        a5:3 f5:3 c5:6 r:4 | g5 g5:1 a5:1 c6 e6:4 r d6 c6 | d6:3 a5:3 f#5:4 a5 d6 e6 |
        f6:3 e6:3 c6 d6:3 b5:3 g5 | c6:10 r:6""",
        SKIP,
    ),
    answer="""e4:8 g4:8 | g#4:8 r e4:1 g#4:1 b4 d5 | c5:8 a4:8 | f4:8 r f4:1 a4:1 c5 d5 |
        e5:8 c5:8 | a4:8 f#4:8 | a4:8 b4:8 | c5:6 g4 g4:1 a4:1 c5 e5:4""",
    build=Section(
        "Dm Em F G",
        """d5 d5:1 e5:1 f5 a5:6 r:4 | e5 e5:1 f5:1 g5 b5:6 r:4 | f5 f5:1 g5:1 a5 c6:4 a5 c6:4 |
        d6:3 d6:3 d6 r g5 a5 b5""",
        CLIMB,
    ),
    chorus=Section(
        "F G Em Am F G Ab,Bb C",
        """c6:6 f6:6 e6 c6 | d6:6 g5:6 a5 b5 | b5:6 e6:6 d6 b5 | c6:4 b5 a5:6 a5 b5 |
        c6:6 f6:6 e6 f6 | g6:6 d6:6 b5 d6 | eb6:3 c6:3 eb6 f6:3 d6:3 f6 | g6:4 e6 c6:10""",
        ANTHEM,
    ),
    lull=Section(
        "Am F Dm G",
        """e5:4 g5 a5 c6:8 | a5:6 f5:6 c5:4 | d5:4 e5 f5 a5:8 | g5:6 d5:6 b4:4""",
        HUSH,
        lead=FLUTE,
    ),
)
# The hook leaps from wall to wall: a low note and a high one by turns, each pair a step higher.
KICK = arranged(
    intro=Section(
        "Am Am D E",
        """a4 e5 r b4 f#5 r:6 | r:16 | d5 a5 r e5 b5 r:6 | r:8 e5 d5 c5 b4""",
        TIPTOE,
    ),
    theme=Section(
        "Am D Am G Am D F,G Am",
        """a4 e5 r b4 g5 r c5 a5 | a5:3 f#5:3 d5:6 r:4 | a4 e5 r b4 g5 r c5 c6 |
        b5:3 g5:3 d5:4 e5 g5 b5 | c6 e5 r b5 e5 r a5 e5 | f#5:3 a5:3 d6:6 c6 b5 |
        c6:3 a5:3 f5 b5:3 g5:3 d5 | e5 g5 a5:8 r:4""",
        BOUNCE,
    ),
    answer="""c4:8 e4:8 | f#4:8 r a4:1 b4:1 d5 b4 | a4:8 e4:8 | g4:8 d4:8 |
        e4:8 a4:8 | a4:8 f#4:8 | f4:8 g4:8 | a4:6 r e5:1 d5:1 c5 b4 g4""",
    build=Section(
        "Dm Em F E",
        """d5 a5 r d5 a5 r f5 a5 | e5 b5 r e5 b5 r g5 b5 | f5 c6 f5 c6 a5 c6 a5 c6 |
        b5 e6 b5 e6 d6:1 c6:1 b5:1 a5:1 g#5 b5""",
        CLIMB,
    ),
    chorus=Section(
        "F G C Am Dm G Esus E",
        """a5:4 f6:8 e6 c6 | d6:6 b5 g5:8 | g5:4 e6:8 d6 b5 | c6:6 a5 e5:8 |
        f5:4 d6:8 e6 f6 | g6:6 f6 d6:4 b5 d6 | e6:12 b5 a5 | g#5:4 b5:4 e6:8""",
        GALLOP,
    ),
    lull=Section(
        "Am D F E",
        """a4:4 e5:4 b4:4 g5:4 | f#5:8 d5:8 | c5:4 a5:4 f5:4 c5:4 | b4:8 g#4:8""",
        HUSH,
        lead=GLASSY,
    ),
)
# Long notes that tip over and pour downhill, with the raised fourth of the Lydian mode.
SLIDE = arranged(
    intro=Section(
        "C D C D",
        """e6:8 d6:1 b5:1 g5:6 | f#5:8 r:8 | g6:8 e6:1 d6:1 b5:6 | a5:8 r:4 b5 d6""",
        TIPTOE._replace(chords=HUSH.chords),
        lead=GLASSY,
    ),
    theme=Section(
        "C D Bm Em C D Am,D G",
        """e6:8 d6:1 b5:1 g5 e5 g5 | f#5:3 a5:3 d6:6 a5 c6 | d6:8 b5:1 a5:1 f#5 d5 f#5 |
        e5:3 g5:3 b5:6 b5 d6 | e6:8 d6:1 b5:1 g5 e5 g5 | a5:3 d6:3 f#6:6 e6 d6 |
        e6:3 c6:3 a5 d6:3 a5:3 f#5 | g5:12 r:4""",
        COAST_DOWN,
    ),
    answer="""r c4 e4 g4 c5:8 | a4:8 f#4:8 | r b3 d4 f#4 b4:8 | g4:8 e4:8 |
        r c4 e4 g4 c5:8 | d5:8 a4:8 | c5:8 a4:8 | b4:4 d5:1 b4:1 a4 g4 d4 g4:4""",
    build=Section(
        "Am Bm C D",
        """a5:4 g5:1 e5:1 c5 e5:4 a5:4 | b5:4 a5:1 f#5:1 d5 f#5:4 b5:4 |
        c6:4 b5:1 g5:1 e5 g5:4 c6:4 | d5:1 e5:1 f#5:1 g5:1 a5 b5 c6 d6 e6 f#6""",
        CLIMB,
    ),
    chorus=Section(
        "G D Em Bm C G Eb,F G",
        """g6:10 f#6 e6 d6 | f#6:6 d6:6 a5:4 | e6:10 d6 b5 g5 | d6:6 b5:6 f#5:4 |
        e5 g5 c6 e6:6 d6 c6 | d6:6 g6:6 d6:4 | eb6:3 g6:3 eb6 f6:3 a6:3 f6 | g6:12 r:4""",
        ANTHEM,
    ),
    lull=Section(
        "Em C Am D",
        """b5:8 a5 g5 e5:4 | g5:8 e5 d5 c5:4 | e5:8 c5 b4 a4:4 | d5:12 r:4""",
        HUSH,
        lead=FLUTE,
    ),
)
# Hammered notes for the machines. The chorus answers them with the first world's hook.
FINISH = arranged(
    intro=Section(
        "Am Am Am E",
        """a4:1 a4:1 r a4 c5 r:8 | r:16 | a4:1 a4:1 r a4 e5 r:8 | r:8 e5 d5 b4 g#4""",
        TICK._replace(bass=CLIMB.bass),
    ),
    theme=Section(
        "Am Am F E Am C Dm,E Am",
        """a5:1 a5:1 r a5 c6 r a5 e6:4 | d6 c6 b5 c6 a5:4 e5:4 | f5:1 f5:1 r f5 a5 r f5 d6:4 |
        c6 b5 a5 b5 g#5:4 e5:4 | a5:1 a5:1 r a5 c6 r a5 e6:4 | g6:3 e6:3 c6:4 g5 c6 e6 |
        f6:3 d6:3 a5 e6:3 b5:3 g#5 | a5:10 r:6""",
        PISTON,
    ),
    answer="""a4:8 g4:8 | f4:4 e4:12 | a4:8 c5:8 | b4:8 g#4:8 |
        a4:8 c5:8 | e5:8 c5:8 | d5:8 b4:8 | c5:6 r a4:1 a4:1 r c5 e5""",
    build=Section(
        "F G Ab Bb",
        """f5:1 f5:1 r f5 a5 c6:8 | g5:1 g5:1 r g5 b5 d6:8 | ab5:1 ab5:1 r ab5 c6 eb6:8 |
        f6:3 d6:3 bb5 f6 d6 bb5 f5""",
        CLIMB,
    ),
    chorus=Section(
        "C E Am F C D F,G E",
        """g5 g5:1 a5:1 c6 e6:6 d6 c6 | b5:6 e6:6 d6 b5 | e5 e5:1 g5:1 a5 c6:6 b5 c6 |
        a5:6 f6:6 e6 d6 | g5 g5:1 a5:1 c6 g6:6 e6 c6 | d6:6 f#6:6 e6 d6 |
        f6:3 e6:3 c6 g6:3 f6:3 d6 | e6:12 r:4""",
        ANTHEM,
        lead=BRIGHT,
    ),
    lull=Section(
        "Am F Dm E",
        """a5:4 c6:4 e6:8 | d6:4 c6:4 a5:8 | f5:4 a5:4 d6:8 | b5:8 g#5:8""",
        HUSH._replace(chords=TICK.chords),
        lead=GLASSY,
    ),
)
# The tortoise plods in half steps, low down, while the band races round him.
BOSS = arranged(
    intro=Section(
        "Em F Em B",
        """e4:4 e4:4 g4:4 e4:4 | f4:12 r:4 | e4:4 e4:4 bb4:4 b4:4 | d#4:8 r b4 c5 d#5""",
        PLOD,
    ),
    theme=Section(
        "Em F Em Bb Em F C,B Em",
        """e5:4 e5:4 g5:3 f#5:1 e5:4 | f5:8 r c6:1 a5:1 f5 c5 | e5:4 e5:4 b5:3 a5:1 g5:4 |
        bb5:8 r f6:1 d6:1 bb5 f5 | e6:4 e6:4 g6:3 f#6:1 e6:4 | f6:3 c6:3 a5 f6:3 c6:3 a5 |
        e6:3 c6:3 g5 d#6:3 b5:3 f#5 | e5:10 r:6""",
        CHASE,
    ),
    answer="""b4:8 g4:8 | a4:4 a4:4 c5:4 a4:4 | g4:8 b4:8 | d5:4 d5:4 bb4:4 f4:4 |
        g4:8 b4:8 | c5:8 a4:8 | g4:8 f#4:8 | g4:6 r e4 g4 bb4 b4""",
    build=Section(
        "Am Bb C B",
        """a4 c5 e5 a5 r a5 r a5 | bb4 d5 f5 bb5 r bb5 r bb5 | c5 e5 g5 c6 r c6 r c6 |
        b5:1 c6:1 b5:1 c6:1 b5:1 c6:1 b5:1 c6:1 b5 f#5 b5 d#6""",
        CLIMB,
    ),
    chorus=Section(
        "Em C D G Am Em F B",
        """b5 b5:1 d6:1 e6 g6:6 f#6 e6 | e6:6 c6:6 g5:4 | a5 a5:1 b5:1 d6 f#6:6 e6 d6 |
        d6:6 b5:6 g5:4 | a5:3 c6:3 e6:6 d6 c6 | b5:3 e6:3 g6:6 f#6 e6 |
        f6:3 c6:3 a5 f6:3 a6:3 f6 | f#6:8 d#6:4 b5:4""",
        DRIVE,
        lead=BRIGHT,
    ),
    lull=Section(
        "Em F Em B",
        """e5:4 e5:4 g5:4 e5:4 | f5:16 | e5:4 e5:4 b5:4 g5:4 | f#5:8 d#5:8""",
        TICK._replace(bass=PLOD.bass, chords=HUSH.chords),
        lead=GLASSY,
    ),
)
CAMPAIGN_TUNES = {
    "skid": Tune(156, -1, BRIGHT, PLUCK, SKID),
    "kick": Tune(144, -2, HOLLOW, PLUCK, KICK, swing=0.25),
    "slide": Tune(138, -4, HOLLOW, HARP, SLIDE),
    "finish": Tune(160, -3, BRASSY, PLUCK, FINISH),
    "boss": Tune(176, -4, BRASSY, PLUCK, BOSS),
}
