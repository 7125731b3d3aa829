"""A user's own program, such as mine/main.py, when it is what started Skid."""

from pathlib import Path
from traceback import walk_tb

from game.files import PACKAGE

MAIN = "main.py"
# In the environment, it makes a process the live solver, and names the file for its answer.
SOLVER_ANSWER = "SKID_SOLVER_ANSWER"
path: Path | None = None  # set by `game.api.main`


def has_raised(error: BaseException) -> bool:
    """Whether the error came through the user's code, so that they need its traceback."""
    folder = path and path.resolve().parent
    files = (Path(frame.f_code.co_filename).resolve() for frame, _ in walk_tb(error.__traceback__))
    theirs = (file for file in files if not file.is_relative_to(PACKAGE.resolve()))
    return folder is not None and any(file.is_relative_to(folder) for file in theirs)
