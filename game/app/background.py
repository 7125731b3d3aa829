"""Loading and saving that a frame need not wait for."""

from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from typing import Any, TypeVar

from game.files import IN_BROWSER

Result = TypeVar("Result")


class InlineExecutor(Executor):
    def submit(self, work: Callable[..., Result], /, *args: Any, **named: Any) -> Future[Result]:
        future = Future[Result]()
        try:
            future.set_result(work(*args, **named))
        except Exception as error:
            future.set_exception(error)
        return future


def background_worker() -> Executor:
    """A browser's Python has no threads, so there the work is done at once."""
    return InlineExecutor() if IN_BROWSER else ThreadPoolExecutor(1)
