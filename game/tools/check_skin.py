"""What `skid check` says of a game's own art, sounds and font, and of a map's music."""

from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path

from pygame import mask

from game.art import skin
from game.art.animation import Sheet
from game.art.sheets import NEVER_CUT, bare_name
from game.art.sound_files import MUSIC, any_mixer, check_tune, recordings
from game.errors import SkidError, nearest
from game.loading.game_folder import Game
from game.loading.loader import LoadedLevel
from game.maps.findings import Findings
from game.view.ui.story_pictures import check_story

LIKELY_A_TUNE = 256 * 1024  # bytes


def check_skin(folder: Path, game: Game | None) -> Findings:
    """It leaves the folder's skin in use, or none if that is broken."""
    findings = Findings()
    try:
        files = skin.Folder(folder)
        findings.warnings += _doubts(folder, files)
        with any_mixer() if files.sounds else nullcontext():
            files = skin.use(folder)
            findings.errors += _broken_tunes(files)
        if game:
            check_story(game)
    except SkidError as error:
        skin.use(None)
        findings.errors.append(str(error))
        return findings
    for name in sorted({*files.expected_names(), *skin.replaceable_names()}):
        if sheet := skin.games_sheet(name):
            findings.warnings += _misspelt_tags(name, sheet, files.sheet_files(name))
            findings.warnings += _uncut_strip(name, sheet, files.sheet_files(name))
    findings.warnings += skin.problems
    return findings


def _doubts(folder: Path, files: skin.Folder) -> Iterator[str]:
    """Files that were probably meant to be used, and are not."""
    effects, tunes, sounds = recordings("effects"), recordings("music"), files.sounds
    drawn = [name for name in skin.usual_names() if files.sheet_files(name)]
    for inner, names, used, suffix in (
        ("sprites", skin.usual_names(), drawn, ".png"),
        ("sounds", [*effects, *tunes], sounds, ".ogg"),
        (f"sounds/{MUSIC}", list(tunes), [name.removeprefix(MUSIC) for name in sounds], ".ogg"),
    ):
        for name, path in skin.listing(folder, inner).items():
            stem = bare_name(Path(name)).partition(".")[0]
            meant = stem if stem in names else nearest(stem, names)
            replaces_ours = name.endswith(".png") and meant != stem and stem in skin.strips()
            if meant and meant not in used and not replaces_ours:
                yield f"{path}: is not used. To replace {meant}, save it as {meant}{suffix}."
    for name, path in sounds.items():
        if name in effects and name in tunes and path.stat().st_size > LIKELY_A_TUNE:
            yield f"{path}: replaces the effect {name}. A tune belongs in sounds/music/."


def _broken_tunes(files: skin.Folder) -> Iterator[str]:
    for name, path in files.sounds.items():
        try:
            if name not in recordings("effects"):
                check_tune(path)
        except SkidError as error:
            yield str(error)


def _misspelt_tags(name: str, sheet: Sheet, paths: list[Path]) -> Iterator[str]:
    ours = (each for each in skin.strips() if each.startswith(f"{name}_"))
    poses = [each.removeprefix(f"{name}_") for each in ours]
    place = paths[-1] if paths[-1].suffix.lower() == ".json" else paths[-1].parent
    for tag in sheet.poses:
        if tag not in poses and (meant := nearest(tag, poses)):
            yield f'{place}: the tag "{tag}" is no pose. Did you mean "{meant}"?'


def _uncut_strip(name: str, sheet: Sheet, paths: list[Path]) -> Iterator[str]:
    """A long picture of separate things, or a long hero, may be frames that we could not find."""
    art, *more = sheet.plain.frames
    if more or len(paths) > 1 or name in NEVER_CUT or bare_name(paths[0]) != paths[0].stem:
        return
    is_long = art.width >= 3 * art.height
    if is_long and (name == "hero" or len(mask.from_surface(art).get_bounding_rects()) > 2):
        yield (
            f"{paths[0]}: is shown as one picture. Give the size of a frame in its name: "
            f'"{paths[0].stem} ({art.width}x{art.height}).png" if it is one picture.'
        )


def music_of(loaded: LoadedLevel) -> list[Path]:
    """The files that the level plays under the skin in use. Raises SkidError if one is missing."""
    tunes = dict.fromkeys((loaded.music_in(each), each.path.parent) for each in loaded.map.maps)
    paths = [skin.find_tune(*each) for each in tunes]
    paths += [layer for tune in paths if (layer := skin.layer_of(tune))]
    for path in paths:
        check_tune(path)
    return paths


def check_music(loaded: LoadedLevel) -> Iterator[str]:
    try:
        music_of(loaded)
    except SkidError as error:
        yield f"{error} Until then the default tune plays."
