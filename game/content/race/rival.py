"""The Tortoise, who races the player to the goal.

He keeps near the player: he dawdles when he leads, and takes a short cut when he is left behind.
That, and his trouble, follow from the keys alone. The level's bronze time only says when he is
*shown* to leave for the goal, so changing it changes no run. Lengths are px at scale 1.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Annotated, NamedTuple, Self

from game.api import (
    PATH,
    TILE,
    Allowed,
    Box,
    Canvas,
    Config,
    Effects,
    Entity,
    Hud,
    Point,
    StageAccess,
    WorldAccess,
    distance,
    entity_kind,
    quantize,
)
from game.content.race.course import Course, floor_at, plot_course
from game.content.race.trouble import Thrower

# Each machine, and what it leaves in its wake.
MACHINES = {
    "parasol": "droplet",
    "mole": "dust_small",
    "biplane": "dust_small",
    "balloon": "",
    "blimp": "",
    "carpet": "sparkle",
    "armchair": "",
    "rocket": "spark",
    "cuckoo": "",
    "kettle": "dust",
}

THINK_STEPS, SEARCH_STEPS = 12, 60  # he decides this seldom, so that a step costs next to nothing
CRUISE, PACE, GAIN = 5, 0.86, 5  # px/step; his share of the player's speed; px/step in one decision
LEAD, LEAD_STEPS, MAX_CLIMB = 340, 18, 260  # he stays in view: px, plus steps of the player's run
LEFT_BEHIND, LEFT_BELOW, LOST = 620, 420, 2400  # at the last, he goes back to find the player
HOIST_STEPS, AWAY_STEPS, HOME_STEPS = 30, 84, 150
WARNING, WARNING_STEPS = 320, 40  # trouble is thrown this far ahead: px, plus steps of the run
LEAST_WARNING = 0.4  # the share of that without which it is not thrown at all
RUN_UP = 12  # tiles that `check` wants between trouble and a place where play begins

# What he says, and how he looks.
SPEECH_STEPS, QUIET_STEPS, MAX_LETTERS = 130, 420, 32
GLOATS = "Do keep up.", "Time for tea?", "Feeling sleepy?", "Steady does it.", "After me."
GRUMBLES = "Bah!", "Road hog!", "Show-off!", "My hat!", "Hooligan!"
FACES = "smug", "blinking", "laughing", "cross"  # the frames of `rival_face`
HOIST, SEAT, BUBBLE, MOUTH = 720, 44, 72, 24  # from his keel
ROOM = 1280  # how far from his line he acts
NECK, NECK_SHARE = 500, 0.1  # in the HUD, a lead of so many px adds this share of the lane
HURRY_SECONDS = 5


class Race(NamedTuple):
    hare: float  # how far along the course the player is
    along: float  # and he, at the step `since`
    since: int
    speed: float = 0.0
    is_away: bool = False  # on a short cut
    hoisted_at: int = -HOIST_STEPS  # the step at which the latest began, or ended
    thrown: int = 0  # how many of the targets are behind him
    words: str = ""
    said_at: int = 0
    lines_said: int = 0


class Sighting(NamedTuple):
    along: float
    out: float = 0.0  # how far he has gone on a short cut: 0 is on the line, and 1 out of sight
    face: str = "smug"
    words: str = ""


@entity_kind
class Rival(Thrower):
    """The Tortoise. He races along his `path`, and reaches its end at the map's `bronze` time."""

    machine: Annotated[str, ", ".join(MACHINES)] = ""
    trouble: Annotated[str, "what he throws, in turn: any of glue, tacks, fire, barrel"] = "barrel"
    lines: Annotated[str, "what he says along the way, with a bar or a new line after each"] = ""
    joins: Annotated[float, Allowed(float, 0, 1), "the share of his path before he shows"] = 0.0

    events = ("trouble", "glue")
    cosmetic = ("machine", "lines", "joins")
    point_size = (96, 96)
    link = PATH
    update_every = THINK_STEPS
    opens_way = False
    draw_order = 25
    hud_name = "race"

    @classmethod
    def is_meant(cls, properties: Mapping[str, object], constants: Mapping[str, object]) -> bool:
        """Give it a machine, such as balloon."""
        return bool(properties.get("machine"))

    def course(self, stage: StageAccess) -> Course:
        return stage.cached(self, self._plot_course)

    def _plot_course(self, stage: StageAccess) -> Course:
        return plot_course(stage, self.path or (self.box.feet,) * 2)

    def reach(self, config: Config) -> Box:
        room = ROOM * config.scale
        return Box.around((*self.path, self.box.feet)).padded(room, room)

    @cached_property
    def _machine(self) -> str:
        name = self.machine.strip().lower()
        return name if name in MACHINES else "balloon"

    @cached_property
    def _lines(self) -> list[str]:
        lines = self.lines.replace("|", "\n").splitlines()
        return [line.strip() for line in lines if line.strip()]

    # How he races.

    def update(self, world: WorldAccess) -> None:
        course, player, steps = self.course(world.stage), world.player, world.steps
        race: Race = world.state(self) or self._start(world, course)
        hare = course.follow((player.x, player.y), race.hare, steps % SEARCH_STEPS == 1)
        along = min(race.along + race.speed * (steps - race.since), course.last_stop)
        was_ahead = race.along >= race.hare
        race = Race(hare, along, steps, *race[3:])
        race = self._come_back(world, course, race) if race.is_away else race
        if not race.is_away:
            race = self._speak(course, self._fly(world, course, race), was_ahead)
        world.set_state(self, self._throw(world, course, race))

    def _start(self, world: WorldAccess, course: Course) -> Race:
        """At the start of his line or, after a death, just ahead of the player."""
        if not (world.deaths or self.joins):
            return Race(0, 0, world.steps, words=self._opening, lines_said=1)
        hare = course.follow((world.player.x, world.player.y), 0, may_search=True)
        if hare < self.joins * course.length:
            return Race(hare, hare, world.steps, is_away=True)
        along = min(hare + LEAD * course.scale / 2, course.last_stop)
        return Race(hare, along, world.steps, said_at=world.steps - QUIET_STEPS)

    @property
    def _opening(self) -> str:
        return self._lines[0] if self._lines else "Race you!"

    def _fly(self, world: WorldAccess, course: Course, race: Race) -> Race:
        scale, run, gap = course.scale, _run_of(world), race.along - race.hare
        below = course.point_at(race.along)[1] - world.player.y
        if race.along >= course.last_stop and gap <= LOST * scale:
            return race._replace(speed=0.0)
        is_left = gap < 0 and (-gap > LEFT_BEHIND * scale or abs(below) > LEFT_BELOW * scale)
        if is_left or gap > LOST * scale:
            return race._replace(speed=0.0, is_away=True, hoisted_at=race.since, words="")
        room = LEAD * scale + LEAD_STEPS * run - gap
        wanted = min(max(CRUISE * scale, PACE * run), max(PACE * run + room / THINK_STEPS / 2, 0))
        if gap > 0 and abs(below) > MAX_CLIMB * scale:
            wanted = min(wanted, PACE * PACE * run)
        speed = min(wanted, race.speed + GAIN * scale)
        return race._replace(speed=quantize(max(speed, race.speed / 2 - scale, 0)))

    def _come_back(self, world: WorldAccess, course: Course, race: Race) -> Race:
        """He turns up as far ahead as can be seen, and early if there is trouble to make."""
        run, away = _run_of(world), race.since - race.hoisted_at
        is_needed = self._is_due(course, race, _warning(course, run) + HOIST_STEPS * run)
        if race.hare < self.joins * course.length or away < (
            HOIST_STEPS if is_needed else AWAY_STEPS
        ):
            return race
        along = race.hare + LEAD * course.scale + LEAD_STEPS * run
        while along > race.hare + LEAD * course.scale + LEAD_STEPS * run / 2 and (
            abs(course.point_at(along)[1] - world.player.y) > MAX_CLIMB * course.scale
        ):
            along -= course.spacing
        return race._replace(
            along=quantize(min(along, course.last_stop)),
            speed=quantize(PACE * run),
            is_away=False,
            hoisted_at=race.since,
            said_at=min(race.said_at, race.since - QUIET_STEPS),
        )

    def _speak(self, course: Course, race: Race, was_ahead: bool) -> Race:
        """His lines are spread evenly along the course. Between them he makes small talk."""
        quiet, turn = race.since - race.said_at, race.since // THINK_STEPS
        if race.along < race.hare:
            if was_ahead and quiet > SPEECH_STEPS / 2:
                return race._replace(words=GRUMBLES[turn % len(GRUMBLES)], said_at=race.since)
        elif quiet >= QUIET_STEPS:
            start = self.joins * course.length
            due = (
                int(len(self._lines) * max(race.along - start, 0) / (course.length - start + 1)) + 1
            )
            is_new = race.lines_said < due <= len(self._lines) and bool(due > 1 or self.joins)
            words = self._lines[due - 1] if is_new else GLOATS[turn // 7 % len(GLOATS)]
            return race._replace(words=words, said_at=race.since, lines_said=due)
        return race

    def _is_due(self, course: Course, race: Race, within: float) -> bool:
        """Whether the next target is so near to the player."""
        targets = course.targets
        return race.thrown < len(targets) and targets[race.thrown][0] < race.hare + within

    def _throw(self, world: WorldAccess, course: Course, race: Race) -> Race:
        player = world.player
        warning = _warning(course, _run_of(world))
        while self._is_due(course, race, warning):
            along, (x, y) = course.targets[race.thrown]
            kind = self.trouble_for(race.thrown)
            gap = distance((x, y), (player.x, player.y))
            if kind and along > race.hare and gap > warning * LEAST_WARNING:
                # Where it comes from is only drawn, so it may depend on the bronze time.
                seen, above = self._sighting(world, race), (x, y - HOIST * course.scale)
                is_near = seen.out < 1 and abs(seen.along - along) < 2 * warning
                hand = self._place(course, seen, SEAT) if is_near else above
                world.spawn(kind, x, y, thrown_at=world.steps, thrown_from=hand)
            race = race._replace(thrown=race.thrown + 1)
        return race

    # Where he is seen, and who wins.

    def sighting(self, world: WorldAccess) -> Sighting:
        race: Race | None = world.state(self)
        if race is None:  # he has yet to decide, at the start or after a death
            race = self._start(world, self.course(world.stage))
        return self._sighting(world, race)

    def _sighting(self, world: WorldAccess, race: Race) -> Sighting:
        course, steps, par = self.course(world.stage), world.steps, world.stage.par
        seen = self._racing(course, race, steps)
        to_go = steps - par + HOME_STEPS if par else -3 * HOIST_STEPS  # negative until he sets off
        if par and steps >= par:
            if self.has_won(world):
                return Sighting(course.length, 0, "laughing", "Slow and steady!")
            return Sighting(course.length, 0, "cross", "Best of three?")
        if to_go >= 0:
            straight = course.length - course.last_stop
            face = "cross" if world.finished else "laughing"
            return Sighting(course.last_stop + straight * to_go / HOME_STEPS, 0, face)
        if to_go <= -3 * HOIST_STEPS or seen.along >= course.last_stop:
            return seen
        # His last short cut: he is hoisted out, crosses the map, and is let down.
        phase, share = divmod(3 + to_go / HOIST_STEPS, 1)
        if phase == 0:
            return Sighting(seen.along, max(seen.out, share), "laughing", "Must dash!")
        if phase == 1:
            return Sighting(seen.along + (course.last_stop - seen.along) * share, 1)
        return Sighting(course.last_stop, 1 - share)

    def _racing(self, course: Course, race: Race, steps: int) -> Sighting:
        flown = race.speed * min(steps - race.since, THINK_STEPS)
        along = min(race.along + flown, course.last_stop)
        hoisted = min((steps - race.hoisted_at) / HOIST_STEPS, 1)
        out = hoisted if race.is_away else 1 - hoisted
        words = race.words if steps - race.said_at < SPEECH_STEPS else ""
        if race.is_away or along < race.hare:
            return Sighting(along, out, "cross", words if words in GRUMBLES else "")
        if along >= course.last_stop > 0:  # so sure of winning that he has a nap
            return Sighting(along, out, "blinking", "Zzz...")
        face = "laughing" if words and steps % 60 < 40 else "smug"
        return Sighting(along, out, "blinking" if steps % 150 > 142 else face, words)

    def has_won(self, world: WorldAccess) -> bool:
        """A dead heat is the player's, as the medal is."""
        return bool(world.stage.par) and world.clock > world.stage.par

    def verdict(self, world: WorldAccess) -> tuple[str, str] | None:
        if not world.stage.par:
            return None
        margin = f"{abs(world.clock - world.stage.par) / 60:.2f} s"
        if self.has_won(world):
            return f"The Tortoise won by {margin}", "red"
        return f"You beat the Tortoise by {margin}", "gold"

    # A designer's likely slips.

    def warnings(self, stage: StageAccess) -> Iterator[str]:
        if self._machine != self.machine.strip().lower():
            yield f'there is no machine "{self.machine[:40]}". Use one of {", ".join(MACHINES)}.'
        yield from super().warnings(stage)
        for line in (each for each in self._lines if len(each) > MAX_LETTERS):
            yield f'nobody can read "{line[:40]}" at a run. Keep a line to {MAX_LETTERS} letters.'
        if not stage.par:
            yield "the map has no bronze time, so he never finishes. Set the map property bronze."
        if not self.path:
            yield "he has no path, so he stays put. Draw a polyline, and pick it in his path."
        else:
            yield from self._course_warnings(stage)

    def _course_warnings(self, stage: StageAccess) -> Iterator[str]:
        course, tile = self.course(stage), TILE * stage.config.scale

        def near(point: Point, tiles: float) -> list[Entity]:
            area = Box(*point, *point).padded(tiles * tile, 4 * tile)
            return [each for each in stage.entities_within(area) if each.box.overlaps(area)]

        if not any(each.finishes for each in near(self.path[-1], 2)):
            yield "his path does not end at a goal. Draw it from the start to the goal."
        if len(course.targets) > (len(self.path) - 2) / 2 + 1:
            yield "most of his path is on the floor, where it marks trouble. Draw it 3 tiles up."
            return
        for _, (x, y) in course.targets:
            if not all(floor_at(stage, (x + way * tile, y), 1, TILE / 4) for way in (-1, 1)):
                yield f"his trouble at {x:g}, {y:g} is on a slope or an edge. Find it level ground."
            is_at_start = distance((x, y), course.start) < RUN_UP * tile
            if is_at_start or any(each.respawns for each in near((x, y), RUN_UP)):
                yield (
                    f"his trouble at {x:g}, {y:g} is within {RUN_UP} tiles of where play begins or "
                    "resumes. Move that point of his path."
                )

    # How he looks.

    def _place(self, course: Course, seen: Sighting, up: float = 0) -> Point:
        """Round the corners of the line. The mole takes its short cuts under the ground."""
        spread = min(2 * TILE * course.scale, seen.along, course.length - seen.along)
        points = [course.point_at(seen.along + spread * n / 2) for n in range(-2, 3)]
        up += seen.out * seen.out * (-HOIST if self._machine == "mole" else HOIST)
        return sum(x for x, _ in points) / 5, sum(y for _, y in points) / 5 - up * course.scale

    def _faces_left(self, course: Course, seen: Sighting) -> bool:
        behind, ahead = (course.point_at(seen.along + way * course.spacing) for way in (-1, 1))
        return ahead[0] < behind[0]

    def draw(self, canvas: Canvas, world: WorldAccess) -> None:
        if not self.path:
            canvas.plain()

    def draw_parts(self, canvas: Canvas, world: WorldAccess) -> None:
        course, seen, scale = self.course(world.stage), self.sighting(world), canvas.scale
        x, y = self._place(course, seen, abs(canvas.tick // 8 % 8 - 4) * 2)
        near = canvas.seen.padded(ROOM / 4 * scale, HOIST * scale)
        if seen.out >= 1 or not (self.path and near.overlaps(Box(x, y, x, y))):
            return
        if seen.out and self._machine != "mole":
            cable = Box(x - 4 * scale, y - 2 * HOIST * scale, x + 4 * scale, y - SEAT * scale)
            canvas.tiles("rival_cable", cable)
        left, frame = self._faces_left(course, seen), canvas.tick // 4
        looks_left = world.player.x < x if seen.words else left
        canvas.sprite(f"rival_{self._machine}", (x, y), frame, mirrored=left)
        canvas.sprite("rival_face", (x, y), FACES.index(seen.face), mirrored=looks_left)
        if seen.words and seen.out < 0.5 and canvas.seen.overlaps(Box(x, y, x, y)):
            mouth = x + (-MOUTH if looks_left else MOUTH) * scale, y - BUBBLE * scale
            canvas.bubble(seen.words, mouth, leftwards=looks_left)

    def show_step(self, effects: Effects, world: WorldAccess) -> None:
        course, seen, steps = self.course(world.stage), self.sighting(world), world.steps
        par, race = world.stage.par, world.state(self)
        if par and not world.finished and par - steps in range(0, HURRY_SECONDS * 60 + 1, 60):
            effects.sound("tick" if steps < par else "rival_home")
        place = self._place(course, seen, SEAT / 2)
        if distance(place, world.player_box.centre) > ROOM * course.scale or seen.out >= 1:
            return
        if race and not race.is_away and steps == race.hoisted_at + 1:
            effects.sound("rival_hoist")
        if race and steps == race.said_at + HOIST_STEPS // 2 and seen.words == race.words != "":
            effects.sound("rival_grumble" if race.words in GRUMBLES else "rival_gloat")
        if seen.out and self._machine == "mole":
            effects.add("clod", place, 30, (0, -5), spread=5, gravity=0.45)
        elif race and race.speed and steps % 5 == 0 and (wake := MACHINES[self._machine]):
            back = 1 if self._faces_left(course, seen) else -1
            effects.add(wake, (place[0] + back * 64 * course.scale, place[1]), 20, spread=0.7)

    @classmethod
    def draw_hud(cls, hud: Hud, world: WorldAccess, entities: Sequence[Self]) -> None:
        """Where each is, over a bar that fills as his time runs out."""
        rival, par = entities[0], world.stage.par
        course = rival.course(world.stage)
        race: Race = world.state(rival) or rival._start(world, course)
        length, hare = course.length or 1, course.length if world.finished else race.hare
        used = min(world.clock / par, 1) if par else 0
        is_late = used > (hare + ROOM * course.scale) / length or rival.has_won(world)
        along = rival.sighting(world).along
        if hare < rival.joins * length:  # he is in some other machine, and keeps to his pace
            along = used * length
        lead = min(max((along - hare) / NECK / course.scale, -1), 1) * NECK_SHARE  # or he is hidden
        runners = ("race_tortoise", along / length + lead), ("race_hare", hare / length)
        hud.lane(used, "red" if is_late else "green", runners)
        hud.sprite("race_flag")
        if par:
            hud.text(f"{max(par - world.clock + 59, 0) // 60:02}", "red" if is_late else "white")


def _run_of(world: WorldAccess) -> float:
    """The player's speed along the ground, or along a track."""
    return max(abs(world.player.vx), world.impact_speed)


def _warning(course: Course, run: float) -> float:
    return WARNING * course.scale + WARNING_STEPS * run
