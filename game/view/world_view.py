"""A world as it is seen and heard. Call `update` after each step, and `draw` for each frame."""

from collections.abc import Iterator, Sequence

from pygame import Rect, Surface

from game.art import skin, sprites
from game.audio.sound import Sound
from game.loading.loader import LoadedLevel
from game.sim.entities.entity import Entity
from game.sim.entities.inspection import overrides
from game.sim.physics.spatial_hash import SpatialHash
from game.sim.scatter import CAUGHT
from game.sim.world import World, all_events
from game.view.camera import Camera
from game.view.effects import Effects, show_player
from game.view.hero import Hero
from game.view.level_scenery import LevelScenery
from game.view.objects.brush import Brush, milliseconds
from game.view.objects.entities import EntityView
from game.view.scenery.background import BACKGROUNDS
from game.view.scenery.preloading import CutPreloader
from game.view.ui.hud import Hud, is_in_hud
from game.view.ui.sign_text import DEFAULT_LABELS, KeyLabels, bubble
from game.view.ui.signs import Signs, words_of
from game.view.ui.speech import SpeechBox

MAX_BARE_CUT = 128  # screen pixels that the camera may jump with no curtain


class WorldView:
    def __init__(self, loaded: LoadedLevel, sound: Sound | None = None, calm: bool = False) -> None:
        """`calm` turns shake, flashes and zoom off."""
        self.sound = sound
        start = World(loaded.stage)
        self.camera = Camera(start, zooms=not calm)
        self.effects = Effects(loaded.config.scale, calm)
        self.hud, self._speech = Hud(), SpeechBox()
        self.labels: KeyLabels = DEFAULT_LABELS
        self._event_steps: dict[tuple[int, str], int] = {}  # of the latest, by id and name
        self._ghost_step = -1
        self._idle_steps = 0
        self._show(loaded, None)
        self.snap(start)

    def _show(self, loaded: LoadedLevel, scenery: LevelScenery | None) -> None:
        self.loaded, self._typeface = loaded, skin.typeface()
        self.hero, self._ghost = Hero(loaded.stage), Hero(loaded.stage)
        self.signs = Signs(loaded.stage, loaded.contents.sources)
        self._entities = EntityView(loaded)
        entities = loaded.stage.entities.values()
        lively = [each for each in entities if overrides(type(each), Entity, "show_step")]
        self._watched = SpatialHash(
            (loaded.stage.extent_of(e) if e.has_own_place else e.box, e) for e in lively
        )
        self._always_watched = [each for each in lively if is_in_hud(each, loaded.stage)]
        self._scenery: LevelScenery = scenery or LevelScenery(loaded, self.camera.base_zoom)
        self._cuts = CutPreloader(loaded.stage, self._scenery)

    def adopt(self, loaded: LoadedLevel, world: World) -> None:
        """Go on with a changed map or changed constants, keeping whatever is still valid."""
        rescaled = loaded.config.scale != self.loaded.config.scale
        if rescaled or loaded.config.world != self.loaded.config.world:
            self.camera = Camera(world, self.camera.zooms)
            self.effects = Effects(loaded.config.scale, self.effects.calm)
        same_picture = loaded.contents is self.loaded.contents and not rescaled
        earlier = self._scenery
        self._show(loaded, earlier if same_picture else None)
        self._scenery.inherit(earlier)
        self.hero.follow(world, ())

    def preparations(self, onto: Surface, world: World) -> Iterator[object]:
        """Piece by piece, the work that would otherwise fall in the frame that first needs it.

        It scribbles on the frame, since SDL encodes a picture for the surface that it is drawn on.
        """
        if self.sound:
            yield from map(self.sound.effect, all_events())
        yield from self._entities.warm_cache(onto, world, self.camera.base_zoom)
        yield from (bubble(words_of(sign), self.labels) for sign in self.signs.worded)
        yield from self._scenery.preparations(self.camera, onto.size)
        yield from self.hud.preparations()
        # Last, since time may run out: all of these take long, but no frame needs many new ones.
        yield from (sprites.anchored(name) for name in skin.strips() if name not in BACKGROUNDS)

    def snap(self, world: World) -> None:
        """The world has jumped: put the camera on it, and forget what was going on."""
        self.camera.snap(world)
        for part in (self.effects, self.hero, self.signs, self.hud):
            part.reset()
        self._event_steps.clear()
        self.hero.follow(world, ())

    def update(self, world: World, events: Sequence[str]) -> None:
        self.effects.begin_step()
        if "respawn" in events or "restart" in events:
            self.snap(world)
            self.effects.open_curtain()
        elif world.warped:
            self._cut_to(world)
        self.hero.follow(world, events)
        self._show_step(world)
        self.effects.step()
        show_player(self.effects, world, events, self.hero.sink)
        self.camera.follow(world, self.effects.shake)
        self.signs.update(world)
        self.hud.update(CAUGHT in events)
        if self.sound:
            for name in dict.fromkeys([*events, *self.effects.sounds]):
                self.sound.play(name)

    def _cut_to(self, world: World) -> None:
        """After a teleport. Scenery that is new to the view would take too long to bake at once."""
        before = self.camera.area()
        self.camera.snap(world)
        moved = max(abs(now - was) for now, was in zip(self.camera.area(), before, strict=True))
        if moved * self.camera.zoom > MAX_BARE_CUT:
            self.effects.open_curtain()

    def idle(self, world: World) -> None:
        """In place of `update` while the world stands still, so that its picture stays alive."""
        self._idle_steps += 1
        self.effects.begin_step()
        self.hero.follow(world, ())
        self.effects.step()
        self.signs.update(world)

    def show_split(self, steps_ahead: int) -> None:
        """Briefly show the time gained on the ghost, or lost if it is negative."""
        self.hud.show_split(steps_ahead)

    def draw(
        self,
        onto: Surface,
        world: World,
        ghost: World | None = None,
        hud: bool = True,
        signs: bool = True,
    ) -> None:
        if self._typeface is not skin.typeface():  # text objects are baked into scenery
            self._show(self.loaded, None)
        effects, camera = self.effects, self.camera
        if effects.still:
            onto.blit(effects.still)
        else:
            self._draw_level(onto, world, ghost)
            if effects.still_steps_left:
                effects.still = onto.copy()
        if signs:
            self.draw_words(onto, world)
        if hud:
            with sprites.standing_in(self._entities.tiles_by_kind()):
                self.hud.draw(onto, world, self.loaded.game.hud if self.loaded.game else None)
        self._entities.paint_ahead()
        if not self._scenery.bake_ahead(camera, onto.size, world.player):
            self._cuts.preload_one(world, camera.area())

    def _draw_level(self, onto: Surface, world: World, ghost: World | None) -> None:
        camera, scenery, time = self.camera, self._scenery, milliseconds(world, self._idle_steps)
        onto.set_clip(self.effects.uncovered(onto, world))
        scenery.draw_behind(onto, camera, time)
        brush = Brush(onto, camera, world, self._event_steps, self._idle_steps, self.labels)
        self._entities.draw(brush, self.effects.calm)
        if ghost:
            self._draw_ghost(onto, ghost)
        self.effects.draw_particles(onto, camera)
        if not world.player.dead:
            self.hero.draw(onto, camera, world)
        self._entities.draw_in_front(brush)
        scenery.draw_in_front(onto, camera, time)
        if world.player.dead:  # the fall is in front of everything
            self.hero.draw(onto, camera, world)
        onto.set_clip(None)
        self.effects.draw_cover(onto, world)

    def draw_words(self, onto: Surface, world: World, taken: Sequence[Rect] = ()) -> list[Rect]:
        """What is being said, or else a sign, clear of what is `taken`. Returns its area."""
        said = self._speech.draw(onto, self.camera, world, self.labels, taken)
        return said or self.signs.draw(onto, self.camera, self.labels, taken)

    def _draw_ghost(self, onto: Surface, ghost: World) -> None:
        if ghost.steps != self._ghost_step:
            self._ghost_step = ghost.steps
            self._ghost.follow(ghost, ghost.events)
        if not ghost.player.dead:
            self._ghost.draw(onto, self.camera, ghost, ghost=True)

    def _show_step(self, world: World) -> None:
        """Let entities and abilities make their effects."""
        effects, seen = self.effects, self.camera.area()
        for event in world.events:
            if entity := event.entity:
                self._event_steps[entity.id, event.name] = world.steps
                effects.stand_ins = self._entities.particles(entity)
                entity.show_event(effects, world, event)
        effects.stand_ins = {}
        strays = (
            *(each.entity for each in world.strays.filed.values()),
            *world.spawned.by_id.values(),
        )
        in_view = (each for each in strays if world.box_of(each).overlaps(seen))
        for entity in dict.fromkeys((*self._watched.within(seen), *self._always_watched, *in_view)):
            if not world.is_removed(entity):
                entity.show_step(effects, world)
        pose = self.hero.moment(world)
        for ability in world.abilities.all:
            ability.show_step(effects, world, pose)
