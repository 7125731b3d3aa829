"""The hare's parts, and how they are put together: letter grids on a posed skeleton."""

from itertools import product
from typing import NamedTuple

from pygame import BLEND_RGBA_MULT, Color, Mask, Surface, Vector2, mask, transform

from ..palette import KEY
from ..pixels import Point, canvas, curve, disc, flat, grids, outlined

FRAME, FEET = (48, 44), (28, 43)  # the room beyond 32 by 32 is for ears and scarf
SQUARE, WAIST = (64, 64), (0, -11)  # a turned figure's frame, and the point that it turns about
CALM, BLINK, KEEN, GRIN, YELL, OUCH = grids("""
.....tttYYY.YY. .....tttYYY.YY. .....tttttt.... .....tttYYY.YY. .....tttYYY.YY. .....tttYYY.YY.
...tTTtYWCTYWCY ...tTTtYWCTYWCY ...tTTCCTTTt... ...tTTtYWCTYWCY ...tTTtYWCTYWCY ...tTTtYWCTYWCY
..tTCTnYCTTYCTY ..tTCTnYCTTYCTY ..tTCTTTtttttt. ..tTCTnYCTTYCTY ..tTCTnYCTTYCTY ..tTCTnYCTTYCTY
.ttTttnnOOOnOO. .ttTttnnOOOnOO. .ttTttYYYYnYYY. .ttTttnnOOOnOO. .ttTttnnOOOnOO. .ttTttnnOOOnOO.
.ttnnnFFFFFFFF. .ttnnnFFFFFFFF. .nnnnYWWCCYWCCY .ttnnnKKFFFFFK. .ttnnnFKKFFFKF. .ttnnnFFFFFFFF.
.nntFWWKKWWWKW. .nntFWWWWWWWWW. .nnnnYWCKKYCKKY .nntFWWKKWWWKW. .nntFWWKKWWWKW. .nntFWKKWWWWWK.
.nttFWWKKWWWKW. .nttFWWWWWWWWW. .nttFOCTKKOTKKO .nttFWWKKWWWKW. .nttFWWKKWWWKW. .nttFWWWKKWWKW.
.ntFWWWKtWWWtWW .ntFWWKKKWWWKKW .ntFWWOOOOWOOO. .ntFWWWKtWWWtWW .ntFWWWKtWWrWWW .ntFWWKKWWWrWKW
FFFWWppWWWWrWWW FFFWWppWWWWrWWW FFFWWWWWWWWWrWW FFFWWppWWWWrWWW FFFWWppWWWWWWWW FFFWWWWWWWWWWWW
.FFFWWWWKWWWWWW .FFFWWWWKWWWWWW .FFFWWWKWWWWWWW .FFFWWWqqqWWWWW .FFFWWWWWKKWWWW .FFFWWWWWKKWWWW
..fFFFWWWKKWWF. ..fFFFWWWKKWWF. ..fFFFWWKKKWWF. ..fFFFWWqRqWWF. ..fFFFWWWqRWWF. ..fFFFWWKRRKWF.
....ffFFFFFFF.. ....ffFFFFFFF.. ....ffFFFFFFF.. ....ffFFFFFFF.. ....ffFFFFFFF.. ....ffFFFFFFF..
""")
FLAT, HEEL, TOE, KICK, PAW, TAIL, BODY, COLLAR = grids("""
rRR.... ....pR. .RR.... WrRRR .WW. .WW. .OYYYY. rRRRRRRRR
rRRppR. ...pRRW rRRR... WrRRr WWWW WWWW OOYYYYY rrRRRRppR
qrRRRRR RRRRRW. WrRRp.. WrR.. FWWF FWWF OOYYyYY .qrrRRRr.
LWWWWWW rrRrW.. .WrRRp. WRp.. .FF. .fF. OOYYyYY .........
....... .qrW... ..WrRR. WRp.. .... .... oOYYYYY .........
....... ..W.... ...WW.. .RR.. .... .... oOOOOOO .........
....... ....... ....... ..... .... .... .nnttn. .........
""")
FRONT, BACK, DAZED, CHEER = grids("""
....YYY.YYY.... .....ttttt..... ....YYY.YYY.... ....YYY.YYY....
..tYWCTYWCTYt.. ...tTTCTTttt... ..tYWCTYWCTYt.. ..tYWCTYWCTYt..
.tTYCTTYCTTYtn. ..tTCCTTTtttn.. .tTYCTTYCTTYtn. .tTYCTTYCTTYtn.
.ttnOOOnOOOntn. .ttTCTTTttttnn. .ttnOOOnOOOntn. .ttnOOOnOOOntn.
.tnFFFFFFFFFnn. .OYYYYYyYYYOOo. .tnFFFFFFFFFnn. .tnFFFFFFFFFnn.
.tnWKKWWWKKWnn. .oOOOOOYOOOOoo. .tFKWKWWWKWKFn. .tFWKWWWWWKWFn.
.tnWKKWWWKKWnn. .ttTTtttttttnn. .tFWKWWWWWKWFn. .tFKWKWWWKWKFn.
.tFWKtWWWKtWFn. .tttttttttnnnn. .tFKWKWrWKWKFn. .tFWWWWrWWWWFn.
FFppWWWrWWWppFF FFnttttnnnnnnFF FFWWWWWWWWWWWFF FFppWKKKKKWppFF
.FWWWKWWWKWWWF. .FFnnnnnnnnnFF. .FWWWWKKKWWWWF. .FWWWKqqqKWWWF.
..fFWWKKKWWFf.. ..fFFFFFFFFFf.. ..fFWWKRKWWFf.. ..fFWWKRKWWFf..
....ffFFFff.... ....fffffff.... ....ffFRFff.... ....ffFFFff....
""")
CHEST, TOECAP = grids("""
.OYYYYYO. .RRR.
OYYYyYYYO RppRr
OYYYyYYOO RRRrr
OYYYYYYOO WWWLL
oOOOOOOOo .....
.nttnttn. .....
""")


class Pose(NamedTuple):
    """Seen from the side. Points are pixels from between the feet; pairs are near, then far."""

    hip: Point
    head: Point
    face: Surface
    hands: tuple[Point, Point]
    feet: tuple[Point, Point]
    boots: tuple[Surface, Surface]
    ears: tuple[float, float, int]  # angle, bend, length
    scarf: tuple[float, float, int]
    phase: float


class SquarePose(NamedTuple):
    """Seen from the front or from behind. Pairs are left, then right."""

    lift: int
    face: Surface
    hands: tuple[Point, Point]
    feet: tuple[Point, Point]
    ear_droop: float
    phase: float


class Figure:
    """Drawn back to front. Ink goes round the whole; inside, it would turn the body to mud."""

    def __init__(self, turn: float | None = None) -> None:
        """With a `turn`, in degrees anticlockwise, the waist is in the middle of a square frame."""
        self.turn = turn
        self.art = canvas(*(FRAME if turn is None else SQUARE))

    def place(self, point: Vector2) -> Vector2:
        if self.turn is None:
            return point
        return (point - FEET - WAIST).rotate(-self.turn) + Vector2(SQUARE) / 2

    def put(self, art: Surface, at: Vector2, edge: str = "") -> None:
        self._blit(turned(art, self.turn) if self.turn else art, self.place(at), edge)

    def _blit(self, art: Surface, at: Vector2, edge: str) -> None:
        x, y = round(at.x) - art.width // 2, round(at.y) - art.height // 2
        if edge:  # a parting line, only where this part covers another
            rim = canvas(*self.art.size)
            rim.blit(outlined(art, KEY[edge]), (x - 1, y - 1))
            rim.blit(flat(self.art, Color("white")), special_flags=BLEND_RGBA_MULT)
            self.art.blit(rim)
        self.art.blit(art, (x, y))

    def ribbon(self, edge: str, *strokes: tuple[str, list[Vector2], list[float]]) -> None:
        part = canvas(*self.art.size)
        for letter, points, radii in strokes:
            for i, point in enumerate(points):
                disc(part, KEY[letter], self.place(point), radii[i * len(radii) // len(points)])
        shape = mask.from_surface(part)
        for x, y in shape.outline():  # outlined, a pixel that sticks out alone becomes a wart
            if shape.overlap_area(Mask((3, 3), fill=True), (x - 1, y - 1)) <= 4:
                part.set_at((x, y), (0, 0, 0, 0))
        self._blit(part, Vector2(part.size) / 2, edge)

    def limb(self, letter: str, root: Vector2, end: Vector2, bend: float) -> None:
        joint = root.lerp(end, 0.5) + (end - root).normalize().rotate(-90) * bend
        points = [a.lerp(b, i / 6) for a, b in ((root, joint), (joint, end)) for i in range(7)]
        self.ribbon("", (letter, points, [1.2]))

    def ear(self, line: list[Vector2], fur: str, lining: str) -> None:
        self.ribbon("K", (fur, line, [1.1, 1.5, 1.9, 2.1, 2, 1.5, 1]), (lining, line[3:-3], [0.65]))

    def scarf(self, knot: Vector2, angle: float, bend: float, length: int, phase: float) -> None:
        for letter, turn, size in (("r", -17, length * 3 // 5), ("R", 0, length)):
            line = curve(knot, angle + turn, bend, size, 30, phase + turn / 60)
            self.ribbon("", (letter, line, [1.1, 1.3, 1.6, 1.6, 1.1]))

    def inked(self) -> Surface:
        return outlined(self.art).subsurface((1, 1), self.art.size)


def turned(part: Surface, degrees: float) -> Surface:
    """RotSprite: enlarge with Scale2x, which rounds the stairs, turn that, and sample it."""
    large = canvas(23 + (part.width + 1) % 2, 23 + (part.height + 1) % 2)
    large.blit(part, part.get_rect(center=large.get_rect().center))
    for _ in range(3):
        large = transform.scale2x(large)
    large = transform.rotate(large, degrees)
    sideways = round(degrees / 90) % 2  # an even side must stay even, to keep its pixels whole
    width, height = (20 + side % 2 for side in (part.size[::-1] if sideways else part.size))
    out = canvas(width, height)
    for x, y in product(range(width), range(height)):
        at = Vector2(large.size) / 2 + Vector2(x + 0.5 - width / 2, y + 0.5 - height / 2) * 8
        out.set_at((x, y), large.get_at((int(at.x), int(at.y))))
    return out


def side_on(pose: Pose, turn: float | None = None) -> Surface:
    figure, ground = Figure(turn), Vector2(FEET)
    hip, head = ground + pose.hip, ground + pose.head
    neck = head + (hip - head).normalize() * 7
    figure.scarf(neck + Vector2(-3, -1), *pose.scarf, pose.phase)
    angle, bend, length = pose.ears
    for side in (1, 0):
        root = head + Vector2(5, 0).rotate(angle * 0.6 - 52 + side * 40)
        line = curve(root, angle + side * 20, bend, length - side, 4, pose.phase)
        figure.ear(line, "WF"[side], "pf"[side])
    figure.limb("O", neck + Vector2(2, 1), ground + pose.hands[1], -1)
    figure.put(PAW, ground + pose.hands[1])
    figure.put(TAIL, hip + Vector2(-5, -1))
    for side in (1, 0):
        foot, boot = ground + pose.feet[side], pose.boots[side]
        thigh = hip + Vector2(side * 3 - 2, 0)
        figure.limb("WF"[side], thigh, foot + Vector2(-2, -1), boot is not HEEL)
        figure.put(boot, foot, "K")
    figure.put(BODY, hip.lerp(neck, 0.35))
    figure.limb("Y", neck + Vector2(-2, 2), ground + pose.hands[0], -1)
    figure.put(COLLAR, neck)
    figure.put(pose.face, head, "K")
    figure.put(PAW, ground + pose.hands[0], "o")
    return figure.inked()


def square_on(pose: SquarePose) -> Surface:
    figure, ground, from_behind = Figure(), Vector2(FEET), pose.face is BACK
    hip, neck, head = (ground - Vector2(0, up + pose.lift) for up in (7, 13, 20))
    if not from_behind:
        figure.scarf(neck + Vector2(-3, -1), 190, 20, 11, pose.phase)
    for side, hand, foot in zip((-1, 1), pose.hands, pose.feet, strict=True):
        root = head + Vector2(side * 3, -4)
        line = curve(root, side * 8 - 90, side * pose.ear_droop, 11, 4, pose.phase)
        figure.ear(line, "W", "F" if from_behind else "p")
        figure.limb("F", hip + Vector2(side * 2, 0), ground + foot, 0)
        figure.put(TOECAP, ground + foot, "K")
        figure.limb("O", neck + Vector2(side * 3, 1), ground + hand, 0)
    figure.put(CHEST, hip.lerp(neck, 0.35))
    figure.put(COLLAR, neck)
    figure.put(pose.face, head, "K")
    for hand in pose.hands:
        figure.put(PAW, ground + hand, "o")
    if from_behind:
        figure.put(TAIL, hip + Vector2(0, 1), "o")
        figure.scarf(neck + Vector2(-2, 0), 140, 30, 9, pose.phase)
    return figure.inked()
