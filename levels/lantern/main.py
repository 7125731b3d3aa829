"""Lantern's own rules. Lengths are in map pixels, 16 to a tile, and times in steps, 60 a second."""

from itertools import product

from game.api import Ability, Enemy, Entity, Scaled, ability, entity_kind, main, orbit, sign


@entity_kind
class Flame(Entity):
    """A gift for the lantern. It sets its constants, and raises its `signal`: its sprite's name."""

    signal: str = ""
    text: str = ""
    lasts, events = "run", ("powerup",)
    sets_rules = pickup = True

    def touch(self, world, box):
        world.grant({key: value for key, value in self.settings.items() if "." in key})
        world.remove(self)
        world.emit("powerup", self)
        world.say(self.text)

    def is_raising(self, world):
        return world.is_removed(self)

    def draw(self, canvas, world):
        canvas.sprite(self.signal, canvas.box.feet, canvas.tick // 6)

    def show_event(self, effects, world, event):
        effects.add("sparkle", self.box.centre, 50, spread=7, count=24, drag=0.93)


@entity_kind
class Firefly(Entity):
    """A secret. Every fourth gives another heart."""

    lasts, events = "run", ("item",)
    optional, opens_way = True, False

    def touch(self, world, box):
        world.set_var("fireflies", world.var("fireflies") + 1)
        world.remove(self)
        world.emit("item", self)
        if world.var("fireflies") % 4 == 0:
            world.grant({"hurt.hearts": world.rules.hurt.hearts + 1})
            world.say("Four fireflies settle in the lantern. You have another heart.")


@entity_kind
class PaleStone(Entity):
    """Bears only the ghostlight. Those with a `beat` of 1 and of 2 come and go by turns."""

    beat: int = 0
    blocks = one_way = moves = True
    draw_order = 100

    def steps_left(self, world):
        return 150 - (world.steps + 110 * self.beat) % 220 if self.beat else 150

    def is_solid(self, world):
        return world.is_raised("ghostlight") and self.steps_left(world) > 0

    def sprite_tag(self, world):
        return "fading" if self.steps_left(world) < 40 else None


@entity_kind
class Draught(Entity):
    """Warm air, which lifts the kite. One with a `signal` waits for that fire to be lit."""

    signal: str = ""

    def blows(self, world):
        return not self.signal or world.is_raised(self.signal)

    def draw(self, canvas, world):
        if self.blows(world):
            canvas.tiles("warm_air", canvas.box, canvas.tick // 2)


@ability
class Kite(Ability):
    fall_speed: Scaled = 0  # 0 is off
    rise_speed: Scaled = 5.5
    hint = "Float: hold {jump} in the air"

    def is_on(self):
        return self.fall_speed > 0

    def fall(self, world):
        player = world.player
        if not (self.is_on() and world.keys.jump and player.in_air) or player.stun_steps_left:
            return False
        if any(each.blows(world) for each in world.overlapping(world.player_box, Draught)):
            player.vy = max(min(player.vy, self.fall_speed) - 0.25, -self.rise_speed)
        elif player.vy >= self.fall_speed:
            player.vy = self.fall_speed
        else:
            return False
        world.show_pose("float", 4)
        return True


@entity_kind
class Gloom(Entity):
    """Darkness, but for the lantern's light and whatever else burns."""

    draw_order = 99  # enemies and pale stones show through it

    def draw(self, canvas, world):
        x, y = map(round, world.player_box.centre)
        with canvas.clipped(self.box):
            for across, down in product(range(-768, 769, 256), range(-512, 513, 256)):
                canvas.sprite("dark" if across or down else "light", (x + across, y + down + 128))
        for each in world.overlapping(self.box):
            if each.kind in ("checkpoint", "firefly", "switch"):
                canvas.sprite("halo", (each.box.centre[0], each.box.centre[1] + 32))


@entity_kind
class Toad(Enemy):
    """Crouches, and then leaps at a player who is near."""

    def update(self, world):
        waited, vx, vy = world.state(self) or (0, 0, 0)
        box = world.box_of(self)
        if vx or vy:
            has_landed = world.move(self, vx, vy).floor
            world.set_state(self, None if has_landed else (0, vx, vy + 0.24))
        elif box.padded(104, 40).overlaps(world.player_box):
            leap = 0, 1.25 * sign(world.player.x - box.centre[0]), -4.25
            world.set_state(self, leap if waited >= 50 else (waited + 1, 0, 0))

    def sprite_tag(self, world):
        waited, _, vy = world.state(self) or (0, 0, 0)
        return "leap" if vy else "crouch" if waited > 25 else None


class MothDust(Entity):
    vx: float = 0
    point_size = (14, 14)

    def update(self, world):
        if any(world.move(self, self.vx, 1.75, planks=False)):
            world.remove(self)

    def touch(self, world, box):
        return world.hurt(self, box)


@entity_kind
class Moth(Enemy):
    """Circles and sheds dust, drops to one side, sweeps the floor, and rests. Then again."""

    signal: str = ""
    floor: Scaled = 352  # how far below her the floor is
    lasts = "checkpoint"

    def update(self, world):
        (x, y), (home_x, home_y) = world.box_of(self).feet, self.box.feet
        if world.player.y > home_y + self.floor:
            return
        age, dazed = world.state(self) or (0, 0)
        world.set_state(self, (age + 1, max(dazed - 1, 0)))
        side, mood, speed = 1 if age // 560 % 2 else -1, self.sprite_tag(world), 3
        to_x, to_y = home_x + side * 208, home_y + self.floor
        if mood == "idle":
            to_x, to_y = orbit(home_x, home_y, 176, 24, age * 1.25)
            is_angry = world.damage_taken(self) * 2 >= self.health
            for vx in ((-1, 0, 1) if is_angry else (0,)) if age % 40 == 39 else ():
                world.spawn(MothDust, x, y, vx=vx)
        elif mood != "flare":
            to_x, speed = home_x - side * 128, 5
        dx, dy = (max(-speed, min(gap, speed)) for gap in (to_x - x, to_y - y))
        world.move(self, dx, dy, planks=False)

    def sprite_tag(self, world):
        age = (world.state(self) or (0, 0))[0] % 560
        return "idle" if age < 260 else "flare" if age < 390 else "sweep" if age < 460 else "rest"

    def touch(self, world, box):
        return self.sprite_tag(world) != "rest" and world.hurt(self, box)

    def take_damage(self, world, amount):
        age, dazed = world.state(self) or (0, 0)
        world.set_state(self, (age, dazed or 30))
        return not dazed and super().take_damage(world, amount)

    def is_raising(self, world):
        return world.is_removed(self)

    @classmethod
    def draw_hud(cls, hud, world, entities):
        for moth in (each for each in entities if world.state(each) and not world.is_removed(each)):
            hud.bar(1 - world.damage_taken(moth) / moth.health, "red")


if __name__ == "__main__":
    main()
