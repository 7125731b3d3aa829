"""The time, the medal and the menu over a finished level."""

from pygame import Rect, Surface
from pygame.event import Event

from game.app.app import App, Scene
from game.app.attempt import Attempt
from game.app.saves import rules_hash
from game.app.scenes.exits import Exits
from game.app.scenes.menu import Item, Menu, heading, put
from game.app.workshop.workshop import Workshop
from game.config.layers import resolve
from game.loading.catalogue import medal_for, medal_steps
from game.view.hud import split_text
from game.view.panels import panel
from game.view.sprites import picture
from game.view.text import clock_text, text

DEAF_STEPS = 20  # a player who is still pressing jump must not skip the results


class Results(Scene):
    def __init__(
        self, app: App, play: Scene, attempt: Attempt, exits: Exits, workshop: Workshop
    ) -> None:
        self._app, self._play, self._attempt, self._workshop = app, play, attempt, workshop
        items = [
            *([Item("Next level", exits.to_next)] if exits.to_next else []),
            Item("Try again", lambda: app.controls.tap("restart")),
            Item("Levels", exits.to_levels),
        ]
        self._menu = Menu(app.sound, items, 470, 300, exits.to_levels)
        self._age = 0
        loaded = attempt.loaded
        as_designed = rules_hash(loaded.config) == rules_hash(resolve(loaded.layers.map))
        self._medals = loaded.map.properties if as_designed and not attempt.spoiled_by else {}
        if attempt.beaten:
            app.sound.play("record")

    def handle(self, event: Event, command: str | None) -> None:
        if not self._workshop.handle(event, None) and self._age > DEAF_STEPS:
            self._menu.handle(event, command)

    def step(self) -> None:
        self._age += 1
        self._play.step()
        if not self._attempt.world.finished or self._workshop.busy:
            self._app.scene = self._play

    def _remarks(self) -> list[tuple[str, str]]:
        attempt, time = self._attempt, self._attempt.world.clock
        best, world = attempt.best, attempt.world
        if attempt.spoiled_by:
            first = f"No record after {attempt.spoiled_by}", "grey"
        elif best and not attempt.beaten:
            first = f"Best {clock_text(best.steps)}  ({split_text(best.steps - time)})", "white"
        else:
            gain = f"  ({split_text(best.steps - time)})" if best else ""
            first = f"New record!{gain}", "green"
        lines = [first, (f"Rings {world.rings}    Deaths {world.deaths}", "white")]
        missed = [(name, most) for name, most in medal_steps(self._medals).items() if time > most]
        return lines + [
            (f"{n.capitalize()} at {clock_text(most)}", "gold") for n, most in missed[-1:]
        ]

    def draw(self, onto: Surface) -> None:
        self._play.draw(onto)
        time, drop = self._attempt.world.clock, max(0, 12 - self._age) ** 2 * 3
        card = Rect(400, 130 - drop, 480, 326)
        heading(onto, "FINISH!", 88 - drop)
        panel(onto, card)
        put(onto, text(self._attempt.loaded.title[:28], 1, "blue"), center=(640, card.y + 44))
        medal = medal_for(time, self._medals)
        put(onto, text(clock_text(time), 3), center=(640 + 44 * bool(medal), card.y + 122))
        if medal:
            put(onto, picture(f"medal_{medal}"), center=(card.x + 84, card.y + 122))
        for number, (line, colour) in enumerate(self._remarks()):
            put(onto, text(line, 1, colour), center=(640, card.y + 204 + 38 * number))
        if not drop:
            self._menu.draw(onto)
