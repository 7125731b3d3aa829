"""An analogue stick as four keys."""

import math
from dataclasses import dataclass
from typing import NamedTuple


class Threshold(NamedTuple):
    """Hysteresis: it takes more to press a key than to keep it down, which stops a flicker."""

    press: int
    hold: int

    def is_met(self, amount: float, is_held: bool) -> bool:
        return amount >= (self.hold if is_held else self.press)


SIDEWAYS_TILT = Threshold(14_000, 10_000)  # of 32,767
# Up and down are moves of their own, so a thumb that sags while running must not press them.
UPRIGHT_TILT = Threshold(19_000, 14_000)
UPRIGHT_DEGREES = Threshold(40, 33)  # from the horizontal


@dataclass
class Stick:
    x: int = 0
    y: int = 0  # down is positive

    def directions(self, held: list[str]) -> list[str]:
        """The keys that are down now, given those that were."""
        sideways, upright = "right" if self.x > 0 else "left", "down" if self.y > 0 else "up"
        degrees = math.degrees(math.atan2(abs(self.y), abs(self.x)))
        pressed = []
        if SIDEWAYS_TILT.is_met(abs(self.x), sideways in held):
            pressed.append(sideways)
        holding = upright in held
        if UPRIGHT_TILT.is_met(abs(self.y), holding) and UPRIGHT_DEGREES.is_met(degrees, holding):
            pressed.append(upright)
        return pressed
