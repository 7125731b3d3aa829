"""The findings of the map's last playtest, as the overlay shows them."""

import math
from contextlib import suppress
from pathlib import Path

from pygame import Rect, Surface, Vector2, draw

from game.art.colours import INK, RAMPS
from game.art.panels import panel
from game.art.text import text, wrap
from game.sim.physics.geometry import Box
from game.tools.playtest.findings import Finding
from game.tools.playtest.findings_cache import findings_path, last_findings
from game.view.camera import Camera

RADIUS = 34
TEXT_LEFT, TEXT_WIDTH, LINE_HEIGHT, PADDING = 372, 856, 28, 18  # beside the overlay's speed plot
MAX_LINES = 5


class PlaytestMarkers:
    def __init__(self, map_path: Path) -> None:
        self._map_path, self._file = map_path, findings_path(map_path)
        self._saved_at = 0
        self._findings: list[Finding] = []

    def draw(self, onto: Surface, camera: Camera) -> None:
        """Rings each finding that is in view, and spells out the one nearest the middle."""
        with suppress(OSError):  # a playtest may end while the game runs, or never have been run
            if (saved_at := self._file.stat().st_mtime_ns) != self._saved_at:
                self._saved_at, self._findings = saved_at, last_findings(self._map_path)
        area = camera.area()
        in_view = [
            (f"{number} {each.kind}", each)
            for number, each in enumerate(self._findings, 1)
            if area.overlaps(Box(each.x, each.y, each.x, each.y))
        ]
        for name, finding in in_view:
            spot = Vector2(camera.to_screen(finding.x, finding.y)) - (0, RADIUS / 2)
            draw.circle(onto, INK, spot, RADIUS + 2, 10)
            draw.circle(onto, RAMPS["gold"][1], spot, RADIUS, 6)
            label = text(name, 1, "gold")
            onto.blit(
                label, label.get_rect(midtop=spot + Vector2(0, RADIUS + 4)).clamp(onto.get_rect())
            )
        if in_view:
            middle = area.centre
            name, finding = min(in_view, key=lambda each: math.dist((each[1].x, each[1].y), middle))
            _spell_out(onto, f"{name}: {finding.text}")


def _spell_out(onto: Surface, words: str) -> None:
    lines = wrap(words, TEXT_WIDTH)[:MAX_LINES]
    frame = Rect(TEXT_LEFT, 0, TEXT_WIDTH + 2 * PADDING, len(lines) * LINE_HEIGHT + 2 * PADDING)
    frame.bottom = onto.height - 16
    panel(onto, frame)
    for number, line in enumerate(lines):
        onto.blit(text(line), (frame.x + PADDING, frame.y + PADDING + number * LINE_HEIGHT))
