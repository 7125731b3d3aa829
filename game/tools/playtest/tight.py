"""Presses that leave too little room for a human hand.

Each press of the route is made a few steps early and late. A mistimed press is forgiven if the
player can still rejoin the route soon after, unhurt, with other keys from there on. A press with
too few forgiven timings is reported only if the other ways found past that place have one too.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from itertools import chain, islice, repeat

from game.sim.keys import Input
from game.sim.world import World
from game.tools.playtest.findings import Finding
from game.tools.playtest.reflexes import REACTION_STEPS, harmed
from game.tools.playtest.route import Route, place_of
from game.tools.playtest.session import Session

ROOM_NEEDED = 6  # steps
SETTLE_STEPS = 20  # a press is judged at the route's first foothold this long after it
SLACK_STEPS = 45  # time to recover in, but not to go back and try the press again
SPARE_SPEED = 0.3  # of the threshold: to rejoin much faster than the route may be to overshoot
RUN_UPS = 45, 120, 240  # steps before a press, from which other ways are looked for
RESCUE_EFFORT, DETOUR_EFFORT = 4_000, 25_000  # steps of search

Rejoined = Callable[[World], bool]


def tight_presses(route: Route, session: Session) -> Iterator[Finding]:
    judged_until = 0
    for step in session.each(presses(route)):
        if step < judged_until:
            continue
        press = Press(route, step, session)
        if (room := press.room()) < ROOM_NEEDED:
            judged_until = press.target
            if not any(_is_roomy(detour, press) for detour in _detours(press)):
                yield Finding("tight", *place_of(route.worlds[step]), _advice(press, room))


def presses(route: Route, first: int = 1) -> list[int]:
    """The steps at which a key goes down."""
    steps = range(max(first, 1), len(route.keys))
    return [step for step in steps if _pressed(route.keys[step - 1], route.keys[step])]


def _pressed(before: Input, now: Input) -> list[str]:
    return [key for key in now.words() if not getattr(before, key)] if now != before else []


class Press:
    def __init__(
        self, route: Route, step: int, session: Session, onward: Rejoined | None = None
    ) -> None:
        """`onward` is for a route that ends short of the goal: it says what else counts."""
        self.route, self.step, self.session, self._onward = route, step, session, onward
        later = route.footholds[bisect_left(route.footholds, step + SETTLE_STEPS) :]
        self.target = later[0] if later else len(route.keys)
        # Where the route itself takes a hit, only a death counts against a mistimed press.
        self._takes_hit = any(map(harmed, route.worlds[step : self.target + SLACK_STEPS]))

    def room(self) -> int:
        """How many timings in a row will do, counted up to `ROOM_NEEDED`."""
        widest = ROOM_NEEDED - 1
        if any(self._forgives(shift, search=False) for shift in (-widest, widest)):
            return ROOM_NEEDED
        room = 1
        for way in (-1, 1):
            shift = way
            while room < ROOM_NEEDED and self._forgives(shift, search=True):
                room, shift = room + 1, shift + way
        return room

    def rejoined(self, world: World) -> bool:
        if world.finished or (self._onward and self._onward(world)):
            return True
        speed = abs(world.player.vx) - SPARE_SPEED * world.rules.run.fast_threshold
        return any(
            step >= self.target and speed <= abs(self.route.worlds[step].player.vx)
            for step in self.route.steps_at(world)
        )

    def failed(self, world: World) -> bool:
        return world.player.dead if self._takes_hit else harmed(world)

    def _forgives(self, shift: int, search: bool) -> bool:
        if self.step + shift < 1:  # before the level starts, when a key can be held ready
            return True
        noticed_at, too_late = self.step + shift + REACTION_STEPS, self.target + SLACK_STEPS
        noticing = []  # the worlds in which the player first knows that the timing was off
        for world, start, keys in self._mistimed(shift, too_late):
            for step, each in enumerate(keys, start + 1):
                world.step(each)
                if self.failed(world):
                    break
                if world.finished or (step >= noticed_at and self.rejoined(world)):
                    return True
                if step == noticed_at:
                    noticing.append(world.copy())
        if not (search and noticing):
            return False
        deadline = noticing[0].steps + too_late - noticed_at
        rescue = self.session.search(
            noticing,
            self.rejoined,
            RESCUE_EFFORT,
            near=place_of(self.route.worlds[self.target]),
            avoid=lambda world: world.steps > deadline or self.failed(world),
        )
        return rescue is not None

    def _mistimed(self, shift: int, end: int) -> Iterator[tuple[World, int, list[Input]]]:
        """Ways to make the press `shift` steps late: a world, its step of the route, and keys."""
        step, worlds, played = self.step, self.route.worlds, self.route.keys
        keys = list(islice(chain(played, repeat(played[-1])), end + ROOM_NEEDED))
        if (landing := self._landing()) and (world := _moved_along(worlds[landing], shift)):
            yield world, landing, keys[landing:end]
            return
        before, after = keys[step - 1], keys[step]
        start = min(step, step + shift) - 1
        # Just before the press its key is up, or there would be no press.
        up = keys[start].changed(**dict.fromkeys(_pressed(before, after), False))

        # All the later keys move with it.
        delay = [before] * max(shift, 0)
        yield worlds[start].copy(), start, [up, *delay, *keys[step : end - shift]]

        # It moves alone.
        changed = Input.of(before.held ^ after.held).words()
        held = {key: getattr(before if shift > 0 else after, key) for key in changed}
        last = max(step, step + shift)
        between = [each.changed(**held) for each in keys[start + 1 : last]]
        yield worlds[start].copy(), start, [up, *between, *keys[last:end]]

    def _landing(self) -> int | None:
        """If jump is pressed about when the player lands, the step at which they take off again.

        An early press then waits in the buffer, so what can be mistimed is the place of landing.
        """
        if "jump" not in _pressed(*self.route.keys[self.step - 1 : self.step + 1]):
            return None
        first = max(self.step - ROOM_NEEDED + 1, 0)
        last = self.step + self.route.worlds[self.step].rules.jump.buffer_steps
        standing = [world.player.on_ground for world in self.route.worlds[first : last + 1]]
        now = self.step - first
        if all(standing[: now + 1]) or not any(standing[now:]):
            return None
        return first + standing.index(True, now)


def _moved_along(landed: World, steps: int) -> World | None:
    """As if the player had landed so many steps farther on. None if there is no ground there."""
    world, player = landed.copy(), landed.player
    distance = steps * player.vx
    if place := world.stage.room_near(player.x + distance, player.y + distance * player.slope):
        world.put_player(*place)
    return world if place and world.player.on_ground else None


def _detours(press: Press) -> Iterator[Route]:
    """Other ways past the press: without making it, and from further and further back."""
    route, step = press.route, press.step
    without = Route(route.worlds[: step + 1], [route.keys[step - 1]] * SETTLE_STEPS)
    starts = [] if any(map(press.failed, without.worlds[step:])) else [without.worlds]
    starts += [route.worlds[: max(step - run_up, 0) + 1] for run_up in RUN_UPS]
    for seed, before in enumerate(starts):
        keys = press.session.search(
            before[-1:], press.rejoined, DETOUR_EFFORT, avoid=press.failed, seed=seed
        )
        if keys is not None:
            yield Route(before, keys)


def _is_roomy(detour: Route, press: Press) -> bool:
    """Whether all its presses have room, from shortly before it leaves the route."""

    def is_before_press(world: World) -> bool:
        return any(step <= press.step for step in press.route.steps_at(world))

    leaves_at = max((n for n in detour.footholds if is_before_press(detour.worlds[n])), default=0)
    return all(
        Press(detour, step, press.session, press.rejoined).room() >= ROOM_NEEDED
        for step in presses(detour, leaves_at - SLACK_STEPS)
    )


def _advice(press: Press, room: int) -> str:
    keys = " and ".join(_pressed(*press.route.keys[press.step - 1 : press.step + 1]))
    steps = "1 step" if room == 1 else f"{room} steps"
    return (
        f"The press of {keys} here has {steps} of room, a person needs "
        f"{ROOM_NEEDED}, and no easier way was found. Bring the landing nearer or make it wider, "
        "move the danger back, or give a longer run-up."
    )
