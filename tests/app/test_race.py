"""The results of a race against the Tortoise."""

import pytest

from tests.sim.test_rival import race


@pytest.mark.parametrize(("bronze", "winner"), [(30, "You beat"), (5, "The Tortoise won")])
def test_the_results_say_who_won_and_the_winner_has_the_medal(start, tmp_path, bronze, winner):
    game = start(race(tmp_path, bronze=bronze).name)
    game.hold("right", 900)
    assert any(words.startswith(winner) for words, _ in game.app.scene.remarks())
    assert game.app.scene.medal == ("bronze" if bronze == 30 else None)
