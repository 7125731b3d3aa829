"""What happens in a step."""

from typing import Any, Self

# Those of the player and the run. Each entity and ability lists its own.
PLAYER_EVENTS = (
    *("jump", "land", "bump", "skid", "sprint"),
    *("hurt", "die", "respawn", "restart", "talk"),
)


class Event(str):
    """A name such as "jump", which also carries the entity that it happened to, if any."""

    entity: Any

    def __new__(cls, name: str, entity: object = None) -> Self:
        event = super().__new__(cls, name)
        event.entity = entity
        return event

    @property
    def name(self) -> str:
        return str(self)
