"""The terminal as the table's one shared screen, in a game with secrets."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from narrator.core.host.host import Host
from narrator.core.host.seating import TERMINAL
from narrator.core.host.view import Command, OwnView, View
from narrator.core.messages import Message, joined, sentences, verbatim
from narrator.core.round.questions import Label
from narrator.frontends.cli.terminal.menus import Item, Menu, Path, answers_menu
from narrator.frontends.cli.wrapping import cells

WHO: Path = ("who",)
"""The path of the menu that lists the players who could pick the screen up."""
_ROW_CELLS, _TITLE_CELLS, _FILLER = 22, 64, "~"


def private_menu(host: Host, view: View, own: OwnView, path: Path, chance: float) -> Menu | None:
    """The menu of whoever is looking in secret, if anyone is.

    `chance` is from 0 to 1, new for each question.
    """
    if view.eyes_closed:
        return _in_the_dark(host, view, own, path, chance) if own.seats and view.private_turn else None
    if own.viewer and len(own.seats) > 1:
        return _picked_up(host, view, own, path)
    if not own.can_look or not (view.screen or path == WHO):
        return None
    items = [
        Item(
            Message("I am {player}: show me", player=view.seats[seat - 1].label),
            partial(host.look, TERMINAL, seat),
        )
        for seat in own.can_look
    ]
    if view.screen:
        return Menu(tuple(items), Message("Turn the screen so that only you can see it."))
    return Menu((Item(Message("Go back")), *items), Message("The table will be told who is looking."))


def _question(host: Host, view: View, own: OwnView, path: Path) -> Menu:
    if not (prompt := own.question):
        return Menu(())

    def send(choice: int | Sequence[int]) -> None:
        assert prompt
        host.answer_privately(
            TERMINAL, prompt.id, prompt.picked([choice] if isinstance(choice, int) else choice)
        )

    menu = answers_menu(view, prompt, send, path, [int(each) for each in path if each.isdecimal()])
    chosen = {at for ballot in own.ballots for at in prompt.picks(ballot.choice)}
    # No digit answers by itself: there is no taking a private answer back.
    items = (
        replace(item, key="", label=sentences(item.label, "<<") if at in chosen else item.label)
        for at, item in enumerate(menu.items)
    )
    return replace(menu, items=tuple(items))


def _told(own: OwnView) -> list[Label]:
    return [*own.lines, *([own.question.text] if own.question else [])]


def _picked_up(host: Host, view: View, own: OwnView, path: Path) -> Menu:
    told: list[Message | str] = [*dict.fromkeys((*own.kept, *_told(own)))]
    if own.card:
        role = host.table.script.roles[own.card]
        told[:0] = [Message("Your card: {role}.", role=role.name.words)]
        told += [role.about.words] if role.about and view.state == "holding" else []
    done = Item(Message("Hide it"), partial(host.look, TERMINAL, None))
    if view.screen and view.state == "holding":
        done = replace(done, act=partial(host.do, Command.GO_ON, view.turn))
    return Menu((done, *_question(host, view, own, path).items), sentences(*told) if told else None)


def _in_the_dark(host: Host, view: View, own: OwnView, path: Path, chance: float) -> Menu:
    """The menu of a turn at night. Its rows are always the same size, so the light tells nobody anything.

    The cursor starts on an empty row, somewhere new each time: neither a stray Enter nor the number of clicks
    on the way to an answer gives anything away.
    """

    def padded(text: str, width: int) -> Message:
        return verbatim(f"{text} {_FILLER * (width - cells(text))}")

    menu, blank = _question(host, view, own, path), Item(padded("", _ROW_CELLS), opens=path)
    items = [replace(item, label=padded(item.label(view.language), _ROW_CELLS)) for item in menu.items]
    start = int(chance * (len(items) + 1))
    items.insert(start, blank)
    items += [blank] * (view.players + 2 - len(items))
    first = menu.first + (menu.first >= start) if path else start
    return Menu(tuple(items), padded(joined(" ", _told(own))(view.language), _TITLE_CELLS), first)
