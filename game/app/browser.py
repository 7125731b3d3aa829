"""The game in a browser, where the page asks for each frame, shows it and keeps the saves.

The page's side is in tools/pack/web/page/.
"""

import errno
from collections.abc import Callable
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl

import pygame
from pygame import Surface, Window
from pygame.event import Event

from game.app.launch import Launch, Request
from game.app.pacing import RefreshPacer
from game.app.saves.format import SaveData
from game.app.saves.store import Saves
from game.app.sharing import level_named, link_to, run_in_link
from game.app.window import Screen
from game.audio.page_sound import PageSound
from game.audio.sound import Sound
from game.errors import SkidError
from game.loading.bindings import BUTTONS, Bindings, Control
from game.loading.game_folder import named_game
from game.loading.loader import Options
from game.replay import Inputs
from game.view.camera import HEIGHT, WIDTH

page: Any = import_module("skid_page")
js: Any = import_module("js")
JsError: type[Exception] = import_module("pyodide.ffi").JsException

NO_STORAGE = "This browser will not keep your progress, so it lasts only until you leave the page."
KEY = "skid:"  # and then a path. Other sites on the same host share the storage.
TOUCH_PAD = -1  # its id among the gamepads
PAD_BUTTONS = {name: button for button, name in BUTTONS.items()}
PAD_BUTTONS["pad start"] = pygame.CONTROLLER_BUTTON_START
DIRECTIONS = "left", "right", "up", "down"
CORNER_ACTIONS = "restart", "retry", "pause"  # their buttons are away from the thumbs


class PageScreen(Screen):
    """SDL's window only hears the keys and the mouse. Its renderer would be far slower."""

    def __init__(self) -> None:
        pygame.display.init()
        self.window = Window("Skid", (WIDTH, HEIGHT))
        self.frame = Surface((WIDTH, HEIGHT), depth=32)
        pygame.key.stop_text_input()

    def set_full(self, full: bool) -> None:
        if full != bool(js.document.fullscreenElement):
            page.setFull(full)

    def present(self) -> None:
        page.present(self.frame._pixels_address)


class PageSaves(Saves):
    """Each file is an entry of localStorage, which all tabs see and which needs no waiting."""

    def _read(self) -> SaveData | None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        try:
            for key in js.Object.keys(js.localStorage):
                path = Path(key.removeprefix(KEY))
                if key.startswith(KEY) and path.parent == self.path.parent:
                    path.write_text(js.localStorage.getItem(key), "utf-8", "replace")
        except JsError:
            self._tell(NO_STORAGE)
        return super()._read()

    def _store(self, path: Path, data: bytes) -> None:
        try:
            js.localStorage.setItem(f"{KEY}{path}", data.decode())
        except JsError:
            raise SkidError(NO_STORAGE) from None

    def _move(self, aside: Path) -> None:
        try:
            self._store(aside, self.path.read_bytes())
        except SkidError:
            raise OSError(errno.ENOSPC, "the browser's storage is full") from None
        js.localStorage.removeItem(f"{KEY}{self.path}")
        super()._move(aside)


class PageLaunch(Launch):
    """The page calls its public methods."""

    saves_class = PageSaves

    def __init__(self, request: Request, options: Options, tell: Callable[[str], None]) -> None:
        """A bad link leads to the title, with a message."""
        try:
            super().__init__(_as_linked(request, dict(parse_qsl(page.link))), options, tell)
        except SkidError as error:
            if not page.link:
                raise
            super().__init__(request, options, tell)
            self.say(str(error))
        self._saves.settings.full_screen = False  # a page may not start so
        self._pacer = RefreshPacer()
        self._bindings: Bindings = {}
        self._on_touch_pad: dict[str, Control] = {}

    def _screen_and_sound(self) -> tuple[Screen, Sound]:
        return PageScreen(), PageSound(page.speakers)

    def _send(self, run: Inputs, steps: int) -> None:
        page.share(link_to(run))

    def run(self) -> None:
        """Returns at once, since the page cannot go on until it does."""
        self.open().begin()
        page.start(self)

    def frame(self, seconds: float) -> bool:
        """Called at each refresh of the screen. False once the player has quit."""
        if steps := self._pacer.steps_due(seconds):
            self.app.frame(steps)
            if self._bindings is not self.app.controls.bindings:
                self._show_touch_buttons()
        if not self.app.running:
            self._saves.close()
        return self.app.running

    def _show_touch_buttons(self) -> None:
        """Each presses its action's button on a gamepad, or its key if it has no button."""
        self._bindings = self.app.controls.bindings
        for action, controls in {**self._bindings, "pause": ("pad start",)}.items():
            usable = [each for each in controls if each in PAD_BUTTONS or isinstance(each, int)]
            if usable:
                self._on_touch_pad[action] = min(usable, key=lambda each: isinstance(each, int))
        name_of = self.app.controls.name_of
        shown = (each for each in self._on_touch_pad.items() if each[0] not in DIRECTIONS)
        page.touchPad.show(
            [(action, name_of(control)) for action, control in shown], CORNER_ACTIONS
        )

    def touch(self, action: str, is_held: bool) -> None:
        control = self._on_touch_pad.get(action)
        if isinstance(control, str):
            kind = pygame.CONTROLLERBUTTONDOWN if is_held else pygame.CONTROLLERBUTTONUP
            pygame.event.post(Event(kind, instance_id=TOUCH_PAD, button=PAD_BUTTONS[control]))
        elif control:
            kind = pygame.KEYDOWN if is_held else pygame.KEYUP
            pygame.event.post(Event(kind, scancode=control, key=pygame.K_UNKNOWN, mod=0))

    def interrupt(self) -> None:
        """The page is hidden."""
        pygame.event.post(Event(pygame.WINDOWFOCUSLOST))

    def note_full_screen(self, full: bool) -> None:
        """The browser has the last word: Esc leaves full screen, and an iframe may forbid it."""
        self._saves.settings.full_screen = full

    def say(self, message: str) -> None:
        self._notices.say(message)


def _as_linked(request: Request, link: dict[str, str]) -> Request:
    """`link` is what follows the # of the page's address."""
    game = named_game(request.map_name or "")
    if not (game and link.keys() & {"level", "run"}):
        return request
    name = link.get("level", "")
    if not (level := level_named(game, name)):
        raise SkidError(f'This link is for a level "{name[:60]}", which this game does not have.')
    ghost = run_in_link(link["run"]) if "run" in link else None
    return replace(request, map_name=game.name_of(level), ghost=ghost)
