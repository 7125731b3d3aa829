import ctypes
from pathlib import Path

import pygame
import pytest
from pygame.event import Event

from game.app.input.controls import Controls
from game.app.saves.settings import Settings
from tests.games import write_game


@pytest.fixture
def controls():
    pygame.display.init()
    return Controls(Settings())


def down(controls, code, key=0):
    controls.handle(Event(pygame.KEYDOWN, scancode=code, key=key))


def up(controls, code):
    controls.handle(Event(pygame.KEYUP, scancode=code))


def taken(controls, steps):
    return [" ".join(controls.take().words()) for _ in range(steps)]


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("LEFT A", "left"),
        ("RIGHT D", "right"),
        ("DOWN S", "down"),
        ("UP W", "up jump"),
        ("SPACE", "jump"),
        ("LSHIFT RSHIFT C", "walk"),
        ("R", "restart"),
    ],
)
def test_keys_go_by_their_place_and_not_their_letter(controls, keys, words):
    for code in (getattr(pygame, f"KSCAN_{name}") for name in keys.split()):
        down(controls, code, pygame.K_z)
        assert taken(controls, 2) == [words, words]
        up(controls, code)
        assert taken(controls, 1) == [""]


def test_a_tap_shorter_than_a_frame_counts(controls):
    down(controls, pygame.KSCAN_SPACE)
    up(controls, pygame.KSCAN_SPACE)
    assert taken(controls, 2) == ["jump", ""]


def test_a_release_shorter_than_a_frame_counts_too(controls):
    down(controls, pygame.KSCAN_SPACE)
    controls.take()
    up(controls, pygame.KSCAN_SPACE)
    down(controls, pygame.KSCAN_SPACE)
    assert taken(controls, 3) == ["", "jump", "jump"]


def test_space_is_a_new_jump_while_up_is_held_as_on_a_ladder(controls):
    down(controls, pygame.KSCAN_UP)
    controls.take()
    down(controls, pygame.KSCAN_SPACE)
    assert taken(controls, 3) == ["up", "up jump", "up jump"]


def test_letting_go_of_one_of_two_keys_leaves_the_other_held(controls):
    down(controls, pygame.KSCAN_D)
    down(controls, pygame.KSCAN_RIGHT)
    up(controls, pygame.KSCAN_D)
    assert taken(controls, 2) == ["right", "right"]


@pytest.fixture
def sdl(monkeypatch):
    """The library that pygame has loaded, for its virtual gamepad."""
    maps = Path("/proc/self/maps")
    if not maps.exists():
        pytest.skip("finds SDL through Linux's /proc")
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    line = next(line for line in maps.read_text().splitlines() if "libSDL2-" in line)
    library = ctypes.CDLL(line.split(maxsplit=5)[-1])
    library.SDL_JoystickFromInstanceID.restype = ctypes.c_void_p
    return library


def test_a_gamepad_plugged_in_later_works_the_menus_and_plays_and_its_loss_pauses(start, sdl):
    game = start(str(write_game()))
    index = sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0)
    game.run(1)
    pad = ctypes.c_void_p(
        sdl.SDL_JoystickFromInstanceID(sdl.SDL_JoystickGetDeviceInstanceID(index))
    )

    def push(button):
        for state in (1, 0):
            sdl.SDL_JoystickSetVirtualButton(
                pad, getattr(pygame, f"CONTROLLER_BUTTON_{button}"), state
            )
            game.run(2)

    for button in ("DPAD_DOWN", "DPAD_DOWN", "DPAD_DOWN", "A"):
        push(button)
    assert game.scene == "OptionsScene"
    for button in ("B", "DPAD_UP", "DPAD_UP", "DPAD_UP", "A"):
        push(button)
    game.run(20)
    sdl.SDL_JoystickSetVirtualAxis(pad, 0, 30_000)
    game.run(10)
    push("A")
    assert (game.world.player.vx, game.world.player.on_ground) == (1.4, False)
    sdl.SDL_JoystickDetachVirtual(index)
    game.run(1)
    assert (game.scene, game.app.controls.take().words()) == ("Pause", [])


def tilt(controls, degrees, reach=32_767):
    x, y = pygame.Vector2(reach, 0).rotate(degrees)
    for axis, value in enumerate((x, y)):
        controls.handle(Event(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=axis, value=value))


@pytest.mark.parametrize(
    ("degrees", "words"),
    [(26, "right"), (35, "right"), (-35, "right"), (154, "left"), (45, "right down"), (80, "down")],
)
def test_a_stick_presses_down_or_up_only_when_that_is_meant(controls, degrees, words):
    tilt(controls, degrees)
    assert taken(controls, 2) == [words, words]
    tilt(controls, 0, reach=0)  # one axis returns before the other
    assert taken(controls, 1) == [""]
