"""The game as a function: `World.step(keys)` plays 1/60 s and returns what happened."""

from game.sim import moves, riding
from game.sim.entities.entity import Entity
from game.sim.id_set import IdSet
from game.sim.keys import NO_KEYS, Input
from game.sim.physics.collision import move_down
from game.sim.physics.exact import sign
from game.sim.physics.geometry import Box, Point
from game.sim.physics.hull import STEEPEST
from game.sim.player.jump import fall, jump
from game.sim.player.run import climb, run, steer
from game.sim.player.state import Player
from game.sim.scatter import LooseRing, bounce_on, scatter
from game.sim.stage import Nearby, Stage
from game.sim.touching import touch_along_path
from game.sim.walls import Walls

EVENTS = (
    *("jump", "land", "bump", "skid", "sprint", "drop", "ring", "spring", "boost", "break"),
    *("stomp", "bowl", "hurt", "die", "respawn", "checkpoint", "goal", "restart"),
)


class World:
    """The player and what has changed. A step replaces values, so that copies can share them."""

    __slots__ = (
        *("stage", "player", "steps", "rings", "deaths", "finished_at", "checkpoint", "passed"),
        *(
            "gone",
            "loose_rings",
            "was_touching",
            "rules",
            "events",
            "affected",
            "path",
            "impact_velocity",
        ),
    )

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self._begin()

    def _begin(self) -> None:
        self.steps = self.deaths = 0  # since the start or the last restart
        self.finished_at: int | None = None
        self.checkpoint: int | None = None
        self.passed = IdSet()  # all checkpoints that have been touched
        self._respawn()
        # The rest describes the latest step alone.
        self.rules = self.stage.config  # as changed by the zones that the player is in
        self.events: list[str] = []
        self.affected: list[tuple[str, Entity]] = []  # the events that belong to an entity
        self.path = [(self.player.x, self.player.y)]  # of the feet, corner by corner
        self.impact_velocity: Point = (0.0, 0.0)  # the velocity before any wall took it

    def _respawn(self) -> None:
        self.rings = 0
        self.gone = IdSet()  # ids of entities collected, beaten or broken
        self.loose_rings: tuple[LooseRing, ...] = ()
        self.was_touching: tuple[int, ...] = ()
        flag = None if self.checkpoint is None else self.stage.entities.get(self.checkpoint)
        start = (flag and self.stage.room_near(*flag.box.feet)) or self.stage.level.spawn
        self.player = Player(*start)
        self.put_player(*start)

    @property
    def finished(self) -> bool:
        return self.finished_at is not None

    @property
    def clock(self) -> int:
        """The run's time in steps. It goes on through a death, and stops at the goal."""
        return self.finished_at or self.steps

    def copy(self) -> "World":
        twin = World.__new__(World)
        for name in World.__slots__:
            setattr(twin, name, getattr(self, name))
        twin.player = self.player.copy()
        return twin

    def moved_to(self, stage: Stage) -> "World":
        """A copy on a changed stage. The player keeps their speed, and their place if free."""
        twin = self.copy()
        twin.stage, twin.rules, twin.loose_rings = stage, stage.config, ()
        twin.put_player(*stage.any_room_near(self.player.x, self.player.y))
        return twin

    def step(self, keys: Input = NO_KEYS) -> list[str]:
        player = self.player
        self.events, self.affected, self.path = [], [], [(player.x, player.y)]
        self.steps += 1
        if self.loose_rings:
            self._move_loose_rings()
        if keys.restart and not player.held.restart:
            self._begin()
            self.events.append("restart")
        elif player.respawn_steps_left:
            self._await_respawn()
        elif self.finished_at:
            self._skid_to_rest()
        else:
            self._play(keys)
        self.player.held = keys
        return self.events

    def _play(self, keys: Input) -> None:
        player = self.player
        if not self._meet_surroundings():
            self.die()
            return
        carried = len(self.path) - 1
        nearby = self._move_player(keys)
        if player.safe_steps_left:
            player.safe_steps_left -= 1
        if nearby.triggers or nearby.hazards or self.loose_rings:
            touch_along_path(self, nearby.triggers, nearby.hazards, carried)
        else:
            self.was_touching = ()
        if self._below_map() and not (player.dead or self.finished):
            self.die()

    def _meet_surroundings(self) -> bool:
        """Platforms move before the player, then zones set the rules. False after a crush."""
        player, stage = self.player, self.stage
        nearby = stage.near(player.x, player.y)
        if nearby.platforms:
            walls = self._walls(3 * sum(platform.speed for platform in nearby.platforms))
            if not riding.ride(player, walls.movers, walls.fixed, self.path):
                return False
            nearby = stage.near(player.x, player.y)
        zones = nearby.zones
        self.rules = stage.rules_at(zones, player.x, player.y) if zones else stage.config
        return True

    def _move_player(self, keys: Input) -> Nearby:
        """The six rules of docs/movement.md."""
        player, rules, path, events = self.player, self.rules, self.path, self.events
        top_down = rules.world.top_down
        if player.stun_steps_left:
            player.stun_steps_left -= 1
        else:
            steer(player, keys, rules.run)
            run(player, keys, rules, events)
            if top_down:
                climb(player, keys, rules)
            elif not (keys.down and moves.drop_through(player, keys, self._walls(0), events)):
                jump(player, keys, rules, events)

        self.impact_velocity = vx, vy = player.vx + player.platform_vx, player.vy
        reach = abs(vx) * STEEPEST + abs(vy) + rules.body.corner_correction + rules.body.seam_height
        if len(path) > 1:  # carried
            reach += abs(player.x - path[0][0]) + abs(player.y - path[0][1])
        nearby = self.stage.near(player.x, player.y, reach)
        walls = Walls(self.stage, nearby, self.gone, self.steps)
        if top_down:
            moves.move_from_above(player, walls, rules, path, events)
        else:
            if not moves.move_freely(player, walls.hulls, path):
                risen = moves.move_x(player, walls, rules, path, events)
                moves.move_y(player, walls, rules, risen, path, events)
            fall(player, rules.air)
            if walls.movers or player.platform_vx or player.platform is not None:
                riding.note_platform(player, walls.movers, walls.fixed, rules.body.width)
        for wall in walls.broken:
            self.remove("break", wall)
        return nearby

    def _walls(self, reach: float) -> Walls:
        nearby = self.stage.near(self.player.x, self.player.y, reach)
        return Walls(self.stage, nearby, self.gone, self.steps)

    def _below_map(self) -> bool:
        return self.player.y - self.rules.body.height > self.stage.level.bounds.bottom

    def _await_respawn(self) -> None:
        self.player.respawn_steps_left -= 1
        if not self.player.dead:
            self._respawn()
            self.events.append("respawn")

    def _skid_to_rest(self) -> None:
        """Past the goal the keys do nothing, and nothing can be touched."""
        vx = self.player.vx
        braking = self.rules.run.model == "momentum" and abs(vx) > self.rules.run.walk_speed
        if not self._below_map() and self._meet_surroundings():
            self._move_player(Input(left=braking and vx > 0, right=braking and vx < 0))

    def _move_loose_rings(self) -> None:
        rules, terrain = self.stage.config.rings, self.stage.ring_terrain
        self.loose_rings = tuple(
            bounce_on(ring, terrain, rules.bounce)
            for ring in self.loose_rings
            if ring.age < rules.life_steps
        )

    # What entities do to the world.

    def note(self, event: str, entity: Entity) -> None:
        self.events.append(event)
        self.affected.append((event, entity))

    def remove(self, event: str, entity: Entity) -> None:
        self.gone = self.gone.plus(entity.id)
        self.note(event, entity)

    def catch(self, ring: LooseRing) -> None:
        self.loose_rings = tuple(other for other in self.loose_rings if other is not ring)
        self.rings += 1
        self.events.append("ring")

    def hurt(self, source: Box) -> bool:
        """Scatter the rings, or die for want of them. False while the player is safe."""
        player, rules = self.player, self.rules
        if player.safe_steps_left or rules.hurt.harmless:
            return False
        if not self.rings:
            self.die()
            return True
        x, y = self.path[0]
        self.loose_rings, self.rings = scatter(self.rings, x, y, rules), 0
        vx, vy = self.impact_velocity
        away = -sign(vx) or sign(x - source.centre[0]) or -player.facing
        player.vx, player.platform_vx = away * rules.hurt.knockback_speed, 0.0
        if rules.world.top_down and vy:
            player.vx, player.vy = player.vx * bool(vx), -sign(vy) * rules.hurt.knockback_speed
        elif not rules.world.top_down:
            player.take_off(0.0 - rules.hurt.knockback_rise)
        player.stun_steps_left = rules.hurt.stun_steps
        player.safe_steps_left = rules.hurt.safe_steps
        self.events.append("hurt")
        return True

    def die(self) -> None:
        player = self.player
        player.vx = player.platform_vx = 0.0
        player.take_off(0.0)
        player.respawn_steps_left = self.stage.config.hurt.respawn_steps
        self.rings = 0
        self.deaths += 1
        self.events.append("die")

    def put_player(self, x: float, y: float) -> None:
        """Move the player to a free place, without touching anything on the way."""
        player, config = self.player, self.stage.config
        player.x, player.y, player.platform = float(x), float(y), None
        walls = self._walls(0)
        _, _, ground = move_down(walls.hulls, x, y, 0, [])
        player.on_ground = config.world.top_down or (ground is not None and player.vy >= 0)
        moves.feel_ground(player, walls)
        riding.note_platform(player, walls.movers, walls.fixed, config.body.width)
