"""What `skid check` says of a game's own art, sounds and font, and of a map's music."""

from collections.abc import Iterator
from pathlib import Path

from game.errors import SkidError, nearest
from game.loading.game_folder import Game
from game.loading.loader import LoadedLevel
from game.tiled.findings import Findings
from game.view import skin, sprites
from game.view.recordings import check_tune, find_tune, recordings
from game.view.skin.folder import doubts, sheet_files
from game.view.story_pictures import check_story


def check_skin(folder: Path, game: Game | None) -> Findings:
    """It leaves the folder's skin in use, or none if that is broken."""
    findings = Findings(warnings=list(doubts(folder)))
    try:
        skin.use(folder)
        if game:
            check_story(game)
    except SkidError as error:
        skin.use(None)
        findings.errors.append(str(error))
        return findings
    findings.warnings += _misspelt_tags(folder)
    for name, path in skin.current().sounds.items():
        try:
            if name not in recordings("effects"):
                check_tune(path)
        except SkidError as error:
            findings.errors.append(str(error))
    return findings


def _misspelt_tags(folder: Path) -> Iterator[str]:
    for name, (_, path) in sheet_files(folder).items():
        ours = (each for each in sprites.strips() if each.startswith(f"{name}_"))
        poses = [each.removeprefix(f"{name}_") for each in ours]
        for tag in skin.current().sheets[name].poses:
            if tag not in poses and (meant := nearest(tag, poses)):
                yield f'{path}: the tag "{tag}" is no pose. Did you mean "{meant}"?'


def music_of(loaded: LoadedLevel) -> Path:
    """The file that the level plays under the skin in use. Raises SkidError if there is none."""
    own = skin.current()
    folders = [loaded.map.path.parent, *([own.folder] if own.folder else [])]
    path = find_tune(loaded.music, folders, own.sounds)
    check_tune(path)
    return path


def check_music(loaded: LoadedLevel) -> Iterator[str]:
    try:
        music_of(loaded)
    except SkidError as error:
        yield f"{error} Until then the default tune plays."
