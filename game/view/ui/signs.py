"""A sign's words. They hold still on the screen, since words that scroll past cannot be read."""

from collections.abc import Mapping, Sequence, Set
from math import hypot

from pygame import Rect, Surface

from game.art import sprites
from game.maps.level_builder import Source
from game.sim.entities.entity import Entity
from game.sim.entities.inspection import calls
from game.sim.physics.geometry import Box
from game.sim.physics.hull import cast
from game.sim.physics.spatial_hash import SpatialHash
from game.sim.stage import Stage
from game.sim.world import World
from game.view.camera import Viewpoint
from game.view.objects.entities import is_visible
from game.view.ui.layout import clearest, spots_for_words
from game.view.ui.sign_text import DEFAULT_LABELS, KeyLabels, bubble

NEAR, ABOVE_OR_BELOW = 200, 260  # px at scale 1
WARNING_STEPS = 45  # it shows this long before the player arrives
LINGER_STEPS, MIN_STEPS, STEPS_PER_LETTER = 20, 60, 3
FADE_STEPS = 6


def words_of(entity: Entity) -> str:
    """A kind with a field `text` is a sign, unless it says that itself."""
    words = getattr(entity, "text", "")
    return words.strip() if isinstance(words, str) and not calls(type(entity), "say") else ""


def sign_in_reach(world: World, signs: SpatialHash[Entity], read: Set[int]) -> Entity | None:
    """The nearest, looking further ahead the faster the player goes.

    One that has been `read` waits until the player slows down beside it.
    """
    player, config = world.player, world.stage.config
    here = Box(player.x, player.y, player.x, player.y)
    # From the side, vy is only a jump, and says nothing of where the player is heading.
    vy, rows = (player.vy, NEAR / 2) if config.world.top_down else (0.0, ABOVE_OR_BELOW)
    soon = here.moved(player.vx * WARNING_STEPS, vy * WARNING_STEPS)
    margins = NEAR * config.scale, rows * config.scale
    is_slow = hypot(player.vx, vy) < config.run.fast_threshold
    beside = signs.within(here.padded(*margins)) if is_slow else []
    ahead = [
        each for each in signs.within(here.joined(soon).padded(*margins)) if each.id not in read
    ]
    near = (each for each in (*beside, *ahead) if not world.is_removed(each))
    return min(
        (each for each in near if config.world.top_down or not _is_on_another_floor(each, world)),
        key=lambda s: abs(s.box.feet[0] - player.x) + abs(s.box.bottom - player.y),
        default=None,
    )


def _is_on_another_floor(sign: Entity, world: World) -> bool:
    """Whether the lower of the sign and the player has a roof beneath the other's height."""
    (top, _), (y, x) = sorted((sign.box.feet[::-1], (world.player.y, world.player.x)))
    rise = y - top - world.stage.config.body.height
    return rise > 0 and bool(cast(world.stage.terrain.near(x, y, rise).walls, x, y, 0, -1, rise))


class Signs:
    def __init__(self, stage: Stage, sources: Mapping[int, Source]) -> None:
        signs = stage.entities.values()
        self.worded = [each for each in signs if words_of(each)]
        self._index = SpatialHash((each.box, each) for each in self.worded)
        self._sources = sources
        self.reset()

    def reset(self) -> None:
        self.showing: Entity | None = None
        self._steps_shown = self._steps_left = 0
        self._area: Rect | None = None
        self._read: set[int] = set()

    def update(self, world: World) -> None:
        self._steps_shown += 1
        self._steps_left -= 1
        if self.showing and world.is_removed(self.showing):
            self._steps_left = min(self._steps_left, FADE_STEPS)
        near = None if world.finished else sign_in_reach(world, self._index, self._read)
        if near and near is not self.showing:
            if self.showing and self._steps_shown >= MIN_STEPS:
                self._read.add(self.showing.id)
            self.showing, self._steps_shown = near, 0
            self._area = None
            self._steps_left = MIN_STEPS + STEPS_PER_LETTER * min(len(words_of(near)), 60)
        elif near:
            self._steps_left = max(self._steps_left, LINGER_STEPS)
        elif self.showing and self._steps_left <= 0:
            self._read.add(self.showing.id)
            self.showing = None

    def draw(
        self,
        onto: Surface,
        view: Viewpoint,
        labels: KeyLabels = DEFAULT_LABELS,
        taken: Sequence[Rect] = (),
    ) -> list[Rect]:
        """At the top of the screen, or wherever it covers nothing `taken`. Returns its area."""
        if self.showing is None:
            return []
        picture = bubble(words_of(self.showing), labels)
        self._area = clearest(spots_for_words(*picture.size), taken, self._area)
        presence = min(FADE_STEPS, self._steps_shown + 1, self._steps_left)
        picture.set_alpha(255 * presence // FADE_STEPS)
        onto.blit(picture, self._area.move(0, -2 * (FADE_STEPS - presence)))
        x, y = view.to_screen(*self.showing.box.feet)
        pointer = x, y - 66 + self._steps_shown // 16 % 2 * 4
        has_room = not any(area.collidepoint(pointer) for area in (*taken, self._area))
        if has_room and is_visible(self._sources[self.showing.id]):
            sprites.draw(onto, "pointer", pointer)
        return [self._area]
