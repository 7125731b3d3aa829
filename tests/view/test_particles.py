"""Each of these happenings must be seen, and not only listed."""

import pytest

from tests.view.parade import Show, open_ground, pixels


def particles_show(show):
    with_them = pixels(show.frame())
    show.view.effects.particles.clear()
    return pixels(show.frame()) != with_them


@pytest.mark.parametrize(
    "event", ["ring", "checkpoint", "bowl", "break", "boost", "spring", "hurt", "goal"]
)
def test_meeting_an_entity_throws_particles(event):
    show = Show()
    for events in show.steps(600, "right"):
        if event in events:
            break
        show.view.effects.particles.clear()
    assert event in events
    assert {each.sprite for each in show.view.effects.particles} - {"trail"}
    assert particles_show(show)


@pytest.mark.parametrize(
    ("run_up", "keys", "sprite"),
    [(5, "jump", "dust_small"), (90, "left", "dust"), (210, "right", "trail")],
)
def test_a_jump_a_skid_and_a_sprint_raise_dust_that_settles(tmp_path, run_up, keys, sprite):
    show = Show(open_ground(tmp_path))
    show.play(run_up, "right")
    show.play(3, keys)
    assert sprite in {each.sprite for each in show.view.effects.particles}
    assert particles_show(show)
    show.play(240)
    assert not show.view.effects.particles
