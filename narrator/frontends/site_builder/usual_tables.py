"""The tables that people usually choose, as a phone's own Python answers for them while the site is built."""

import json
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import combinations
from pathlib import Path
from typing import Any, NamedTuple

from narrator.adapters.browser.phone import Phone
from narrator.core.app import api, rule_order
from narrator.core.app.bodies import Draft
from narrator.core.messages import LANGUAGES, Message
from narrator.core.progress import Progress
from narrator.frontends.site_builder.packs import Spoken, Urgency

Json = dict[str, Any]
Recall = Callable[[Json, Callable[[], Json]], Json]
"""A function that returns what an earlier build found for a choice, or else calls its second argument."""

LISTS = ("games", "roster")
"""The routes that the chooser asks as it opens."""
_TRYING = Message("Trying each game's usual tables")


class TrialPhone:
    """A phone that has stored nothing, at a site whose files are in `root`."""

    def __init__(self, root: Path, kept: Path) -> None:
        self._orders: list[Json] = []
        self._phone = Phone(str(root), str(kept), self._note, lambda *_: True, 0.0)

    def _note(self, order: str) -> None:
        self._orders.append(json.loads(order))

    def ask(self, route: str, body: Json, voices: Sequence[str] = ()) -> Json:
        """Return the `answer`, its `status` and the `room`, on a phone with voices for these languages."""
        reply: Json = json.loads(self._phone.handle(json.dumps({"voices": voices}), route, json.dumps(body)))
        return reply

    def clips_for(self, plan: Json) -> list[str]:
        """Return the addresses of the clips that a plan's table would load before its first sound."""
        self._orders.clear()
        if "choice" in plan:
            self.ask("prepare", plan["choice"], LANGUAGES)
        return [address for order in self._orders if order["order"] == "ahead" for address in order["files"]]


class Trial(NamedTuple):
    answers: Json
    """What the page answers from until its Python has started: see `ANSWERS` in its answers.d.ts."""
    needs: dict[Spoken, dict[str, Urgency]]
    """How soon each game needs the clips of its usual tables, by their addresses."""


def try_out(phone: TrialPhone, recall: Recall, progress: Progress) -> Trial:
    """Plan and rehearse each game's usual tables in every language."""
    room, lists = phone.ask("", {})["room"], {route: phone.ask(route, {})["answer"] for route in LISTS}
    offers, plans = lists["games"], []
    wishes = [wish for game in offers["games"] for wish in _wishes(game, offers["rule_order"])]
    needs: dict[Spoken, dict[str, Urgency]] = {}
    for done, (need, wish) in enumerate(wishes, 1):
        for language in LANGUAGES:
            choice = {**wish, "language": language}
            tried = recall(choice, partial(_try, phone, choice))
            plans += tried["plans"]
            known = needs.setdefault((wish["game"], language), {})
            for soon, addresses in ((need, tried["clips"]), (Urgency.LESSON, tried["lesson"])):
                known |= {address: min(soon, known.get(address, soon)) for address in addresses}
        progress(_TRYING, done, len(wishes))
    unsaid = json.loads(api.encoded(Draft("")))
    return Trial({"room": room, "lists": lists, "unsaid": unsaid, **_with_shared_values(plans)}, needs)


def _wishes(game: Json, last: Sequence[str]) -> Iterator[tuple[Urgency, Json]]:
    """Yield the usual choices of one game, in the form in which the chooser asks for their plans."""
    boards = {rule["name"]: rule["decks"] for rule in game["rules"] if rule["board"]}
    usual = sorted(game["usual"], key=lambda rule: rule_order.rank(rule, [*last, *boards]))
    wish = {"game": game["name"], "rules": usual, "score": True}
    yield Urgency.USUAL, wish
    for players in range(game["range"][0], game["range"][1] + 1):
        yield Urgency.USUAL if boards else Urgency.OTHER_TABLE, {**wish, "players": players}
    for board, decks in boards.items():
        rules = [*(rule for rule in usual if rule not in boards), board]
        yield from ((Urgency.OTHER_TABLE, {**wish, "rules": rules, "players": int(count)}) for count in decks)


def _try(phone: TrialPhone, choice: Json) -> Json:
    """Return a choice's `plans`, its table's `clips` and, for a game's first choice, its `lesson`'s."""
    plans, lesson = _plans(phone, choice), []
    fields = plans[-1]["fields"]
    if fields.get("can_teach"):
        plans += _plans(phone, {**choice, "teach": True})
        if "players" not in choice:
            lesson = phone.clips_for(plans[-1]["fields"])
    answered = [plan for plan in plans if "choice" in plan["fields"]]
    return {"plans": answered, "clips": phone.clips_for(fields), "lesson": lesson}


def _plans(phone: TrialPhone, request: Json) -> list[Json]:
    """Return the plan for a request or, if that depends on a phone's own voices, one for each set of them."""
    fields = phone.ask("plan", request, LANGUAGES)["answer"]
    if not fields.get("voice"):
        return [{"request": request, "voices": None, "fields": fields}]
    return [
        {"request": request, "voices": voices, "fields": phone.ask("plan", request, voices)["answer"]}
        for count in range(len(LANGUAGES) + 1)
        for voices in combinations(sorted(LANGUAGES), count)
    ]


def _with_shared_values(plans: list[Json]) -> Json:
    """Plans share most of their fields' values, so list each of the `values` once, and give its number."""
    values: dict[str, int] = {}

    def numbered(fields: Json) -> dict[str, int]:
        return {name: values.setdefault(json.dumps(each), len(values)) for name, each in fields.items()}

    short = [{**plan, "fields": numbered(plan["fields"])} for plan in plans]
    return {"plans": short, "values": list(map(json.loads, values))}
