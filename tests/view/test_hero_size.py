import pytest

from tests.view.parade import Show


@pytest.mark.parametrize(("height", "pixel"), [(22, 1), (30, 2), (44, 2), (52, 2), (66, 3)])
def test_the_heros_art_is_halved_only_for_a_body_half_as_high(height, pixel):
    assert Show(settings={"body.height": height}).view.hero.pixel == pixel
