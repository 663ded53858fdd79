"""How slow work reports to whoever waits for it."""

from collections.abc import Callable

from narrator.words import Words

Progress = Callable[[Words, int, int], None]
"""Told what is being done, how much is done, and how much there is. It calls the work off by raising."""
