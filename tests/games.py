"""Small game folders."""

from pathlib import Path

from tests.drawn import write_tmx

ROAD = ["", "", "", "", "S  C  G     ", "############"]
GAME_FILE = """
title = "Moth"
credits = "Made in a weekend"

[[world]]
title = "Meadow"
levels = ["1.tmx"]

[[world]]
title = "Caves"
levels = ["caves/2.tmx"]

[[world]]
title = "Time trials"
extra = true
levels = ["trial.tmx"]
"""
# One on the road, and one above it that takes a jump.
CARROTS = """
<object id="50" type="carrot" x="64" y="128" width="32" height="32"/>
<object id="51" type="carrot" x="0" y="16" width="32" height="32"/>
"""
MEDALS = "".join(
    f'<property name="{name}" type="float" value="{seconds}"/>'
    for name, seconds in (("gold", 1.5), ("silver", 2), ("bronze", 3))
)


def write_game(name="mine", game_file=GAME_FILE):
    folder = Path(name)
    (folder / "caves").mkdir(parents=True)
    for level in ("1", "caves/2", "trial"):
        title = f'<property name="title" value="Level {level[-1]}"/>'
        write_tmx(folder / f"{level}.tmx", ROAD, CARROTS, title + MEDALS)
    if game_file is not None:
        (folder / "game.toml").write_text(game_file, encoding="utf-8")
    return folder
