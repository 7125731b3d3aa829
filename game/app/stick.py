"""An analogue stick as four keys."""

import math
from dataclasses import dataclass

# Each is the least that presses a key, then the least that holds it. The gap stops a flicker.
SIDEWAYS_TILT = 14_000, 10_000  # of 32,767
# Up and down are moves of their own, so a thumb that sags while running must not press them.
UPRIGHT_TILT = 19_000, 14_000
UPRIGHT_DEGREES = 40, 33  # from the horizontal


@dataclass
class Stick:
    x: int = 0
    y: int = 0  # down is positive

    def directions(self, held: list[str]) -> list[str]:
        """The keys that are down now, given those that were."""
        sideways, upright = "right" if self.x > 0 else "left", "down" if self.y > 0 else "up"
        degrees = math.degrees(math.atan2(abs(self.y), abs(self.x)))
        pressed = []
        if abs(self.x) >= SIDEWAYS_TILT[sideways in held]:
            pressed.append(sideways)
        holding = upright in held
        if abs(self.y) >= UPRIGHT_TILT[holding] and degrees >= UPRIGHT_DEGREES[holding]:
            pressed.append(upright)
        return pressed
