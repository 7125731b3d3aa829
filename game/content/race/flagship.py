"""The last fight, on the move: the Tortoise flies ahead along a road, and gives so many chances.

| to be hit by | he                                    | so that                               |
| slide        | skims the road, with spikes all round | only a slide reaches the core beneath |
| dive         | ploughs along half buried             | a dive goes through his open hatch    |
| flip         | climbs, and opens his belly           | only a fast flip is high enough       |

The road is cut into equal laps. In each he throws trouble, then opens, and is met at a fixed place
by a player who is quick enough. Lengths are px at scale 1.
"""

from bisect import bisect_right
from collections.abc import Hashable, Iterator, Sequence
from functools import cached_property
from typing import Annotated, NamedTuple, Self

from game.api import (
    PATH,
    Allowed,
    Box,
    Canvas,
    Config,
    Effects,
    Hud,
    StageAccess,
    WorldAccess,
    entity_kind,
    quantize,
)
from game.content.race.trouble import Thrower
from game.content.signals import Signalling

OPEN_HEIGHTS = {"slide": 38, "dive": -44, "flip": 330}  # of his keel above the road
ATTACKS = {"slide": "low", "dive": "plunge"}
CRUISE_HEIGHT, RAY_HEIGHT, RISE = 150, 300, 0.14  # and the share of a change made in a step
HULL, CORE = (230, 104), 72  # the size of his hitbox, and how near its middle a hit must come
LEAD, LEAD_STEPS, SURGE = 400, 13, 16  # px, plus steps of the player's run; px/step towards that
OFF_STAGE = 2000  # ahead of the player, from where he comes in and to where he leaves
TROUBLE_AT, MEETING_AT = 0.3, 0.86  # shares of a lap
WARNING, TROUBLE_GAP = 1500, 56  # how far ahead trouble is thrown, and between its pieces
APPROACH, OPEN_STEPS = 2200, 170  # he opens this far before the meeting, and for this long
TAIL, RAY_STEPS = 2000, 70  # the end of the road, where a player who has failed is hunted down
MIN_LAP, SINK = 4800, 12  # and px of the road to each px of his last descent
BOUNCE, THROWN_ON = 6, 24  # px/step: off his back, and forwards after a flip has hit him
REELING_STEPS, GLOAT_STEPS = 40, 90
JOLTS = {"clank": 3, "boss_hit": 10, "boss_beaten": 16, "slam": 6}  # screen pixels


class Fight(NamedTuple):
    hits: int  # as his damage, which alone outlasts a death
    deaths: int  # the player's
    reached: float  # the greatest x of the player in this life
    gap: float  # from there to his middle
    height: float
    move: str = "lead"  # or "open", "ray" or "gone"
    began_at: int = -REELING_STEPS  # the step
    thrown: int = 0  # laps whose trouble has been thrown
    opened: int = 0  # laps in which he has opened
    has_missed: bool = False  # the latest chance
    closing: float = 0.0  # while he is open: px of the gap that go with each px of the run


@entity_kind
class Flagship(Thrower, Signalling):
    """One part of a fight along a road, his `path`. Enough `hits` raise his `signal`, if any."""

    move: Annotated[str, "what hits him: slide, dive or flip"] = "slide"
    hits: Annotated[int, Allowed(int, 1, 8), "that he takes; they outlast a death"] = 3
    chances: Annotated[int, Allowed(int, 1, 100), "how often he opens along the road"] = 4
    trouble: Annotated[str, "what he throws before each chance, in turn, as a rival does"] = "tacks"
    last: Annotated[bool, "he is wrecked at the end, and does not fly on"] = False

    events = ("alarm", "charge", "clank", "boss_hit", "boss_beaten", "ray", "trouble", "glue")
    point_size = (256, 128)
    link = PATH
    lasts = "run"
    draw_order = 100

    # The road.

    @cached_property
    def _weakness(self) -> str:
        name = self.move.strip().lower()
        return name if name in OPEN_HEIGHTS else "slide"

    @cached_property
    def _road(self) -> list[tuple[float, float]]:
        return sorted(self.path or (self.box.feet,))

    def road_at(self, x: float) -> float:
        road, after = self._road, bisect_right(self._road, (x, 0))
        if not 0 < after < len(road):
            return road[-1 if after else 0][1]
        (x0, y0), (x1, y1) = road[after - 1 : after + 1]
        return quantize(y0 + (y1 - y0) * (x - x0) / ((x1 - x0) or 1))

    def place_in(self, lap: int, share: float, scale: float) -> float:
        start, end = self._road[0][0], self._road[-1][0] - TAIL * scale
        return quantize(start + (end - start) * (lap + share) / self.chances)

    def reach(self, config: Config) -> Box:
        return Box.around(self._road).padded(1.5 * OFF_STAGE * config.scale, 2048 * config.scale)

    # The fight.

    def fight(self, world: WorldAccess) -> Fight:
        """He is met afresh after a death, but keeps the hits that he has taken."""
        fight: Fight | None = world.state(self)
        if fight and (fight.deaths == world.deaths or world.player.dead):
            return fight
        x, scale = world.player.x, world.rules.scale
        is_running = abs(world.player.vx) > world.rules.run.walk_speed
        gap = (OFF_STAGE if is_running or not self._has_begun(x, scale) else LEAD) * scale
        laps = sum(self.place_in(lap, TROUBLE_AT, scale) < x for lap in range(self.chances))
        move = "gone" if x >= self._road[-1][0] else "lead"
        hits, height = world.damage_taken(self), CRUISE_HEIGHT * scale
        return Fight(hits, world.deaths, x, gap, height, move, thrown=laps, opened=laps)

    def _has_begun(self, x: float, scale: float) -> bool:
        return x > self._road[0][0] - OFF_STAGE * scale

    def progress(self, world: WorldAccess) -> Hashable:
        """None, since a search goes by his damage."""
        return None

    def is_raising(self, world: WorldAccess) -> bool:
        return world.damage_taken(self) >= self.hits

    def take_damage(self, world: WorldAccess, amount: int) -> bool:
        """Once each time that he opens."""
        if (fight := self.fight(world)).move != "open":
            return False
        world.set_damage_taken(self, hits := fight.hits + 1)
        world.set_state(
            self, fight._replace(hits=hits, has_missed=False, move="lead", began_at=world.steps)
        )
        world.emit("boss_hit", self)
        return True

    def where(self, world: WorldAccess) -> Box:
        if not self.path:
            return self.box
        fight, scale = self.fight(world), world.rules.scale
        x, (width, height) = fight.reached + fight.gap, HULL
        if self.last and fight.move == "gone":
            x = self._road[-1][0] + LEAD * scale
            return Box.standing(x, self.road_at(x), width * scale, height * scale)
        return Box.standing(x, self.road_at(x) - fight.height, width * scale, height * scale)

    def update(self, world: WorldAccess) -> None:
        fight, scale = self.fight(world), world.rules.scale
        if fight.move == "gone" or not self.path:
            world.set_state(self, fight)
            return
        run = max(world.player.x - fight.reached, 0)
        fight = self._next_move(world, fight._replace(reached=quantize(fight.reached + run)))
        height: float = CRUISE_HEIGHT
        if fight.move == "open":
            gap, height = fight.gap - run * fight.closing, OPEN_HEIGHTS[self._weakness]
        elif fight.move == "ray":
            gap, height = self._sweep(world, fight), RAY_HEIGHT
        else:
            wanted, surge = self._lead(world, fight), SURGE * scale
            gap = fight.gap + min(max((wanted - fight.gap) / 8, -surge), surge)
            if self.last:  # he sinks, and comes down just beyond the end
                to_go = self._road[-1][0] - fight.reached
                gap, height = min(gap, to_go + LEAD * scale), min(height, to_go / scale / SINK - 60)
        rise = (height * scale - fight.height) * RISE
        fight = fight._replace(gap=quantize(gap), height=quantize(fight.height + rise))
        world.set_state(self, self._throw(world, fight))

    def _lead(self, world: WorldAccess, fight: Fight) -> float:
        scale = world.rules.scale
        is_leaving = not self.last and fight.reached > self._road[-1][0] - TAIL * scale
        if is_leaving or not self._has_begun(fight.reached, scale):
            return 2 * OFF_STAGE * scale if is_leaving else OFF_STAGE * scale
        return LEAD * scale + LEAD_STEPS * max(world.player.vx, 0)

    def _next_move(self, world: WorldAccess, fight: Fight) -> Fight:
        scale, steps, end = world.rules.scale, world.steps, self._road[-1][0]
        if fight.move == "open":
            is_over = steps - fight.began_at > OPEN_STEPS or fight.gap < -HULL[0] * scale
            return fight._replace(move="lead", began_at=steps) if is_over else fight
        if fight.move == "ray":
            return fight
        if fight.hits >= self.hits:
            if fight.reached < end - (LEAD * scale if self.last else 0):
                return fight
            if self.last:
                world.emit("boss_beaten", self)
            return fight._replace(move="gone", began_at=steps)
        left = self.chances - fight.opened
        if not left or (fight.has_missed and left < self.hits - fight.hits):
            world.emit("ray", self)
            return fight._replace(move="ray", began_at=steps)
        to_go = self.place_in(fight.opened, MEETING_AT, scale) - fight.reached
        if to_go > APPROACH * scale:
            return fight
        world.emit("alarm", self)
        closing = quantize(fight.gap / max(to_go, fight.gap, 1))
        return fight._replace(
            move="open", began_at=steps, opened=fight.opened + 1, has_missed=True, closing=closing
        )

    def _sweep(self, world: WorldAccess, fight: Fight) -> float:
        """He gets ahead, lights his ray, and draws it back over the player. There is no escape."""
        age, scale = world.steps - fight.began_at, world.rules.scale
        if age < RAY_STEPS / 2:
            return fight.gap + (LEAD * scale - fight.gap) / 5
        behind = world.player.x - fight.reached
        if age == RAY_STEPS and not world.rules.hurt.harmless:
            world.kill(self)
        return fight.gap + (behind - fight.gap) / max(RAY_STEPS - age + 1, 1)

    def _throw(self, world: WorldAccess, fight: Fight) -> Fight:
        """A piece more in each lap, up to three."""
        lap, scale = fight.thrown, world.rules.scale
        first = self.place_in(lap, TROUBLE_AT, scale)
        warning = min(WARNING * scale, (LEAD * scale + 3 * LEAD_STEPS * world.player.vx))
        if (
            fight.move == "ray"
            or lap >= self.chances
            or first - fight.reached > max(warning, LEAD * scale)
        ):
            return fight
        if kind := self.trouble_for(lap):
            hand = self.where(world).centre
            for x in (first + piece * TROUBLE_GAP * scale for piece in range(min(lap + 1, 3))):
                world.spawn(kind, x, self.road_at(x), thrown_at=world.steps, thrown_from=hand)
            world.emit("charge", self)
        return fight._replace(thrown=lap + 1)

    def hitboxes(self, world: WorldAccess, area: Box) -> Sequence[Box]:
        """Only while he is open. Skimming the road, he leaves no room beneath but for a slide."""
        fight = self.fight(world)
        if fight.move != "open":
            return ()
        box = self.where(world)
        if self._weakness == "flip":
            return (box.padded(CORE * world.rules.scale - box.width / 2, 0),)
        return (box._replace(bottom=box.bottom + max(fight.height, 0)),)

    def touch(self, world: WorldAccess, box: Box) -> bool:
        player, scale, weakness = world.player, world.rules.scale, self._weakness
        if weakness == "flip":
            player.take_off(0.0)
            player.vx = THROWN_ON * scale
        elif player.attack != ATTACKS[weakness]:
            return self._repel(world, box)
        elif weakness == "dive":
            if abs(player.x - box.centre[0]) > CORE * scale + world.rules.body.width / 2:
                return self._repel(world, box)
            player.take_off(-BOUNCE * scale / 2)
        elif player.x < box.centre[0] - CORE * scale:
            return False
        world.damage(self)
        return False

    def _repel(self, world: WorldAccess, box: Box) -> bool:
        """All but a dive into the hatch bounces off his back, which may leave time for another."""
        player = world.player
        if self._weakness == "dive" and player.in_air and player.y < box.centre[1]:
            if world.fall_speed > 0:
                player.take_off(-BOUNCE * world.rules.scale)
                world.emit("clank", self)
            return False
        world.set_state(self, self.fight(world)._replace(move="lead", began_at=world.steps))
        return world.hurt(self, box)

    def warnings(self, stage: StageAccess) -> Iterator[str]:
        config, scale = stage.config, stage.config.scale
        if self._weakness != self.move.strip().lower():
            yield f'there is no move "{self.move[:40]}". Use one of {", ".join(OPEN_HEIGHTS)}.'
        elif not (
            ATTACKS.get(self._weakness) in stage.attacks()
            or (self._weakness == "flip" and config.skid.flip)
        ):
            yield f'he cannot be hit without the {self._weakness}. Set the preset "acrobat".'
        yield from super().warnings(stage)
        if self.hits > self.chances:
            yield "he takes more hits than he gives chances. Raise his chances."
        if self.place_in(1, 0, scale) - self.place_in(0, 0, scale) < MIN_LAP * scale:
            yield (
                f"his path must be {(self.chances * MIN_LAP + TAIL) * scale:g} px wide or more. "
                "Draw a longer polyline along the road, and pick it in his path."
            )

    # How he looks. Spikes say "keep off", and a blue glow says "here".

    def draw(self, canvas: Canvas, world: WorldAccess) -> None:
        fight, box, tick = self.fight(world), canvas.box, canvas.tick
        if not self.path:
            canvas.plain()
        elif fight.move == "gone":
            if self.last:
                canvas.sprite("flagship_wrecked", box.feet)
        elif canvas.seen.padded(box.width, box.height).overlaps(box):
            floor = self.road_at(box.centre[0])
            if fight.move == "ray" and world.steps - fight.began_at > RAY_STEPS / 4:
                self._draw_shaft(canvas, "flagship_ray", floor)
            elif fight.move == "open" and self._weakness == "flip":
                self._draw_shaft(canvas, "flagship_light", floor)
            bob = 0 if fight.move == "open" else abs(tick // 5 % 8 - 4) * 2 * canvas.scale
            with canvas.clipped(canvas.seen._replace(bottom=floor + 6 * canvas.scale)):
                self._draw_ship(canvas, world, fight, (box.feet[0], box.bottom - bob))

    def _draw_shaft(self, canvas: Canvas, name: str, floor: float) -> None:
        (x, top), half = canvas.box.feet, 48 * canvas.scale
        canvas.tiles(name, Box(x - half, top - half / 2, x + half, floor), canvas.tick // 3)

    def _draw_ship(
        self, canvas: Canvas, world: WorldAccess, fight: Fight, at: tuple[float, float]
    ) -> None:
        tick, weakness, is_open = canvas.tick, self._weakness, fight.move == "open"
        hit_age, throw_age = canvas.steps_since("boss_hit"), canvas.steps_since("charge")
        is_reeling = hit_age is not None and hit_age < REELING_STEPS
        if hit_age is not None and hit_age < REELING_STEPS / 2 and hit_age // 3 % 2 == 0:
            canvas.sprite("flagship_flash", at)
            return
        is_beaten, age = fight.hits >= self.hits, world.steps - fight.began_at
        canvas.sprite("flagship_jets", at, tick // 3)
        if is_open:  # it unfolds in three frames, and then its glow pulses in two more
            canvas.sprite(f"flagship_{weakness}", at, age // 6 if age < 18 else 3 + tick // 4 % 2)
        canvas.sprite("flagship_hull", at, list(OPEN_HEIGHTS).index(weakness) + is_beaten)
        if is_open and weakness == "dive" and age >= 12:
            canvas.sprite("flagship_hatch", at, tick // 4)
        is_roaring = is_reeling or fight.move == "ray" or (throw_age or REELING_STEPS) < 24
        canvas.sprite("flagship_head", at, int(is_roaring))
        has_won = fight.move == "ray" or ((canvas.steps_since("hurt") or GLOAT_STEPS) < GLOAT_STEPS)
        canvas.sprite(
            "flagship_pilot",
            at,
            3 if is_reeling else 1 if has_won else 2 * bool(is_open or is_beaten),
        )

    def draw_in_front(self, canvas: Canvas, world: WorldAccess) -> None:
        """Until the first hit, a ghost of the hero acts it out."""
        fight, box, scale = self.fight(world), canvas.box, canvas.scale
        if fight.move != "open" or fight.hits:
            return
        x, share = box.centre[0], (world.steps - fight.began_at) % 30 / 30
        floor = self.road_at(x)
        at = {
            "slide": (x - (1 - share) * 240 * scale, floor),
            "dive": (x, box.top - (1 - share) * 130 * scale),
            "flip": (x, floor + (box.bottom - floor) * share),
        }
        canvas.sprite(f"ghost_{self._weakness}", at[self._weakness], canvas.tick // 3)

    def show_step(self, effects: Effects, world: WorldAccess) -> None:
        if world.state(self) is None:
            return
        fight, box, scale = self.fight(world), self.where(world), effects.scale
        if abs(box.left - world.player.x) > OFF_STAGE * scale or world.player.dead:
            return
        vx, road = world.player.vx / scale, (box.left, self.road_at(box.left))
        if fight.move == "open" and fight.height < 2 * OPEN_HEIGHTS["slide"] * scale:
            effects.add("spark", road, 12, (vx * 0.3, -3), spread=4)
            if self._weakness == "dive":
                effects.add("pebble", road, 26, (vx * 0.4, -6), spread=4, gravity=0.45)
        elif fight.move == "ray" and world.steps - fight.began_at > RAY_STEPS / 4:
            effects.jolt(4)
            effects.add("blast", (box.centre[0], road[1]), 16, (vx * 0.8, -2), spread=3)
        is_seen = fight.move != "gone" or self.last
        if is_seen and fight.hits and world.steps % max(16 * (self.hits - fight.hits), 5) == 0:
            drift = 0 if fight.move == "gone" else vx * 0.8
            effects.add("blast", effects.somewhere_in(box), 26, (drift, -1))

    def show_event(self, effects: Effects, world: WorldAccess, event: str) -> None:
        box, vx = self.where(world), world.player.vx / effects.scale
        effects.jolt(JOLTS.get(event, 0))
        if event == "clank":
            effects.add("sparkle", world.player_box.feet, 14, (vx, 0), spread=4, count=4)
        elif event in ("boss_hit", "boss_beaten"):
            effects.flash()
            effects.hit_stop(5)
            for _ in range(3 if event == "boss_hit" else 14):
                at = effects.somewhere_in(box)
                effects.add("big_blast", at, 32, (vx * 0.7, -2), spread=6, drag=0.96)
                effects.add("flagship_plate", at, 70, (vx * 0.9, -9), spread=7, gravity=0.35)

    @classmethod
    def draw_hud(cls, hud: Hud, world: WorldAccess, entities: Sequence[Self]) -> None:
        """The hits that he can still take in this part."""
        for ship in entities:
            is_here = ship.path and ship._has_begun(world.player.x, world.rules.scale)
            if is_here and (fight := ship.fight(world)).move != "gone":
                for hit in range(ship.hits):
                    hud.sprite("shell" if hit < ship.hits - fight.hits else "empty_shell")
                return
