"""The scores of the four worlds, the chase and the finale.

Each has its own metre or rhythm, key and band. A level lasts about a minute, so the hook comes
after a few bars of introduction, and comes back with the whole band before the goal. The last bars
are as quiet as the first, to which they lead.
"""

from . import instruments as band
from .band import Groove, Layer, Section, Tune
from .tunes import BRIGHT, HARP, PLUCK

QUIET, PLAIN, RISING, FULL = (0.6, 0.66), (0.9, 0.9), (0.8, 1.05), (1.08, 1.08)


def tutti(hook: Section, counter: str = "", shift: int = 0) -> Section:
    return hook._replace(volume=FULL, harmonised=True, pad=True, counter=counter, shift=shift)


# A calypso in B flat for steel pan. The hook runs up the scale, stops dead, and tumbles back.
CALYPSO = Groove("0--2--3-0--2--1-", "..x..x.x..x..x..", "k..pk.p.k..pk.p. ..b..bg...b.b.gg")
SHORE = Groove("0-----2-0-------", "..x..x....x..x..", "w..w..w...w.w... ..b..bg...b.b.gg")
HARE = Section(
    "C F G C C F G C",
    """g5:1 a5:1 c6 r:1 e6:3 r:4 d6 c6 | a5:3 c6:3 a5 f5:4 r:4 |
    f5:1 g5:1 b5 r:1 d6:3 r:4 c6 b5 | g5:3 c6:3 g5 e5:4 r:4 |
    g5:1 a5:1 c6 r:1 e6:3 r g6 e6 c6 | f6:3 e6:3 d6 c6:3 a5:3 c6 |
    b5:3 d6:3 b5 g5 a5:1 b5:3 d6 | c6:3 c6:3 c6 r:8""",
    CALYPSO,
    volume=PLAIN,
    fill="bbgg",
)
SKID = Tune(
    132,
    -2,
    band.STEEL_PAN,
    band.MARIMBA,
    (
        Section("C G", "r:16 | r:10 b4 d5 f5", SHORE, volume=QUIET, fill="bbgg"),
        HARE,
        Section(
            "Am Em F C Dm Am D G",
            """e5:3 a5:3 c6 b5:3 a5:3 e5 | g5:3 b5:3 g5 e5:8 | f5:3 a5:3 c6 d6:3 c6:3 a5 |
            g5:3 e5:3 g5 c6:8 | d5 f5:1 a5:3 d6 c6:3 a5:3 f5 | e5 a5:1 c6:3 e6 d6:3 c6:3 a5 |
            f#5:3 a5:3 d6 f#5:3 a5:3 d6 | g5 g5:1 g5:3 g5 r:4 d5 f5""",
            CALYPSO._replace(chords="0.23.2.40.23.2.1"),
            volume=RISING,
            lead=band.HORNS,
            fill="p.pp.ptt",
        ),
        tutti(
            HARE,
            """e4:8 g4:1 g4:3 r:4 | f4:8 r:4 a4 c5 | b4:8 g4:1 g4:3 r:4 | e4:8 r:4 g4 b4 |
            c5:8 g4:8 | a4:8 f4:8 | g4:8 f4:8 | e4:3 e4:3 e4 r g4 a4 c5""",
        ),
        Section("F G", "a5:3 f5:3 c5 r:8 | b5:3 g5:3 d5 r:8", SHORE, volume=(0.55, 0.5), fill=""),
    ),
    bass=band.ROUND_BASS,
    counter=band.HORNS,
    layer=Layer(BRIGHT, band.CHIMES, Groove("", "3..4..5.3..4..2.", "zzjzzzjzzzjzzzjj")),
)

# A western shuffle in E minor for twanging guitar and whistler. The hook leaps from wall to wall:
# a low note and a high one by turns, each pair a step higher.
SHUFFLE = Groove("0---1---2---1-2-", "..x...x...x...x.", "k...s.k.k...s... w.v.w.v.w.v.w.v.")
HOOVES = Groove("0-------2-------", "0.2.3.2.0.2.3.2.", "w.v.w.v.w.v.w.v.")
LEAPS = Section(
    "Am D Am G Am D F,E Am",
    """a4 e5 r b4 g5 r c5 a5 | r f#5:4 e5 d5:4 r:4 | a4 e5 r b4 g5 r c5 c6 |
    r b5:4 a5 g5 e5 g5 b5 | c6 e5 r b5 e5 r a5 e5 | f#5 a5 r d6:6 c6 b5 |
    c6 a5 f5 b5:4 g#5 e5 g#5 | a5:4 e5 a4:6 r:4""",
    SHUFFLE,
    volume=PLAIN,
    fill="s.t.t.",
)
KICK = Tune(
    150,
    -5,
    band.TWANG,
    band.BANJO,
    (
        Section("Am E", "r:16 | r:10 e5 d5 b4", HOOVES, volume=QUIET, fill=""),
        LEAPS,
        Section(
            "F C G Am F C Esus E",
            """a5:4 f6:8 e6 d6 | e6:6 c6 g5:8 | g5:4 d6:8 c6 b5 | c6:6 a5 e5:8 |
            a5:4 f6:8 g6 f6 | e6:6 g6 e6:4 c6:4 | b5:12 a5:4 | g#5:8 b5:4 e6:4""",
            HOOVES._replace(bass="0---2---0---2---", drums="k.......k.....k. w.v.w.v.w.v.w.v."),
            volume=PLAIN,
            lead=band.WHISTLE,
            fill="",
        ),
        Section(
            "Dm Em F E",
            """d5 a5 r d5 a5 r:6 | e5 b5 r e5 b5 r:6 | f5 c6 r f5 c6 r f5 c6 |
            b5 e6 b5 e6 d6 c6 b5 g#5""",
            Groove("0-0-..0-0---....", "x.x...x.x.......", "k.k...k.k...p.p."),
            volume=PLAIN,
            fill="s.s.t.t.",
        ),
        tutti(
            LEAPS,
            """e5:16 | f#5:8 a5 b5 a5 f#5 | e5:16 | d5:8 g5:8 |
            a5:16 | a5:8 f#5:8 | f5:8 e5:8 | e5:12 r:4""",
        )._replace(volume=(1, 1)),
        Section(
            "Am G",
            "e5 a5 e5 a5:10 | g5:4 d5:4 r:8",
            HOOVES,
            volume=(0.45, 0.4),
            lead=band.WHISTLE,
            fill="",
        ),
    ),
    swing=0.62,
    echo=4,
    bass=band.SLAP_BASS,
    counter=band.WHISTLE,
    layer=Layer(band.ACCORDION, band.BANJO, Groove("", "3.4.5.3.4.5.3.5.", "j.h.p.j.j.h.p.j.")),
)

# A fairground waltz in A flat for steam organ and music box. Long notes tip over and pour
# downhill, through the raised fourth of the Lydian mode.
WALTZ = Groove("0---........", "....x-..x-..", "k...h...h... ....j...j...")
CLOCKWORK = Groove("0-----------", "0.2.3.4.3.2.", "w...v...v...")
DOWNHILL = Section(
    "C C D D Fm Fm C G C C D D F G C G",
    """g6:8 f#6:1 e6:1 d6 | e6:4 c6:4 g5:4 | f#6:8 e6:1 d6:1 c6 | d6:4 a5:4 f#5:4 |
    f6:8 eb6:1 d6:1 c6 | ab5:4 c6:4 d6:4 | e6:6 c6 g5:4 | b5 c6 d6 e6 f6 f#6 |
    g6:8 f#6:1 e6:1 d6 | e6:4 c6:4 g5:4 | a6:8 g6:1 f#6:1 e6 | f#6:4 d6:4 a5:4 |
    a5 c6 f6:4 e6 d6 | b5 d6 g6:4 f6 d6 | c6:12 | r:4 g5:4 b5:4""",
    WALTZ,
    volume=PLAIN,
    fill="s.s.",
)
SLIDE = Tune(
    186,
    -4,
    band.CALLIOPE,
    band.ACCORDION,
    (
        Section(
            "C D F G",
            "e6:12 | f#6:12 | a6:12 | g5 a5 b5 d6 e6 f6",
            CLOCKWORK,
            volume=(0.45, 0.55),
            lead=band.MUSIC_BOX,
            fill="",
        ),
        DOWNHILL,
        Section(
            "Am Am Em Em F F C C Dm D G G",
            """e6:4 c6:4 a5:4 | e6:4 c6:4 a5 c6 | b5:4 g5:4 e5:4 | b5:4 g5:4 e5 g5 |
            a5 c6 f6 c6 a5 c6 | f6:4 e6:4 d6:4 | g5 c6 e6 c6 g5 c6 | e6:4 d6:4 c6:4 |
            d6 a5 f5 a5 d6 f6 | f#6 d6 a5 d6 f#6 a6 | g6:12 | g5 a5 b5 d6 e6 f6""",
            CLOCKWORK,
            volume=(0.7, 0.9),
            lead=band.MUSIC_BOX,
            fill="s.s.ssss",
        ),
        tutti(
            DOWNHILL._replace(
                groove=WALTZ._replace(bass="0---....2-..", drums="k...s...s... ....j...j...")
            ),
            """e4:12 | g4:8 e4:4 | f#4:12 | a4:8 f#4:4 | ab4:12 | f4:12 | g4:12 | g4:4 a4:4 b4:4 |
            c5:12 | g4:8 e4:4 | f#4:12 | a4:8 d5:4 | c5:12 | b4:12 | c5:4 g4:4 e4:4 | d4:12""",
        ),
        Section(
            "Am F Fm G",
            "c6:8 a5:4 | a5:8 f5:4 | ab5:8 f5:4 | g5:12",
            CLOCKWORK,
            volume=(0.5, 0.42),
            lead=band.MUSIC_BOX,
            fill="",
        ),
    ),
    bar=12,
    echo=4,
    bass=band.TUBA,
    counter=band.HORNS,
    pad=HARP,
    layer=Layer(band.CHIMES, PLUCK, Groove("", "543210234545", "o.z.p.z.p.zz")),
)

# Four to the floor in F sharp minor, for synthesisers, anvil and steam. The hook is hammered.
PISTONS = Groove(".003.003.003.030", "x..x..x.........", "k...k...k...k... ..o.a.o...o.a.oa")
IDLING = Groove("..0...0...0...0.", "3..3..3.........", "e...a.......a..a")
HAMMERS = Section(
    "Am Am F E Am C Dm,E Am",
    """a5:1 a5:1 r a5 c6 r a5 e6:4 | d6 c6 b5 c6 a5:4 e5:4 | f5:1 f5:1 r f5 a5 r f5 d6:4 |
    c6 b5 a5 b5 g#5:4 e5:4 | a5:1 a5:1 r a5 c6 r a5 e6:4 | g6:3 e6:3 c6:4 g5 c6 e6 |
    f6:3 d6:3 a5 e6:3 b5:3 g#5 | a5:10 r:6""",
    PISTONS,
    volume=PLAIN,
    fill="e.pp",
)
FINISH = Tune(
    126,
    -3,
    band.SAWS,
    PLUCK,
    (
        Section("Am E", "a4:1 a4:1 r:14 | r:8 e5 d5 b4 g#4", IDLING, volume=(0.75, 0.8), fill=""),
        HAMMERS,
        Section(
            "Dm Am Dm E",
            """d5:1 d5:1 r:4 f5:1 f5:1 r:4 a5:4 | c5:1 c5:1 r:4 e5:1 e5:1 r:4 a5:4 |
            d5:1 d5:1 r:4 f5:1 f5:1 r:4 d6:4 | b5:3 g#5:3 e5 b5:3 g#5:3 e5""",
            Groove("0.30.30.0.30.323", "", "k...k...k...k... ..a.p..a..a.p.e."),
            lead=band.CHIMES,
            fill="",
        ),
        Section(
            "F G Ab Bb",
            """f5:1 f5:1 r f5 a5 c6:8 | g5:1 g5:1 r g5 b5 d6:8 | ab5:1 ab5:1 r ab5 c6 eb6:8 |
            f6:3 d6:3 bb5 f6 d6 bb5 f5""",
            PISTONS._replace(chords="0123012301230123"),
            volume=RISING,
            pad=True,
            fill="p.p.p.p.pppppppp",
        ),
        tutti(
            HAMMERS,
            """a4:8 g4:8 | f4:4 e4:12 | a4:8 c5:8 | b4:8 g#4:8 |
            a4:8 c5:8 | e5:8 c5:8 | d5:8 b4:8 | c5:10 r:6""",
            shift=3,
        ),
        Section("F E", "f5:1 f5:1 r:14 | e5:1 e5:1 r:14", IDLING, volume=(0.8, 0.75), fill=""),
    ),
    bass=band.BUZZ_BASS,
    layer=Layer(band.MUSIC_BOX, band.SAWS, Groove("", "3453453453453454", "hhohphohhhohphoh")),
)

# Seven eighths to the bar, so that each comes too soon, in the Phrygian mode on D. The hook closes
# in: each time it is higher.
STAMPEDE = Groove("0.000.000.0.3.", "x...x...x.....", "k.k.s.k.k.s.s. t...t...t..t.t")
RUMBLE = Groove("0.0.0.0.0.0.0.", "", "t...t...t.....")
DRILL = Section(
    "Em F Em Bb Em F Gm F",
    """e5 e5 g5 e5 b5 bb5:4 | a5:4 f5:4 c6 a5 f5 | e5 e5 g5 e5 b5 bb5:4 | d6:4 bb5:4 f6 d6 bb5 |
    e6 e6 b5 e6 g6 f6:4 | f6:4 c6:4 a5 c6 f6 | d6:4 bb5:4 g5 bb5 d6 | c6 a5 f5 a5 g5 f5:4""",
    STAMPEDE,
    volume=(0.85, 0.85),
    fill="sstttt",
)
CHASE = Tune(
    184,
    -2,
    band.GROWL,
    band.SAWS,
    (
        Section(
            "Em Em F", "r:14 | e4:8 f4:6 | e4 f4 e4 f4 a4 c5 d5", RUMBLE, volume=QUIET, fill=""
        ),
        DRILL,
        DRILL._replace(volume=PLAIN, harmonised=True),
        Section(
            "Edim Edim Fdim Fdim F#dim F#dim",
            "bb5:8 e5:6 | bb5:8 e5:6 | b5:8 f5:6 | b5:8 f5:6 | c6:8 f#5:6 | c6:4 f#5:4 c6 f#5 c6",
            RUMBLE._replace(chords="01201201201234"),
            volume=(0.7, 1),
            pad=True,
            lead=band.WHISTLE,
            fill="s.s.s.s.ssssss",
        ),
        tutti(DRILL, shift=1)._replace(volume=(0.95, 1)),
        tutti(DRILL, shift=3),
        Section("Gm F F", "g4:14 | f4:14 | f4:8 r:6", RUMBLE, volume=(0.55, 0.5), fill=""),
    ),
    bar=14,
    echo=4,
    bass=band.FUZZ_BASS,
    layer=Layer(BRIGHT, PLUCK, Groove("", "53435343534345", "ohhhohhhohjhjh")),
)

# A gallop in C minor for pipe organ and timpani. The Tortoise plods in half steps while the band
# races round him, and the Hare answers with the first world's hook.
GALLOP = Groove("0-000-000-000-32", "x-......x-......", "k.kks.kkk.kks.kk m.......m.....m.")
PLOD = Groove("0--.0--.0--.2-0-", "", "m.......m...m...")
TORTOISE = Section(
    "Em F Em Bb Em F C,B Em",
    """e5:4 e5:4 g5:3 f#5:1 e5:4 | f5:8 r c6:1 a5:1 f5 c5 | e5:4 e5:4 b5:3 a5:1 g5:4 |
    bb5:8 r f6:1 d6:1 bb5 f5 | e6:4 e6:4 g6:3 f#6:1 e6:4 | f6:3 c6:3 a5 f6:3 c6:3 a5 |
    e6:3 c6:3 g5 d#6:3 b5:3 f#5 | e5:10 r:6""",
    GALLOP,
    volume=PLAIN,
)
BOSS = Tune(
    160,
    -4,
    band.ORGAN,
    band.HORNS,
    (
        Section(
            "Em B",
            "b5:1 a5:1 b5:10 r:4 | a5:1 g5:1 f#5:1 e5:1 d#5:8 r:4",
            PLOD,
            volume=(0.5, 0.55),
            fill="",
        ),
        TORTOISE,
        Section(
            "Am Em C D",
            """e6:1 a5:1 d6:1 a5:1 c6:1 a5:1 b5:1 a5:1 c6:4 a5:4 |
            b5:1 e5:1 a5:1 e5:1 g5:1 e5:1 f#5:1 e5:1 g5:4 e5:4 |
            g6:1 c6:1 f#6:1 c6:1 e6:1 c6:1 d6:1 c6:1 e6:4 c6:4 | d6:3 a5:3 f#5 d5 e5 f#5 a5""",
            PLOD,
            volume=RISING,
            pad=True,
            fill="s.s.ssss",
        ),
        HARE._replace(
            chords="C F G C C F G E",
            melody=HARE.melody.rpartition("|")[0] + "| e6:3 e6:3 e6 d6 c6 b5 g#5",
            groove=GALLOP._replace(chords=CALYPSO.chords),
            lead=band.STEEL_PAN,
            harmonised=True,
            fill="sst.ts",
            shift=-5,
        ),
        tutti(
            TORTOISE,
            """b4:8 g4:8 | a4:4 a4:4 c5:4 a4:4 | g4:8 b4:8 | d5:4 d5:4 bb4:4 f4:4 |
            g4:8 b4:8 | c5:8 a4:8 | g4:8 f#4:8 | g4:6 r e4 g4 bb4 b4""",
        ),
        Section("C B", "e5:4 e5:4 g5:4 e5:4 | d#5:12 r:4", PLOD, volume=(0.5, 0.48), fill=""),
    ),
    bass=band.SLAP_BASS,
    counter=band.HORNS,
    pad=band.ACCORDION,
    layer=Layer(band.SAWS, band.BANJO, Groove("", "5432543254325434", "o.hhj.hho.hhj.hh")),
)

CAMPAIGN_TUNES = {
    "skid": SKID,
    "kick": KICK,
    "slide": SLIDE,
    "finish": FINISH,
    "chase": CHASE,
    "boss": BOSS,
}
