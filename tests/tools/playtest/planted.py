"""Runs one check on a drawn level."""

from game.replay import parse_inputs
from game.tools.playtest.route import Route
from game.tools.playtest.session import Session
from game.tools.solve import Budget, solve
from tests.drawn import world


def route_on(picture, inputs=None, settings=None, **more):
    """With no `inputs`, the solver's route."""
    start = world(picture, settings, **more)
    if inputs:
        keys = parse_inputs(inputs.replace(";", "\n"), "test")
    else:
        keys = solve(start.stage, Budget(steps=1_000_000)).route
    route = Route([start], keys)
    assert route.worlds[-1].finished
    assert not route.worlds[-1].deaths
    return route


def found(check, route):
    return list(check(route, Session(Budget())))
