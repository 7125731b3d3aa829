import wave
from array import array
from types import SimpleNamespace

import pytest
from pygame import mixer

from assets.synth.band import chord_at, melody_notes
from assets.synth.campaign import CAMPAIGN_TUNES
from assets.synth.tunes import TUNES
from game.art.skin import layer_of
from game.audio.sound import Sound, recordings
from game.sim.world import all_events
from tests.view.parade import Show

OTHER_SOUNDS = ("shot", "menu_move", "menu_choose", "menu_back", "record")


@pytest.fixture(autouse=True)
def closed_mixer():
    mixer.quit()
    yield
    mixer.quit()


@pytest.mark.parametrize("name", [*all_events(), *OTHER_SOUNDS])
def test_every_event_has_a_sound_that_neither_clips_nor_clicks(name):
    with wave.open(str(recordings("effects")[name])) as file:
        samples = array("h", file.readframes(file.getnframes()))
    assert 3000 < max(map(abs, samples)) < 20000
    assert max(abs(samples[0]), abs(samples[-1])) < 100


@pytest.mark.parametrize("name", TUNES | CAMPAIGN_TUNES)
def test_every_tune_lasts_exactly_its_bars_and_joins_up(name):
    tune = (TUNES | CAMPAIGN_TUNES)[name]
    bars = [len(section.chords.split()) for section in tune.sections]
    for section, count in zip(tune.sections, bars, strict=True):
        assert list(melody_notes(section.melody, tune.bar))[-1].start // tune.bar == count - 1
    mixer.init(44100, -16, 2, allowedchanges=0)
    left = array("h", mixer.Sound(recordings("music")[name]).get_raw())[::2]
    assert len(left) / 44100 == pytest.approx(sum(bars) * tune.bar * 15 / tune.tempo, abs=0.001)
    assert abs(left[0] - left[-1]) < 1000


@pytest.mark.parametrize("name", CAMPAIGN_TUNES)
def test_a_layer_is_as_long_as_its_tune_to_the_sample(name):
    mixer.init(44100, -16, 2, allowedchanges=0)
    tune = recordings("music")[name]
    assert len(mixer.Sound(layer_of(tune)).get_raw()) == len(mixer.Sound(tune).get_raw())


@pytest.mark.parametrize("tune", CAMPAIGN_TUNES.values(), ids=CAMPAIGN_TUNES)
def test_a_campaign_tunes_hook_comes_within_eight_seconds_and_returns_at_its_height(tune):
    intro, hook, *_ = tune.sections
    assert len(intro.chords.split()) * tune.bar * 15 / tune.tempo < 8
    assert max(tune.sections, key=lambda section: min(section.volume)).melody == hook.melody


def test_no_two_campaign_tunes_share_a_rhythm_a_key_or_a_lead():
    def tonic(tune):
        return (chord_at(tune.sections[1], 0, 0)[0] + tune.transpose) % 12

    for trait in tonic, lambda tune: tune.sections[1].groove.drums, lambda tune: tune.lead:
        assert len(set(map(trait, CAMPAIGN_TUNES.values()))) == len(CAMPAIGN_TUNES)


def test_effects_and_music_play_and_an_unknown_tune_gets_the_default():
    sound = Sound()
    sound.play("goal")
    sound.music("no such tune")
    assert mixer.get_busy()
    assert mixer.music.get_busy()
    assert sound.tune.stem == "coast"
    sound.music(None)
    assert not mixer.music.get_busy()


def test_with_no_sound_card_everything_is_silent_and_harmless(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no such driver")
    sound = Sound()
    sound.set_volumes(0.5, 0.5)
    sound.music("title")
    sound.play("ring")
    sound.pause(True)
    assert not sound.audible


def test_a_cannon_is_heard_only_while_it_is_in_view():
    heard = []
    show = Show(sound=SimpleNamespace(play=heard.append))
    show.play(80)
    assert heard == ["shot", "shot"]  # its period is 40
    show.world.put_player(5000, 768)
    show.view.snap(show.world)
    show.play(80)
    assert heard == ["shot", "shot"]


def test_a_pause_turns_the_music_down_without_the_calls_that_can_hang(monkeypatch):
    monkeypatch.delattr("pygame.mixer.music.pause")
    monkeypatch.delattr("pygame.mixer.music.unpause")
    sound, volumes = Sound(), []
    sound.set_volumes(1, 0.5)
    for paused in (True, False):
        sound.pause(paused)
        volumes.append(mixer.music.get_volume())
    assert volumes == [0.125, 0.5]


def test_the_game_stops_an_effect_in_its_silent_tail_so_the_mixer_never_waits_for_the_gil():
    clock = SimpleNamespace(now=0.0)
    sound = Sound(lambda: clock.now)
    heard = mixer.Sound(recordings("effects")["goal"])
    sound.play("goal")
    effect = sound.effect("goal")
    assert effect.get_raw().rstrip(b"\0") == heard.get_raw().rstrip(b"\0")
    assert effect.get_length() > heard.get_length() + 0.3
    effect.play(loops=-1)  # so that only the game can end it, however slowly this test runs
    playing = []
    for clock.now in (heard.get_length(), heard.get_length() + 0.15):
        sound.step()
        playing.append(mixer.get_busy())
    assert playing == [True, False]
