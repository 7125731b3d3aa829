"""What the pause menu and the results need of the level that lies behind them."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import NamedTuple

from pygame import Rect, Surface

from game.app.app import Scene
from game.app.attempt import Attempt
from game.app.campaign import FullRun
from game.app.scenes.play_tools import NoTools


class Exits(NamedTuple):
    """The ways out of a level. `Flow` says where each one leads."""

    to_levels: Callable[[], None]
    to_next: Callable[[], None] | None
    to_ending: Callable[[], None] | None


class LevelScene(Scene, ABC):
    attempt: Attempt
    tools: NoTools
    full_run: FullRun | None

    @abstractmethod
    def continue_run(self) -> None:
        """Change to the run that was left unfinished."""

    @abstractmethod
    def hero_area(self) -> Rect:
        """On the screen, which a menu must leave clear."""

    @abstractmethod
    def draw_level(self, onto: Surface, hud: bool = False) -> None:
        """With no words but the HUD's, as it is seen behind a menu."""
