"""Where constants come from, and which source wins."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from game.config.schema import ADDED, KEYS, TILE, Config, section_names
from game.config.values import DECIMAL_COMMA, Value, decimal_comma, spell
from game.errors import SkidError, nearest
from game.files import MEGABYTE, PACKAGE, bundled, read_text, write_whole

USER_FILE = "skid.toml"
SYNTAX_ADVICE = 'Write each key once, as in speed = 0.5, model = "constant" or top_down = true.'
DEFAULTS_FILE = PACKAGE / "config.toml"
PRESETS_FILE = PACKAGE / "config" / "presets.toml"


@dataclass(frozen=True)
class ConfigLayer:
    """What one source says: checked values, and perhaps a preset."""

    values: Mapping[str, Value] = field(default_factory=dict)
    preset: str | None = None
    names: Mapping[str, str] = field(default_factory=dict)  # a file's [names], as it was typed


def resolve(*layers: ConfigLayer, tile_height: float = TILE) -> Config:
    """The defaults, then the last preset named, then each layer in turn."""
    values = {**defaults(), **presets()[chosen_preset(*layers)]}
    for layer in layers:
        values.update(layer.values)
    return Config.of(values, tile_height)


def chosen_preset(*layers: ConfigLayer) -> str:
    return next((layer.preset for layer in reversed(layers) if layer.preset), "default")


def defaults() -> Mapping[str, Value]:
    added = {key: default for key, (default, _) in ADDED.items()}
    return {**_own_defaults(), **added} if added else _own_defaults()


@cache
def _own_defaults() -> Mapping[str, Value]:
    with bundled(DEFAULTS_FILE):
        values = read_file(DEFAULTS_FILE).values
        if missing := [key for key in KEYS if key not in values and key not in ADDED]:
            raise SkidError(f"{DEFAULTS_FILE}: {missing[0]} is missing. Give it a default.")
    return values


@cache
def presets() -> Mapping[str, Mapping[str, Value]]:
    path = PRESETS_FILE
    with bundled(path):
        found = {name: _checked(table, path) for name, table in read_toml(path).items()}
        if "default" not in found:
            raise ValueError("it has no [default]")
    return found


def notes() -> Mapping[str, tuple[str, str]]:
    """Each key's unit and meaning."""
    return {**_own_notes(), **{key: _note(text) for key, (_, text) in ADDED.items()}}


def reference() -> str:
    """config.toml, followed in the same form by the constants that abilities declare."""
    lines, heading = [read_text(DEFAULTS_FILE, MEGABYTE).rstrip()], ""
    for key, (default, text) in ADDED.items():
        section, _, name = key.partition(".")
        if section != heading:
            heading = section
            lines.append(f"\n[{section}]")
        lines.append(f"{f'{name} = {spell(default)}':24} # {' '.join(text.split())}")
    return "\n".join(lines) + "\n"


def _note(text: str) -> tuple[str, str]:
    """An ability describes its constant as "unit: meaning", or gives no unit."""
    unit, _, meaning = text.partition(": ")
    return (unit, meaning) if meaning else ("", text)


@cache
def _own_notes() -> Mapping[str, tuple[str, str]]:
    """From each key's comment among the defaults."""
    found, section = {}, ""
    for line in read_text(DEFAULTS_FILE, MEGABYTE).splitlines():
        if heading := re.match(r"\[(\w+)]", line):
            section = heading[1]
        elif entry := re.match(r"(\w+) *=.*?# (.+?): (.+)", line):
            found[f"{section}.{entry[1]}"] = entry[2], entry[3]
    return found


def read_file(path: Path) -> ConfigLayer:
    table = read_toml(path)
    preset = check_preset(table.pop("preset"), f"{path}: preset") if "preset" in table else None
    names = _names(table.pop("names", {}), path)
    return ConfigLayer(_checked(table, path), preset, names)


def _names(table: object, path: Path) -> dict[str, str]:
    if not isinstance(table, dict):
        raise SkidError(f'{path}: names is a table. Write [names], then lines like Saw = "hazard".')
    return {name: str(kind) for name, kind in flatten(table)}


def read_flags(preset: str | None, settings: Mapping[str, object]) -> ConfigLayer:
    values = {
        check_key(key, "--set"): KEYS[key].read(value, f"--set {key}")
        for key, value in settings.items()
    }
    return ConfigLayer(values, None if preset is None else check_preset(preset, "--preset"))


def read_properties(properties: Mapping[str, object], place: str) -> ConfigLayer:
    """From a map or a zone. Other properties are its own affair; `check` warns of near misses."""
    values = {
        key: KEYS[key].read(value, f"{place}: the property {key}")
        for key, value in flatten(properties)
        if key in KEYS
    }
    preset = properties.get("preset")
    return ConfigLayer(values, check_preset(preset, f"{place}: preset") if preset else None)


def check_preset(name: object, place: str) -> str:
    if isinstance(name, str) and name.strip().lower() in presets():
        return name.strip().lower()
    raise SkidError(f'{place} is "{name}", but must be one of {", ".join(presets())}.')


def check_key(key: str, place: str) -> str:
    if key in KEYS:
        return key
    if key in section_names():
        raise SkidError(f"{place}: {key} is a section. Write [{key}], with its keys beneath it.")
    advice = f"Did you mean {nearest_key(key)}?"
    if "." in key and not nearest(key.partition(".")[0], section_names(), 0.6):
        advice += " If it is a constant of the game's own code, start the game with its main.py."
    raise SkidError(f"{place}: there is no key {key[:80]}. {advice}")


def nearest_key(key: str) -> str | None:
    """A right name under the wrong heading, or under none, beats a likeness of letters."""
    section, _, name = key.lower().rpartition(".")
    by_name = {each.partition(".")[2]: each for each in reversed(KEYS)}  # the first of a name wins
    if name in by_name and section in section_names():
        return by_name[name]
    return nearest(key, KEYS, 0) if section else by_name[nearest(name, by_name, 0) or ""]


def flatten(table: Mapping[str, object], prefix: str = "") -> Iterator[tuple[str, object]]:
    for name, value in table.items():
        if isinstance(value, dict) and not prefix and name not in KEYS:
            yield from flatten(value, f"{name}.")
        else:
            yield prefix + name, value


def _checked(table: Mapping[str, object], path: Path) -> dict[str, Value]:
    return {
        check_key(key, str(path)): KEYS[key].check(value, f"{path}: {key}")
        for key, value in flatten(table)
    }


def read_toml(path: Path, advice: str = SYNTAX_ADVICE) -> dict[str, Any]:
    text = read_text(path, MEGABYTE)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise _syntax_error(path, text, str(error), advice) from None
    except (RecursionError, ValueError):
        raise SkidError(f"{path}: a value is too long or too deeply nested. Remove it.") from None


def _syntax_error(path: Path, text: str, cause: str, advice: str) -> SkidError:
    if re.search(r"\r(?!\n)", text):
        return SkidError(
            f"{path}: its lines end in a bare CR, as on the old Mac OS, and TOML does not allow "
            "that. Save it with LF or CRLF line ends."
        )
    lines = text.split("\n")
    at = re.search(r"at line (\d+)", cause)
    number = int(at[1]) if at else len(lines)
    line = lines[number - 1].partition("#")[0].strip()
    name, _, typed = (part.strip() for part in line.partition("="))
    if DECIMAL_COMMA.fullmatch(typed):
        return decimal_comma(f"{path}, line {number}: {name}", typed)
    cause = cause.partition(" (at ")[0]
    if re.search(r"[^\S \t\r]", lines[number - 1]):
        cause += ". It holds an unusual space, as text from a web page may: type the line again"
    return SkidError(f"{path}, line {number}: {line[:80]!r} is not valid TOML. {cause}. {advice}")


def save_changes(path: Path, values: Mapping[str, Value], preset: str | None = None) -> None:
    """The file's comments and other keys stay as they are."""
    import tomlkit  # which is slow to import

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
