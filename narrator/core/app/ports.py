"""What the app needs from the computer or the phone that it runs on."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from narrator.core.app.own_files import OwnFiles
from narrator.core.app.page_messages import PageMessages
from narrator.core.host.saved import Evenings
from narrator.core.language.library import Library
from narrator.core.language.model import Script
from narrator.core.language.problems import Problem, Problems
from narrator.core.recorded_voice.voices import Voices
from narrator.core.round.lines import Line
from narrator.core.round.name_sounds import Pronunciation

SoundFileCheck = Callable[[Script, Problems], None]
"""Adds an error for each of a script's own sound files that cannot be played."""


class NameReader(Protocol):
    """Knows how the characters of a Chinese name can be read."""

    def syllables(self, name: str) -> Sequence[str]:
        """The syllable that each character has unless another is picked, or "" where that is not known."""

    def choices(self, character: str) -> Sequence[Pronunciation]: ...


@dataclass(frozen=True)
class Home:
    """The owner's files, and what their settings say of the page."""

    library: Library
    evenings: Evenings
    messages: PageMessages
    language: str | None
    interface: str | None
    rules: Mapping[str, tuple[str, ...]]
    files: OwnFiles
    """The folder in which `library` finds the owner's scripts."""
    voices: Voices
    name_reader: Callable[[], NameReader]
    """A function that returns the `NameReader`, which is slow to load and so waits for its first use."""
    warnings: tuple[Problem, ...] = ()
    """Warnings of whatever in the settings file was probably not meant."""
    check_sounds: SoundFileCheck | None = None
    """The check of a script's sound files. None on a phone, whose Python cannot decode them."""


class IdleSpeaker(Protocol):
    """The speaker between games."""

    volume: int
    """The volume, in per cent."""

    @property
    def audible(self) -> bool: ...

    @property
    def checking(self) -> bool: ...

    def can_say(self, line: Line) -> bool:
        """True if `line` already has a voice, or one can be made for it."""

    def say(self, line: Line) -> bool:
        """Play `line`. False if there is no device, or it is in use. Raises Fault if it has no voice."""

    def claim(self) -> None:
        """End any sound check, and start hosting the table that has just been booked."""
