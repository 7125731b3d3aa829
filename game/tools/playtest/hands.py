"""The two players' hands: what becomes of the keys that they mean to press.

docs/playtest.md says where each figure comes from.
"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from game.sim.keys import Input

CHORD_STEPS = 8  # changes of keys that follow each other this closely are one movement of the hand
SHORTEST_TAP, SHORTEST_LIFT = 4, 2  # steps for which a key stays down, and up


class Hands(NamedTuple):
    """All times are in steps, and the errors are standard deviations."""

    name: str
    runs: int
    reaction: int  # from seeing something to the first key that answers it
    timing_error: float  # of a whole chord
    finger_error: float  # of each key within it
    overlap: float  # how long a key stays down after it was meant to be let go


NOVICE = Hands("novice", runs=8, reaction=20, timing_error=5, finger_error=1.5, overlap=1.5)
SKILLED = Hands("skilled", runs=5, reaction=13, timing_error=2, finger_error=0.7, overlap=0.5)


def chords(held: Input, keys: Sequence[Input]) -> list[list[int]]:
    """The steps at which the keys change, in groups."""
    groups: list[list[int]] = []
    for step, (before, now) in enumerate(zip([held, *keys], keys, strict=False)):
        if now != before:
            if not groups or step - groups[-1][-1] > CHORD_STEPS:
                groups.append([])
            groups[-1].append(step)
    return groups


def as_played(
    hands: Hands, held: Input, meant: Sequence[Input], steps: int, rng: Random
) -> tuple[list[Input], int]:
    """What the hands play before the player can think again, and how many meant steps that covers.

    That is `steps`, or a reaction time after the first chord. A chord that is due by then is
    played too, since it is too late to change it.
    """
    edges: list[tuple[int, str]] = []  # when an action goes down or up
    free_at: dict[str, int] = {}
    for chord in chords(held, meant):
        if chord[0] > steps + hands.timing_error:
            break
        is_first, error = not edges, max(rng.gauss(0, hands.timing_error), -chord[0])
        for step in chord:
            before = meant[step - 1] if step else held
            for action in sorted(before.held ^ meant[step].held):
                is_press = action in meant[step].held
                slip = rng.gauss(0 if is_press else hands.overlap, hands.finger_error)
                at = max(round(step + error + slip), free_at.get(action, 0))
                free_at[action] = at + (SHORTEST_TAP if is_press else SHORTEST_LIFT)
                edges.append((at, action))
        if is_first:
            steps = min(edges)[0] + hands.reaction
        steps = max(steps, chord[-1] + 1, max(edges)[0] + 1)
    played = []
    for step in range(steps):
        if changed := {action for at, action in edges if at == step}:
            held = Input.of(held.held ^ changed)
        played.append(held)
    return played, min(steps, len(meant))
