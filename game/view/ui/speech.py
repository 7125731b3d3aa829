"""The page of `world.say` that is being read."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game.art import skin
from game.art.text import wrap
from game.sim.world import World
from game.view.camera import Viewpoint
from game.view.ui.layout import HERO_MARGIN, clearest, hero_area, spots_for_words
from game.view.ui.sign_text import KeyLabels, boxed, spelt_out

WIDTHS = 760, 440  # the narrow one fits beside a tall speaker
MARGIN = 40


class SpeechBox:
    def __init__(self) -> None:
        self._area: Rect | None = None

    def draw(
        self, onto: Surface, view: Viewpoint, world: World, labels: KeyLabels, taken: Sequence[Rect]
    ) -> list[Rect]:
        """Clear of the hero and the speaker, and if it can be of what is `taken`."""
        if not (speech := world.player.speech):
            self._area = None
            return []
        actors = [hero_area(view, world)]
        if speaker := speech.speaker is not None and world.entity(speech.speaker):
            box = world.box_of(speaker)
            size = view.zoomed(box.width), view.zoomed(box.height)
            actors.append(Rect(view.to_screen(*box[:2]), size).inflate(HERO_MARGIN, HERO_MARGIN))
        words = spelt_out(speech.pages[speech.page], labels)
        prompt = _prompt(spelt_out("{up}", labels))
        for width in WIDTHS:
            page = _page(words, width)
            spots = spots_for_words(page.width, page.height + prompt.height // 2)
            if clear := [spot for spot in spots if spot.collidelist(actors) < 0]:
                break
        area = self._area = clearest(clear or spots, taken if clear else actors, self._area)
        onto.blit(page, area)
        if world.is_reading:
            bob = (world.steps - speech.shown_at) // 20 % 2 * 2
            onto.blit(prompt, prompt.get_rect(bottomright=(area.right - 16, area.bottom - bob)))
        return [area]


@skin.cached(8)
def _page(words: str, width: int) -> Surface:
    return boxed(wrap(words, width), 1, "panel", MARGIN)


@skin.cached(2)
def _prompt(key: str) -> Surface:
    return boxed([key], margin=12)
