"""The tortoise in his flying shell. Spikes say "keep off", and a glow or an arrow says "here"."""

from collections.abc import Iterator, Sequence

from pygame import Surface

from game.sim.entities import boss
from game.sim.entities.boss import Boss, Fight
from game.sim.physics.geometry import Box, Point
from game.sim.world import World
from game.view import sprites
from game.view.brush import Brush
from game.view.colours import WHITE
from game.view.effects import Effects
from game.view.renderers.renderer import EntityRenderer, renderer_for
from game.view.text import text

MOODS = {"aim": "cross", "crouch": "cross", "ram": "cross", "hover": "gloating", "stuck": "dazed"}
MOODS |= {"wait": "gloating", "fall": "dazed"}
WIND_UPS = "aim", "crouch"
GUARDED = "ram", "hop", "sweep"
HINTS = "Slide under him!", "Dive on his dome!", "Flip or kick up to him!"
FLASH_STEPS, WARNING_STEPS = 30, 30
JOLTS = {"slam": 11, "blast": 4, "clank": 3, "boss_hit": 10, "boss_beaten": 14}  # screen pixels


@renderer_for(Boss)
class BossRenderer(EntityRenderer[Boss]):
    depth, hud_order = 100, 40

    def draw(self, brush: Brush, entity: Boss, box: Box) -> None:
        world, fight = brush.world, entity.fight(brush.world)
        age, (x, y) = world.steps - fight.began_at, box.feet
        if entity.is_raising(world):
            brush.sprite("tortoise_beaten", box.feet, world.steps // 8)
            return
        if fight.move in (*WIND_UPS, "fall"):
            x += (age // 2 % 2 * 4 - 2) * brush.scale
        with brush.clipped(entity.reach(world.stage.config)._replace(bottom=entity.box.bottom)):
            self._draw_machine(brush, entity, (x, y))

    def _draw_machine(self, brush: Brush, entity: Boss, at: Point) -> None:
        world, fight = brush.world, entity.fight(brush.world)
        move, steps, age = fight.move, world.steps, world.steps - fight.began_at
        hit_age = brush.steps_since("boss_hit", entity)
        is_reeling = hit_age is not None and hit_age == age
        if move in ("sweep", "hover") or (move == "retreat" and fight.hits == 2):
            brush.sprite("saucer_rotor", at, steps // 2)
        elif move not in ("wait", "crouch", "stuck", "fall"):
            brush.sprite("saucer_jets", at, steps // 3)
        if move in ("ram", "hover"):
            brush.sprite("saucer_core", at, steps // 4)
        if (reach := _guard(fight, age)) is not None:
            brush.sprite("saucer_guard", at, reach)
        mood = "dazed" if is_reeling else MOODS.get(move, "smug")
        faces_left = fight.end[0] < fight.start[0] if move in GUARDED else world.player.x < at[0]
        is_flashing = is_reeling and age < FLASH_STEPS and age // 3 % 2 == 0
        name = "saucer_flash" if is_flashing else f"boss_{mood}"
        brush.sprite(name, at, 1 if fight.hits > 1 else 0, mirrored=faces_left)

    def draw_parts(self, brush: Brush, entity: Boss) -> None:
        world, fight, scale = brush.world, entity.fight(brush.world), brush.scale
        steps, age, box = world.steps, world.steps - fight.began_at, entity.where(world)
        if fight.move == "hop":
            mark = entity.box_for(world, fight.end, (0, 0))
            for dx in (-30, 30):
                brush.sprite("landing_mark", (mark.left + dx * scale, mark.bottom), steps // 3)
        elif fight.move == "stuck" and age < fight.steps - WARNING_STEPS:
            brush.sprite("weak_spot", (box.centre[0], box.top - (8 + steps // 8 % 2 * 6) * scale))
        elif fight.move == "fall" and age < fight.steps:
            for lag in (0, 6, 12):
                number, frame = divmod((age + lag) // 3, 6)
                dx, dy = (number * 37 + lag * 5) % 90 - 45, (number * 23 + lag * 7) % 70 - 35
                brush.sprite(
                    "blast", (box.centre[0] + dx * scale, box.centre[1] + dy * scale), frame
                )
        for wave in entity.waves(world):
            brush.sprite("ground_wave", wave.feet, steps // 3, mirrored=wave.left < box.left)
        for bomb_age, bomb in entity.bombs(world):
            if bomb_age < boss.BOMB_FALL_STEPS:
                brush.sprite("landing_mark", (bomb.centre[0], entity.box.bottom), steps // 3)
                brush.sprite("bomb", bomb.centre, steps // 4)
            else:
                brush.sprite("blast", bomb.centre, (bomb_age - boss.BOMB_FALL_STEPS) // 4)

    def draw_in_front(self, brush: Brush, entity: Boss) -> None:
        if _is_under_way(entity.fight(brush.world)):
            brush.mark_if_unseen("tortoise_marker", entity.where(brush.world))

    def react(self, effects: Effects, event: str, entity: Boss, world: World) -> None:
        box = entity.where(world)
        effects.jolt(JOLTS.get(event, 0))
        if event == "slam":
            effects.add("dust", box.feet, 26, (0, -1), spread=7, count=12, drag=0.9)
            effects.add("pebble", box.feet, 40, (0, -6), spread=5, count=8, gravity=0.4)
        elif event == "clank":
            effects.add("sparkle", world.player_box.feet, 14, spread=4, count=4, drag=0.9)
        elif event in ("boss_hit", "boss_beaten"):
            effects.flash(WHITE)
            effects.add("impact", world.player_box.centre, 15)
            effects.add("blast", box.centre, 28, spread=4, count=3, drag=0.9)
            effects.add("confetti_gold", box.centre, 60, (0, -6), spread=7, count=14, gravity=0.35)

    def hud(self, entities: Sequence[Boss], world: World) -> Iterator[Surface]:
        for fight in filter(_is_under_way, (each.fight(world) for each in entities)):
            for hit in range(boss.ROUNDS):
                yield sprites.picture("shell" if hit < boss.ROUNDS - fight.hits else "empty_shell")
            yield text(HINTS[fight.hits], 2)


def _is_under_way(fight: Fight) -> bool:
    return fight.move != "wait" and fight.hits < boss.ROUNDS


def _guard(fight: Fight, age: int) -> int | None:
    """How far his spikes are out. They grow as a warning, before he is dangerous again."""
    if fight.move in (*GUARDED, *WIND_UPS):
        return 2
    late = age - (fight.steps - WARNING_STEPS)
    if fight.move in ("stuck", "hover", "retreat") and late >= 0:
        return min(2, late * 3 // WARNING_STEPS)
    return None
