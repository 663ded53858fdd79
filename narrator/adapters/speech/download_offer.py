"""Asking the user before the voice model is downloaded."""

from collections.abc import Callable
from contextlib import AbstractContextManager

from narrator.adapters.speech import model_files
from narrator.adapters.speech.names import Voice
from narrator.core.messages import Fault, Message
from narrator.core.progress import Progress

Ask = Callable[[Message, Message], bool | None]
"""A function that shows a message and asks yes or no. It returns None for no answer, which is not saved."""
Offer = Callable[[Voice], None]
"""A front end's way to offer the files that a voice lacks. Raises Fault if their download fails."""


def is_due(voice: Voice) -> bool:
    """Whether to ask now. A voice that was chosen by name has no stand-in, so an earlier no is no answer."""
    is_settled = model_files.own_folder() or (voice.usual and model_files.declined())
    return not is_settled and bool(model_files.missing(voice.name))


def make(voice: Voice, ask: Ask, showing: Callable[[], AbstractContextManager[Progress]]) -> None:
    """Ask, and download on a yes. `showing` opens a progress bar. Raises Fault if the download fails."""
    if not is_due(voice):
        return
    agreed = ask(_need(voice), Message("Download it now?"))
    if agreed is False and voice.usual:
        model_files.remember_declined(True)
    while agreed:
        try:
            with showing() as progress:
                fetch(voice, progress)
            return
        except Fault as fault:
            if not ask(fault.words, Message("Try again?")):
                raise


def fetch(voice: Voice, progress: Progress) -> None:
    """Download what a voice lacks, which the user has asked for. Raises Fault."""
    # Not at the top: the hub's client is slow to load.
    from narrator.adapters.speech import download

    for file in model_files.missing(voice.name):
        download.fetch(file, progress)


def _need(voice: Voice) -> Message:
    megabytes = model_files.megabytes(model_files.missing(voice.name))
    if not voice.usual:
        return Message(
            "The voice {name} needs a download of {megabytes} MB, only once.",
            name=voice.name,
            megabytes=megabytes,
        )
    return Message(
        "To say names and new lines in the narrator's voice takes a download of {megabytes} MB, only once. "
        "Without it, the computer's own voice says them.",
        megabytes=megabytes,
    )
