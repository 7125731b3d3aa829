"""What `skid check` says of a game's own art, sounds and font, and of a map's music."""

from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path

from pygame import mask

from game.art import skin, sprites
from game.art.folder import doubts, sheet_files, sounds_in
from game.art.sheets import NEVER_CUT, bare_name
from game.art.sound_files import any_mixer, check_tune, find_tune, recordings
from game.errors import SkidError, nearest
from game.loading.game_folder import Game
from game.loading.loader import LoadedLevel
from game.maps.findings import Findings
from game.view.ui.story_pictures import check_story


def check_skin(folder: Path, game: Game | None) -> Findings:
    """It leaves the folder's skin in use, or none if that is broken."""
    findings = Findings()
    try:
        findings.warnings += doubts(folder)
        with any_mixer() if sounds_in(folder) else nullcontext():
            skin.use(folder)
            findings.errors += _broken_tunes()
        if game:
            check_story(game)
    except SkidError as error:
        skin.use(None)
        findings.errors.append(str(error))
        return findings
    for name, paths in sheet_files(folder).items():
        findings.warnings += _misspelt_tags(name, paths)
        findings.warnings += _uncut_strip(name, paths)
    return findings


def _broken_tunes() -> Iterator[str]:
    for name, path in skin.current().sounds.items():
        try:
            if name not in recordings("effects"):
                check_tune(path)
        except SkidError as error:
            yield str(error)


def _misspelt_tags(name: str, paths: list[Path]) -> Iterator[str]:
    ours = (each for each in sprites.strips() if each.startswith(f"{name}_"))
    poses = [each.removeprefix(f"{name}_") for each in ours]
    place = paths[-1] if paths[-1].suffix.lower() == ".json" else paths[-1].parent
    for tag in skin.current().sheets[name].poses:
        if tag not in poses and (meant := nearest(tag, poses)):
            yield f'{place}: the tag "{tag}" is no pose. Did you mean "{meant}"?'


def _uncut_strip(name: str, paths: list[Path]) -> Iterator[str]:
    """A long picture of separate things, or a long hero, may be frames that we could not find."""
    art, *more = skin.current().sheets[name].plain.frames
    if more or len(paths) > 1 or name in NEVER_CUT or bare_name(paths[0]) != paths[0].stem:
        return
    is_long = art.width >= 3 * art.height
    if is_long and (name == "hero" or len(mask.from_surface(art).get_bounding_rects()) > 2):
        yield (
            f"{paths[0]}: is shown as one picture. Give the size of a frame in its name: "
            f'"{paths[0].stem} ({art.width}x{art.height}).png" if it is one picture.'
        )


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
