"""The time, the medal, the carrots and a menu, beside the hero's victory."""

from pygame import Rect, Surface
from pygame.event import Event

from game.app.app import App, Scene
from game.app.scenes.level_scene import Exits, LevelScene
from game.app.scenes.menu import Item, Menu
from game.app.scenes.widgets import carrot_row, fitted, put, row
from game.art import sprites
from game.art.panels import panel
from game.art.sprites import picture
from game.art.text import clock_text, text
from game.loading.medals import medal_for, next_medal
from game.view.camera import HEIGHT, WIDTH
from game.view.ui.hud import split_text
from game.view.ui.layout import clearest

INPUT_DELAY_STEPS = 20  # a player who is still pressing jump must not skip the results
SLIDE_STEPS, MEDAL_STEP = 12, 24
CARD_WIDTH, MARGIN, PADDING, GAP = 460, 24, 24, 6


class Results(Scene):
    def __init__(self, app: App, play: LevelScene, exits: Exits) -> None:
        self._app, self._play, self._attempt = app, play, play.attempt
        attempt = play.attempt
        self._medals = {} if attempt.no_record_because else attempt.race.medals
        self.medal = medal_for(attempt.world.clock, self._medals)
        self._menu = Menu(app.sound, self._items(exits), 0, CARD_WIDTH, exits.to_levels)
        self._title = fitted(attempt.loaded.title, CARD_WIDTH - 2 * PADDING, 1, "blue")
        self._lines = [text(words, 1, colour) for words, colour in self.remarks()]
        self._lines[1:1] = self._carrots()
        self._lines += self._next_medal()
        card_height = 180 + sum(line.height + GAP for line in self._lines) + PADDING
        height = card_height + GAP + self._menu.box.height
        top = (HEIGHT - height) // 4 * 2
        self._sides = [
            Rect(left, top, CARD_WIDTH, height) for left in (WIDTH - CARD_WIDTH - MARGIN, MARGIN)
        ]
        self._area = clearest(self._sides, [play.hero_area()])
        self._age = self._slid = 0
        if attempt.new_record:
            app.sound.play("record")

    def _items(self, exits: Exits) -> list[Item]:
        items = []
        if exits.to_next:
            items.append(Item("Next level", exits.to_next))
        if exits.to_ending:
            items.append(Item("The end", exits.to_ending))
        items.append(Item("Try again", self._restart))
        route = self._attempt.race.route
        if route and not route.misses_goal and self._app.saves.settings.ghost:
            rival = "your best" if self._attempt.races_route else "the fastest"
            items.append(Item(f"Race {rival}", self._change_ghost))
        if not self._attempt.no_record_because:
            items.append(Item("Share", self._share))
        return [*items, Item("Levels", exits.to_levels)]

    def _share(self) -> None:
        self._app.share(self._attempt.recording(), self._attempt.world.clock)

    def _restart(self) -> None:
        self._app.controls.tap("restart")

    def _change_ghost(self) -> None:
        self._attempt.races_route = not self._attempt.races_route
        self._attempt.rival = None
        self._restart()

    def remarks(self) -> list[tuple[str, str]]:
        """Words and their colour."""
        attempt, world, best = self._attempt, self._attempt.world, self._attempt.best
        gain = f"  ({split_text(best.steps - world.clock)})" if best else ""
        if attempt.no_record_because:
            verdict = f"No record: {attempt.no_record_because}", "grey"
        elif best and not attempt.new_record:
            verdict = f"Best {clock_text(best.steps)}{gain}", "white"
        else:
            verdict = f"New record!{gain}", "green"
        rings = "" if world.rules.hurt.hearts and not world.rings else f"Rings {world.rings}    "
        remarks = [verdict, (f"{rings}Deaths {world.deaths}", "white")]
        remarks += filter(None, (each.verdict(world) for each in world.stage.entities.values()))
        if rival := attempt.rival:
            lead = rival.steps - world.clock
            words = f"To beat {clock_text(rival.steps)}  ({split_text(lead)})"
            remarks.append((words, "green" if lead > 0 else "red"))
        if attempt.race.medals_withheld and not attempt.no_record_because:
            remarks.append(("No medals with changed rules", "grey"))
        return remarks

    def _carrots(self) -> list[Surface]:
        """Those of earlier runs too, since each need be brought home only once."""
        world, earlier = self._attempt.world, self._attempt.earlier_carrots
        taken = [each in world.carrots or each in earlier for each in sorted(world.stage.carrots)]
        return [carrot_row(taken, gap=16)] if taken else []

    def _next_medal(self) -> list[Surface]:
        attempt = self._attempt
        best = min(attempt.world.clock, attempt.best.steps) if attempt.best else attempt.world.clock
        if medal := next_medal(best, self._medals):
            words = f"{medal.capitalize()} at {clock_text(self._medals[medal])}"
            return [
                row(text("Next:", 1, "blue"), picture(f"medal_{medal}"), text(words, 1, "gold"))
            ]
        return []

    def handle(self, event: Event, command: str | None) -> None:
        if not self._play.tools.handle(event, None) and self._age > INPUT_DELAY_STEPS:
            self._menu.handle(event, command)

    def step(self) -> None:
        self._age += 1
        self._slid += 1
        self._play.step()
        side = clearest(self._sides, [self._play.hero_area()], self._area)
        if side != self._area:
            self._area, self._slid = side, 0
        if not self._attempt.world.finished or self._play.tools.busy:
            self._app.scene = self._play  # not `show`, which would drop a key that is held

    def areas(self) -> list[Rect]:
        return [self._area, self._play.hero_area()]

    def draw(self, onto: Surface) -> None:
        self._play.draw_level(onto)
        outwards = 1 if self._area.x > MARGIN else -1
        area = self._area.move(outwards * 4 * max(0, SLIDE_STEPS - self._slid) ** 2, 0)
        self._menu.box.bottomleft = area.bottomleft
        self._menu.draw(onto)
        panel(onto, (area.x, area.y, area.width, self._menu.box.top - GAP - area.y))
        put(onto, text("FINISH!", 2, "gold"), center=(area.centerx, area.y + 46))
        put(onto, self._title, center=(area.centerx, area.y + 84))
        self._draw_time(onto, area.centerx, area.y + 138)
        y = area.y + 182
        for line in self._lines:
            y = put(onto, line, midtop=(area.centerx, y)).bottom + GAP

    def _draw_time(self, onto: Surface, x: int, y: int) -> None:
        time = fitted(clock_text(self._attempt.world.clock), CARD_WIDTH - 140, 3)
        left = put(onto, time, center=(x + 44 if self.medal else x, y)).left
        if self.medal and self._age >= MEDAL_STEP:
            since = self._age - MEDAL_STEP
            pixel = max(3, 6 - since // 2)  # it is stamped on
            sprites.draw(onto, f"medal_{self.medal}", (left - 48, y), pixel=pixel)
            if since % 60 < 24:
                sprites.draw(onto, "sparkle", (left - 30, y - 4), since % 60 // 4)
