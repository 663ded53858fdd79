"""A table in play: the pages' requests as calls to its host, and its view as their JSON."""

from collections.abc import Sequence

from narrator.core.app.art import pictures_in, role_card, scene
from narrator.core.app.boards import by_side
from narrator.core.app.bodies import Look, Order, Regrouping, Reply, Seating, SheetAnswer
from narrator.core.app.page_messages import PageMessages
from narrator.core.host import regrouping
from narrator.core.host.host import Host
from narrator.core.host.sheet import Sheet
from narrator.core.host.view import NO_SOUND, Command, View
from narrator.core.json_codec import as_fields
from narrator.core.messages import Message, UsageError, plain

_SHEET_ACTIONS = {
    "answer": Command.CHOOSE,
    "back": Command.ERASE,
    "clear": Command.CLEAR,
    "record": Command.SCORE,
}


def do(host: Host, order: Order) -> bool:
    """Give a page's command to the host. False if it is dropped. Raises UsageError if it is unconfirmed."""
    view = host.view()
    # At the keyboard a second quit means "now". From a second phone it would cut off "open your eyes".
    if order.command is Command.QUIT and view.state == "stopping":
        return False
    if order.command in view.needs_confirming and not order.confirmed and order.turn == view.turn:
        raise UsageError("That would act for other players, so it must be confirmed first.")
    return host.do(order.command, order.turn, order.choice, order.round, order.question, order.confirmed)


def mark(host: Host, mark: SheetAnswer) -> bool:
    """A tap on the score sheet, as the command that it stands for. False if the sheet has changed since."""
    if mark.action not in _SHEET_ACTIONS:
        raise UsageError("The score sheet has no action “{action}”.", action=plain(mark.action)[:40])
    if not host.view().sheet:
        return False
    return host.do(_SHEET_ACTIONS[mark.action], mark.revision, mark.value, question=mark.question)


def plan_regrouping(host: Host, request: Regrouping) -> dict[str, object]:
    """Say how the deck would change for these players. Raises UsageError if the game cannot take them."""
    evening = host.store.evening
    lineup = regrouping.lineup_for(host.table, evening, request.players)
    return {"deck": regrouping.deck_changes(host.table.script, evening.lineup, lineup)}


def sit(host: Host, screen: str, seating: Seating) -> bool:
    if seating.leave:
        return host.leave_seats(screen, seating.seats)
    if seating.code is None:
        host.take_seats(screen, seating.seats, seating.move)
    else:
        host.take_seat_back(screen, seating.seats[0] if seating.seats else 0, seating.code)
    return True


def look(host: Host, screen: str, wish: Look) -> bool:
    return host.look(screen, wish.seat)


def answer(host: Host, screen: str, reply: Reply) -> bool:
    return host.answer_privately(screen, reply.question, reply.answer, reply.final)


def describe(host: Host, notes: Sequence[Message], messages: PageMessages) -> dict[str, object]:
    view, table = host.view(), host.table
    return {
        "view": _view(view, messages),
        "roles": [
            {**role_card(table.script, name), "count": count}
            for name, count in by_side(table.script, table.deck).items()
        ],
        "other_roles": [role_card(table.script, name) for name in _shown_from_outside_the_deck(host)],
        "notes": notes,
        "first_round": 1 + sum(bool(played.former_lineup) for played in host.store.evening.rounds),
        "can_look_back": table.script.keeps_lines,
        "scene": scene(table.script),
        "pictures": pictures_in(view),
        "past_game": host.past_game() if view.state == "over" else None,
        "sheet": view.sheet and _sheet(view.sheet, view.turn),
    }


def _shown_from_outside_the_deck(host: Host) -> list[str]:
    """The roles that the deck lacks, but that a screen may show: in disguise, or from an earlier round."""
    script = host.table.script
    earlier = {card for lineup in host.store.evening.lineups for card in lineup.deck}
    return sorted({*earlier, *(script.cards_named if script.disguises_cards else ())} - set(host.table.deck))


def _view(view: View, messages: PageMessages) -> dict[str, object]:
    return {
        **{name: value for name, value in as_fields(view).items() if name not in ("sheet", "notices")},
        "alerts": [messages.for_page(notice) for notice in view.notices if notice is not NO_SOUND],
    }


def _sheet(sheet: Sheet, turn: str) -> dict[str, object]:
    return {
        "revision": turn,
        "places": sheet.places,
        "questions": sheet.questions,
        "scores": sheet.verdict and sheet.verdict.scores,
        "out": sheet.verdict.out if sheet.verdict else (),
    }
