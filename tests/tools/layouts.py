"""Twenty layouts of the kinds that designers make. Each can be finished."""

from collections.abc import Callable

from tests.tools.sketching import Sketch


def stepping_stones():
    sketch = Sketch(90, 14).fill(0, 0, 5, 3).start(1, 3).fill(82, 0, 8, 3).goal(87, 3)
    for number in range(12):
        sketch.fill(9 + 6 * number, 0, 2 - number % 2, 3 + number % 3)
    return sketch


def zigzag_up():
    sketch = Sketch(60, 50).fill(0, 0, 60).start(2, 1).goal(30, 43)
    for floor in range(1, 8):
        right = floor % 2
        sketch.fill(0 if right else 6, 6 * floor, 54).plank(56 if right else 0, 6 * floor - 3, 4)
    return sketch


def mine_of_cracked_walls():
    sketch = Sketch(70, 38).start(2, 31).goal(2, 1).fill(0, 0, 70).fill(0, 37, 70)
    for floor in range(1, 6):
        right = floor % 2
        sketch.fill(0 if right else 5, 6 * floor, 65)
        sketch.put("breakable", 45 if right else 24, 6 * floor + 1, 1, 6 if floor == 5 else 5)
    return sketch


def spiral():
    sketch = Sketch(61, 37).fill(0, 0, 61, 37).carve(1, 1, 59, 4).carve(55, 1, 5, 34)
    sketch.carve(1, 31, 59, 4).carve(1, 8, 5, 27).carve(1, 8, 50, 4).carve(46, 8, 5, 19)
    sketch.carve(12, 23, 39, 4).start(2, 1).goal(14, 23)
    for y in range(3, 31, 3):
        sketch.plank(55, y, 5)
    for y in range(10, 23, 3):
        sketch.plank(46, y, 5)
    return sketch


def ferries_over_spikes():
    sketch = Sketch(100, 12).fill(0, 0, 100).spikes(4, 1, 92).fill(0, 0, 4, 4).fill(96, 0, 4, 4)
    sketch.fill(0, 8, 100, 4).start(1, 4).goal(98, 4)
    for x, speed in ((5, 2), (35, 3), (65, 1.5)):
        sketch.put("platform", x, 3, 3, 0.5, [(x, 3), (x + 26, 3)], speed=speed)
    return sketch


def wheels():
    sketch = Sketch(50, 40).fill(0, 0, 6, 4).start(2, 4).fill(42, 0, 8, 26).goal(46, 26)
    for x, y, phase in ((10, 6, 0), (21, 14, 0.3), (33, 22, 0.7)):
        sketch.put("platform", x, y, 3, 0.5, radius_x=128, radius_y=128, phase=phase, one_way=True)
    return sketch


def spring_chain():
    sketch = Sketch(60, 50).fill(0, 0, 10).start(1, 1).fill(52, 36, 8).goal(56, 37)
    for x, y in ((8, 1), (17, 9), (9, 17), (20, 24), (32, 28), (44, 32)):
        sketch.fill(x, y - 1).put("spring", x, y)
    return sketch


def crushers():
    sketch = Sketch(70, 12).fill(0, 0, 70).fill(0, 5, 70, 7).start(1, 1).goal(68, 1)
    for number in range(7):
        x = 8 + 8 * number
        sketch.put("platform", x, 1, 4, 4, [(x, 1), (x, 5)], speed=2, phase=number * 0.37 % 1)
    return sketch


def gauntlet():
    sketch = Sketch(140, 9).fill(0, 0, 140).fill(0, 6, 140, 3).start(1, 1).goal(138, 1)
    for x in range(12, 130, 20):
        sketch.spikes(x, 1, 2).put("walker", x + 6, 1).fill(x + 14, 1)
        sketch.put("cannon", x + 13, 1, direction=180)
    return sketch


def dead_ends():
    """Four roads lead towards the goal, and only the one that sets off backwards arrives."""
    sketch = Sketch(160, 30).fill(0, 0, 160).start(60, 1).goal(157, 1).fill(150, 1, 2, 18)
    for y in (6, 12):
        sketch.fill(70, y, 80).plank(66, y - 3, 3).plank(66, y, 3)
    sketch.fill(6, 18, 146)
    for y in range(3, 19, 3):
        sketch.plank(1, y, 4)
    return sketch


def long_jump_from_a_loft():
    sketch = Sketch(130, 24).fill(0, 0, 70).start(66, 1).fill(5, 9, 62).fill(110, 0, 20, 8)
    return sketch.plank(0, 3, 4).plank(0, 6, 4).plank(0, 9, 4).goal(127, 8)


def crumbling_climb():
    sketch = Sketch(24, 44).fill(0, 0, 24).start(2, 1).fill(0, 39, 5).goal(1, 40)
    for number, x in enumerate((5, 10, 15, 20, 15, 10, 5, 10, 15, 20, 14, 8)):
        sketch.put("crumble", x, 3 + 3 * number, 2, 1)
    return sketch


def belts_against_the_run():
    sketch = Sketch(100, 14).fill(0, 0, 4, 3).start(1, 3).fill(92, 0, 8, 3).goal(97, 3)
    for number in range(8):
        sketch.put("conveyor", 6 + 11 * number, 2 + number % 2 * 2, 7, 1, speed=-3)
    return sketch


def hub_with_three_keys():
    sketch = Sketch(160, 44).fill(0, 0, 160, 14).start(80, 14).fill(90, 18, 70, 26).goal(157, 14)
    sketch.put("key", 2, 14, signal="a").spikes(30, 14, 3).fill(50, 14, 2, 2)
    sketch.carve(70, 2, 4, 12).carve(20, 2, 54, 4).put("key", 21, 2, signal="b")
    for y in (4, 7, 10, 13):
        sketch.plank(70, y, 4)
    for number in range(7):
        sketch.plank(84 - 6 * (number % 2), 16 + 3 * number, 4)
    sketch.fill(40, 36, 40).put("key", 42, 37, signal="c")
    for number, signal in enumerate("abc"):
        sketch.put("gate", 140 + 4 * number, 14, 1, 4, signal=signal)
    return sketch


def races_against_gates():
    sketch = Sketch(300, 10).fill(0, 0, 300).fill(0, 8, 300, 2).start(1, 1).goal(298, 1)
    for number in range(4):
        x, signal = 10 + 70 * number, f"gate {number}"
        sketch.put("switch", x, 1, signal=signal, steps=170).fill(x + 20, 1).spikes(x + 38, 1, 3)
        sketch.put("gate", x + 55, 1, 1, 7, signal=signal)
    return sketch


def rooms_joined_by_teleports():
    sketch = Sketch(124, 12).fill(0, 0, 124, 12)
    for room in range(4):
        sketch.carve(1 + 31 * room, 1, 28, 9).plank(12 + 31 * room, 3, 4)
    sketch.start(95, 1).put("teleport", 106, 4, path=[(34, 1)])
    sketch.put("teleport", 58, 1, path=[(26, 1)])
    return sketch.put("teleport", 13, 4, path=[(88, 1)]).goal(64, 1)


def tower_of_shafts():
    sketch = Sketch(40, 70, "stunts").fill(0, 0, 40, 70).carve(1, 1, 20, 3).start(2, 1)
    for x, y, width in ((17, 1, 4), (4, 17, 3), (28, 33, 5), (10, 49, 4)):
        sketch.carve(x, y, width, 19)
    sketch.carve(4, 17, 17, 3).carve(4, 33, 29, 3).carve(10, 49, 23, 3).carve(10, 65, 28, 3)
    return sketch.goal(36, 65)


def cliffs_to_flip_up():
    sketch = Sketch(260, 44, "stunts").fill(0, 0, 260).start(2, 1).goal(257, 28)
    return sketch.fill(60, 1, 200, 8).fill(130, 9, 130, 9).fill(210, 18, 50, 10)


def hill_of_low_roofs():
    sketch = Sketch(200, 50, "stunts").fill(0, 0, 10, 40).start(2, 40).goal(197, 4)
    for number in range(3):
        x, y = 10 + 60 * number, 40 - 12 * number
        sketch.hill(x, y, 12, -1).fill(x + 12, 0, 48, y - 12).fill(x + 25, y - 11, 14, 61 - y)
    return sketch.fill(190, 0, 10, 4)


def flooded_cellars():
    sketch = Sketch(90, 40, "stunts").fill(0, 0, 90, 40).carve(1, 20, 20, 4).start(2, 20)
    sketch.carve(16, 2, 5, 18).carve(16, 2, 50, 5).fill(32, 2, 2, 3).fill(46, 4, 2, 3)
    sketch.carve(61, 2, 5, 22).put("water", 16, 2, 50, 17).carve(61, 20, 26, 4)
    sketch.carve(76, 20, 12, 18).put("ladder", 77, 20, 1, 14).carve(30, 34, 50, 4)
    return sketch.fill(76, 33).goal(32, 34)


LAYOUTS: list[Callable[[], Sketch]] = [
    *(stepping_stones, zigzag_up, mine_of_cracked_walls, spiral, ferries_over_spikes, wheels),
    *(spring_chain, crushers, gauntlet, dead_ends, long_jump_from_a_loft, crumbling_climb),
    *(belts_against_the_run, hub_with_three_keys, races_against_gates, rooms_joined_by_teleports),
    *(tower_of_shafts, cliffs_to_flip_up, hill_of_low_roofs, flooded_cellars),
]
