"""Which commands are stale. Each names the turn that its sender saw: a stretch, a hyphen and a number."""

from narrator.core.host.view import Command

_ANY_TURN = (
    Command.CAPTIONS,
    Command.LOUDER,
    Command.SOFTER,
    Command.QUIT,
    Command.SAY_EVERYTHING,
    Command.SAY_LESS,
)
_NEED_NO_TURN = (Command.PAUSE, Command.RESUME, Command.CORRECT)
"""The commands that a program may send without naming a real turn."""
_OUTDATES = {
    Command.PAUSE: (Command.RESUME,),
    Command.RESUME: (Command.PAUSE,),
    Command.GO_ON: (Command.BACK_TO_DISCUSSION, Command.BACK_TO_RESULT),
    Command.RESTART: (Command.RESTART, Command.TAKE_OUT),
    Command.UNDO: (Command.UNDO, Command.CANCEL_CORRECTION),
    Command.CANCEL_CORRECTION: (Command.UNDO, Command.CANCEL_CORRECTION),
    Command.CORRECT: (Command.CORRECT,),
    Command.SCORE: (Command.UNDO,),
}
"""For each command, the commands that it makes stale if they were given before it was done."""


class StaleCommands:
    """Decides whether a command came too late. Most are about one instruction, and go stale with it.

    The others are about something longer, such as this pause or this deal. The voice may move on while
    someone reaches for the phone or reads "Are you sure?", so they hold until another outdates them.
    """

    def __init__(self) -> None:
        self._good_from = {command: 0 for outdated in _OUTDATES.values() for command in outdated}

    def note_done(self, command: Command, stretch: int) -> None:
        """From now on, a command that this one outdates must name `stretch`, or a later one."""
        self._good_from.update(dict.fromkeys(_OUTDATES.get(command, ()), stretch))

    def allows(self, command: Command, seen: str | None, now: str) -> bool:
        if seen in (None, now) or command in _ANY_TURN:
            return True
        stretch = str(seen).partition("-")[0]
        if not stretch.isdecimal():
            return command in _NEED_NO_TURN
        return command in self._good_from and int(stretch) >= self._good_from[command]
