"""What a world holds, and what entities and abilities may do to it. world.py has its step."""

from collections.abc import Hashable
from typing import Any

from game.config.schema import Config
from game.sim.entities.entity import Entity
from game.sim.entity_states import REMOVED, EntityStates
from game.sim.events import Event
from game.sim.keys import NO_KEYS
from game.sim.physics.contacts import hull_contact
from game.sim.physics.geometry import Box, Point
from game.sim.player import damage
from game.sim.player.movement import find_ground
from game.sim.player.state import Player
from game.sim.scatter import LooseRing, scatter
from game.sim.stage import Stage
from game.sim.walls import Walls


class WorldState:
    """It provides `WorldAccess` and `MoveAccess`, which say what each method does.

    A step replaces values, and changes none but the player in place, so copies can share them.
    """

    __slots__ = (
        *("stage", "player", "steps", "rings", "deaths", "finished_at", "checkpoint", "states"),
        *("loose_rings", "rules", "_zone_rules", "_colliders", "_abilities", "_touching"),
        *("keys", "events", "path", "impact_velocity", "impact_speed", "fall_speed", "warped"),
        *("collisions", "_was_touching", "_move_walls"),
    )

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self._restart()

    def _restart(self) -> None:
        self.steps = self.deaths = 0
        self.finished_at: int | None = None
        self.checkpoint: int | None = None  # the id of the entity where play resumes
        self.states = EntityStates()
        self._respawn()
        # The rest describes the latest step alone.
        self.keys = NO_KEYS
        self.events: list[Event] = []
        self.collisions: list[str] = []
        self.impact_velocity: Point = (0.0, 0.0)
        self.impact_speed = self.fall_speed = 0.0
        self._move_walls: Walls | None = None

    def _respawn(self) -> None:
        self.rings = 0
        self.states = self.states.after_death()
        self.loose_rings: tuple[LooseRing, ...] = ()
        self._touching: tuple[int, ...] = ()  # ids, in this step
        self._was_touching: tuple[int, ...] = ()  # and in the one before
        self.player = Player(*self.respawn_point)
        self._use_rules(self.stage.config)
        self.put_player(*self.respawn_point)

    def _use_rules(self, zone_rules: Config) -> None:
        """Take up these constants, with the body as low as it is now."""
        stage, height = self.stage, self.player.crouch_height
        self._zone_rules = zone_rules
        self.rules = stage.with_height(zone_rules, height) if height else zone_rules
        self._colliders = stage.colliders_for(height) if height else stage.colliders
        self._abilities = stage.abilities(zone_rules)

    # The run.

    @property
    def finished(self) -> bool:
        return self.finished_at is not None

    @property
    def clock(self) -> int:
        """The run's time in steps. It goes on through a death, and stops at the goal."""
        return self.finished_at or self.steps

    @property
    def carrots(self) -> frozenset[int]:
        """The ids of the prizes that have been taken."""
        return frozenset(each for each in self.stage.carrots if each in self.states.current)

    @property
    def signals(self) -> frozenset[str]:
        """Those that are raised."""
        return frozenset(filter(self.is_raised, self.stage.raisers))

    @property
    def respawn_point(self) -> Point:
        return self.stage.respawn_point(self.checkpoint)

    @property
    def reached_checkpoint(self) -> bool:
        """In this step."""
        return any(event.entity and event.entity.respawns for event in self.events)

    def progress(self) -> frozenset[tuple[int, Hashable]]:
        """The states that may have opened a new way. A search tells worlds apart by this."""
        tracked = (self.stage.entities.get(each) for each in self.states.tracked)
        states = ((entity.id, entity.progress(self)) for entity in tracked if entity)
        return frozenset(pair for pair in states if pair[1] is not None)

    def finish(self) -> None:
        self.finished_at = self.steps

    def save_progress(self, at: Entity) -> bool:
        if self.checkpoint == at.id and self.states.saved == self.states.lasting:
            return False
        self.checkpoint, self.states = at.id, self.states.at_checkpoint()
        return True

    def emit(self, name: str, entity: Entity | None = None) -> None:
        self.events.append(Event(name, entity))

    # Entities.

    def state(self, entity: Entity) -> Any:
        return self.states.current.get(entity.id)

    def set_state(self, entity: Entity, state: Hashable) -> None:
        if state != self.state(entity):
            self.states = self.states.changed(entity, state)

    def remove(self, entity: Entity) -> None:
        self.states = self.states.changed(entity, REMOVED)

    def is_removed(self, entity: Entity) -> bool:
        return self.states.current.get(entity.id) is REMOVED

    def box_of(self, entity: Entity) -> Box:
        return (
            entity.box_at(self.stage, self.steps) if self.is_removed(entity) else entity.where(self)
        )

    def is_raised(self, signal: str) -> bool:
        return any(each.is_raising(self) for each in self.stage.raisers_of(signal))

    def just_touched(self, entity: Entity) -> bool:
        return entity.id not in self._was_touching

    def count_as_touched(self, entity: Entity) -> None:
        self._touching += (entity.id,)

    # The player.

    @property
    def player_box(self) -> Box:
        return Box.standing(
            self.player.x, self.player.y, self.rules.body.width, self.rules.body.height
        )

    def overlaps_player(self, entity: Entity) -> bool:
        return self._colliders.hull(entity).contains(self.player.x, self.player.y)

    def pressed(self, key: str) -> bool:
        return bool(getattr(self.keys, key) and not getattr(self.player.held, key))

    def walls(self, reach: float = 0.0) -> Walls:
        colliders = self._colliders
        return Walls(self, colliders, colliders.near(self.player.x, self.player.y, reach))

    def places(self, affords: str, reach: float = 0.0) -> list[Entity]:
        nearby = self._colliders.near(self.player.x, self.player.y, reach)
        return [
            each for each in nearby.places if each.affords == affords and not self.is_removed(each)
        ]

    def begin_move(self, reach: float) -> Walls:
        player, colliders, path = self.player, self._colliders, self.path
        if len(path) > 1:  # what the player was carried past can be touched too
            reach += abs(player.x - path[0][0]) + abs(player.y - path[0][1])
        self._move_walls = Walls(self, colliders, colliders.near(player.x, player.y, reach))
        return self._move_walls

    def crouch(self, height: float) -> None:
        self.player.crouch_height = height if height < self.stage.config.body.height else 0.0
        self._use_rules(self._zone_rules)

    def stand_up(self) -> bool:
        player, standing, way = self.player, self.stage.colliders, Box.around(self.path)
        reach = max(way.right - way.left, way.bottom - way.top)
        walls = Walls(self, standing, standing.near(player.x, player.y, reach))
        if any(not hull.one_way and hull.contains(player.x, player.y) for hull in walls.hulls):
            return False
        # A touch may yet put the body back anywhere on this step's path, so it must fit there too.
        if any(
            not hull.one_way and hull_contact(self.path, hull) is not None for hull in walls.fixed
        ):
            return False
        self.crouch(0.0)
        return True

    def put_player(self, x: float, y: float) -> None:
        player = self.player
        player.x, player.y, player.platform = float(x), float(y), None
        player.end_pose()
        self.path, self.warped = [(player.x, player.y)], True
        if not (self._abilities.place and self._abilities.place(self)):
            find_ground(self)

    def hurt(self, by: Entity | None, box: Box) -> bool:
        if self.player.safe_steps_left or self.rules.hurt.harmless:
            return False
        if not self.rings:
            self.kill(by)
            return True
        self.loose_rings, self.rings = scatter(self.rings, *self.path[0], self.rules), 0
        damage.knock_back(self, self._abilities, box)
        self.emit("hurt", by)
        return True

    def kill(self, by: Entity | None = None) -> None:
        if not self.player.dead:
            damage.die(self.player, self.stage.config.hurt.respawn_steps)
            self.rings = 0
            self.deaths += 1
            self.emit("die", by)
