"""The folder that `skid new mine` made at the release, and a way to run a folder's main.py."""

import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

STORED = Path(__file__).parent / "data" / "stored" / "new-game"  # never write these again


def unpack_released_game():
    with ZipFile(STORED / "mine.zip") as archive:
        archive.extractall()
    return Path("mine")


def run_main(*words):
    command = [sys.executable, "mine/main.py", *map(str, words)]
    return subprocess.run(command, input="", capture_output=True, text=True)
