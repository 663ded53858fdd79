"""Checking the names under `display`. It is on every screen, so none of them may be a secret."""

from narrator.core.language import secrecy
from narrator.core.language.checking.kinds import Kinds, Loops
from narrator.core.language.model import Ending, Floor, Holder, Part, ProgressTrack, Script, Team
from narrator.core.language.problems import Invalid, Problems, check_known
from narrator.core.messages import Message


def check_display(script: Script, kinds: Kinds, loops: Loops, problems: Problems) -> None:
    """Note an error for each fault in the last file's parts. `loops` has the variables of all loops.

    An earlier file's part may name a loop that a house rule has removed. It is then not shown.
    """
    for part in script.display.every_part:
        if script.rank(part.place) == len(script.sources) - 1:
            kinds.condition(part.when, loops)
            with problems.at(part.place):
                _check_part(script, part, kinds, loops)


def _check_part(script: Script, part: Part, kinds: Kinds, loops: Loops) -> None:
    if part.label:
        kinds.line(part.label, loops)
    for seats in part.seats:
        kinds.seat(seats, loops, or_list=True)
    check_known(Message("phase"), part.during, [phase.id for phase in script.phases])
    if isinstance(part, ProgressTrack):
        for name in filter(None, (part.at, part.filled)):
            kinds.number(name, loops)
    elif isinstance(part, Floor):
        kinds.seat(part.speaker, loops)
    elif isinstance(part, Ending):
        check_known(Message("role"), part.roles, [*script.roles, *script.sides])
    elif isinstance(part, Holder | Team):
        check_known(Message("role"), part.roles if isinstance(part, Team) else (part.role,), script.roles)
    for name in (*part.names_read, *part.names):
        if secrecy.is_secret(script, name):
            raise Invalid(
                Message("`display` would put `{secret}`, which is secret, on every screen.", secret=name),
                Message("To tell the table, first `set` a fact that is not secret."),
            )
