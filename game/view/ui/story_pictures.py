"""The pictures of a game's opening and ending."""

from pygame import Surface

from game.art.sheets import read_picture
from game.errors import SkidError
from game.loading.game_file import StorySlide
from game.loading.game_folder import Game


def slide_frames(slide: StorySlide) -> list[Surface]:
    """A slide's picture is a row of equal frames."""
    if slide.picture is None:
        return []
    strip = read_picture(slide.picture)
    width, spare = divmod(strip.width, slide.frames)
    if spare:
        raise SkidError(
            f"{slide.picture}: its width of {strip.width} px does not divide into {slide.frames} "
            "frames. Correct `frames` in game.toml, or the picture."
        )
    return [strip.subsurface(n * width, 0, width, strip.height) for n in range(slide.frames)]


def check_story(game: Game) -> None:
    """Raises SkidError for a broken picture now, and not when a player has reached the ending."""
    for slide in (*game.opening, *game.ending):
        slide_frames(slide)
