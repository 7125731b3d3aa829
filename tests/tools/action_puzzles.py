"""Levels of an action game that each need one thing, with a twin that cannot be finished.

A plain jump rises 3.4 tiles, and with an upward dash at its top nearly 9.
"""

from contextlib import contextmanager
from dataclasses import replace

from game.api import Ability, Enemy, Entity, ability, entity_kind
from game.sim.entities import KINDS
from game.sim.player.ability import ABILITIES
from game.sim.stage import Stage
from tests.tools.sketching import Sketch

GUN, SWORD, DASH = {"shoot.speed": 12}, {"strike.reach": 40}, {"dash.speed": 12}
UNBREAKABLE_BY_RUNNING = 99  # px/step


class Pellet(Entity):
    vx: float = 0.0
    point_size = (8, 8)

    def update(self, world):
        wall = world.move(self, self.vx, 0).wall
        if any(map(world.damage, world.overlapping(world.box_of(self), Enemy))) or wall:
            world.remove(self)


class Medal(Entity):
    def touch(self, world, box):
        world.finish()


class Pass(Entity):
    def touch(self, world, box):
        world.raise_signal("pass")
        world.remove(self)


@contextmanager
def own_code():
    """A game's own kinds and abilities. An ability is on only in a level that has its action."""
    kinds, abilities = dict(KINDS), dict(ABILITIES)

    @entity_kind
    class Ogre(Enemy):
        """Only a weapon harms it."""

        def touch(self, world, box):
            return world.hurt(self, box)

    @entity_kind
    class Warden(Ogre):
        """Paces, and raises its signal when it is beaten."""

        def update(self, world):
            world.move(self, 1 if world.steps // 120 % 2 else -1, 4)

        def take_damage(self, world, amount):
            super().take_damage(world, amount)
            if world.is_removed(self):
                world.raise_signal("beaten")

    @entity_kind
    class Guard(Ogre):
        def take_damage(self, world, amount):
            super().take_damage(world, amount)
            if world.is_removed(self):
                world.spawn(Pass, self.box.centre[0], self.box.top - 64)

    @entity_kind
    class Chest(Entity):
        def update(self, world):
            if world.state(self) is None and world.interacts(self):
                world.set_state(self, "open")
                world.spawn(Medal, self.box.centre[0] - 640, self.box.top - 64)

    @entity_kind
    class Portcullis(Entity):
        """Opens when no enemy is left in the level."""

        blocks = True

        def is_solid(self, world):
            return bool(world.overlapping(self.box.padded(9999, 9999), Enemy))

    @ability
    class Blaster(Ability):
        def end_step(self, world):
            if "blast" in world.stage.actions and world.pressed("blast"):
                player = world.player
                world.spawn(Pellet, player.x, player.y - 16, vx=10.0 * player.facing)

    try:
        yield
    finally:
        for table, before in ((KINDS, kinds), (ABILITIES, abilities)):
            table.clear()
            table.update(before)


def with_actions(stage, *actions):
    return Stage(replace(stage.level, actions=actions), stage.config)


def hall(length, settings=None, height=6):
    sketch = Sketch(length, height, settings=settings).fill(0, 0, length)
    return sketch.fill(0, height - 1, length).goal(length - 2, 1)


def cliff(height, settings=None):
    sketch = Sketch(60, 20, settings=settings).fill(0, 0, 60).fill(50, 1, 10, height)
    return sketch.start(30, 1).goal(58, height + 1)


def jump_then_dash(possible):
    return cliff(8 if possible else 12, DASH).stage()


def power_up_behind_the_start(possible):
    return cliff(8).put("powerup", 2, 1, **DASH if possible else GUN).stage()


def crate_as_a_step(possible):
    return cliff(4 if possible else 6).put("crate", 36, 1).stage()


def crate_from_behind_the_start(possible):
    return cliff(4 if possible else 6).put("crate", 18, 1).stage()


def crate_on_a_switch(possible):
    """The switch is too brief to outrun, and the crate must be pushed away from the gate."""
    sketch = hall(60).start(30, 1).put("gate", 50, 1, 1, 4, signal="door")
    sketch.put("switch", 10, 1, signal="door", steps=10)
    return (sketch.put("crate", 20, 1) if possible else sketch).stage()


def boss_in_the_way(possible):
    sketch = hall(50, GUN if possible else DASH).start(2, 1)
    return sketch.put("ogre", 30, 1, 2, 4, health=6).stage()


def boss_at_arms_length(possible):
    sketch = hall(50, SWORD if possible else None).start(2, 1)
    return sketch.put("ogre", 30, 1, 2, 4, health=6).stage()


def boss_with_a_signal(possible):
    """The gun and its action are the game's own."""
    sketch = hall(70, height=10).start(40, 1).put("gate", 60, 1, 1, 8, signal="beaten")
    stage = sketch.put("warden", 12, 1, 2, 2, health=6).stage()
    return with_actions(stage, "blast" if possible else "wave")


def enemy_that_drops_a_key(possible):
    sketch = hall(70, GUN if possible else None, 10).start(40, 1)
    sketch.put("gate", 60, 1, 1, 8, signal="pass")
    return sketch.put("guard", 12, 1, 1, 2, health=3).stage()


def room_to_clear(possible):
    sketch = hall(70, GUN if possible else None, 10).start(40, 1).put("portcullis", 60, 1, 1, 8)
    for x in (4, 14, 24, 50):
        sketch.put("ogre", x, 1, health=2)
    return sketch.stage()


def spawned_goal(possible):
    sketch = Sketch(60, 10).fill(0, 0, 60).start(30, 1).put("chest", 55, 1)
    return (sketch if possible else sketch.fill(50, 1, 1, 9)).stage()


def switch_to_shoot(possible):
    """It is behind a slit that is too low for the body, at the height of a jump."""
    sketch = hall(60, GUN, 8).start(30, 1).put("gate", 50, 1, 1, 6, signal="door").fill(8, 1, 1, 6)
    sketch.put("switch", 4, 3, signal="door")
    return (sketch.carve(8, 3) if possible else sketch).stage()


def doors(possible):
    """Three closed rooms. The first door that is met leads back to the start."""
    sketch = hall(90).start(35, 1).fill(29, 1, 2, 4).fill(59, 1, 2, 4)
    sketch.put("door", 55, 1, 1, 2, [(35, 1)]).put("door", 42, 1, 1, 2, [(25, 1)])
    return sketch.put("door", 3, 1, 1, 2, [(65 if possible else 50, 1)]).stage()


def talk(possible):
    sketch = hall(60).start(30, 1).put("gate", 50, 1, 1, 4, signal="door")
    text = "\n\n".join(f"Page {number}" for number in range(1, 8))
    return sketch.put("npc", 5, 1, 2, 2, text=text, signal="door" if possible else "").stage()


def talk_from_above(possible):
    sketch = Sketch(30, 20, "topdown").start(15, 10).fill(24, 0, 1, 20).carve(24, 9, 1, 3)
    sketch.put("gate", 24, 9, 1, 3, signal="door").goal(28, 10)
    return sketch.put("npc", 4, 2, text="Go\n\non", signal="door" if possible else "").stage()


def every_gem(possible):
    """Sixteen, on four floors and on both sides of the start."""
    sketch = hall(90, height=18).start(40, 1)
    for y in (3, 6, 9):
        for x in range(4 + y, 70, 16):
            sketch.plank(x, y, 8)
    for number in range(16):
        sketch.put("item", 2 + number * 29 % 76, 2 + number % 4 * 3, variable="gems")
    return sketch.put("gate", 84, 1, 1, 16, signal="gems", count=16 if possible else 17).stage()


def gems_before_a_drop(possible):
    """The nearest gems are down a drop with no way back, so they must be taken last."""
    sketch = hall(70, height=20).fill(0, 10, 44).start(42, 11)
    for x, y in [(2, 11), (8, 11), *((x, 1) for x in range(44, 56, 2))]:
        sketch.put("item", x, y, variable="gems")
    return sketch.put("gate", 62, 1, 1, 18, signal="gems", count=8 if possible else 9).stage()


ACTION_PUZZLES = [
    *(jump_then_dash, power_up_behind_the_start, crate_as_a_step, crate_from_behind_the_start),
    *(crate_on_a_switch, boss_in_the_way, boss_at_arms_length, boss_with_a_signal),
    *(enemy_that_drops_a_key, room_to_clear, spawned_goal, switch_to_shoot, doors, talk),
    *(talk_from_above, every_gem, gems_before_a_drop),
]


def twelve_rooms(width):
    """Rooms of `width` tiles, with enemies, gems and cracked walls. Each power opens one way.

    slide - . - . -(dash)- gun        The gun breaks the wall on the way to the dash, the
                            |         dash reaches the door to the slide, and the slide
    dash -(gun)- start - . - .        fits the tunnel to the boss. The last gates want the
                         |            boss beaten and every gem.
    goal - boss -(slide)- . - .
    """
    high = 18
    sketch = Sketch(4 * width, 3 * high, "precise", {"hurt.hearts": 3})
    sketch.fill(0, 0, 4 * width, 3 * high)
    for row in range(3):
        for column in range(4):
            x, y = column * width, row * high + 1
            sketch.carve(x + 1, y, width - 2, high - 1)
            if column:
                sill, opening = {(3, 2): (7, 3), (2, 0): (0, 1)}.get((column, row), (0, 3))
                sketch.carve(x - 1, y + sill, 2, opening)
            if (column, row) not in ((0, 0), (1, 0), (2, 0), (3, 2)):
                sketch.fill(x + 5, y, 2, 2).spikes(x + 7, y, 2).plank(x + 8, y + 3, 3)
                sketch.put("item", x + 9, y + 6, variable="gems")
                sketch.put("walker", x + 13, y, health=3).put("breakable", x + 11, y)
    for column, row in ((3, 1), (2, 0)):
        x = (column + 1) * width - 4
        sketch.carve(x, (row + 1) * high, 3)
        for y in range(3, high + 1, 3):
            sketch.plank(x, row * high + y, 3)
    sketch.start(width + 2, high + 1).goal(2, 1)
    sketch.put("breakable", width - 1, high + 1, 1, 3, speed=UNBREAKABLE_BY_RUNNING)
    sketch.put("powerup", 3 * width + 3, 2 * high + 1, **GUN).put("powerup", 2, high + 1, **DASH)
    sketch.put("powerup", 2, 2 * high + 1, **{"slide.height": 22})
    sketch.put("warden", width + width // 2, 1, 2, 2, health=12)
    sketch.put("gate", width, 1, 1, 3, signal="beaten")
    return sketch.put("gate", width - 1, 1, 1, 3, signal="gems", count=8).stage()
