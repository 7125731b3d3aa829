"""The tortoise in his flying shell: a state machine with three rounds.

| round | he repeats                      | he is hit by                            |
| 0     | aim, ram                        | a slide into his core, while he rams    |
| 1     | crouch, hop, stuck              | a dive on his dome, while he is stuck   |
| 2     | sweep (dropping bombs), hover   | any touch, which needs a flip or a kick |

A shot or a strike also hits him in those three moves.

His state changes only when a move begins. Where he and his missiles are follows from its age.
Lengths here are px at scale 1: `x` is from where he was placed, and `height` is above that floor.
"""

from collections.abc import Hashable, Iterator, Sequence
from typing import Annotated, NamedTuple, Self

from game.api import (
    Allowed,
    Box,
    Canvas,
    Config,
    Effects,
    Hud,
    Point,
    StageAccess,
    WorldAccess,
    entity_kind,
    quantize,
)
from game.content.signals import Raiser

ROUNDS = 3
FIRST_MOVES = "aim", "crouch", "sweep"
NEXT_MOVES = {
    "aim": "ram",
    "ram": "aim",
    "crouch": "hop",
    "hop": "stuck",
    "stuck": "crouch",
    "sweep": "hover",
    "hover": "sweep",
    "fall": "beaten",
}
STEPS = {"retreat": 80, "aim": 70, "crouch": 45, "hop": 64, "stuck": 130, "hover": 190, "fall": 130}
SPEEDS = {"ram": 7, "sweep": 4}  # of the moves that cross the arena
HEIGHTS = {"aim": 30, "ram": 30, "stuck": -24, "sweep": 204, "hover": 204}  # where a move ends
ARMED_HOVER = 96  # where he hovers in a level with a weapon, which a plain jump can then reach
ARCS = {"retreat": 120, "hop": 230}  # how far above a straight line a move goes
EVENTS = {"aim": "alarm", "crouch": "alarm", "ram": "charge", "hop": "charge", "stuck": "slam"}
VULNERABLE_MOVES = "ram", "stuck", "hover"
HARMLESS_MOVES = "wait", "retreat", "fall", "beaten"

HULL, DOME, CORE = (104, 44), (48, 88), (32, 18)  # the width and height of his hitboxes
WAVE, BOMB, BLAST = (28, 22), (20, 24), (56, 44)  # and of his missiles'
SINKING_STEPS, WAVE_SPEED, BOUNCE = 4, 5, 6
BOMB_PERIOD, BOMB_FALL_STEPS, BLAST_STEPS = 24, 36, 18
HEADROOM, ACTIVE_RANGE = 320, 1024  # above his floor, and round his arena

# How he looks.
MOODS = {"aim": "cross", "crouch": "cross", "ram": "cross", "hover": "gloating", "stuck": "dazed"}
MOODS |= {"wait": "gloating", "fall": "dazed"}
WIND_UPS = "aim", "crouch"
GUARDED = "ram", "hop", "sweep"
HINTS = "Slide under him!", "Dive on his dome!", "Flip or kick up to him!"
FLASH_STEPS, WARNING_STEPS = 30, 30
JOLTS = {"slam": 11, "blast": 4, "clank": 3, "boss_hit": 10, "boss_beaten": 14}  # screen pixels


class Fight(NamedTuple):
    hits: int = 0
    move: str = "wait"
    began_at: int = 0  # the step
    start: Point = (0.0, 0.0)  # x and height
    end: Point = (0.0, 0.0)
    deaths: int = 0  # the player's, when the move began

    @property
    def steps(self) -> int:
        """How long the move takes."""
        if self.move in SPEEDS:
            return int(abs(self.end[0] - self.start[0]) / SPEEDS[self.move]) + 1
        return STEPS.get(self.move, 1)

    def place_at(self, age: int) -> Point:
        share = min(1, age / (SINKING_STEPS if self.move == "stuck" else self.steps))
        (x0, height0), (x1, height1) = self.start, self.end
        arc = ARCS.get(self.move, 0) * 4 * share * (1 - share)
        x, height = x0 + (x1 - x0) * share, height0 + (height1 - height0) * share + arc
        return quantize(x), quantize(height)


@entity_kind
class Boss(Raiser):
    """The tortoise. A slide, a dive and then a flip or a kick beat him, and raise his `signal`."""

    range: Annotated[
        float, Allowed(float, 128, 4096, scaled=True), "px: how far he goes to each side"
    ] = 384.0
    health: Annotated[int, Allowed(int, 1, 1000), "the damage from weapons that wins a round"] = 1

    events = ("alarm", "charge", "slam", "blast", "clank", "hit", "boss_hit", "boss_beaten")
    point_size = (112, 96)
    lasts = "run"
    draw_order = 100

    def fight(self, world: WorldAccess) -> Fight:
        """After a death he waits again, but keeps the hits that he has taken."""
        fight: Fight = world.state(self) or Fight()
        if fight.deaths == world.deaths or world.player.dead or fight.hits == ROUNDS:
            return fight
        return Fight(fight.hits, deaths=world.deaths)

    def is_raising(self, world: WorldAccess) -> bool:
        fight = self.fight(world)
        return fight.hits == ROUNDS and (
            fight.move == "beaten" or world.steps - fight.began_at >= fight.steps
        )

    def progress(self, world: WorldAccess) -> Hashable:
        fight = self.fight(world)
        is_open = fight.move in VULNERABLE_MOVES
        return fight.hits, is_open, self.is_raising(world), world.damage_taken(self)

    # Where he is.

    def arena(self, config: Config) -> Box:
        x, floor = self.box.feet
        return Box(x - self.range, floor - HEADROOM * config.scale, x + self.range, floor)

    def reach(self, config: Config) -> Box:
        return self.arena(config).padded(ACTIVE_RANGE * config.scale, ACTIVE_RANGE * config.scale)

    def box_for(self, world: WorldAccess, place: Point, size: Point) -> Box:
        """The box in the map of something that has this size, and its bottom at this place."""
        (x, floor), scale = self.box.feet, world.stage.config.scale
        return Box.standing(
            x + place[0] * scale, floor - place[1] * scale, size[0] * scale, size[1] * scale
        )

    def place_now(self, world: WorldAccess) -> Point:
        fight = self.fight(world)
        return fight.place_at(world.steps - fight.began_at)

    def where(self, world: WorldAccess) -> Box:
        return self.box_for(world, self.place_now(world), self.point_size)

    def waves(self, world: WorldAccess) -> list[Box]:
        """They run both ways along the floor from where he landed."""
        fight, limit = self.fight(world), self.range / world.stage.config.scale + HULL[0] / 2
        age = world.steps - fight.began_at
        if fight.move != "stuck" or age >= fight.steps:
            return []
        places = (fight.end[0] + way * (HULL[0] / 2 + WAVE_SPEED * age) for way in (-1, 1))
        return [self.box_for(world, (x, 0), WAVE) for x in places if abs(x) <= limit]

    def bombs(self, world: WorldAccess) -> Iterator[tuple[int, Box]]:
        """The age and the box of each that is falling or, from BOMB_FALL_STEPS on, bursting."""
        fight, life = self.fight(world), BOMB_FALL_STEPS + BLAST_STEPS
        now = world.steps - fight.began_at
        for age in range(now % BOMB_PERIOD, min(now + 1, life), BOMB_PERIOD):
            if fight.move == "sweep" and now - age + life <= fight.steps:
                (x, height), share = fight.place_at(now - age), min(1, age / BOMB_FALL_STEPS)
                size = BOMB if share < 1 else BLAST
                yield age, self.box_for(world, (x, height * (1 - share * share)), size)

    def _body(self, world: WorldAccess) -> list[Box]:
        return [self.box_for(world, self.place_now(world), size) for size in (HULL, DOME)]

    def _core(self, world: WorldAccess) -> Box:
        x, height = self.place_now(world)
        return self.box_for(world, (x, height - CORE[1]), CORE)

    def hitboxes(self, world: WorldAccess, area: Box) -> Sequence[Box]:
        move = self.fight(world).move
        if move in HARMLESS_MOVES:
            return ()
        core = [self._core(world)] if move in ("ram", "hover") else []
        return *self._body(world), *core, *self.waves(world), *(b for _, b in self.bombs(world))

    # What he does.

    def update(self, world: WorldAccess) -> None:
        fight = self.fight(world)
        if fight.move == "wait":
            if self.arena(world.stage.config).overlaps(world.player_box):
                self._begin(world, "retreat", fight.hits)
        elif fight.move != "beaten" and world.steps - fight.began_at >= fight.steps:
            move = FIRST_MOVES[fight.hits] if fight.move == "retreat" else NEXT_MOVES[fight.move]
            self._begin(world, move, fight.hits)
        if any(age == BOMB_FALL_STEPS for age, _ in self.bombs(world)):
            world.emit("blast", self)

    def _begin(self, world: WorldAccess, move: str, hits: int) -> None:
        start, scale = self.place_now(world), world.stage.config.scale
        side, player_x = self.range / scale, (world.player.x - self.box.feet[0]) / scale
        x, height = start[0], HEIGHTS.get(move, 0)
        if move == "retreat":
            x, height = (side if player_x < 0 else -side), HEIGHTS.get(FIRST_MOVES[hits], 0)
        elif move == "hop":
            x = quantize(min(max(player_x, -side), side))
        elif move == "hover" and "weapon" in world.stage.attacks():
            height = ARMED_HOVER
        elif move in SPEEDS:
            x = side if x < 0 else -side
        world.set_state(self, Fight(hits, move, world.steps, start, (x, height), world.deaths))
        if move in EVENTS:
            world.emit(EVENTS[move], self)

    def touch(self, world: WorldAccess, box: Box) -> bool:
        move, player = self.fight(world).move, world.player
        bounce = -BOUNCE * world.stage.config.scale
        if move in HARMLESS_MOVES:  # he was hit earlier in this step
            return False
        if move == "ram" and player.attack == "low" and box == self._core(world):
            self._take_hit(world)
            return False
        on_body = box in self._body(world)
        if move == "hover" or (move == "stuck" and on_body and player.attack == "plunge"):
            player.take_off(bounce if move == "stuck" else 0.0)
            self._take_hit(world)
            return True
        if move == "stuck" and on_body and world.path[0][1] < self.box.bottom and player.vy < 0:
            return False  # a jump that grazes him on its way up is forgiven
        if move == "stuck" and on_body and world.fall_speed > 0:
            player.take_off(bounce)
            world.emit("clank", self)
            return True
        return world.hurt(self, box)

    def take_damage(self, world: WorldAccess, amount: int) -> bool:
        fight, total = self.fight(world), world.damage_taken(self) + amount
        if fight.hits == ROUNDS:
            return False
        if fight.move not in VULNERABLE_MOVES:
            world.emit("clank", self)
        elif total >= self.health:
            self._take_hit(world)
        else:
            world.set_damage_taken(self, total)
            world.emit("hit", self)
        return True

    def _take_hit(self, world: WorldAccess) -> None:
        if world.damage_taken(self):
            world.set_damage_taken(self, 0)
        hits = self.fight(world).hits + 1
        self._begin(world, "retreat" if hits < ROUNDS else "fall", hits)
        world.emit("boss_hit" if hits < ROUNDS else "boss_beaten", self)

    def warnings(self, stage: StageAccess) -> Iterator[str]:
        yield from super().warnings(stage)
        config, (x, floor) = stage.config, self.box.feet
        if not {"low", "plunge"} <= stage.attacks() and "weapon" not in stage.attacks():
            yield (
                "he cannot be beaten without the slide and the dive, or a weapon. Set the preset "
                '"acrobat", shoot.speed or strike.reach.'
            )
        arena = self.arena(config)
        walls = stage.obstacles(1, 1, arena.padded(1, 1))
        for end in (arena.left, x, arena.right):
            feet = end, floor - config.scale
            if walls.contains(*feet) or walls.cast(*feet, 0, 2 * config.scale) is None:
                yield (
                    f"he needs a level floor for {self.range:g} px to each side, and there is none "
                    f"at x = {end:g}. Stand him on a wider one, or lower his range."
                )
                break

    # How he looks. Spikes say "keep off", and a glow or an arrow says "here".

    def draw(self, canvas: Canvas, world: WorldAccess) -> None:
        box = canvas.box
        fight = self.fight(world)
        age, (x, y) = world.steps - fight.began_at, box.feet
        if self.is_raising(world):
            canvas.sprite("tortoise_beaten", box.feet, world.steps // 8)
            return
        if fight.move in (*WIND_UPS, "fall"):
            x += (age // 2 % 2 * 4 - 2) * canvas.scale
        with canvas.clipped(self.reach(world.stage.config)._replace(bottom=self.box.bottom)):
            self._draw_machine(canvas, world, (x, y))

    def _draw_machine(self, canvas: Canvas, world: WorldAccess, at: Point) -> None:
        fight = self.fight(world)
        move, steps, age = fight.move, world.steps, world.steps - fight.began_at
        hit_age = canvas.steps_since("boss_hit")
        is_reeling = hit_age is not None and hit_age == age
        if move in ("sweep", "hover") or (move == "retreat" and fight.hits == 2):
            canvas.sprite("saucer_rotor", at, steps // 2)
        elif move not in ("wait", "crouch", "stuck", "fall"):
            canvas.sprite("saucer_jets", at, steps // 3)
        if move in ("ram", "hover"):
            canvas.sprite("saucer_core", at, steps // 4)
        if (reach := _guard(fight, age)) is not None:
            canvas.sprite("saucer_guard", at, reach)
        mood = "dazed" if is_reeling else MOODS.get(move, "smug")
        faces_left = fight.end[0] < fight.start[0] if move in GUARDED else world.player.x < at[0]
        is_flashing = is_reeling and age < FLASH_STEPS and age // 3 % 2 == 0
        name = "saucer_flash" if is_flashing else f"boss_{mood}"
        canvas.sprite(name, at, 1 if fight.hits > 1 else 0, mirrored=faces_left)

    def draw_parts(self, canvas: Canvas, world: WorldAccess) -> None:
        fight, scale = self.fight(world), canvas.scale
        steps, age, box = world.steps, world.steps - fight.began_at, self.where(world)
        if fight.move == "hop":
            mark = self.box_for(world, fight.end, (0, 0))
            for dx in (-30, 30):
                canvas.sprite("landing_mark", (mark.left + dx * scale, mark.bottom), steps // 3)
        elif fight.move == "stuck" and age < fight.steps - WARNING_STEPS:
            canvas.sprite("weak_spot", (box.centre[0], box.top - (8 + steps // 8 % 2 * 6) * scale))
        elif fight.move == "fall" and age < fight.steps:
            for lag in (0, 6, 12):
                number, frame = divmod((age + lag) // 3, 6)
                dx, dy = (number * 37 + lag * 5) % 90 - 45, (number * 23 + lag * 7) % 70 - 35
                canvas.sprite(
                    "blast", (box.centre[0] + dx * scale, box.centre[1] + dy * scale), frame
                )
        for wave in self.waves(world):
            canvas.sprite("ground_wave", wave.feet, steps // 3, mirrored=wave.left < box.left)
        for bomb_age, bomb in self.bombs(world):
            if bomb_age < BOMB_FALL_STEPS:
                canvas.sprite("landing_mark", (bomb.centre[0], self.box.bottom), steps // 3)
                canvas.sprite("bomb", bomb.centre, steps // 4)
            else:
                canvas.sprite("blast", bomb.centre, (bomb_age - BOMB_FALL_STEPS) // 4)

    def draw_in_front(self, canvas: Canvas, world: WorldAccess) -> None:
        if _is_under_way(self.fight(world)):
            canvas.mark_if_unseen("tortoise_marker", self.where(world))

    def show_event(self, effects: Effects, world: WorldAccess, event: str) -> None:
        box = self.where(world)
        effects.jolt(JOLTS.get(event, 0))
        if event == "slam":
            effects.add("dust", box.feet, 26, (0, -1), spread=7, count=12, drag=0.9)
            effects.add("pebble", box.feet, 40, (0, -6), spread=5, count=8, gravity=0.4)
        elif event == "hit":
            effects.hit_stop(2)
            effects.add("impact", box.centre, 15)
        elif event == "clank" and box.padded(1, 1).overlaps(world.player_box):
            effects.add("sparkle", world.player_box.feet, 14, spread=4, count=4, drag=0.9)
        elif event in ("boss_hit", "boss_beaten"):
            effects.flash()
            effects.add("impact", world.player_box.centre, 15)
            effects.add("blast", box.centre, 28, spread=4, count=3, drag=0.9)
            effects.add("confetti_gold", box.centre, 60, (0, -6), spread=7, count=14, gravity=0.35)

    def sprite_tag(self, world: WorldAccess) -> str | None:
        return "on" if self.is_raising(world) else None

    @classmethod
    def draw_hud(cls, hud: Hud, world: WorldAccess, entities: Sequence[Self]) -> None:
        for fight in filter(_is_under_way, (each.fight(world) for each in entities)):
            for hit in range(ROUNDS):
                hud.sprite("shell" if hit < ROUNDS - fight.hits else "empty_shell")
            hud.text(HINTS[fight.hits])


def _is_under_way(fight: Fight) -> bool:
    return fight.move != "wait" and fight.hits < ROUNDS


def _guard(fight: Fight, age: int) -> int | None:
    """How far his spikes are out. They grow as a warning, before he is dangerous again."""
    if fight.move in (*GUARDED, *WIND_UPS):
        return 2
    late = age - (fight.steps - WARNING_STEPS)
    if fight.move in ("stuck", "hover", "retreat") and late >= 0:
        return min(2, late * 3 // WARNING_STEPS)
    return None
