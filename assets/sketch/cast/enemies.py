"""Whatever is violet with angry eyes hurts."""

from pygame import Surface, Vector2, draw, transform

from ..palette import KEY
from ..pixels import canvas, disc, grids, outlined
from .sprite import Sprite, centred, plot, standing

AIMS = 16
BEETLE, BOMB = grids("""
.LL................... ....vmmmVV....
LWS......vmmmmVV...... ..vVmWWmmVVv..
LS.....vmmWWmmVVVV.... .vmmWWmmVVVVv.
LS..L.vmmWWmmVVVVVv... .VmKKmmmVKKVv.
LSs.LSVmmmmVVVVVVVVv.. VVVWKKVVKKWVvv
.SLLLSsKmVVVVVvVVVVVv. VVVWWRVVRWWVvv
.sSSSSSsKVVVVvvvVVVvv. VVVVWWVVWWVVvv
sKKSSSKKsKVVVVvVVVvvvv vVVVVVVVVVVvvv
sWKKsKKWWKVVVVVVVvvvvv .vVVVKKKKvvvv.
sWRWsWRWWKvVVVvvvvvvvv ..vvvvvvvvvv..
ssWssWWWdKvvvvvvvvvvvv .KKKKKKKKKKKK.
.sssssddKyYYYYOOOOOoo. SLLLLLLSSSSSsd
.WdWdWdKKKKKKKKKKKKK.. SKhHhKssKhHhKd
...................... .KhbBK..KhbBK.
...................... ..BBB....BBB..
""")
LEG, CROSS_EYES = grids("""
..Ss KWKsKWK
LLSs WKWsWKW
.... KWKsKWK
""")


def walker(step: int) -> Surface:
    """Facing right, as the hero is drawn."""
    out = canvas(22, 15)
    for i, x in enumerate((4, 10, 16)):
        beat = (step + 2 * i) % 4
        out.blit(LEG, (x + (-1, 0, 1, 0)[beat], 13 - (beat == 3)))
    out.blit(BEETLE, (0, step % 2))
    return outlined(transform.flip(out, True, False))


def beaten_walker(step: int) -> Surface:
    out = walker(2 * step)
    out.blit(CROSS_EYES, (15, 8))
    return transform.flip(out, False, True)


def cannon(aim: int, recoil: int) -> Surface:
    """Plotted afresh for each aim, since a rotated picture would lose its outline."""
    along = Vector2(1, 0).rotate(-aim * 360 / AIMS)
    across = along.rotate(90)
    if across.dot((0.4, 1)) < 0:  # the lit side is the upper left, whichever way it points
        across = -across

    def barrel(x: int, y: int) -> str:
        at = Vector2(x - 15.5, y - 14.5)
        length, side = round(at.dot(along), 3) + recoil, round(at.dot(across), 3)
        band = (side > -1.6) + (side > 1.6)
        if 9 <= length <= 12 and abs(side) <= 4.6:
            return "yYO"[band]
        return "mVv"[band] if 0 <= length < 9 and abs(side) <= 3.6 else ""

    out = canvas(32, 32)
    out.blit(outlined(plot(32, 32, barrel)), (-1, -1))
    out.blit(outlined(BOMB), (8 - round(along.x * recoil / 3), 7))
    if recoil:
        for letter, radius in (("O", 3.2), ("y", 2.2), ("W", 1.2)):
            disc(out, KEY[letter], Vector2(15.5, 14.5) + along * 12, radius)
    return out


def shot(i: int) -> Surface:
    """A whirling star. Only its white-hot middle hurts, so a near miss is a miss."""
    out, middle = canvas(17, 17), Vector2(8, 8)
    tips = (Vector2((8.4, 4.6)[n % 2], 0).rotate(n * 30 + i * 15) for n in range(12))
    draw.polygon(out, KEY["Rp"[i % 2]], [middle + Vector2(0.5, 0.5) + tip for tip in tips])
    for letter, radius in (("v", 5.4), ("V", 4.6), ("m", 3.7), ("W", 2.3 + i % 2 * 0.6)):
        disc(out, KEY[letter], middle, radius)
    return outlined(out)


def sprites() -> dict[str, Sprite]:
    return {
        "walker": standing(walker(step) for step in range(4)),
        "walker_beaten": centred(beaten_walker(step) for step in range(2)),
        "cannon": centred(cannon(aim, 0) for aim in range(AIMS)),
        "cannon_recoil": centred(cannon(aim, 3) for aim in range(AIMS)),
        "shot": centred(shot(i) for i in range(4)),
    }
