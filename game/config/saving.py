"""Writing constants into the user's file, whose comments and other keys stay as they are."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import tomlkit

from game.config.layers import read_file
from game.config.values import Value
from game.errors import SkidError
from game.files import MEGABYTE, PACKAGE, read_text, write_whole


def save_changes(path: Path, values: Mapping[str, Value], preset: str | None = None) -> None:
    if path.resolve().is_relative_to(PACKAGE.resolve()):
        raise SkidError(
            f"{path}: is part of Skid itself, and is not written to. Start the game in a folder "
            "of your own, or pass --config."
        )
    text = ""
    if path.exists():
        read_file(path)  # a broken file gets its own message, and is left alone
        text = read_text(path, MEGABYTE)
    document: Any = tomlkit.parse(text.replace("\r\n", "\n"))
    if preset:
        document["preset"] = preset
    for key, value in values.items():
        section, _, name = key.partition(".")
        whole = isinstance(value, float) and value.is_integer()
        plain = int(value) if whole else value
        if key in document:  # quoted, with its dot
            document[key] = plain
        else:
            document.setdefault(section, tomlkit.table())[name] = plain
    newline = "\r\n" if "\r\n" in text else "\n"
    write_whole(path, tomlkit.dumps(document).replace("\n", newline).encode())
