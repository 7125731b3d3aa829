"""The constants by name and type. Their defaults and meanings stand in config.toml."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Annotated, Any, get_args

from game.config.values import Allowed, Value

TILE = 32  # px: the tile that all lengths and speeds are given for
STEPS_PER_SECOND = 60

Speed = Annotated[float, Allowed(float, 0, 1000, scaled=True)]
SpeedLimit = Annotated[float, Allowed(float, 0, 1000, scaled=True, unlimited=True)]
Length = Annotated[float, Allowed(float, 0, 4096, scaled=True)]
Size = Annotated[float, Allowed(float, 1, 512, scaled=True)]
Nudge = Annotated[float, Allowed(float, 0, 32, scaled=True)]
Factor = Annotated[float, Allowed(float, 0, 100)]
Share = Annotated[float, Allowed(float, 0, 1)]
Steps = Annotated[int, Allowed(int, 0, 3600)]
Count = Annotated[int, Allowed(int, 0, 64)]
Boolean = Annotated[bool, Allowed(bool)]


@dataclass(frozen=True, slots=True)
class Run:
    model: Annotated[str, Allowed(str, words=("momentum", "constant"))]
    acceleration: Speed
    fast_acceleration: Speed
    fast_threshold: Speed
    top_speed: Annotated[float, Allowed(float, 0.01, 1000, scaled=True)]
    deceleration: Speed
    brake: Speed
    walk_speed: SpeedLimit
    run_key: Boolean
    slope_pull: Annotated[float, Allowed(float, 0, 10, scaled=True)]
    both_keys: Annotated[str, Allowed(str, words=("first", "last"))]


@dataclass(frozen=True, slots=True)
class Jump:
    speed: Speed
    cut_speed: SpeedLimit
    coyote_steps: Steps
    buffer_steps: Steps
    hang_speed: Speed
    hang_gravity: Annotated[float, Allowed(float, 0.01, 1)]
    air_jumps: Count


@dataclass(frozen=True, slots=True)
class Air:
    gravity: Annotated[float, Allowed(float, 0, 100, scaled=True)]
    fall_multiplier: Factor
    max_fall_speed: Annotated[float, Allowed(float, 0.01, 1000, scaled=True, unlimited=True)]
    max_launch_speed: SpeedLimit
    control: Factor


@dataclass(frozen=True, slots=True)
class Skid:
    flip: Annotated[float, Allowed(float, 0, 10)]
    turn: Annotated[float, Allowed(float, 0, 1)]
    windup_steps: Steps
    rev_speed: Speed
    rev_steps: Annotated[int, Allowed(int, 1, 3600)]
    grace_steps: Steps
    leeway_steps: Steps


@dataclass(frozen=True, slots=True)
class Wall:
    jump_speed: Speed
    kick_speed: Speed
    bounce: Share
    grace_steps: Steps
    lock_steps: Steps
    climb: Boolean
    slide_speed: SpeedLimit


@dataclass(frozen=True, slots=True)
class Slide:
    height: Annotated[float, Allowed(float, 0, 512, scaled=True)]
    friction: Speed
    slope_pull: Annotated[float, Allowed(float, 0, 10, scaled=True)]
    top_speed: Speed
    crawl_speed: Annotated[float, Allowed(float, 0.01, 1000, scaled=True)]
    grace_steps: Steps


@dataclass(frozen=True, slots=True)
class Dive:
    speed: Speed
    drop_steps: Steps


@dataclass(frozen=True, slots=True)
class Climbing:
    speed: Speed
    pass_by: Boolean


@dataclass(frozen=True, slots=True)
class Swimming:
    top_speed: Annotated[float, Allowed(float, 0.01, 1000, scaled=True)]
    drag: Speed
    gravity: Annotated[float, Allowed(float, 0, 100, scaled=True)]
    sink_speed: Speed
    stroke_speed: Speed


@dataclass(frozen=True, slots=True)
class TrackRunning:
    gravity: Annotated[float, Allowed(float, 0, 100, scaled=True)]
    min_speed: Speed
    lock_steps: Steps
    max_launch_speed: SpeedLimit
    reach: Nudge


@dataclass(frozen=True, slots=True)
class Body:
    width: Size
    height: Size
    corner_correction: Nudge
    seam_height: Nudge


@dataclass(frozen=True, slots=True)
class Hurt:
    knockback_speed: Speed
    knockback_rise: Speed
    stun_steps: Steps
    safe_steps: Steps
    respawn_steps: Annotated[int, Allowed(int, 1, 3600)]
    harmless: Boolean
    hearts: Count


@dataclass(frozen=True, slots=True)
class Rings:
    size: Size
    scatter_count: Count
    scatter_speed: Speed
    gravity: Annotated[float, Allowed(float, 0, 100, scaled=True)]
    bounce: Share
    catch_steps: Steps
    life_steps: Steps


@dataclass(frozen=True, slots=True)
class Enemies:
    stomp_bounce: Speed
    shot_size: Size
    shot_range: Length
    shot_steps: Steps
    shots_per_cannon: Count


@dataclass(frozen=True, slots=True)
class Space:
    top_down: Boolean
    scale: Annotated[float | str, Allowed(float, 1 / 32, 32, words=("auto",))]


@dataclass(frozen=True, slots=True)
class Camera:
    lead_steps: Steps
    max_lead: Annotated[float, Allowed(float, 0, 600, scaled=True)]
    jump_lead: Annotated[float, Allowed(float, 0, 1.5)]
    lead_change: Speed
    rise_slack: Annotated[float, Allowed(float, 0, 300, scaled=True)]
    follow: Annotated[float, Allowed(float, 0.01, 1)]
    zoom_out: Annotated[float, Allowed(float, 0.5, 1)]
    zoom_speed: Speed
    zoom_steps: Annotated[int, Allowed(int, 1, 3600)]


SECTIONS: dict[str, Any] = {
    "run": Run,
    "jump": Jump,
    "air": Air,
    "skid": Skid,
    "wall": Wall,
    "slide": Slide,
    "dive": Dive,
    "ladder": Climbing,
    "water": Swimming,
    "track": TrackRunning,
    "body": Body,
    "hurt": Hurt,
    "rings": Rings,
    "enemies": Enemies,
    "world": Space,
    "camera": Camera,
}
KEYS: dict[str, Allowed] = {
    f"{name}.{key.name}": get_args(key.type)[1]
    for name, section in SECTIONS.items()
    for key in fields(section)
}


ADDED: dict[str, tuple[Value, str]] = {}  # by key: its default and its meaning


def add_constant(key: str, allowed: Allowed, default: Value, meaning: str) -> None:
    """For a game's own ability. It can then be set wherever Skid's constants can."""
    KEYS[key], ADDED[key] = allowed, (default, meaning or "a constant of this game")


def drop_constants(section: str) -> None:
    """Those that an ability added, when another takes its place."""
    for key in [key for key in ADDED if key.startswith(f"{section}.")]:
        del KEYS[key], ADDED[key]


def section_names() -> list[str]:
    """Those of `SECTIONS`, and those that a game's own abilities have added."""
    return list(dict.fromkeys(key.partition(".")[0] for key in KEYS))


@dataclass(frozen=True, slots=True, eq=False)
class Config:
    """The sections are in the map's own pixels. `values` is as the tuner wrote them.

    Throughout the code, `config` is a level's, `rules` is that as the zones round the player have
    changed it, and `tuning` is one section of either.
    """

    run: Run
    jump: Jump
    air: Air
    skid: Skid
    wall: Wall
    slide: Slide
    dive: Dive
    ladder: Climbing
    water: Swimming
    track: TrackRunning
    body: Body
    hurt: Hurt
    rings: Rings
    enemies: Enemies
    world: Space
    camera: Camera
    scale: float
    values: Mapping[str, Value]

    @staticmethod
    def of(values: Mapping[str, Value], tile_height: float = TILE) -> "Config":
        """From a checked value for every key."""
        chosen = values["world.scale"]
        scale = tile_height / TILE if chosen == "auto" else float(chosen)

        def in_map_pixels(key: str) -> Value:
            return float(values[key]) * scale if KEYS[key].scaled else values[key]

        sections = {
            name: section(*(in_map_pixels(f"{name}.{key.name}") for key in fields(section)))
            for name, section in SECTIONS.items()
        }
        return Config(**sections, scale=scale, values=dict(values))

    def changed(self, values: Mapping[str, Value]) -> "Config":
        """The same, but for these checked values."""
        return Config.of({**self.values, **values}, self.scale * TILE)

    def rules(self) -> dict[str, Value]:
        """The values that can change the outcome of a run."""
        no_rules = "camera.", "run.run_key"
        return {key: value for key, value in self.values.items() if not key.startswith(no_rules)}
