import string

import pytest
from pygame import Surface, mask

from game.art.colours import INK, RAMPS
from game.art.text import baked_glyphs, clock_text, text, wrap
from game.view.ui.covers import wipe
from tests.view.parade import pixels


def test_each_ascii_and_accented_character_has_a_shape_of_its_own():
    characters = (
        string.ascii_letters + string.digits + string.punctuation + "áàâãäåçéèêëíñóöøúüßÉÑÖłž"
    )
    assert set(characters) <= set(baked_glyphs())
    assert len({pixels(text(each)) for each in characters}) == len(characters)


@pytest.mark.parametrize("size", [1, 2])
def test_capitals_are_14_px_high_for_each_size(size):
    label = text("H", size)
    lit = mask.from_threshold(label, (255, 255, 255), (60, 60, 60, 255))
    assert lit.get_bounding_rects()[0].height == 14 * size


@pytest.mark.parametrize("character", ["Ж", "λ", "日", "😀", "\0", "\ud800"])
def test_a_character_that_the_font_lacks_does_not_vanish(character):
    assert text(character).get_bounding_rect().width > 0


def test_an_accent_typed_apart_joins_its_letter():
    assert pixels(text("e\u0301")) == pixels(text("é"))


def test_wrapping_keeps_every_letter_and_line_break_within_the_width():
    words = "Hold right to run.\n\nSupercalifragilisticexpialidocious <b>is</b> long"
    lines = wrap(words, 200)
    assert all(text(line).width <= 200 for line in lines)
    assert "".join(lines).replace(" ", "") == "".join(words.split())
    assert lines[:3] == ["Hold right to", "run.", ""]


@pytest.mark.parametrize(
    ("steps", "shown"), [(0, "0:00.00"), (1289, "0:21.48"), (3599, "0:59.98"), (36000, "10:00.00")]
)
def test_the_clock_reads_as_a_stopwatch(steps, shown):
    assert clock_text(steps) == shown


@pytest.mark.parametrize(
    ("progress", "colour"), [(0, RAMPS["blue"][0]), (1, INK), (2, RAMPS["blue"][0])]
)
def test_a_wipe_starts_and_ends_clear_and_covers_everything_between(progress, colour):
    frame = Surface((1280, 720), depth=32)
    frame.fill(RAMPS["blue"][0])
    wipe(frame, progress)
    assert mask.from_threshold(frame, colour, (1, 1, 1, 255)).count() == 1280 * 720
