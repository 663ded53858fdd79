"""How slow work reports to whoever waits for it."""

from collections.abc import Callable

from narrator.core.messages import Message

Progress = Callable[[Message, int, int], None]
"""A callback that is given the task, how much is done, and the total. It cancels the work by raising."""
