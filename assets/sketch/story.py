"""Bake levels/story/: the opening and the ending, staged with the game's own sprites and looks."""

import math
import tomllib
from collections.abc import Callable
from functools import cache
from random import Random

from pygame import Surface, image, transform

from game.art import sprites
from game.files import LEVELS

from .cast.figure import BLINK, FEET, HEEL, Pose, side_on
from .cast.font import lettering
from .palette import KEY
from .pixels import canvas, outlined, stand

WIDTH, HEIGHT, GROUND = 426, 170, 148  # the game shows them three times as large
FRAMES = 4  # as `frames` in levels/game.toml


@cache
def look_picture(look: str, name: str) -> Surface:
    return image.load(LEVELS / "looks" / look / f"{name}.png")


@cache
def landmark(name: str) -> Surface:
    """At the size of the art, which is half of that in a map."""
    return transform.scale_by(image.load(LEVELS / "tilesets" / "landmarks" / f"{name}.png"), 0.5)


class Set:
    """One frame of a slide. Things are drawn from the back to the front."""

    def __init__(self, look: str, frame: int, view: tuple[int, int]) -> None:
        """`view` is the top left of the part of the look's backdrop that is seen."""
        self.look, self.frame, self.art = look, frame, Surface((WIDTH, HEIGHT))
        self._style = tomllib.loads((LEVELS / "looks" / look / "look.toml").read_text("utf-8"))
        for layer in "sky", "haze", "far", "mid", "near":
            self.art.blit(look_picture(look, layer), (-view[0], -view[1]))

    def prop(self, art: Surface, x: int) -> None:
        stand(self.art, art, x, GROUND + 2)

    def plants(self, **places: int) -> None:
        for name, x in places.items():
            self.prop(look_picture(self.look, name.replace("_", "-")), x)

    def ground(self, scroll: int = 0) -> None:
        self.art.fill(self._style["mortar"][0], (0, GROUND, WIDTH, HEIGHT))
        rock, turf = look_picture(self.look, "rock"), look_picture(self.look, "turf")
        lit_rock = rock.subsurface(0, 0, rock.width // len(self._style["mortar"]), rock.height)
        for pattern in lit_rock, turf:
            for x in range(-scroll % pattern.width - pattern.width, WIDTH, pattern.width):
                self.art.blit(pattern, (x, GROUND))

    def actor(
        self, name: str, x: int, y: int = GROUND, *, left: bool = False, frame: int | None = None
    ) -> None:
        frame = self.frame if frame is None else frame
        sprites.draw(self.art, name, (x, y), frame, mirrored=left, pixel=1)

    def bob(self, phase: int = 0) -> int:
        return round(1.4 * math.sin((self.frame + phase) * math.tau / FRAMES))

    def carrot_heap(self, x: int, rows: int) -> None:
        for row in reversed(range(rows)):
            for place in range(rows - row):
                left = x - 6 * (rows - row - 1)
                self.actor("carrot", left + 12 * place, GROUND - 9 - 11 * row, frame=0)

    def letters(self, words: str, x: int, y: int, scale: int = 1) -> None:
        stand(self.art, outlined(transform.scale_by(lettering(words), scale)), x, y)


def challenge(frame: int) -> Surface:
    scene = Set("coast", frame, (120, 220))
    scene.plants(tree_1=26)
    scene.prop(landmark("parasol"), 384)
    scene.prop(landmark("start-banner"), 213)
    scene.plants(bush_0=84, flower_0=104, tuft_1=318)
    scene.ground()
    scene.carrot_heap(330, 3)
    scene.actor("hero_idle", 182)
    scene.actor("tortoise_gloating", 246, left=True)
    return scene.art


def machines(frame: int) -> Surface:
    scene = Set("works", frame, (60, 230))
    scene.ground()
    scene.actor("pursuer", 326, GROUND - 50 + frame % 2, left=True)
    for number, (x, y) in enumerate(((150, 34), (208, 22), (104, 66))):
        scene.actor("carrot", x, y + 22 + scene.bob(number), frame=0)
        scene.actor("flyer", x, y + scene.bob(number), frame=frame * 3 // 2 + number)
    scene.actor("chaser", 196, 84 + scene.bob(2), left=True)
    scene.actor("spiky", 168, left=True)
    scene.actor("walker", 128, left=True)
    scene.actor("hero_hurt", 50, GROUND - 6)
    scene.letters("!", 56, GROUND - 54 + frame % 2, 2)
    return scene.art


def no_naps(frame: int) -> Surface:
    scene = Set("coast", frame, (420, 220))
    scene.ground(scroll=frame * 64)
    chance = Random(frame)
    for _ in range(22):
        streak = chance.randrange(-40, WIDTH), chance.randrange(GROUND), chance.randint(30, 110), 1
        scene.art.fill(KEY[chance.choice("WWC")], streak)
    for puff in range(7):
        at = 190 - 30 * puff - 7 * frame, GROUND - 8 - puff
        sprites.draw(scene.art, "dust", at, min(puff + 1, 6), pixel=2)
    sprites.draw(scene.art, "hero_sprint", (270, GROUND + 1), frame * 2, pixel=2)
    return scene.art


def wreck(frame: int) -> Surface:
    scene = Set("works", frame, (420, 230))
    scene.prop(landmark("billboard-steady"), 92)
    scene.actor("pursuer_wrecked", 338, GROUND - 40, left=True)
    scene.ground()
    for number, (x, y) in enumerate(((300, 84), (380, 92))):
        scene.actor("blast", x, y, frame=2 + (frame + number) % FRAMES)
    for number, x in enumerate((338, 356)):  # over the dome, from which he has been thrown
        scene.actor("blast", x, 52, frame=2 + (frame + number) % 2)
    scene.actor("tortoise_beaten", 206)
    return scene.art


def finish(frame: int) -> Surface:
    scene = Set("meadow", frame, (200, 210))
    for x in 40, 386:
        scene.prop(landmark("grandstand"), x)
    stand(scene.art, landmark("finish-arch"), 213, GROUND + 14)
    scene.ground()
    scene.prop(landmark("trophy"), 300)
    scene.actor("hero_victory", 213, frame=frame * 3 // 2)
    chance = Random(1)
    for number in range(70):
        x, y = chance.randrange(WIDTH), chance.randrange(GROUND - 12)
        colour = ("red", "gold", "blue")[number % 3]
        scene.actor(
            f"confetti_{colour}", x, y + (frame + number) % FRAMES * 2, frame=frame + number
        )
    return scene.art


def nap(frame: int) -> Surface:
    scene = Set("forest", frame, (300, 200))
    scene.plants(tree_0=150, bush_0=60, bush_1=380)
    scene.ground()
    scene.carrot_heap(172, 4)
    breath = frame // 2
    asleep = Pose(
        hip=(0, -4),
        head=(-6, -16 - breath),
        face=BLINK,
        hands=((2, -8 - breath), (3, -9)),
        feet=((10, -3), (13, -3)),
        boots=(HEEL, HEEL),
        ears=(-150, -70, 13),
        scarf=(150, -30, 9),
        phase=0,
    )
    scene.art.blit(side_on(asleep), (208 - FEET[0], GROUND + 1 - FEET[1]))
    for number in range(frame):
        scene.letters("zZZ"[number], 216 + 9 * number, GROUND - 26 - 10 * number)
    scene.actor("tortoise_idle", 300, left=True, frame=0)
    scene.actor("carrot", 286, GROUND - 18, frame=0)
    return scene.art


SLIDES: list[Callable[[int], Surface]] = [challenge, machines, no_naps, wreck, finish, nap]


def bake() -> None:
    for slide in SLIDES:
        strip = canvas(WIDTH * FRAMES, HEIGHT)
        strip.blits([(slide(frame), (WIDTH * frame, 0)) for frame in range(FRAMES)])
        image.save(strip, LEVELS / "story" / f"{slide.__name__.replace('_', '-')}.png")


if __name__ == "__main__":
    bake()
