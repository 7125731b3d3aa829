"""Runs of the real simulation on bare ground. Each is the player's state, step by step."""

from collections.abc import Callable

from game.config.schema import STEPS_PER_SECOND, TILE, Config
from game.sim.keys import Input
from game.sim.level import Level
from game.sim.physics.geometry import Box, Outline
from game.sim.physics.shapes import Shape
from game.sim.player.state import Player
from game.sim.stage import Stage
from game.sim.world import World

LONGEST = 120 * STEPS_PER_SECOND  # what takes longer is said never to end
FAR = 1e8  # px
RIGHT, LEFT, LEAP = Input(right=True), Input(left=True), Input(right=True, jump=True)

Trial = list[Player]  # empty if it never ends


class Trials:
    def __init__(self, config: Config) -> None:
        self.config = config.changed({"world.scale": 1.0})
        self._flat = self.stage(Box(-FAR, 0, FAR, TILE).corners())

    def stage(self, *ground: Outline, start: float = 0, depth: float = 2 * TILE) -> Stage:
        shapes = tuple(map(Shape, ground))
        return Stage(Level(Box(-FAR, -FAR, FAR, depth), (start, 0), (), shapes), self.config)

    def play(
        self,
        speed: float,
        keys: list[Input],
        done: Callable[[Player], bool],
        needs: str = "",
        stage: Stage | None = None,
    ) -> Trial:
        """The last of the keys stay held. It counts only if the event that it `needs` happens."""
        world, trial, happened = World(stage or self._flat), Trial(), not needs
        world.player.vx = speed
        while len(trial) < LONGEST:
            happened |= needs in world.step(keys[min(len(trial), len(keys) - 1)])
            trial.append(world.player.copy())
            if done(world.player):
                return trial if happened else []
        return []

    def run_to(self, speed: float) -> Trial:
        if speed > self.config.run.top_speed:
            return []
        return self.play(0, [RIGHT], lambda player: player.vx >= speed - 1e-9)

    def jump(self, speed: float, held: bool = True) -> Trial:
        """With forward held. A tap is one step long."""
        if self.config.world.top_down or speed > self.config.run.top_speed:
            return []
        return self.play(speed, [LEAP] if held else [LEAP, RIGHT], lambda player: player.on_ground)

    def widest_gap(self, speed: float) -> float | None:
        """In tiles, with every assist used to the full."""
        if not (flight := self.jump(speed)):
            return None
        late = self.config.jump.coyote_steps
        crossed, missed = 0.0, flight[-1].x + self.config.body.width + 2 * TILE
        while missed < FAR / 4 and self._crosses(missed, speed, late):
            crossed, missed = missed, missed * 2
        while missed - crossed > 0.1:
            gap = (crossed + missed) / 2
            if any(self._crosses(gap, speed, delay) for delay in {0, late if speed else 0}):
                crossed = gap
            else:
                missed = gap
        return crossed / TILE

    def _crosses(self, gap: float, speed: float, delay: int) -> bool:
        banks = Box(-FAR, 0, 0, TILE * 8), Box(gap, 0, FAR, TILE * 8)
        world = World(
            self.stage(*map(Box.corners, banks), start=self.config.body.width / 2 - 0.001)
        )
        player = world.player
        player.vx = speed
        for step in range(LONGEST):
            world.step(LEAP if step >= delay else RIGHT)
            if player.on_ground or player.dead:
                break
        return player.on_ground
