"""Where a designer's tools attach to a level that is being played."""

from collections.abc import Callable

from pygame import Rect, Surface
from pygame.event import Event

from game.app.app import App
from game.app.attempt import Attempt
from game.app.input.recording import Recording
from game.sim.world import World
from game.view.world_view import WorldView


class NoTools:
    """Every hook, doing nothing. The workshop overrides them; a packed game plays with this."""

    keys_help: tuple[str, ...] = ()  # for the options
    panel_open = False

    def __init__(
        self, app: App, attempt: Attempt, view: WorldView, recording: Recording | None
    ) -> None:
        self._app, self._attempt, self._view, self._recording = app, attempt, view, recording

    @property
    def watched(self) -> World | None:
        """A world to show in place of the player's."""
        return None

    @property
    def busy(self) -> bool:
        """Whether the results must wait."""
        return False

    def handle(self, event: Event, command: str | None) -> bool:
        """True if the event is used up."""
        return False

    def step(self) -> float:
        """Returns how many steps the player's world is to take."""
        return 1

    def before_world_step(self) -> None:
        """Called before each of those steps."""

    def poll(self) -> None:
        """Called in place of `step` while the game is paused."""

    def areas(self) -> list[Rect]:
        """The parts of the screen that `draw` fills with words."""
        return []

    def draw_overlay(self, onto: Surface) -> None:
        """Marks on the level's picture, beneath any words."""

    def draw(self, onto: Surface, paused: bool = False) -> None:
        """Words and controls."""

    def close(self) -> None:
        """Called when the level is left."""


ToolsFactory = Callable[[App, Attempt, WorldView, Recording | None], NoTools]
