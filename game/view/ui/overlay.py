"""What the simulation sees and where it is heading, drawn over the game."""

from collections.abc import Sequence
from itertools import islice

from pygame import Rect, Surface, Vector2
from pygame import draw as paint

from game.art.colours import INK, RAMPS
from game.art.panels import panel
from game.art.text import text
from game.config.schema import STEPS_PER_SECOND, TILE
from game.sim.foresight import jump_ahead, move_ahead, skid_ahead
from game.sim.physics.geometry import Box, Outline, Point
from game.sim.world import World
from game.view.camera import HEIGHT, WIDTH, Camera

COLOURS = {"solid": "white", "one_way": "blue", "hazard": "red"}
PLOT = Rect(16, 540, 340, 164)
LABEL_ROOM = Rect(8, 160, WIDTH - 16, HEIGHT - 168)
PLOT_STEPS = 5 * STEPS_PER_SECOND
ARROW_STEPS = 6


def draw(onto: Surface, camera: Camera, world: World, past: Sequence[World]) -> None:
    stage, player, area = world.stage, world.player, camera.area()

    def outline(points: Outline, colour: str, closed: bool = True) -> None:
        if len(points) > 1:
            # Far beyond the screen, pygame would still walk every pixel of a line.
            near = [_clamped(camera.to_screen(*point)) for point in points]
            paint.lines(onto, INK, closed, near, 4)
            paint.lines(onto, RAMPS[colour][1], closed, near, 2)

    labels: list[Rect] = []

    def label(words: str, at: Point, colour: str) -> None:
        """Kept on the screen, below the HUD and a sign, and off the other labels."""
        art = text(words, 1, colour)
        place = art.get_rect(midbottom=_clamped(camera.to_screen(*at))).clamp(LABEL_ROOM)
        shift = place.h if place.y < LABEL_ROOM.y + 4 * place.h else -place.h
        while place.collidelist(labels) >= 0:
            place.y += shift
        labels.append(place)
        onto.blit(art, place)

    for shape in stage.level.shapes_within(area.padded(8, 8)):
        outline(shape.outline, COLOURS[shape.material])
    for entity in dict.fromkeys((*stage.entities_within(area), *world.overlapping(area))):
        if entity.is_line:
            outline(entity.path, "gold", closed=False)
        elif not world.is_removed(entity):
            for box in {world.box_of(entity), *entity.hitboxes(world, area)}:
                outline(box.corners(), "gold")
    outline(world.player_box.corners(), "white")
    x, y = world.player_box.centre
    tip = x + (player.vx + player.platform_vx) * ARROW_STEPS, y + player.vy * ARROW_STEPS
    outline(((x, y), tip), "blue", closed=False)
    tile = TILE * stage.config.scale
    for colour, (name, path) in (
        ("red", ("skid", skid_ahead(world))),
        ("green", ("jump", jump_ahead(world))),
        ("gold", move_ahead(world)),
    ):
        if not path:
            continue
        end = Box.standing(*path[-1], stage.config.body.width, stage.config.body.height)
        outline(tuple(path), colour, closed=False)
        outline(end.corners(), colour)
        label(f"{name} {abs(path[-1][0] - player.x) / tile:.1f}", (path[-1][0], end.top), colour)
        peak = min(path, key=lambda point: point[1])
        if name != "skid" and (rise := (player.y - peak[1]) / tile) >= 0.05:
            label(f"{rise:.1f} up", peak, colour)
    _draw_plot(onto, world, past)


def _clamped(point: tuple[int, int]) -> tuple[int, int]:
    return max(-20_000, min(20_000, point[0])), max(-20_000, min(20_000, point[1]))


def _draw_plot(onto: Surface, world: World, past: Sequence[World]) -> None:
    panel(onto, PLOT)
    run, scale, player = world.stage.config.run, world.stage.config.scale, world.player
    graph = Rect(PLOT.x + 18, PLOT.y + 48, PLOT.w - 36, PLOT.h - 66)
    speeds = [abs(each.player.vx) for each in (world, *islice(reversed(past), PLOT_STEPS))]
    max_speed = max(run.top_speed, *speeds)

    def height(speed: float) -> float:
        return graph.bottom - graph.h * min(speed / max_speed, 1)

    for level in (0, run.fast_threshold, run.top_speed):
        paint.line(onto, RAMPS["slate"][0], (graph.x, height(level)), (graph.right, height(level)))
    line = [(graph.right - graph.w * age / PLOT_STEPS, height(s)) for age, s in enumerate(speeds)]
    paint.lines(onto, RAMPS["gold"][1], False, [line[0], *line], 2)
    words = f"vx {player.vx / scale:.1f}   vy {player.vy / scale:.1f}"
    onto.blit(text(words), (graph.x, PLOT.y + 14))


def draw_marker(onto: Surface, camera: Camera, place: Point) -> None:
    """Where a search got to. If that is out of view, at the edge that is nearest it."""
    wanted = Vector2(_clamped(camera.to_screen(*place))) - (0, 26)
    spot = Vector2(
        min(max(wanted.x, 30), onto.width - 30), min(max(wanted.y, 130), onto.height - 30)
    )
    radius = 34 if spot == wanted else 14
    paint.circle(onto, INK, spot, radius + 2, 10)
    paint.circle(onto, RAMPS["red"][1], spot, radius, 6)
    label = text("farthest reached", 1, "red")
    onto.blit(label, label.get_rect(midbottom=spot - (0, radius + 4)).clamp(onto.get_rect()))
