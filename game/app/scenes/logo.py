"""A game's logo. One that has none gets its title on a plaque."""

from pygame import Surface

from game.app.scenes.widgets import fitted, put
from game.loading.game_folder import Game
from game.view import panels, skin, sprites
from game.view.text import text_width, wrap

WIDTH, MARGIN = 500, 32
MAX_HEIGHT = 8  # in lines of the smallest size


def logo_of(game: Game) -> Surface:
    if game.bundled or sprites.is_own("logo"):
        return sprites.picture("logo")
    return _plaque(game.title)


@skin.cached(1)
def _plaque(title: str) -> Surface:
    """In the largest size at which it fits with no word broken."""
    longest_word = max(title.split() or [title], key=text_width)
    for size in 6, 5, 4, 3, 2, 1:
        lines = wrap(title, WIDTH, size)
        if text_width(longest_word, size) <= WIDTH and len(lines) * size <= MAX_HEIGHT:
            break
    labels = [fitted(line, WIDTH, size, "gold") for line in lines]
    pitch = 22 * size + 4
    width = max((label.width for label in labels), default=0) + 2 * MARGIN
    plaque = panels.box("panel", width, pitch * len(labels) + 2 * MARGIN).copy()
    for number, label in enumerate(labels):
        put(plaque, label, center=(width // 2, MARGIN + pitch * number + pitch // 2))
    return plaque
