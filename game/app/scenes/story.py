"""An opening or an ending: a few pictures, each with a few words."""

from collections.abc import Callable, Sequence
from functools import lru_cache

import pygame
from pygame import Rect, Surface, transform
from pygame.event import Event

from game.app.app import App, Scene
from game.app.scenes.widgets import put
from game.art.colours import INK
from game.art.text import text, text_width, wrap
from game.loading.game_file import StorySlide
from game.view.camera import HEIGHT, WIDTH
from game.view.ui.covers import tint
from game.view.ui.story_pictures import slide_frames

PICTURE, CAPTION = Rect(0, 56, WIDTH, 512), Rect(40, 568, WIDTH - 80, HEIGHT - 568)
MIN_STEPS, STEPS_PER_LETTER, FADE_STEPS = 70, 2, 8
FRAME_STEPS, INPUT_DELAY_STEPS = 7, 30
ANY_KEY = pygame.KEYDOWN, pygame.CONTROLLERBUTTONDOWN, pygame.MOUSEBUTTONDOWN


def duration(slide: StorySlide, is_ending: bool = False) -> int:
    """In steps: long enough to read its words."""
    return (MIN_STEPS + STEPS_PER_LETTER * len(slide.text)) * (2 if is_ending else 1)


class Story(Scene):
    is_menu = False

    def __init__(
        self, app: App, slides: Sequence[StorySlide], done: Callable[[], None], is_ending: bool
    ) -> None:
        """Any key skips an opening. An ending has been earned, so a key only turns its page."""
        self._is_ending = is_ending
        self._app, self._slides, self._done = app, slides, done
        self._pictures = [slide_frames(each) for each in slides]
        self.page = self._age = 0

    @property
    def _duration(self) -> int:
        return duration(self._slides[self.page], self._is_ending)

    def handle(self, event: Event, command: str | None) -> None:
        if event.type in ANY_KEY and not self._is_ending:
            self._done()
        elif event.type in ANY_KEY and self._age > INPUT_DELAY_STEPS:
            self._turn_page()

    def step(self) -> None:
        self._age += 1
        if self._age == self._duration and not self._app.leaving:
            self._turn_page()

    def _turn_page(self) -> None:
        if self.page + 1 < len(self._slides):
            self.page, self._age = self.page + 1, 0
        else:
            self._done()

    def areas(self) -> list[Rect]:
        return [CAPTION]

    def draw(self, onto: Surface) -> None:
        onto.fill(INK)
        if frames := self._pictures[self.page]:
            put(
                onto, _fitted(frames[self._age // FRAME_STEPS % len(frames)]), center=PICTURE.center
            )
        self._draw_words(onto, CAPTION if frames else onto.get_rect())
        fading_in = FADE_STEPS - self._age if self.page else 0
        is_last = self.page + 1 == len(self._slides)
        fading_out = 0 if is_last else self._age - self._duration + FADE_STEPS
        if (darkness := max(fading_in, fading_out)) > 0:
            tint(onto, INK, 255 * darkness // FADE_STEPS)
        if not self._is_ending:
            put(onto, text("Any key skips", 1, "grey"), topright=(WIDTH - 16, 14))

    def _draw_words(self, onto: Surface, area: Rect) -> None:
        """They are typed out, a letter a step."""
        words = self._slides[self.page].text
        size = 2 if len(wrap(words, CAPTION.width, 2)) <= 2 else 1
        lines, letters = wrap(words, CAPTION.width, size)[:4], self._age
        top = area.centery - 14 * size * len(lines)
        for number, line in enumerate(lines):
            if letters > 0:
                left = (WIDTH - text_width(line, size)) // 4 * 2
                onto.blit(text(line[:letters], size), (left, top + 28 * size * number))
            letters -= len(line)


@lru_cache(maxsize=4)
def _fitted(picture: Surface) -> Surface:
    """A small picture is pixel art, and grows by whole steps. A large one shrinks smoothly."""
    fit = min(PICTURE.width / picture.width, PICTURE.height / picture.height)
    if fit >= 1:
        return transform.scale_by(picture, int(fit))
    size = max(1, round(picture.width * fit)), max(1, round(picture.height * fit))
    return transform.smoothscale(picture, size)
