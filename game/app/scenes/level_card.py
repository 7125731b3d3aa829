"""One level in the level select: its picture, name, best time, medal and carrots."""

from typing import NamedTuple

from pygame import Rect, Surface

from game.app.preview import PICTURE_SIZE
from game.app.scenes.widgets import carrot_row, fitted, put, shade
from game.view import panels
from game.view.colours import INK
from game.view.sprites import picture
from game.view.text import clock_text, text

BORDER = 12
CARD_HEIGHT, MAX_CARD_WIDTH = 212, PICTURE_SIZE[0] + 2 * BORDER


class LevelCard(NamedTuple):
    number: int
    title: str
    picture: Surface | None = None  # None until the level has loaded
    steps: int | None = None
    finished: bool = False  # perhaps with an assist, and so with no time
    medal: str | None = None
    carrots: tuple[bool, ...] = ()
    broken: bool = False

    def draw(self, onto: Surface, area: Rect, chosen: bool) -> None:
        onto.blit(panels.box("panel" if chosen else "bubble", *area.size), area)
        window = Rect(area.x + BORDER, area.y + BORDER, area.width - 2 * BORDER, PICTURE_SIZE[1])
        onto.fill(INK, window)
        if self.picture:
            middle = window.copy()
            middle.center = self.picture.get_rect().center
            onto.blit(self.picture, window, middle)
        else:
            put(
                onto,
                text("cannot be opened" if self.broken else "…", 1, "grey"),
                center=window.center,
            )
        if not chosen:
            onto.blit(shade(*window.size, 70), window)
        put(
            onto,
            text(str(self.number), 2, "gold" if chosen else "white"),
            topleft=window.move(6, 0).topleft,
        )
        if self.medal:
            put(onto, picture(f"medal_{self.medal}"), topright=(window.right - 6, window.top - 2))
        title = fitted(self.title, window.width - 4, 1, "gold" if chosen else "white")
        put(onto, title, midleft=(window.left + 4, window.bottom + 20))
        put(onto, self._time(), midleft=(window.left + 4, window.bottom + 52))
        if self.carrots:
            # They go beside the words if there is room, else on the picture.
            carrots = carrot_row(self.carrots, gap=0)
            roomy = title.width + carrots.width + 12 <= window.width
            bottom = window.bottom + 62 if roomy else window.bottom - 2
            put(onto, carrots, bottomright=(window.right - 2, bottom))

    def _time(self) -> Surface:
        if self.steps is not None:
            return text(clock_text(self.steps), 1, "blue")
        return text("finished", 1, "blue") if self.finished else text("-:--.--", 1, "grey")
