"""Movement as seen from above: no gravity and no jump, and every face is a wall."""

from game.sim.physics.collision import move_straight
from game.sim.physics.exact import sign
from game.sim.player.ability import Ability, MoveAccess, ability
from game.sim.player.run import run
from game.sim.player.state import Player


@ability
class TopDown(Ability):
    hint = "Run: {left} {right} {up} {down}"
    exclusive = True

    def is_on(self) -> bool:
        return self.rules.world.top_down

    def jump(self, world: MoveAccess) -> bool:
        """Up and down are to vy what left and right are to vx."""
        player, keys = world.player, world.keys
        turned = Player(0, 0, vx=player.vy, on_ground=True, steering=keys.down - keys.up)
        run(turned, keys, world.rules, [])
        player.vy = turned.vx
        return True

    def move(self, world: MoveAccess) -> bool:
        player = world.player
        world.impact_velocity = vx, vy = player.vx, player.vy
        world.impact_speed, world.fall_speed = max(abs(vx), abs(vy)), 0.0
        walls = world.begin_move(world.impact_speed)
        was_against, player.against_wall = player.against_wall, False
        for dx, dy in ((vx, 0.0), (0.0, vy)):
            while True:
                x, y, wall = move_straight(walls.hulls, player.x, player.y, dx, dy, world.path)
                if wall is None or not walls.gives_way(wall, abs(dx + dy)):
                    break
            player.x, player.y = x, y
            if wall:
                player.vx, player.vy = (0.0, player.vy) if dx else (player.vx, 0.0)
                player.against_wall = True
        if player.against_wall and not was_against:
            world.collisions.append("bump")
        player.on_ground = True
        return True

    def fall(self, world: MoveAccess) -> bool:
        return True

    def knock_back(self, world: MoveAccess) -> bool:
        player, (vx, vy) = world.player, world.impact_velocity
        if vy:
            player.vx = player.vx if vx else 0.0
            player.vy = -sign(vy) * self.rules.hurt.knockback_speed
        return True

    def place(self, world: MoveAccess) -> bool:
        world.player.on_ground = True
        return True
