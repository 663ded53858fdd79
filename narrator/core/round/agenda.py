"""The work that a running script has still to do.

It is a list, and not Python's own stack of calls, so that a run can be copied halfway and carried on later.
"""

from collections.abc import Callable
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar

Worker = TypeVar("Worker")
Arguments = ParamSpec("Arguments")
_Task = tuple[Callable[..., None], tuple[Any, ...], bool]
"""A function, its arguments, and whether it is a clean-up."""


class Agenda(Generic[Worker]):
    """A stack of functions to call on a worker, with their arguments. The last added is called first."""

    def __init__(self) -> None:
        self._tasks: list[_Task] = []

    def __len__(self) -> int:
        return len(self._tasks)

    def copy(self) -> "Agenda[Worker]":
        twin: Agenda[Worker] = Agenda()
        twin._tasks = self._tasks.copy()
        return twin

    def add(
        self,
        method: Callable[Concatenate[Worker, Arguments], None],
        *arguments: Arguments.args,
        **_: Arguments.kwargs,
    ) -> None:
        self._tasks.append((method, arguments, False))

    def add_clean_up(
        self,
        method: Callable[Concatenate[Worker, Arguments], None],
        *arguments: Arguments.args,
        **_: Arguments.kwargs,
    ) -> None:
        """Add a task that is done even if an earlier one raises, like a `finally` block."""
        self._tasks.append((method, arguments, True))

    def run(self, worker: Worker, down_to: int = 0) -> None:
        """Do tasks, and those that they add, until only `down_to` are left."""
        tasks = self._tasks
        try:
            while len(tasks) > down_to:
                method, arguments, _ = tasks.pop()
                method(worker, *arguments)
        finally:
            while len(tasks) > down_to:
                method, arguments, is_clean_up = tasks.pop()
                if is_clean_up:
                    method(worker, *arguments)
