"""The list that the terminal offers in each state: the pause menu, a question, the score sheet."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from narrator.core.host.host import Host
from narrator.core.host.sheet import Sheet
from narrator.core.host.view import Command, Correction, View
from narrator.core.language import values
from narrator.core.messages import Message, joined, labelled, listed, sentences, verbatim
from narrator.core.round.questions import Question, seat_label

Path = tuple[str, ...]
"""The submenus that are open, outermost first, or the indexes of the seats ticked or cleared so far."""

_DIGITS = "1234567890"
_CHANGE, _LEAVE = "change", "leave"
PLAYERS = ("players",)
"""The path of the menu in `players_menu.py`."""
_PAUSED = {
    Command.RESUME: Message("Go on"),
    Command.MORE_TIME: Message("Thirty seconds more"),
    Command.BACK_TO_DISCUSSION: Message("Back to the discussion"),
    Command.BACK_TO_RESULT: Message("Back to the last result"),
    Command.RESTART: Message("Deal again and restart the round"),
    Command.UNDO: Message("Take back the last round's points"),
}
_WORDS = {
    Command.SAY_EVERYTHING: Message("Say everything, as in the first round"),
    Command.SAY_LESS: Message("Say less from the next round"),
}
_THROWS_AWAY = {
    Command.RESTART: Message("Deal again and restart the round?"),
    Command.QUIT: Message("End this game for everyone?"),
}
_FOR_OTHERS = Message("The players answer this on their own phones. Answer for them? Everyone will be told.")


@dataclass(frozen=True)
class Item:
    """One row of a menu."""

    label: Message
    act: Callable[[], object] | None = field(default=None, compare=False)
    opens: Path = ()
    """The path of the menu to show once this item is chosen."""
    key: str = ""
    asks: Message | None = None
    """A question that must be answered with yes before the item acts."""


@dataclass(frozen=True)
class Menu:
    items: tuple[Item, ...]
    title: Message | None = None
    first: int = 0
    """The index of the item that the cursor starts on."""


def confirmation(item: Item) -> Menu:
    """The question that an item asks first. It starts on No, and has no digits, so stray keys do nothing."""
    return Menu((Item(Message("No, go back")), Item(Message("Yes"), item.act)), item.asks)


def menu_for(host: Host, view: View, path: Path) -> Menu | None:
    if view.sheet:
        return _sheet(host, view, view.sheet, path)
    if view.state == "paused" and path[:1] == (_LEAVE,):
        return _leavers(host, view)
    if view.state == "paused":
        return _corrections(host, view, path) if path and view.corrections else _paused(host, view)
    if view.question:
        do = partial(host.do, turn=view.turn, confirmed=True)
        last = []
        if Command.COUNT_VOTES in view.commands:
            last.append(Item(Message("Count the votes"), partial(do, Command.COUNT_VOTES)))
        if view.question.skippable:
            last.append(Item(Message("Skip the question"), partial(do, Command.GO_ON)))
        menu = answers_menu(
            view, view.question, partial(do, Command.CHOOSE), path, list(map(int, path)), *last
        )
        return _asking_first(menu) if Command.CHOOSE in view.needs_confirming else menu
    if Command.CAPTIONS in view.commands:
        waiting = Item(Message("Wait for the speaker"))
        captions = Message("Go on with captions, for someone to read out")
        return Menu(_numbered([waiting, Item(captions, partial(host.do, Command.CAPTIONS))], view))
    return None


def _asking_first(menu: Menu) -> Menu:
    items = (replace(item, asks=_FOR_OTHERS) if item.act else item for item in menu.items)
    return replace(menu, items=tuple(items))


def _numbered(items: Sequence[Item], view: View) -> tuple[Item, ...]:
    """The items with a digit each, but not in the dark, where no single stray key may end the round."""
    keys = "" if view.eyes_closed else _DIGITS[:9]
    return tuple(replace(item, key=keys[at : at + 1]) for at, item in enumerate(items))


def answers_menu(
    view: View,
    question: Question,
    send: Callable[..., object],
    path: Path,
    toggled: Sequence[int],
    *last: Item,
) -> Menu:
    """The options of any question, and then the `last` items.

    Ticking or clearing a seat adds its index to `path`. `toggled` is all of those so far.
    """
    items = []
    picks = [index for index in dict.fromkeys(toggled) if toggled.count(index) % 2]
    for index, option in enumerate(question.options):
        if question.kind == "seats":
            box = "[x]" if index in picks else "[ ]"
            items.append(Item(joined(" ", (box, option.label)), opens=(*path, str(index))))
        else:
            items.append(Item(sentences(option.label), partial(send, choice=index)))
    if question.kind == "seats" and question.least <= len(picks) <= question.most:
        items.append(Item(Message("Done: {count} chosen", count=len(picks)), partial(send, choice=picks)))
    elif question.kind == "seats":
        wanted = values.show_span(range(question.least, question.most + 1))
        items.append(Item(Message("Choose {wanted}.", wanted=wanted), opens=path))
    first = toggled[-1] if toggled else 0
    if (keys := None if view.eyes_closed else _own_keys(question)) is None:
        return Menu(_numbered([*items, *last], view), first=first)
    for index, key in enumerate(keys):
        items[index] = replace(items[index], key=key)
    return Menu((*items, *last), first=first)


def _own_keys(question: Question) -> list[str] | None:
    """A digit, or "", for each option. None if they are simply numbered in order."""
    if any(option.number for option in question.options):
        # An option keeps its digit all evening. An eleventh or twelfth takes one that has come free.
        taken = {option.number for option in question.options}
        free = (key for number, key in enumerate(_DIGITS, 1) if number not in taken)
        return [_DIGITS[option.number - 1 : option.number] or next(free, "") for option in question.options]
    if question.kind in ("choice", "yes-no"):
        return None
    # A digit is the seat or the number itself. With a 12 on offer, typing it must not choose 1.
    keys = [option.id if option.id.isdecimal() else "" for option in question.options]
    return keys if all(len(key) < 2 for key in keys) else []


def _paused(host: Host, view: View) -> Menu:
    away = [row.label for row in view.seats if row.away]
    questions = dict(_THROWS_AWAY)
    if away:
        questions[Command.RESUME] = Message("Go on without {players}?", players=listed(away))

    def item(command: Command, label: Message) -> Item:
        act = partial(host.do, command, view.turn, confirmed=command in questions)
        return Item(label, act, asks=questions.get(command))

    items = [item(command, label) for command, label in _PAUSED.items() if command in view.commands]
    if view.corrections:
        items.append(Item(Message("Correct an answer or a score…"), opens=(_CHANGE,)))
    if view.people:
        items.append(Item(Message("Change the players…"), opens=PLAYERS))
    items += [item(command, label) for command, label in _WORDS.items() if command in view.commands]
    if view.may_leave:
        items.append(Item(Message("Someone must go home…"), opens=(_LEAVE,)))
    title = Message("Waiting for the phones of: {players}", players=listed(away)) if away else None
    return Menu(_numbered([*items, item(Command.QUIT, Message("Quit"))], view), title)


def _leavers(host: Host, view: View) -> Menu:
    def item(seat: int) -> Item:
        player = seat_label(host.table, seat)
        act = partial(host.do, Command.TAKE_OUT, view.turn, seat, confirmed=True)
        asks = Message(
            "Take {player} out of this game? Everyone will be told, and it cannot be undone.", player=player
        )
        return Item(verbatim(player), act, asks=asks)

    return Menu((Item(Message("Go back")), *map(item, view.may_leave)), Message("Who must go home?"))


def _corrections(host: Host, view: View, path: Path) -> Menu:
    def item(each: Correction) -> Item:
        if each.question:
            return Item(each.label, opens=(_CHANGE, str(each.round), each.question))
        return Item(each.label, partial(host.do, Command.UNDO, round=each.round))

    for each in view.corrections:
        if each.prompt and path[: len(at := item(each).opens)] == at:
            correct = partial(
                host.do, Command.CORRECT, round=each.round, question=each.question, confirmed=True
            )
            toggled = [*(each.picks if each.prompt.kind == "seats" else ()), *map(int, path[len(at) :])]
            menu = answers_menu(
                view, each.prompt, correct, path, toggled, Item(Message("Go back"), opens=(_CHANGE,))
            )
            if Command.CORRECT in view.needs_confirming:
                menu = _asking_first(menu)
            return replace(
                menu, title=each.label, first=each.picks[0] if path == at and each.picks else menu.first
            )
    items = [*map(item, view.corrections), Item(Message("Go back"))]
    return Menu(_numbered(items, view), Message("What should be corrected?"))


def _sheet(host: Host, view: View, sheet: Sheet, path: Path) -> Menu:
    def asking(question: Question, *last: Item) -> Menu:
        send = partial(host.do, Command.CHOOSE, view.turn, question=question.id)
        menu = answers_menu(view, question, send, path, question.picks(question.answer), *last)
        return replace(menu, title=sentences(question.text))

    if changing := next((each for each in sheet.answered if path == (_CHANGE, each.id)), None):
        return asking(changing)
    if path:
        items = [
            Item(labelled(each.label, each.answer_label), opens=(_CHANGE, each.id)) for each in sheet.answered
        ]
        return Menu((*items, Item(Message("Go back"))), Message("What should be corrected?"))
    last = [Item(Message("Change an answer…"), opens=(_CHANGE,))] if sheet.answered else []
    if Command.CANCEL_CORRECTION in view.commands:
        cancel = partial(host.do, Command.CANCEL_CORRECTION, view.turn)
        last.append(Item(Message("Cancel the correction"), cancel))
    if sheet.asking:
        return asking(sheet.asking, *last)
    items = [
        Item(Message("Score the round"), partial(host.do, Command.SCORE, view.turn)),
        Item(Message("Go back"), partial(host.do, Command.ERASE, view.turn)),
    ]
    return Menu(_numbered([*items, *last], view), Message("Is everything right?"))
