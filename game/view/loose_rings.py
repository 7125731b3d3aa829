"""The rings that a hit has scattered. They blink before they vanish."""

from collections.abc import Mapping

from game.view.brush import Brush
from game.view.own_entities import draw_centred
from game.view.skin.animation import Sheet

FADING_STEPS = 60


def draw_loose_rings(brush: Brush, own: Mapping[str, Sheet]) -> None:
    tuning = brush.world.stage.config.rings
    for motion, age in brush.world.loose_rings:
        if age < tuning.life_steps - FADING_STEPS or age // 4 % 2:
            centre = motion.x, motion.y - tuning.size / 2
            if "ring" in own:
                draw_centred(brush, own["ring"], centre, age)
            else:
                brush.sprite("ring", centre, age // 2)
