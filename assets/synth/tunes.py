"""The scores. Each states a theme, repeats it with a second voice, and goes somewhere else."""

from .band import Groove, Section, Tune
from .voices import Voice

BRIGHT, HOLLOW = Voice("pulse25", 0.35, 0.6, 0.22), Voice("pulse50", 0.3, 0.42, 0.3)
BRASSY, GLASSY = Voice("saw", 0.4, 0.75, 0.2), Voice("bell", 0.9, 0.3, 0.12)
PLUCK, HARP = Voice("pulse12", 0.16, 0.2), Voice("triangle", 0.3, 0.2)

MARCH = Groove("0--0--2-0--0--2-", "0.2.3.2.4.3.2.1.", "k.hhs.h.k.khs.h.")
DRIVE = Groove("0-3-0-3-0-3-2-3-", "0123012301230123", "k.h.s.hkk.h.s.o.")
SKIP = Groove("0--3..2-0-.03-2-", "..31..31.2.3..31", "k.hks.h.h.k.s.hh")
WIDE = Groove("0-----0-2---3---", "0123454321234321", "k.h.h.h.s.h.hkh.")
GALLOP = Groove("0-002-220-002-32", "..23..23..23..34", "k.hhs.hhk.hhs.hk")
DRIFT = Groove("0-----2-3-----2-", "0234532402345324", "k..h..k.s..h..o.")
CHASE = Groove("0030030300300323", "3210321032104321", "khhhshhkkhkhshoh")
STROLL = Groove("0--.2--.3--.2-1-", "..3...4...3...2.", "k.h.s.h.k.h.s.o.")


def song(theme: Section, *others: Section) -> tuple[Section, ...]:
    return (theme, theme._replace(harmonised=True), *others)


TITLE = song(
    Section(
        "C Bb F C Ab Bb Gsus G",
        """c5:3 c5:1 g5:8 e5 g5 | bb5:6 a5 f5:4 d5:4 | c5:3 f5:1 a5:6 g5 f5 a5 | g5:12 r g5 |
        ab5:6 g5 ab5 c6:4 ab5 | bb5:6 f5 bb5 d6:4 bb5 | c6:6 d6 c6:4 g5:4 | b5:8 g5 f5 e5 d5""",
        MARCH,
    ),
    Section(
        "Am Em F C Dm Am Ab,Bb G",
        """e5:4 a5:4 b5 c6:6 | b5:4 g5:4 e5:8 | f5:4 a5:4 c6 d6:4 c6 | e6:6 d6 c6:4 g5:4 |
        f5:4 a5:4 d6:6 c6 | c6:4 b5 a5 e5:8 | eb5 ab5 c6:4 f5 bb5 d6:4 | d6:8 b5:4 g5 r""",
        WIDE,
        True,
    ),
)
COAST = song(
    Section(
        "C G Am F C G F,G C",
        """e5:3 g5:3 c6 b5 c6 g5:4 | d5:3 g5:3 b5 a5 b5 g5:4 | c6:3 b5:3 a5 e5:4 g5 a5 |
        a5:6 g5 f5 e5 f5 g5 | e5:3 g5:3 c6 b5 c6 e6:4 | d6:3 b5:3 g5 d6:4 c6 b5 |
        a5:3 c6:3 a5 b5:3 d6:3 b5 | c6:10 r g5 f5""",
        SKIP,
    ),
    Section(
        "F G Em Am Dm Em F G",
        """a5:6 f5 a5 c6:4 a5 | b5:6 g5 b5 d6:4 b5 | e6:4 d6 b5:4 g5 a5 b5 | c6:3 b5:3 a5:6 r e5 |
        f5:3 a5:3 d6:4 c6 a5 f5 | g5:3 b5:3 e6:4 d6 b5 g5 | a5 c6 f6:4 e6 d6 c6 a5 |
        d6:8 b5 a5 g5:4""",
        DRIVE,
        True,
    ),
    Section(
        "Ab Bb C C Ab Bb Gsus G",
        """c5:3 eb5:3 ab5:10 | d5:3 f5:3 bb5:6 ab5 f5 | g5:6 e5 g5:8 | r:4 c5 d5 e5 g5 e5 d5 |
        eb5:3 ab5:3 c6:10 | f5:3 bb5:3 d6:6 c6 bb5 | c6:3 d6:3 c6 g5:8 | b5:4 r g5 a5 g5 f5 d5""",
        WIDE,
    ),
)
CANYON = song(
    Section(
        "Am Am G Am F G E E",
        """a4:3 e5:1 a5:8 g5 e5 | a5 b5 c6 b5 a5:4 e5:4 | g5:3 d5:1 g5:6 a5 b5 g5 | e5:12 r e5 |
        f5:3 a5:1 c6:6 b5 a5 c6 | d6:4 b5 g5:4 a5 b5 d6 | e6:6 d6:1 c6:1 b5:4 g#5:4 |
        b5:8 r e5 d5 b4""",
        GALLOP,
    ),
    Section(
        "Dm Am G C Dm Am F E",
        """d6:6 a5 f5:4 a5 d6 | c6:6 a5 e5:8 | b5:6 g5 d5:4 g5 b5 | c6:4 d6:4 e6:8 |
        f6:6 e6 d6:4 a5 d6 | e6:6 c6 a5:4 b5 c6 | c6:3 a5:3 f5 a5:3 c6:3 a5 |
        g#5:12 r:4""",
        DRIVE,
        True,
    ),
    Section(
        "Am D Am D F G Esus E",
        """e5:1 a5:1 e5:1 a5:1 e5:8 r:4 | f#5:4 a5:4 d5:8 |
        e5:1 a5:1 e5:1 a5:1 e5:8 c5 e5 |
        f#5:4 a5:4 d6:8 | c6:6 a5 f5:4 a5:4 | b5:6 g5 d5:4 g5:4 | a5:8 b5:4 a5:4 |
        g#5:4 f5 e5 d5 c5 b4 g#4""",
        WIDE,
    ),
)
GLACIER = song(
    Section(
        "Em C G D Em C Am B",
        """b5:6 e6 f#6 g6:4 f#6 | e6:6 c6 g5:8 | b5:6 d6 g6:4 f#6 e6 | f#6:4 d6:4 a5:8 |
        b5:6 e6 f#6 g6:4 a6 | g6:6 e6 c6:4 d6 e6 | e6:4 c6 a5:4 b5 c6 e6 | d#6:8 b5:4 f#5:4""",
        DRIFT,
    ),
    Section(
        "C D Bm Em Am D G B",
        """g5 c6 e6 g6:6 e6:4 | a5 d6 f#6 a6:6 f#6:4 | f#6:3 d6:3 b5 f#6:3 g6:3 f#6 | e6:12 r b5 |
        c6:3 e6:3 a6:6 g6 e6 | f#6:3 d6:3 a5:6 c6 d6 | b5:4 d6:4 g6:6 e6 | f#6:8 d#6:4 b5:4""",
        DRIVE,
        True,
    ),
)
CAVERN = song(
    Section(
        "Dm Dm Bb C Dm Dm Gm A",
        """d5 d5:1 f5:1 a5 d5 c6:3 a5:3 g5 | a5:6 f5 g5 f5 e5 f5 |
        d5 d5:1 f5:1 bb5 d5 d6:3 bb5:3 a5 |
        g5:6 e5 c5 e5 g5 c6 | d6:3 a5:3 f5 d6:3 e6:3 f6 | e6 d6:4 a5:6 g5 a5 |
        bb5:3 g5:3 d5 bb5:3 a5:3 g5 | a5:4 c#6:4 e6:4 c#6 a5""",
        CHASE,
    ),
    Section(
        "Bb C F Dm Gm C Asus A",
        """f5:4 bb5:4 d6:6 c6 | c6:6 g5 e5:4 g5:4 | a5:4 c6:4 f6:6 e6 | d6:6 a5 f5:4 a5:4 |
        bb5:6 a5 g5 bb5 d6:4 | e6:6 d6 c6 e6 g6:4 | e6:8 d6:8 | c#6:12 r:4""",
        DRIVE,
        True,
    ),
    Section(
        "Dm Eb Dm Eb Bb C A A",
        """d5:3 f5:3 a5:10 | bb5:3 g5:3 eb5:10 | f5:3 a5:3 d6:10 | eb6:3 bb5:3 g5:10 |
        f5 bb5 d6 bb5 f6:8 | g5 c6 e6 c6 g6:8 | e6:3 c#6:3 a5 e6:3 c#6:3 a5 |
        g5 a5 bb5 a5 g5 f5 e5 c#5""",
        WIDE,
    ),
)
GARDEN = song(
    Section(
        "C Am Dm G C A Dm,G C",
        """e5 g5 r e5 c6:4 g5:4 | a5 c6 r a5 e5:8 | f5 a5 r f5 d6:4 c6 a5 | b5 a5 g5 f5 d5:4 r d#5 |
        e5 g5 r e5 c6:4 e6:4 | c#6:4 a5 e5 g5:6 e5 | f5 a5 d6 c6 b5 g5 a5 b5 |
        c6:4 g5:4 c5:4 r:4""",
        STROLL,
    ),
    Section(
        "F Fm C A D D G G",
        """a5:6 c6 a5 g5 f5:4 | ab5:6 c6 ab5 g5 f5:4 | e5 g5 c6 e6:6 d6 c6 | c#6:8 a5:4 r:4 |
        f#5 a5 r d6 r a5 f#5:4 | d5 e5 f#5 a5 c6:8 | b5 d6 r b5 g5:4 a5 b5 | g5:4 f5:4 d5:4 r:4""",
        MARCH,
        True,
    ),
)
FOREST = song(
    Section(
        "Am D Am G F C D E",
        """a5 e5:1 a5:1 b5 c6:4 b5 a5 e5 | f#5:3 a5:3 d6:6 c6 b5 | c6 a5:1 c6:1 d6 e6:4 d6 c6 a5 |
        b5:3 g5:3 d5:6 g5 b5 | a5:3 c6:3 f6:4 e6 d6 c6 | e6:3 c6:3 g5:6 a5 c6 |
        d6:3 a5:3 f#5 a5 b5 d6:4 | b5:8 g#5:4 e5:4""",
        SKIP,
    ),
    Section(
        "F G C Am F G Esus E",
        """c6:6 a5 f5:4 g5 a5 | b5:6 g5 d6:8 | e6:4 d6 c6 g5:4 c6 d6 | e6:6 c6 a5:8 |
        f5 a5 c6 f6:6 e6 c6 | g5 b5 d6 g6:6 f6 d6 | e6:8 b5:4 a5:4 | g#5:8 r e5 f#5 g#5""",
        DRIFT,
        True,
    ),
)
TUNES = {
    "title": Tune(128, 0, BRASSY, PLUCK, TITLE),
    "coast": Tune(152, -3, BRIGHT, PLUCK, COAST),
    "canyon": Tune(144, -2, HOLLOW, PLUCK, CANYON),
    "glacier": Tune(132, -3, GLASSY, HARP, GLACIER),
    "forest": Tune(140, -5, BRIGHT, HARP, FOREST),
    "cavern": Tune(168, -2, BRASSY, PLUCK, CAVERN),
    "garden": Tune(124, -2, HOLLOW, HARP, GARDEN, swing=0.6),
}
