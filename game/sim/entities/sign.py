"""Words for the player. Only the view does anything with them."""

from typing import Annotated

from game.sim.entities.entity import Entity, entity_kind
from game.sim.entities.properties import TEXT


@entity_kind
class Sign(Entity):
    """Shows its text when the player is near."""

    text: Annotated[str, TEXT, "what it says"] = ""

    cosmetic = found_by_name = True
