"""The game as a function: `World.step(keys)` plays 1/60 s and returns what happened.

`World` has the player and the step. Its base, `LevelState`, has entities, variables and signals.
"""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import replace

from game.config.schema import Config
from game.config.values import Value
from game.errors import SkidError
from game.sim.colliders import ACTIVE_RANGE
from game.sim.entities import KINDS
from game.sim.entities.entity import Entity
from game.sim.events import PLAYER_EVENTS, Event
from game.sim.keys import ACTIONS, NO_KEYS, Input
from game.sim.level import Carried
from game.sim.level_state import LevelState
from game.sim.physics.contacts import hull_contact, place_on
from game.sim.physics.geometry import Box, Point
from game.sim.physics.hull import WALKABLE, cast
from game.sim.physics.placing import free_place
from game.sim.player import damage, riding
from game.sim.player.abilities import ABILITIES
from game.sim.player.ability import Contact
from game.sim.player.movement import find_ground
from game.sim.player.state import Player, Speech, pages_of
from game.sim.player.step import step_player
from game.sim.player.touching import contacts, stood_on
from game.sim.scatter import CAUGHT, LooseRing, bounce_on, scatter
from game.sim.stage import Stage
from game.sim.states import Lasts, PersistentMap, States, copier
from game.sim.walls import Walls

EARSHOT = 128  # px at scale 1: walking farther than this from a speaker ends their speech
PAGE_STEPS, STEPS_PER_LETTER = 90, 3  # for which a page with no speaker shows


def all_events() -> list[str]:
    """The name of each event that a step can return."""
    own = [name for ability in ABILITIES.values() for name in ability.events]
    own += [name for kind in KINDS.values() for name in kind.events]
    return list(dict.fromkeys((*PLAYER_EVENTS, *own)))


class World(LevelState):
    """It provides `WorldAccess` and `MoveAccess`, which say what each method does.

    A step replaces values, and changes none but the player in place, so copies can share them.
    """

    __slots__ = (
        *("player", "rings", "deaths", "finished_at", "checkpoint", "loose_rings"),
        *("rules", "_powered_rules", "_zone_rules", "_colliders", "abilities"),
        *("keys", "path", "impact_velocity", "impact_speed", "fall_speed", "warped"),
        *("collisions", "_touching", "_was_touching", "_move_walls"),
    )

    player: Player
    rules: Config
    finished_at: int | None
    checkpoint: int | None  # the id of the entity where play resumes
    loose_rings: tuple[LooseRing, ...]
    impact_velocity: Point
    collisions: list[str]
    _touching: tuple[int, ...]  # ids, in this step
    _was_touching: tuple[int, ...]  # and in the one before
    _move_walls: Walls | None

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self._restart()

    # The step.

    def step(self, keys: Input = NO_KEYS) -> list[str]:
        player = self.player
        self.events, self.collisions, self.path = [], [], [(player.x, player.y)]
        self.keys, self.warped, self.draws = keys, False, 0
        self.states_before = self.states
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
        elif keys.retry and not player.held.retry:
            self.kill()
        else:
            self._play()
        self.player.held = keys
        return self.events  # type: ignore[return-value]  # each Event is a str

    def _play(self) -> None:
        """Entities act, the player moves, and then meets what lay on the way."""
        player = self.player
        if player.speech:
            self._read_on(player.speech)
        if not self._entities_act():
            self.kill()
            return
        carried_legs = len(self.path) - 1
        step_player(self, self.abilities)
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
        if self.strays.filed:  # as `near` does, but this runs in every step
            nearby = self.strays.merged(nearby)
        if (nearby.actors and not (self.steps - 1) % nearby.update_every) or self.spawned.by_id:
            self._update(nearby.actors)
            if player.dead:
                return False
            nearby = self.near(self._colliders, player.x, player.y)
        if nearby.movers:
            if not riding.ride(player, self._walls_for_ride(), self.rules.body, self.path):
                return False
            nearby = self.near(self._colliders, player.x, player.y)
        rules = self._powered_rules
        if nearby.zones:
            rules = self.stage.rules_at(rules, nearby.zones, player.x, player.y)
        if rules is not self._zone_rules:
            self._use_rules(rules)
        return True

    def _update(self, placed: list[tuple[Entity, Box, bool]]) -> None:
        spawned = self.living_spawned() if self.spawned.by_id else []
        body, far = self.player_box, ACTIVE_RANGE * self.stage.config.scale
        actors = [
            entity
            for entity, reach, roams in (() if self.finished_at else placed)
            if not (self.steps - 1) % entity.update_every
            and reach.overlaps(body)
            and (not roams or self.box_of(entity).padded(far, far).overlaps(body))
        ]
        actors += spawned
        if self.strays.filed or spawned:
            self.carry_riders(actors)
        for entity in actors:
            if not self.is_removed(entity):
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
        touchable = nearby.triggers or nearby.hazards or self.loose_rings or self.spawned.by_id
        if touchable and not self.finished_at and self._touch(walls, carried_legs):
            return  # the rest of the move never happened, nor did the wall or floor at its end
        if self.collisions:  # they are listed before the events of this step's hits and touches
            self.events[first_event:first_event] = map(Event, self.collisions)
        if nearby.floors and not self.finished_at:
            for entity in stood_on(self, walls):
                entity.stand(self)

    def _touch(self, walls: Walls, carried_legs: int) -> bool:
        """In order along the path. True if something turned the player back."""
        player, path, triggers = self.player, self.path, walls.nearby.triggers
        if len(path) == 1:
            path.append(path[0])
        if self.spawned.by_id:
            triggers = triggers + self.spawned.triggers
        for when, what, box in contacts(self, triggers, walls.nearby.hazards, self.loose_rings):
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
        player, height = self.player, self.rules.body.height
        return player.y - height > self.stage.level.bottom_at(player.x, self.path[0][1] - height)

    def _skid_to_rest(self) -> None:
        """Past the goal the keys do nothing, and nothing can be touched."""
        vx, run = self.player.vx, self.rules.run
        braking = run.model == "momentum" and abs(vx) > run.walk_speed
        self.keys = Input(left=braking and vx > 0, right=braking and vx < 0)
        if not self._below_map() and self._entities_act():
            step_player(self, self.abilities)
            self._meet_entities(0)

    # Starting, and starting again.

    def _restart(self) -> None:
        self.steps = self.deaths = 0
        self.finished_at = self.checkpoint = None
        self.states = States()
        # These describe the latest step alone.
        self.keys, self.draws = NO_KEYS, 0
        self.events, self.collisions, self._move_walls = [], [], None
        self._begin_life()

    def resume(self, saved: PersistentMap, checkpoint: int | None, steps: int, deaths: int) -> None:
        """Take up a run that was left, as after a death. `saved` was its `states.saved`."""
        self.checkpoint, self.steps, self.deaths = checkpoint, steps, deaths
        placed = self.stage.entities
        tracked = (id for id, each in placed.items() if each.opens_way or each.is_raiser)
        self.states = States(saved, saved, saved, frozenset(tracked))
        self.player.respawn_steps_left = 1
        self._await_respawn()

    def _begin_life(self) -> None:
        self.rings = 0
        self.take_up(self.states.after_death(), {})
        self.loose_rings = self._touching = self._was_touching = ()
        self.impact_velocity = 0.0, 0.0
        self.impact_speed = self.fall_speed = 0.0
        self.player = Player(*self.respawn_point)
        self._use_powers()
        self.player.hearts = self.rules.hurt.hearts
        self.put_player(*self.respawn_point)

    def _await_respawn(self) -> None:
        self.player.respawn_steps_left -= 1
        if self.player.dead:
            return
        self._begin_life()
        self.player.shielded_until = self.steps + self.rules.hurt.safe_steps
        # The player is already in whatever is here: it is not arrived at, or splashed into.
        self._touching = tuple(each.id for each in self.overlapping(self.player_box, Entity))
        for ability in self.abilities.all:
            if ability.needs:
                ability.end_step(self)
        self.events = [Event("respawn")]

    def _use_powers(self) -> None:
        """Take up the level's constants, as the power-ups that are held change them."""
        stage, held = self.stage, self.states.current
        powers = *held.get(("powers", "game"), ()), *held.get(("powers", "run"), ())
        constants = (*stage.level.carried.constants, *powers)
        self._powered_rules: Config = stage.with_constants(stage.config, constants)
        self._use_rules(self._powered_rules)

    def _use_rules(self, zone_rules: Config) -> None:
        """Take up these constants, with the body as low as it is now."""
        stage, height = self.stage, self.player.crouch_height
        self._zone_rules = zone_rules
        self.rules = stage.with_height(zone_rules, height) if height else zone_rules
        width = zone_rules.body.width
        self._colliders = stage.colliders_for(width, height) if height else stage.colliders
        self.abilities = stage.abilities(zone_rules)

    # The run.

    @property
    def finished(self) -> bool:
        return self.finished_at is not None

    @property
    def clock(self) -> int:
        """The run's time in steps. It goes on through a death, and stops at the goal."""
        return self.finished_at or self.steps

    @property
    def hearts(self) -> int:
        return self.player.hearts

    @property
    def carrots(self) -> frozenset[int]:
        """The ids of the prizes that have been taken."""
        return frozenset(each for each in self.stage.carrots if each in self.states.current)

    @property
    def respawn_point(self) -> Point:
        return self.stage.respawn_point(self.checkpoint)

    @property
    def reached_checkpoint(self) -> bool:
        """In this step."""
        return any(event.entity and event.entity.respawns for event in self.events)

    @property
    def powers(self) -> frozenset[tuple[str, Value]]:
        """The constants that have been granted in this run."""
        return frozenset(self.states.current.get(("powers", "run"), ()))

    def progress(self) -> frozenset[tuple[Hashable, Hashable]]:
        """The states that may have opened a new way. A search tells worlds apart by this."""
        tracked = (self.stage.entities.get(each) for each in self.states.tracked)
        states = ((entity.id, entity.progress(self)) for entity in tracked if entity)
        values = ((name, self.var(name) or None) for name in self.stage.awaited_variables)
        return frozenset(pair for pair in (*states, *values, *self.powers) if pair[1] is not None)

    def carried_on(self) -> Carried:
        """What the next level of the game starts with."""
        level = self.stage.level
        kept = ((name, each) for name, each in level.variables.items() if each.lasts == "game")
        variables = [(name, self.var(name)) for name, each in kept if self.var(name) != each.start]
        constants = dict(
            (*level.carried.constants, *self.states.current.get(("powers", "game"), ()))
        )
        return Carried(tuple(sorted(variables)), tuple(sorted(constants.items())))

    def finish(self) -> None:
        self.finished_at = self.steps

    def save_progress(self, at: Entity) -> bool:
        if self.checkpoint == at.id and self.states.saved == self.states.lasting:
            return False
        self.checkpoint, self.states = at.id, self.states.at_checkpoint()
        return True

    def grant(self, constants: Mapping[str, Value], keep: bool = False) -> None:
        most_hearts = self.rules.hurt.hearts
        # The run's own copy has them all, so that the later of two power-ups wins.
        spans: tuple[Lasts, ...] = ("game", "run") if keep else ("run",)
        for lasts in spans:
            held = dict(self.states.current.get(("powers", lasts), ())) | dict(constants)
            self.states = self.states.changed(("powers", lasts), (*held.items(),), lasts, None)
        self._use_powers()
        if self.rules.hurt.hearts != most_hearts:
            self.player.hearts = self.rules.hurt.hearts

    # The player's keys, and what they read.

    def pressed(self, action: str) -> bool:
        if action not in ACTIONS and action not in self.stage.level.actions:
            raise SkidError(
                f'there is no action "{action}". Add it to game.toml, beneath a line [actions], '
                f'as in {action} = ["V", "pad y"].'
            )
        return action in self.keys.held and action not in self.player.held.held

    def wants_jump(self) -> bool:
        player = self.player
        return (self.keys.jump and not player.held.jump) or player.buffer_steps_left > 0

    def can_interact(self, entity: Entity) -> bool:
        player = self.player
        is_slow = abs(player.vx) <= self.rules.run.walk_speed and not player.stun_steps_left
        return player.on_ground and is_slow and self.box_of(entity).overlaps(self.player_box)

    def interacts(self, entity: Entity) -> bool:
        return self.can_interact(entity) and self._takes_up()

    def _takes_up(self) -> bool:
        """Up and W are jump as well, so both count as already held."""
        if not self.pressed("up"):
            return False
        self.player.held = self.player.held.changed(up=True, jump=True)
        return True

    def say(self, text: str, speaker: Entity | None = None) -> None:
        pages = pages_of(text)
        if pages and not (self.player.speech and self.player.speech.pages == pages):
            self.player.speech = Speech(pages, 0, self.steps, speaker.id if speaker else None)
            self.emit("talk")

    @property
    def is_reading(self) -> bool:
        """With a speaker, or standing still for words that have none."""
        player, speech = self.player, self.player.speech
        if speech is None or speech.speaker is not None:
            return speech is not None
        return player.on_ground and not player.vx and speech.shown_at < self.steps

    def _read_on(self, speech: Speech) -> None:
        speaker = None if speech.speaker is None else self.entity(speech.speaker)
        if speech.speaker is not None:
            near = self.player_box.padded(*[EARSHOT * self.rules.scale] * 2)
            if not (speaker and near.overlaps(self.box_of(speaker))):
                self.player.speech = None
                return
        due = speech.shown_at + PAGE_STEPS + STEPS_PER_LETTER * len(speech.pages[speech.page])
        if not ((self.is_reading and self._takes_up()) or (not speaker and self.steps >= due)):
            return
        if speech.page + 1 < len(speech.pages):
            self.player.speech = speech._replace(page=speech.page + 1, shown_at=self.steps)
            self.emit("talk")
        else:
            self.player.speech = None
            if speaker:
                speaker.heard_out(self)

    # The player's body.

    @property
    def player_box(self) -> Box:
        player, body = self.player, self.rules.body
        return Box.standing(player.x, player.y, body.width, body.height)

    def show_pose(self, tag: str, steps: int = 12) -> None:
        """Asked for again while it shows, it goes on and does not start afresh."""
        shown, during = self.player.shown_pose or ("", range(0))
        start = during.start if shown == tag and self.steps in during else self.steps
        self.player.shown_pose = tag, range(start, self.steps + steps)

    def just_touched(self, entity: Entity) -> bool:
        return entity.id not in self._was_touching

    def count_as_touched(self, entity: Entity) -> None:
        self._touching += (entity.id,)

    def overlaps_player(self, entity: Entity) -> bool:
        return self._colliders.hull(entity).contains(self.player.x, self.player.y)

    def walls(self, reach: float = 0.0) -> Walls:
        player, colliders = self.player, self._colliders
        nearby = colliders.near(player.x, player.y, reach)
        if self.strays.filed:
            nearby = self.strays.merged(nearby)
        return Walls(self, colliders, nearby, player.dropped_through)

    def probe(self, dx: float, dy: float, distance: float, planks: bool = True) -> Contact | None:
        hulls = (hull for hull in self.walls(distance).hulls if planks or not hull.one_way)
        hit = cast(hulls, self.player.x, self.player.y, dx, dy, distance)
        if hit is None:
            return None
        is_wall = abs(hit.face.ny) < -WALKABLE and not hit.hull.is_map_edge
        return Contact(hit.after, hit.face.ny <= WALKABLE, is_wall)

    def is_about_to_land(self) -> bool:
        drop = self.player.vy * self.rules.jump.buffer_steps / 2
        below = self.probe(0, 1, drop) if drop > 0 else None
        return below is not None and below.is_floor

    def places(self, affords: str, reach: float = 0.0) -> list[Entity]:
        nearby = self._colliders.near(self.player.x, self.player.y, reach)
        return [
            each for each in nearby.places if each.affords == affords and not self.is_removed(each)
        ]

    def begin_move(self, reach: float) -> Walls:
        player, path = self.player, self.path
        if len(path) > 1:  # what the player was carried past can be touched too
            reach += abs(player.x - path[0][0]) + abs(player.y - path[0][1])
        walls = self._move_walls = self.walls(reach)
        return walls

    def crouch(self, height: float) -> None:
        self.player.crouch_height = height if height < self.stage.config.body.height else 0.0
        self._use_rules(self._zone_rules)

    def stand_up(self) -> bool:
        player, standing, way = self.player, self.stage.colliders, Box.around(self.path)
        nearby = self.near(standing, player.x, player.y, max(way.width, way.height))
        walls = Walls(self, standing, nearby, player.dropped_through)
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
        self._leave_loose_blocks()
        self.path, self.warped = [(player.x, player.y)], True
        if not (self.abilities.place and self.abilities.place(self)):
            find_ground(self)

    def _leave_loose_blocks(self) -> None:
        """A block that is pushed about may stand just where the player arrives."""
        player = self.player
        found = (
            each for each in self.overlapping(self.player_box, Entity) if each.blocks and each.roams
        )
        if reach := max((2 * max(each.body_size) for each in found), default=0):
            reach += self.rules.body.height
            place = free_place(self.walls(reach).hulls, player.x, player.y, reach)
            player.x, player.y = place or (player.x, player.y)

    def hurt(self, by: Entity | None, box: Box) -> bool:
        player, tuning = self.player, self.rules.hurt
        is_shielded = by is not None and self.steps <= player.shielded_until
        if player.safe_steps_left or tuning.harmless or is_shielded or self.is_reading:
            return False
        if player.hearts <= 1 if tuning.hearts else not self.rings:
            self.kill(by)
            return True
        if tuning.hearts:
            player.hearts -= 1
        else:
            self.loose_rings, self.rings = scatter(self.rings, *self.path[0], self.rules), 0
        damage.knock_back(self, self.abilities, box)
        self.emit("hurt", by)
        return True

    def kill(self, by: Entity | None = None) -> None:
        if self.player.dead or (by and self.is_reading):
            return
        damage.die(self.player, self.stage.config.hurt.respawn_steps)
        self.rings = 0
        self.deaths += 1
        self.drop_spawned(list(self.spawned.by_id))
        self.emit("die", by)

    # Copies.

    def copy(self) -> "World":
        clone = _copy(self)
        clone.player = self.player.copy()
        return clone

    def moved_to(self, stage: Stage) -> "World":
        """A copy on a changed stage. The player keeps their speed, and their place if free."""

        def is_kept(id: int) -> bool:
            """A state means something only to the kind that made it."""
            return type(self.stage.entities.get(id)) is type(stage.entities.get(id))

        clone, player = self.copy(), self.player
        clone.stage, clone.loose_rings = stage, ()
        spawned = {id: replace(each) for id, each in self.spawned.by_id.items()}  # with no caches
        clone.take_up(self.states.only(is_kept), spawned, self.spawned.next_id)
        clone.player.forget_abilities()
        clone._use_powers()
        if clone.rules.hurt.hearts != self.rules.hurt.hearts:
            clone.player.hearts = clone.rules.hurt.hearts
        clone.put_player(*stage.any_room_near(player.x, player.y))
        return clone


_copy: Callable[[World], World] = copier(World, (*LevelState.__slots__, *World.__slots__))
