"""The manual's table of classes, made from the kinds themselves."""

import re
from textwrap import wrap

from game.config.values import spell
from game.sim.entities import KINDS, PLAIN_KINDS
from game.sim.entities.properties import properties_of
from game.sim.world import all_events


def with_class_table(page: str) -> str:
    """The designer's manual, with its table of classes up to date."""
    rows = ["| class | is | properties, with their defaults |", "| --- | --- | --- |"]
    rows += [f"| `{kind}` | {meaning} | |" for kind, meaning in PLAIN_KINDS.items()]
    for kind, entity in KINDS.items():
        listed = [f"`{entity.link.name}`: {entity.link.meaning}"] if entity.link else []
        for name, (_, meaning, default) in properties_of(entity).items():
            listed.append(f"`{name} = {spell(default)}`: {meaning}")
        rows.append(f"| `{kind}` | {entity.__doc__} | {'<br>'.join(listed)} |")
    rows += [
        "",
        "A step reports what happened as events, whose names are also those of the sounds:",
    ]
    rows += wrap(f"`{' '.join(all_events())}`", 100)
    table = r"(<!-- classes.*?\n).*?(<!-- end)"
    return re.sub(table, lambda m: m[1] + "\n".join(["", *rows, "", m[2]]), page, flags=re.DOTALL)
