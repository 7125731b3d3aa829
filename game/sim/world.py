"""The game as a function: `World.step(keys)` plays 1/60 s and returns what happened."""

from game.sim.entities import KINDS
from game.sim.entities.entity import Entity
from game.sim.events import PLAYER_EVENTS, Event
from game.sim.keys import NO_KEYS, Input
from game.sim.physics.contacts import place_on
from game.sim.player import riding
from game.sim.player.abilities import ABILITIES
from game.sim.player.step import step_player
from game.sim.player.touching import contacts, stood_on
from game.sim.scatter import CAUGHT, LooseRing, bounce_on
from game.sim.stage import Stage
from game.sim.walls import Walls
from game.sim.world_state import WorldState


def all_events() -> list[str]:
    """The name of each event that a step can return."""
    own = [name for ability in ABILITIES.values() for name in ability.events]
    own += [name for kind in KINDS.values() for name in kind.events]
    return list(dict.fromkeys((*PLAYER_EVENTS, *own)))


class World(WorldState):
    __slots__ = ()

    def step(self, keys: Input = NO_KEYS) -> list[str]:
        player = self.player
        self.events, self.collisions, self.path = [], [], [(player.x, player.y)]
        self.keys, self.warped = keys, False
        self.steps += 1
        if self.loose_rings:
            self._move_loose_rings()
        if keys.restart and not player.held.restart:
            self._restart()
            self.emit("restart")
        elif player.respawn_steps_left:
            self._await_respawn()
        elif self.finished_at:
            self._skid_to_rest()
        else:
            self._play()
        self.player.held = keys
        return self.events  # type: ignore[return-value]  # each Event is a str

    def _play(self) -> None:
        """Entities act, the player moves, and then meets what lay on the way."""
        player = self.player
        if not self._entities_act():
            self.kill()
            return
        carried_legs = len(self.path) - 1
        step_player(self, self._abilities)
        if player.safe_steps_left:
            player.safe_steps_left -= 1
        self._meet_entities(carried_legs)
        if self._below_map() and not self.finished:
            self.kill()

    def _entities_act(self) -> bool:
        """They update, then moving blocks carry and push, then zones set the rules.

        False if the player does not survive that.
        """
        player = self.player
        nearby = self._colliders.near(player.x, player.y)
        if nearby.actors:
            self._update(nearby.actors)
            if player.dead:
                return False
            nearby = self._colliders.near(player.x, player.y)
        if nearby.movers:
            if not riding.ride(player, self._walls_for_ride(), self.rules.body, self.path):
                return False
            nearby = self._colliders.near(player.x, player.y)
        zones, stage = nearby.zones, self.stage
        rules = stage.rules_at(zones, player.x, player.y) if zones else stage.config
        if rules is not self._zone_rules:
            self._use_rules(rules)
        return True

    def _update(self, actors: list[Entity]) -> None:
        if self.finished:
            return
        body, config = self.player_box, self.stage.config
        for entity in actors:
            if entity.reach(config).overlaps(body) and not self.is_removed(entity):
                entity.update(self)

    def _walls_for_ride(self) -> Walls:
        """The walls that a ride can reach. Only a fast one needs more than the nearest chunk."""
        walls, reach = self.walls(), 0.0
        for _, dx, dy, belt in walls.movers:
            reach += 3 * (abs(dx) + abs(dy) + abs(belt))
        return self.walls(reach) if reach > self._colliders.margin else walls

    def _meet_entities(self, carried_legs: int) -> None:
        """Those that were run into, stood on and touched."""
        walls, first_event = self._move_walls or self.begin_move(0.0), len(self.events)
        nearby, self._move_walls = walls.nearby, None
        for entity, speed in walls.hits:
            entity.hit(self, speed)
        self._was_touching, self._touching = self._touching, ()
        touchable = nearby.triggers or nearby.hazards or self.loose_rings
        if touchable and not self.finished_at and self._touch(walls, carried_legs):
            return  # the rest of the move never happened, nor did the wall or floor at its end
        if self.collisions:  # they are listed before the events of this step's hits and touches
            self.events[first_event:first_event] = map(Event, self.collisions)
        if nearby.floors and not self.finished_at:
            for entity in stood_on(self, walls):
                entity.stand(self)

    def _touch(self, walls: Walls, carried_legs: int) -> bool:
        """In order along the path. True if something turned the player back."""
        player, path = self.player, self.path
        if len(path) == 1:
            path.append(path[0])
        for when, what, box in contacts(self, walls.nearby, self.loose_rings):
            if isinstance(what, LooseRing):
                self._catch(what)
                continue
            if what and self.is_removed(what):  # by an earlier touch of this step
                continue
            turned_back = what.touch(self, box) if what else self.hurt(None, box)
            if what:
                self.count_as_touched(what)
            if self.path is not path:  # the player has been put somewhere else
                return True
            if turned_back or player.dead:
                # The legs on which a block carried the player cannot be taken back.
                player.x, player.y = place_on(path, max(when, carried_legs))
                return True
            if self.finished_at:
                break
        return False

    def _catch(self, ring: LooseRing) -> None:
        self.loose_rings = tuple(other for other in self.loose_rings if other is not ring)
        self.rings += 1
        self.emit(CAUGHT)

    def _move_loose_rings(self) -> None:
        tuning, terrain = self.stage.config.rings, self.stage.ring_terrain
        self.loose_rings = tuple(
            bounce_on(ring, terrain, tuning.bounce)
            for ring in self.loose_rings
            if ring.age < tuning.life_steps
        )

    def _below_map(self) -> bool:
        return self.player.y - self.rules.body.height > self.stage.level.bounds.bottom

    def _await_respawn(self) -> None:
        self.player.respawn_steps_left -= 1
        if not self.player.dead:
            self._respawn()
            self.emit("respawn")

    def _skid_to_rest(self) -> None:
        """Past the goal the keys do nothing, and nothing can be touched."""
        vx, run = self.player.vx, self.rules.run
        braking = run.model == "momentum" and abs(vx) > run.walk_speed
        self.keys = Input(left=braking and vx > 0, right=braking and vx < 0)
        if not self._below_map() and self._entities_act():
            step_player(self, self._abilities)
            self._meet_entities(0)

    def copy(self) -> "World":
        clone = World.__new__(World)
        # Spelt out, since a search copies millions, and a loop takes five times as long.
        clone.stage, clone.player, clone.states = self.stage, self.player.copy(), self.states
        clone.steps, clone.rings, clone.deaths = self.steps, self.rings, self.deaths
        clone.finished_at, clone.checkpoint = self.finished_at, self.checkpoint
        clone.loose_rings, clone.warped = self.loose_rings, self.warped
        clone.rules, clone._zone_rules = self.rules, self._zone_rules
        clone._colliders, clone._abilities = self._colliders, self._abilities
        clone._touching, clone._was_touching = self._touching, self._was_touching
        clone.keys, clone.events, clone.path = self.keys, self.events, self.path
        clone.impact_velocity, clone.impact_speed = self.impact_velocity, self.impact_speed
        clone.fall_speed, clone.collisions, clone._move_walls = (
            self.fall_speed,
            self.collisions,
            None,
        )
        return clone

    def moved_to(self, stage: Stage) -> "World":
        """A copy on a changed stage. The player keeps their speed, and their place if free."""
        clone = self.copy()
        clone.stage, clone.loose_rings = stage, ()
        clone.states = self.states.only(lambda id: _same_kind(self.stage, stage, id))
        clone.player.forget_abilities()
        clone._use_rules(stage.config)
        clone.put_player(*stage.any_room_near(self.player.x, self.player.y))
        return clone


def _same_kind(before: Stage, after: Stage, id: int) -> bool:
    """A state means something only to the kind that made it."""
    return type(before.entities.get(id)) is type(after.entities.get(id))
