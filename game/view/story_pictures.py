"""The pictures of a game's opening and ending."""

from game.loading.game_folder import Game
from game.view.skin.sheets import read_picture


def check_story(game: Game) -> None:
    """Raises SkidError for a broken picture now, and not when a player has reached the ending."""
    for slide in (*game.opening, *game.ending):
        if slide.picture:
            read_picture(slide.picture)
