"""The tortoise's two greatest machines, the big drill and the flagship, and the havoc they make."""

import math
from random import Random

from pygame import BLEND_RGBA_MULT, Surface, Vector2, draw, transform

from ..palette import CANYON, KEY
from ..pixels import canvas, disc, flat, outlined
from . import stunts
from .shading import ball, flame, recoloured, stack
from .sprite import Sprite, centred, plot, slab
from .tortoise import CROSS, DAZED, LAUGHING, SMUG, plated
from .war_machines import SHELL, blast, cockpit, drill, glare, gold_rim, grin

DRILL_SIZE, DRILL_TIP = (256, 204), (254, 116)
SHIP_SIZE, KEEL = (176, 112), (88, 84)
DULLED = "vVmqrRpW", "dsSddssS"  # a wreck is harmless, so it loses the colours of danger
GLOWS = "tTCW", "TCWW"
ROCK = CANYON.rock


def big_drill(frame: int) -> Surface:
    shell = plated(164, 160, SHELL, "v", 27)
    eye = transform.scale2x(glare())
    teeth = plot(93, 39, lambda x, y: grin(round(x / 1.5), round(y / 1.5)))
    shell.blits([(eye, (76, 22)), (teeth, (56, 92))])
    nozzle = plot(28, 26, lambda x, y: "WLLSSSssd"[y // 3] * (abs(y - 12.5) < 13.2 - x / 5))
    parts = [(nozzle, 32, y) for y in (64, 103, 142)]
    parts += [(shell, 44, 36), (gold_rim(164), 42, 114)]
    for x, y, length, height in ((186, 52, 44, 36), (186, 144, 44, 36), (198, 84, 56, 64)):
        parts += [(slab(14, height - 10, "dsSL"), x - 17, y + 4)] * (height < 40)
        parts += [(drill(length, height, frame), x, y)]
        parts += [(transform.rotate(gold_rim(height + 4), 90), x - 5, y - 2)]
    out = canvas(*DRILL_SIZE)
    for number, y in enumerate((65, 104, 143)):
        length = 24 + (frame + number) % 3 * 4
        out.blit(flame(length, 24), (32 - length, y))
    out.blit(stack(*DRILL_SIZE, *parts))
    return out


def drill_pilot(face: Surface) -> Surface:
    return stack(*DRILL_SIZE, (cockpit(face), 132, 16), (gold_rim(34), 129, 39))


def holed(art: Surface, area: tuple[int, int, int, int], count: int, size: float) -> Surface:
    """With plates knocked off, so that the works show."""
    out, rng = art.copy(), Random(4)
    for _ in range(count):
        at = Vector2(area[0] + rng.random() * area[2], area[1] + rng.random() * area[3])
        rim = [at + Vector2(size * rng.uniform(0.6, 1.1), 0).rotate(60 * n) for n in range(6)]
        draw.polygon(out, KEY["K"], rim)
        disc(out, KEY["o"], at, size * 0.42)
        disc(out, KEY["O"], at - (1, 1), size * 0.22)
    return out


def cloud(number: int) -> Surface:
    """The first two are the dark ones behind. The rest have stones in them."""
    out, rng, tones = canvas(72, 72), Random(number), ROCK[1:4] if number < 2 else ROCK[2:5]
    lumps = [Vector2(36, 36) + Vector2(rng.uniform(11, 17), 0).rotate(n * 51) for n in range(7)]
    for depth, colour in enumerate(tones):
        for lump in (*lumps, Vector2(36, 36)):
            disc(out, colour, lump + Vector2(1.5, -2) * depth, 17 - depth * 4.5)
    if number >= 2:
        out.blit(boulder(12 + number, number), (rng.randrange(20, 44), rng.randrange(14, 40)))
    return out


def storm() -> Surface:
    out, rng = canvas(96, 96), Random(2)
    out.fill(ROCK[1])
    for colour, radius in [(ROCK[0], 13)] * 5 + [(ROCK[2], 9)] * 5 + [(ROCK[3], 2)] * 7:
        x, y = rng.randrange(96), rng.randrange(96)
        for across in (-96, 0, 96):
            for down in (-96, 0, 96):
                draw.circle(out, colour, (x + across, y + down), radius)
    return out


def boulder(size: int, seed: int, turfed: bool = False) -> Surface:
    out, rng, half = canvas(size, size), Random(seed), (size - 1) / 2
    rim = [Vector2(half * rng.uniform(0.75, 1), 0).rotate(60 * n + 10) for n in range(6)]
    for colour, shrink in ((ROCK[3], 1), (ROCK[4], 0.8), (ROCK[5], 0.45)):
        middle = Vector2(half, half) - Vector2(half, half) * (1 - shrink) * 0.55
        draw.polygon(out, colour, [middle + corner * shrink for corner in rim])
    if turfed:
        draw.lines(out, CANYON.turf[3], False, [Vector2(half, half) + each for each in rim[3:]], 3)
    return outlined(out, ROCK[0])


def rock_fill() -> Surface:
    """Grey, so that it stands out from the canyon's own rock, and from harmless rubble."""
    rng = Random(7)
    cells = [
        Vector2(x + rng.uniform(-5, 5) + y % 32 / 2, y + rng.uniform(-4, 4))
        for x in range(0, 63, 21)
        for y in range(0, 64, 16)
    ]
    seeds = [each + Vector2(x, y) for each in cells for x in (-63, 0, 63) for y in (-64, 0, 64)]
    out = canvas(63, 64)
    for x in range(63):
        for y in range(64):
            at = Vector2(x, y)
            nearest, second = sorted(seeds, key=at.distance_to)[:2]
            edge = at.distance_to(second) - at.distance_to(nearest)
            letter = (
                "d" if edge < 1.3 else "S" if edge > 4 else "L" if second.y < nearest.y else "s"
            )
            out.set_at((x, y), KEY[letter])
    return out


def ship(*parts: tuple[Surface, int, int]) -> Surface:
    return stack(*SHIP_SIZE, *parts)


def hull(wear: int) -> Surface:
    shell = plated(108, 76, SHELL, "v", 17).subsurface(0, 0, 108, 38)
    keel = ball(104, 22, "dssS", 2.6).subsurface(0, 11, 104, 11)
    for x in range(14, 96, 15):
        disc(keel, KEY["Y"], (x, 4), 1.6)
    worn = holed(shell, (20, 12, 70, 20), wear * 3, 7)
    return ship((worn, 34, 32), (keel, 36, 72), (gold_rim(116), 30, 68))


def figurehead(jaw: int) -> Surface:
    """It looks back at the player, and its jaw drops when it spits."""
    skull = ball(36, 24, "dsSL", 2.6)
    skull.blit(transform.flip(transform.scale(glare(), (20, 16)), True, False), (6, 2))
    teeth = plot(24, 4, lambda x, y: "W" * (abs(x % 6 - 2.5) < 3 - y * 0.8))
    chin = ball(30, 14, "dssS", 2.6).subsurface(0, 7, 30, 7)
    throat = [(ball(24, 12, "qROY"), 20, 60)] * bool(jaw)
    neck = plot(16, 16, lambda x, _: "Ssd"[x % 3])
    return ship((neck, 38, 50), *throat, (chin, 18, 65 + jaw), (teeth, 17, 63), (skull, 14, 41))


def jets(frame: int) -> Surface:
    """He flies backwards, so these are under his chin and his tail."""
    out = canvas(*SHIP_SIZE)
    for x in (52, 122):
        length = 16 + (frame + x // 10) % 2 * 5
        out.blit(flame(length, 8), (x - length, 78))
    tail = plot(20, 22, lambda x, y: ("YO"[y > 13]) * (20 - x * 1.1 < y + 1))
    out.blit(
        ship((tail, 134, 46), (ball(16, 9, "dsSL", 3), 50, 77), (ball(16, 9, "dsSL", 3), 120, 77))
    )
    return out


def spikes(roots: list[tuple[int, int, int]], reach: float) -> Surface:
    """Each root has an angle, and a twin on the other side."""
    points = canvas(*SHIP_SIZE)
    for x, y, angle in roots + [(SHIP_SIZE[0] - 1 - x, y, 180 - angle) for x, y, angle in roots]:
        root, out = Vector2(x, y), Vector2(1, 0).rotate(angle)
        side, tip = out.rotate(90) * 4, root + out * reach
        draw.line(points, KEY["R"], root - side - out, root + side - out, 4)
        draw.polygon(points, KEY["S"], (root, root + side, tip))
        draw.polygon(points, KEY["W"], (root, root - side, tip))
    return points


def opening(move: str, frame: int) -> Surface:
    """Behind the hull. It unfolds over three frames, and then its glow pulses over two."""
    out, glow = min(frame + 1, 3), GLOWS[frame % 2]
    if move == "slide":
        roots = [(33, 77, 180), (42, 48, -140), (54, 38, -120), (70, 32, -103), (88, 31, -90)]
        return ship((spikes(roots, 4 * out), 0, 0), (ball(30, 22, glow), 73, 63 + 4 * out))
    if move == "dive":
        lid = ball(4, 7 * out, "oOYy", 4)
        return ship((lid, 62, 38 - 7 * out), (lid, 101, 36 - 7 * out))
    door = ball(5, 6 * out, "dsSL", 4)
    return ship((door, 62, 80), (door, 109, 80), (ball(38, 30, glow), 69, 57 + 6 * out))


def shaft(frame: int, letters: str, gap: int) -> Surface:
    """A piece of a beam, of chevrons that climb. With a `gap` it can be seen through."""

    def letter(x: int, y: int) -> str:
        aside = abs(x - 23.5)
        stripe = (y - aside * 0.7 + frame * 8) % 32
        if gap:
            return (
                letters[0]
                if aside > 22.5
                else letters[1 + (stripe < 2)] * (stripe < 32 - gap and aside < 16)
            )
        edge = 15 + 4 * math.sin((y + frame * 8) * math.tau / 32)
        return letters[int(aside / edge * len(letters))] if aside < edge else ""

    return plot(48, 32, letter)


def ghost(pose: Sprite) -> Sprite:
    """The hero in the blue of the weak spots."""
    frames = [art.copy() for art in pose.frames]
    for art in frames:
        art.fill((150, 255, 255, 255), special_flags=BLEND_RGBA_MULT)
        wash = flat(art, KEY["C"])
        wash.set_alpha(130)
        art.blit(wash)
    return Sprite(
        [outlined(art, KEY["W"]) for art in frames], (pose.anchor[0] + 1, pose.anchor[1] + 1)
    )


def turning(art: Surface) -> Sprite:
    return centred(transform.rotate(art, -90 * turn) for turn in range(4))


def sprites() -> dict[str, Sprite]:
    wreck = holed(big_drill(0).subsurface(0, 0, *DRILL_SIZE), (70, 60, 100, 100), 12, 14)
    wreck.fill((0, 0, 0, 0), (0, 0, 31, DRILL_SIZE[1]))
    whole, crashed = hull(0), hull(4)
    whole.blit(figurehead(0))
    crashed.blit(figurehead(7))
    faces = SMUG, LAUGHING, CROSS, DAZED
    drill_parts = {
        "big_drill_body": [big_drill(frame) for frame in range(4)],
        "big_drill_pilot": [drill_pilot(face) for face in (CROSS, LAUGHING, DAZED)],
        "big_drill_wrecked": [recoloured(wreck, *DULLED)],
    }
    ship_parts = {
        "flagship_hull": [hull(wear) for wear in range(4)],
        "flagship_head": [figurehead(jaw) for jaw in (0, 7)],
        "flagship_jets": [jets(frame) for frame in range(2)],
        "flagship_pilot": [
            ship((transform.flip(cockpit(face), True, False), 108, 17), (gold_rim(32), 106, 41))
            for face in faces
        ],
        "flagship_hatch": [
            ship((ball(36, 14, glow), 66, 27), (gold_rim(44), 62, 38)) for glow in GLOWS
        ],
        "flagship_flash": [flat(whole, KEY["W"])],
        "flagship_wrecked": [recoloured(crashed, *DULLED)],
    }
    moves, hero = ("slide", "dive", "flip"), stunts.sprites()
    ship_parts |= {f"flagship_{m}": [opening(m, frame) for frame in range(5)] for m in moves}
    plate = plot(12, 10, lambda x, y: "mV"[y > 2] * (abs(x - 5.5) + abs(y - 4.5) / 2 < 6))
    return {
        **{name: Sprite(frames, DRILL_TIP) for name, frames in drill_parts.items()},
        **{name: Sprite(frames, KEEL) for name, frames in ship_parts.items()},
        **{f"ghost_{move}": ghost(hero[f"hero_{move}"]) for move in moves},
        "flagship_light": Sprite([shaft(frame, "TCW", 26) for frame in range(4)], (0, 0)),
        "flagship_ray": Sprite([shaft(frame, "WWpRr", 0) for frame in range(4)], (0, 0)),
        "flagship_plate": turning(outlined(plate)),
        "big_blast": centred(transform.scale2x(blast(age)) for age in range(4)),
        "drill_cloud": centred(cloud(number) for number in range(5)),
        "drill_storm": Sprite([storm()], (0, 0)),
        "rubble": turning(boulder(26, 1, turfed=True)),
        "rubble_small": turning(boulder(9, 3)),
        "drill_fodder_beaten": turning(boulder(26, 2)),
        "rockfall_fill": Sprite([rock_fill()], (0, 0)),
    }
