import pytest

from game.tools.playtest import prizes
from game.tools.playtest.prizes import unreached_prizes
from tests.drawn import entity
from tests.tools.playtest.planted import found, route_on

ROOM = [*[""] * 9, "      S     G", "#" * 13]


@pytest.mark.parametrize(("kind", "more"), [("carrot", {}), ("key", {"signal": "door"})])
def test_a_prize_is_unreached_only_above_the_height_of_a_jump(kind, more, monkeypatch):
    """The head reaches 153 px above the floor."""
    monkeypatch.setattr(prizes, "NEARBY_EFFORT", 5_000)  # plenty for one small room
    monkeypatch.setattr(prizes, "WIDE_EFFORT", 5_000)

    def findings(height):
        placed = entity(9, kind, 32, 320 - height - 32, 32, 32, **more)
        return found(unreached_prizes, route_on(ROOM, "120 right", entities=[placed]))

    assert not findings(140)
    (finding,) = findings(170)
    assert finding[:3] == ("unreached", 48, 150)
    assert f"the {kind} (object 9)" in finding.text


def test_a_carrot_behind_a_gate_is_reached_with_a_key_that_the_goal_does_not_need():
    carrot = entity(7, "carrot", 0, 288, 32, 32)
    gate = entity(8, "gate", 64, -320, 32, 640, signal="door")
    key = entity(9, "key", 256, 160, 32, 32, signal="door")
    assert not found(unreached_prizes, route_on(ROOM, "120 right", entities=[carrot, gate, key]))
