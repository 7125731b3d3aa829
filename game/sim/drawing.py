"""What a kind or an ability may draw with. The view provides these, so rules need no pygame.

Places are map pixels. Sizes and speeds of particles are screen pixels. A colour is one of white,
grey, slate, gold, red, blue and green.
"""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import NamedTuple, Protocol

from game.sim.physics.geometry import Box, Point


class Canvas(Protocol):
    """Draws one entity in one frame."""

    box: Box  # where the entity is
    seen: Box  # the part of the map that is in view
    scale: float  # map pixels to one of a map with 32 px tiles
    tick: int  # counts steps, and goes on while a run waits to begin

    def plain(self) -> None:
        """The sprite that is named after its kind, or else a labelled box."""

    def sprite(
        self,
        name: str,
        at: Point,
        frame: int = 0,
        fit: Box | None = None,
        mirrored: bool = False,
        size: float = 1,
    ) -> None:
        """`frame` wraps round. It grows by whole steps to `fit` a box that has been enlarged."""

    def frames(self, name: str) -> int:
        """How many a sprite has."""

    def text(self, words: str, at: Point, colour: str = "white") -> None:
        """One line, with its bottom middle there. "{jump}" is the player's key."""

    def bubble(self, words: str, at: Point, leftwards: bool = False) -> None:
        """A line of speech whose tail is at this place, kept in view."""

    def fill(self) -> None:
        """The entity's whole outline, in its `fill_style`, with the sprite `KIND_fill`."""

    def nine_slice(
        self, name: str, box: Box, frame: int = 0, mirrored: bool = False, kept: int = 8
    ) -> None:
        """Fill a box with a sprite, keeping its corners and repeating what lies between them."""

    def tiles(self, name: str, box: Box, frame: int = 0, origin: Point | None = None) -> None:
        """Repeat a sprite over a box, from `origin` or else from the box's top left."""

    def clipped(self, box: Box) -> AbstractContextManager[None]:
        """Within a `with`, nothing shows outside the box."""

    def mark_if_unseen(self, name: str, box: Box) -> None:
        """If the box is out of view, draw a sprite at the nearest edge."""

    def speed_needed(self, needed: float, speed: float, at: Point) -> None:
        """A gauge with its middle there, which shows whether the speed is enough."""

    def steps_since(self, event: str) -> int | None:
        """Since the entity's latest event of this name, or None if there has been none."""


class Effects(Protocol):
    """What outlasts the step that starts it. None of it changes the game."""

    scale: float

    def add(
        self,
        sprite: str,
        at: Point,
        life: int,
        velocity: Point = (0, 0),
        *,
        spread: float = 0,
        count: int = 1,
        gravity: float = 0,
        drag: float = 1,
        mirrored: bool = False,
    ) -> None:
        """Particles that last `life` steps. `spread` is the most random speed that each gains."""

    def somewhere_in(self, box: Box) -> Point: ...

    def jolt(self, pixels: float) -> None:
        """Shake the screen."""

    def flash(self, colour: str = "white") -> None: ...

    def hit_stop(self, steps: int) -> None:
        """Hold the picture still for a moment. The game goes on."""

    def sound(self, name: str) -> None:
        """Play a sound that is no event."""


class Hud(Protocol):
    """The row along the top of the screen. Each call adds to its right."""

    def sprite(self, name: str) -> None: ...

    def text(self, words: str, colour: str = "white") -> None: ...

    def bar(self, share: float, colour: str = "gold") -> None: ...

    def speed_needed(self, needed: float, speed: float) -> None:
        """Mark the speedometer, and show there whether the speed is enough."""

    def lane(self, share: float, colour: str, runners: Sequence[tuple[str, float]]) -> None:
        """A long bar, with sprites at shares of the way along it."""


class Pose(NamedTuple):
    """The hero as he is drawn in this step."""

    age: int  # steps since the player's pose began
    covered: float  # screen pixels since then
    feet: Point
    velocity: Point  # in screen pixels, as particles move
    scale: float

    def beside(self, across: float, up: float) -> Point:
        """A place that is so many screen pixels from the feet."""
        return self.feet[0] + across * self.scale, self.feet[1] - up * self.scale


class Frame(NamedTuple):
    """Which picture of the hero to show."""

    tag: str
    number: float
    spins: bool = False  # it keeps facing the way that it first faced
    backwards: bool = False  # it looks away from where the player faces
    lies_flat: bool = False  # along a slope
