"""Small levels that each need one thing, with a twin that cannot be finished."""

import math
from collections.abc import Callable

from tests.tools.sketching import Sketch


def corridor(length, preset=None):
    return Sketch(length, 6, preset).fill(0, 0, length).fill(0, 5, length).goal(length - 2, 1)


def key_behind_the_start(possible):
    sketch = corridor(90).start(60, 1).put("gate", 80, 1, 1, 4, signal="door")
    return sketch.put("key", 2, 1, signal="door" if possible else "another")


def three_keys_in_order(possible):
    """Each key lies behind the gate of the one before. The twin's first lies behind its own."""
    sketch = corridor(100).start(50, 1).put("key", 60 if possible else 32, 1, signal="a")
    sketch.put("gate", 35, 1, 1, 4, signal="a").put("key", 28, 1, signal="b")
    sketch.put("gate", 70, 1, 1, 4, signal="b").put("key", 78, 1, signal="c")
    sketch.put("gate", 15, 1, 1, 4, signal="c").put("switch", 3, 1, signal="d", steps=0)
    return sketch.put("gate", 90, 1, 1, 4, signal="d")


def timed_gate(possible):
    """From a standstill at the switch it takes 150 steps, so this needs a run-up."""
    sketch = corridor(90).start(45, 1).put("gate", 80, 1, 1, 4, signal="door")
    return sketch.put("switch", 42, 1, signal="door", steps=100 if possible else 30)


def teleport(possible):
    sketch = corridor(60).start(30, 1).fill(40, 1, 3, 4)
    return sketch.put("teleport", 2, 1, path=[(46 if possible else 36, 1)])


def ladder(possible):
    sketch = Sketch(30, 24).fill(0, 0, 30).start(20, 1).fill(6, 18, 24).goal(28, 19)
    return sketch.put("ladder", 5, 1, 1, 18 if possible else 8)


def swim(possible):
    """Down under a wall, and up a well too deep to jump out of."""
    sketch = Sketch(40, 24).fill(0, 0, 40, 16).carve(8, 1, 22, 15).fill(16, 4, 4, 20)
    return sketch.start(2, 16).goal(37, 16).put("water", 8, 1, 22, 15 if possible else 6)


def loop(possible):
    """The goal hangs at the top of the loop. The twin has no track."""
    sketch = Sketch(90, 20).fill(0, 0, 90).start(58, 1).put("goal", 69.5, 9.5)
    turns = (math.tau * part / 24 for part in range(25))
    circle = [(round(70 + 5 * math.sin(a), 3), round(6 - 5 * math.cos(a), 3)) for a in turns]
    track = [(62, 1), *circle, (78, 1)]
    return sketch.put("track", 62, 1, 16, 10, track) if possible else sketch


def flip(possible):
    """A plank has no wall to kick from."""
    sketch = Sketch(70, 20, "stunts" if possible else None).fill(0, 0, 70).start(50, 1)
    return sketch.plank(46, 9, 10).goal(50, 10)


def shaft_of_kicks(possible):
    """The twin has one wall only."""
    sketch = Sketch(16, 36, "stunts").fill(0, 0, 16).fill(11, 1, 5, 30).start(2, 1).goal(14, 31)
    return sketch.fill(6, 4, 1, 30) if possible else sketch


def slide(possible):
    sketch = corridor(50, "stunts").start(2, 1).fill(25, 2, 8, 3)
    return sketch if possible else sketch.fill(30, 1, letter="_")


PUZZLES: list[Callable[[bool], Sketch]] = [
    *(key_behind_the_start, three_keys_in_order, timed_gate, teleport, ladder),
    *(swim, loop, flip, shaft_of_kicks, slide),
]
