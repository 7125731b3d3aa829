import os
from collections import namedtuple

import pytest
from hypothesis import HealthCheck, settings

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

Ran = namedtuple("Ran", "status out err")

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=30,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def private_home(tmp_path_factory, monkeypatch):
    """No test sees the saves or the skid.toml of whoever runs it."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("SKID_HOME", str(home))
    monkeypatch.chdir(tmp_path_factory.mktemp("cwd"))
    return home


@pytest.fixture
def skid(capsys):
    """Runs the command line in this process, and gives its status, stdout and stderr."""
    from game.cli import main

    def run(*words):
        status = main([str(word) for word in words])
        return Ran(status, *capsys.readouterr())

    return run


@pytest.fixture(autouse=True)
def no_skin():
    """No test sees the art of a game that another has opened."""
    from game.art import skin

    yield
    if skin._game.path:
        skin.use(None)
