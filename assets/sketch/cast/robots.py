"""The flyer, the spiky and the chaser. Each faces right, as the hero is drawn."""

from pygame import Surface, Vector2, draw, transform

from ..palette import KEY
from ..pixels import canvas, grids
from .shading import ball, flame, stack
from .sprite import Sprite, centred, plot, standing

ANGRY, SHUT, WIDE, CROSSED = grids("""
KK.....KK ......... .WWW.WWW. WKW.K.WKW
WKKK.KKKW ......... WWWWKWWWW KWK.K.KWK
WWRWKWRWW K..K.K..K WWKWKWKWW WKW.K.WKW
WWKWKWKWW .KK...KK. WWWWKWWWW .........
.WW...WW. ......... .WWW.WWW. .........
""")
WINGS = grids("""
WW......... ........... ........... ..........S
WWWL....... ........... ........... .......LLLS
.WWWLL..... ........... ........... ....WWWLLC.
.CWWWLL.... .WWWWL..... ........... ..WWWWLCC..
..CCWWLL... WWWWWWLLL.. ..LLLLLLLLS .WWWCCC....
....CCLLS.. .CCCWWWLLLS WWWWWWWCCC. WWCC.......
.......CLSS ....CCCCLS. .CCCCC..... ...........
""")
BOOT, SNORE, ALARM, FANGS = grids("""
.SL... WWWWW yYO WKWKWKW
yYYYO. ...W. yYO .......
YOOOOo ..W.. yYO .......
...... .W... .Y. .......
...... WWWWW ... .......
...... ..... yYO .......
...... ..... YOo .......
""")
VIOLET = "vVVm"


def flyer(beat: int, eyes: Surface = ANGRY) -> Surface:
    """Its back is a smooth gold cap, which invites a stomp."""
    wing, top = WINGS[beat], (1, 4, 7, 9)[beat]
    sink = beat < 2
    body = ball(16, 14, VIOLET)
    body.blit(ball(16, 14, "OYYy"), (0, 0), (0, 0, 16, 4))
    body.fill(KEY["K"], (1, 4, 14, 1))
    body.blits([(eyes, (5, 5)), (FANGS.subsurface(0, 0, 5, 1), (7, 11))])
    claw = plot(2, 3, lambda x, y: "LS"[x])
    return stack(
        38,
        22,
        (wing, 1, top),
        (transform.flip(wing, True, False), 26, top),
        (claw, 15, 17 + sink),
        (claw, 21, 17 + sink),
        (body, 11, 3 + sink),
    )


def spiky(step: int, eyes: Surface = ANGRY) -> Surface:
    """Points guard its top and sides. Its thin legs are what a slide sweeps away."""
    bob, spines, legs = step % 2, canvas(32, 30), canvas(32, 30)
    middle = Vector2(15.5, 13.5 + bob)
    for angle in range(-180, 1, 36):
        out, side = Vector2(1, 0).rotate(angle), Vector2(0, 2.6).rotate(angle)
        root, tip = middle + out * 6, middle + out * 13.4 + Vector2(0.5, 0.5)
        draw.polygon(spines, KEY["S"], (root, root + side, tip))
        draw.polygon(spines, KEY["W"], (root, root - side, tip))
    boots = []
    for hip, beat in ((12, step), (18, step + 2)):
        x, lift = hip + (2, 0, -2, 0)[beat % 4], 2 * (beat % 4 == 3)
        draw.line(legs, KEY["L"], (hip, 20), (x, 26 - lift))
        boots.append((BOOT, x - 1, 26 - lift))
    collar = plot(
        18, 9, lambda x, y: "RW"[(x + y) // 2 % 2] * ((x - 8.5) ** 2 + (y - 8.5) ** 2 < 80)
    )
    body = ball(16, 14, VIOLET)
    body.blits([(eyes, (5, 4)), (FANGS.subsurface(0, 0, 5, 1), (7, 10))])
    return stack(
        32, 30, (legs, 0, 0), *boots, (spines, 0, 0), (collar, 7, 5 + bob), (body, 8, 8 + bob)
    )


def chaser(gape: int, eyes: Surface, thrust: int = 0) -> Surface:
    """A pair of jaws on a rocket."""
    body = ball(20, 18, VIOLET)

    def mouth(x: int, y: int) -> str:
        room = 0.6 + gape * x / 10 - abs(y - 11.5)
        if room < 0 or not body.get_at((x + 7, y)).a:
            return ""
        return "W" if 0.9 < room < 2.4 - x % 3 * 0.7 + (x % 3 == 1) else "q" if room > 2.6 else "K"

    body.blits([(plot(13, 18, mouth), (7, 0)), (eyes, (8, 3))])
    fin = plot(8, 5, lambda x, y: "yYYOO"[y] * (y // 2 <= x <= 2 + y))
    nozzle = plot(5, 8, lambda x, y: "LLSSSssd"[y] * (abs(y - 3.5) < 4.2 - x / 3))
    out = stack(44, 28, (fin, 13, 2), (transform.flip(fin, False, True), 13, 21), (nozzle, 9, 10))
    if thrust:
        out.blit(flame(thrust, 8), (8 - thrust, 10))
    out.blit(stack(44, 28, (body, 12, 5)))
    return out


def sleeping(frame: int) -> Surface:
    out = chaser(0, SHUT)
    out.blit(stack(7, 7, (SNORE, 1, 1)), (33 + frame, 4 - frame))
    return out


def startled(frame: int) -> Surface:
    out = chaser(2, WIDE, 3 * frame)
    out.blit(stack(5, 9, (ALARM, 1, 1)), (35, frame))
    return out


def upturned(art: Surface) -> Surface:
    return transform.flip(art, False, True)


def sprites() -> dict[str, Sprite]:
    bites = ((1, 6), (3, 8), (5, 5), (3, 8))
    return {
        "flyer": centred(flyer(beat) for beat in (0, 1, 2, 3, 2, 1)),
        "flyer_dazed": centred(flyer(beat, CROSSED) for beat in (2, 2, 3, 3)),
        "spiky": standing(spiky(step) for step in range(4)),
        "spiky_beaten": centred(upturned(spiky(step, CROSSED)) for step in (0, 2)),
        "chaser": centred(chaser(gape, ANGRY, thrust) for gape, thrust in bites),
        "chaser_asleep": centred(sleeping(frame) for frame in range(4)),
        "chaser_startled": centred(startled(frame) for frame in range(2)),
        "chaser_beaten": centred(upturned(chaser(gape, CROSSED)) for gape in (3, 5)),
    }
