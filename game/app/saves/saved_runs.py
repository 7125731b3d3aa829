"""Runs that were left unfinished: for each level, what a death would have gone back to."""

import json
from collections.abc import Callable, Hashable, Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from game.app.background import background_worker
from game.app.saves.format import COUNT, MAX_BYTES
from game.app.saves.state_json import StateReader, to_json
from game.config.schema import KEYS
from game.errors import SkidError
from game.files import read_text
from game.sim.entities.entity import Entity
from game.sim.physics.geometry import Box, distance
from game.sim.stage import Stage
from game.sim.states import PersistentMap
from game.sim.world import World

VERSION = 1
# What a value may raise that is damaged, outdated or no data.
MISFIT = (
    SkidError,
    ValueError,
    LookupError,
    TypeError,
    AttributeError,
    ArithmeticError,
    RecursionError,
)


class SavedRun(NamedTuple):
    stage: Stage
    states: PersistentMap
    checkpoint: int | None
    steps: int
    deaths: int
    rooms_seen: frozenset[int]

    def world(self) -> World:
        world = World(self.stage)
        world.resume(self.states, self.checkpoint, self.steps, self.deaths)
        return world


class SavedRuns:
    """Each has a small file of its own beside the save, written whole and off the game's thread."""

    def __init__(
        self, folder: Path, store: Callable[[Path, bytes], None], tell: Callable[[str], None]
    ) -> None:
        self._folder, self._store, self._tell = folder, store, tell
        self._texts: dict[str, str] = {}  # by the level's name, as read or last written
        self._unwritten: dict[str, SavedRun | None] = {}
        self._worker = background_worker()
        self._told: set[str] = set()

    def put(self, name: str, run: SavedRun | None) -> None:
        """None forgets the level's run. Either reaches the disk at the next `write`."""
        self._unwritten[name] = run

    def write(self, wait: bool = False) -> None:
        if self._unwritten or wait:
            runs, self._unwritten = self._unwritten, {}
            writing = self._worker.submit(self._write, runs)
            if wait:
                writing.result()

    def has(self, name: str) -> bool:
        return self._read(name) is not None

    def get(self, name: str, stage: Stage) -> SavedRun | None:
        """Fitted to the level as it is now."""
        try:
            return (saved := self._read(name)) and _fitted(saved, stage)
        except MISFIT:
            self._tell_once(f"{self._path(name)} is damaged, so that run cannot be continued.")
            return None

    def _read(self, name: str) -> Any:
        self.write(wait=True)
        path = self._path(name)
        try:
            if name not in self._texts:
                self._texts[name] = read_text(path, MAX_BYTES) if path.exists() else "null"
            return json.loads(self._texts[name])
        except (OSError, *MISFIT):
            self._tell_once(f"{path} cannot be read, so that run cannot be continued.")
            return None

    def _path(self, name: str) -> Path:
        digest = sha256(name.encode(errors="replace")).hexdigest()[:16]
        return self._folder / f"run-{VERSION}-{digest}.json"

    def _write(self, runs: dict[str, SavedRun | None]) -> None:
        for name, run in runs.items():
            text = self._texts[name] = json.dumps(run and self._spelt(run), allow_nan=False)
            try:
                self._store(self._path(name), text.encode())
            except OSError as error:
                self._tell_once(
                    f"{self._folder}: {error.strerror}. Nothing is saved; set SKID_HOME."
                )
            except SkidError as error:
                self._tell_once(str(error))

    def _spelt(self, run: SavedRun) -> dict[str, Any]:
        entities, states = run.stage.entities, []
        for key, value in run.states.items():
            try:
                states.append([to_json(key), to_json(value)])
            except MISFIT as error:
                self._tell_once(
                    f"The {entities[_owner(key)].kind} starts afresh at Continue: {error}."
                )
        named = {*map(_owner, run.states), run.checkpoint, *run.rooms_seen}
        return run._asdict() | {
            "stage": [[id, entities[id].kind, entities[id].box] for id in entities if id in named],
            "states": states,
            "rooms_seen": sorted(run.rooms_seen),
        }

    def _tell_once(self, message: str) -> None:
        if message not in self._told:
            self._told.add(message)
            self._tell(message)


def _owner(key: Any) -> Any:
    """The id of the entity that a key of `States` is about, or else a name."""
    return key[1] if isinstance(key, tuple) else key


def _fitted(saved: dict[str, Any], stage: Stage) -> SavedRun:
    """An entity is found by its id, or else by its place, as after its map has been renamed."""
    boxes = {id: Box(*box) for id, _, box in saved["stage"]}
    by_place = {(each.kind, each.box): each for each in stage.entities.values()}
    now: dict[int, Entity] = {}
    for id, kind, _ in saved["stage"]:
        same = stage.entities.get(id)
        if found := same if same and same.kind == kind else by_place.get((kind, boxes[id])):
            now[id] = found
    states = PersistentMap(_fitted_states(saved["states"], stage.entities | now, now, boxes))
    checkpoint = now.get(saved["checkpoint"])
    if checkpoint is None and saved["checkpoint"] in boxes:  # then the nearest that was reached
        lost, reached = boxes[saved["checkpoint"]], (e for e in stage.checkpoints if e.id in states)
        checkpoint = min(reached, key=lambda each: distance(each.box.feet, lost.feet), default=None)
    steps, deaths = (int(COUNT.check(saved[key], key)) for key in ("steps", "deaths"))
    seen = frozenset(now[id].id for id in saved["rooms_seen"] if id in now)
    return SavedRun(stage, states, checkpoint.id if checkpoint else None, steps, deaths, seen)


def _fitted_states(
    saved: list[Any], entities: dict[int, Entity], now: dict[int, Entity], boxes: dict[int, Box]
) -> Iterator[tuple[Hashable, Hashable]]:
    """What no longer fits the level or the game's code is left out."""
    reader = StateReader(entities)
    for pair in saved:
        with suppress(*MISFIT):
            key, value = map(reader.read, pair)
            match key:
                case "var", str():
                    yield key, int(value)
                case "powers", str():
                    yield key, tuple((k, KEYS[k].check(v, k)) for k, v in value if k in KEYS)
                case "damage", id:
                    yield ("damage", now[id].id), int(value)
                case "place", id if now[id].box == boxes[id]:  # unless it was moved in Tiled
                    yield ("place", now[id].id), value
                case int():
                    yield now[key].id, value
