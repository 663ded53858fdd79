"""All five games under random commands, corrections, changes of players and kills.

No scored round or answer may be lost, and no secret turn given twice. 狼人殺 is also played twice,
side by side with other secrets, and the two must sound and look the same.
"""

import random
from collections import Counter
from dataclasses import replace

import pytest

from narrator.adapters.desktop.disk import LocalDisk
from narrator.core.host.booking import book_new, book_saved
from narrator.core.host.evening import Began, Seated
from narrator.core.host.evening_store import EveningStore
from narrator.core.host.saved import Evenings, load
from narrator.core.host.seating import TERMINAL
from narrator.core.host.view import Command
from tests.core.host.seats import BRISK, phone
from tests.rounds import Hosted, table

EVENINGS = Evenings(LocalDisk(), keeps_all=True)
CARDS = ("werewolf", "wolf-king", "seer", "witch", "hunter", "guard", "knight", "villager", "villager")
NAMES = tuple("ABCDE")
TABLES = {
    "cheese": lambda: table("cheese", 7, language="en", settings=("hour=2",)),
    "animals": lambda: table("animals", 5, language="en", names=NAMES, only=("night", "dawn")),
    "avalon": lambda: table("avalon", 7, language="en", settings=("look=2",)),
    "one-night": lambda: table("one-night", 5, language="en", settings=("turn=2",)),
}
INTERRUPTIONS = (Command.PAUSE, Command.AGAIN, Command.SKIP, Command.BACK_TO_DISCUSSION, Command.MORE_TIME)


class Watched:
    """A table, and someone who remembers what has happened at it."""

    def __init__(self, booking, remote):
        self.remote, self.played = remote, Hosted(booking, remote)
        self.points, self.answers, self.turns, self.deal = {}, {}, [], None
        self.seen = set()
        self.regroups, self.sat = False, {}
        self.people = list(booking.table.names or range(booking.table.players))
        self.known = list(self.people)

    def regroup(self, dice):
        """Some leave, some come back, one may be new, and all may move."""
        table, before = self.played.host.table, self.played.evening
        pool = [*self.known, f"N{len(self.known)}" if table.names else len(self.known)]
        counts = [count for count in table.script.players if 0 <= len(pool) - count < 4] or [table.players]
        people = dice.sample(pool, dice.choice(counts))
        here = {each.name or each.number for each in self.played.view().people}
        if before.winners or people == self.people or not here >= set(people) & set(self.known):
            return
        self.played = self.played.regroup(*(None if each == len(self.known) else each for each in people))
        self.people, self.known = people, pool if pool[-1] in people else self.known
        for number in range(sum(each.finished for each in before.rounds) + 1, len(before.rounds) + 1):
            assert not self.answers.pop(number, None)
            self.sat.pop(number, None)
        self.seen.add("regroup")
        if "kill" not in self.seen or dice.random() < 0.5:
            self.kill()

    def is_due_a_change(self, view):
        """Whether a round has been played, and there has been no change yet that could still be made."""
        evening = self.played.evening
        return (
            view.phase is None and "regroup" not in self.seen and evening.have_played and not evening.winners
        )

    def check_points_stay_with_people(self):
        evening, owed = self.played.evening, Counter()
        for played in evening.rounds:
            sat = self.sat.setdefault(played.number, self.people)
            assert played.at(self.played.host.table).players == len(sat)
            owed.update(dict(zip(sat, played.points or (), strict=False)))
        assert Counter(dict(zip(self.known, evening.totals, strict=True))) == owed

    def kill(self):
        path = self.played.storage.path
        if path.exists() and self.played.host.store.storage is self.played.storage:
            before = self.played.evening
            if (saved := load(path)).evening.unfinished and not self.played.host.store.can_go_back:
                self.played = Hosted(book_saved(EVENINGS, saved), self.remote)
                assert self.played.evening.rounds[: len(before.rounds)] == before.rounds
                self.seen.add("kill")

    def do(self, command, **details):
        rounds = self.played.evening.rounds
        if not self.played.do(command, confirmed=True, **details):
            return
        self.seen.add(command)
        if command is Command.RESTART:
            self.answers.pop(len(rounds), None)
        elif command is Command.CORRECT:
            self.check_correction(details["round"], details["question"])

    def check_correction(self, number, question):
        """Only the answer itself, and those that came after it, may change."""
        before, after = self.answers[number], self.played.evening.rounds[number - 1].choices
        earlier = list(before)[: list(before).index(question)]
        assert all(after[name] == before[name] for name in earlier if name in after)
        self.answers[number] = dict(after)

    def tick(self, tenths):
        heard = len(self.played.log)
        self.played.tick(tenths)
        self.check_turns(cue for _, cue in self.played.log[heard:])
        self.check_nothing_is_lost()
        self.check_points_stay_with_people()

    def check_turns(self, cues):
        """A turn may be given again after a break, but not once the table has gone on to something else."""
        deal = [event for event in self.played.evening.history if isinstance(event, Began)]
        if deal != self.deal:
            self.deal, self.turns = deal, []
        for cue in cues:
            secret = cue.eyes_closed or (cue.turn and cue.number)
            if cue.origin and (cue.prompt or (secret and (cue.number or cue.turn))):
                turn = (cue.step, cue.origin[1]) if secret else None
                assert turn is None or turn not in self.turns[:-1], f"{turn} is played twice"
                self.turns += [turn] if [turn] != self.turns[-1:] else []

    def check_nothing_is_lost(self):
        rounds = self.played.evening.rounds
        for number, points in self.points.items():
            assert points in (rounds[number - 1].points, rounds[number - 1].taken_back)
        for played in rounds:
            known = self.answers.get(played.number, {})
            gone = [name for name in known if name not in played.choices]
            # Answering a question that a correction has brought up may leave later ones unasked.
            assert not gone or Command.CORRECT in self.seen
            assert all(played.choices[name] == known[name] for name in known if name not in gone)
            self.answers[played.number] = dict(played.choices)

    def score(self, view, dice):
        host = self.played.host
        if view.sheet.asking:
            host.do(Command.CHOOSE, choice=dice.choice(view.sheet.asking.options).id)
        elif dice.random() < 0.3:
            question = dice.choice(view.sheet.answered)
            host.do(Command.CHOOSE, choice=dice.choice(question.options).id, question=question.id)
        elif host.do(Command.SCORE):
            self.points[view.round] = tuple(score.points for score in view.sheet.verdict.scores)

    def meddle(self, dice):
        """Do one thing that the table might do in the open."""
        view, roll = self.played.view(), dice.random()
        if view.state == "paused":
            self.do(Command.RESUME)
        elif self.regroups and view.people and (roll > 0.9 or self.is_due_a_change(view)):
            self.regroup(dice)
        elif roll < 0.015:
            self.kill()
        elif roll < 0.05:
            self.do(dice.choice(INTERRUPTIONS))
        elif roll < 0.06:
            self.played.speaker.broken = True
        elif roll < 0.062 or (view.sheet and roll < 0.09 and view.round in self.points):
            self.do(Command.RESTART)
        elif view.corrections and roll < (0.075 if view.standings else 0.13):
            wrong = dice.choice(view.corrections)
            if wrong.prompt:
                choice = any_answer(wrong.prompt, dice)
                self.do(Command.CORRECT, choice=choice, round=wrong.round, question=wrong.question)
            else:
                self.do(Command.UNDO, round=wrong.round)
        elif Command.CANCEL_CORRECTION in view.commands and roll < 0.3:
            self.do(Command.CANCEL_CORRECTION)
        elif view.sheet:
            self.score(view, dice)
        elif view.question and roll < 0.6:
            self.do(Command.CHOOSE, choice=any_answer(view.question, dice))
        elif view.state in ("holding", "discussing") and roll < 0.7:
            self.do(Command.GO_ON)
        self.tick(dice.choice((3, 9, 9, 20)))


def any_answer(prompt, dice):
    count = max(prompt.least, min(prompt.most, dice.choice((0, 1, 1, 1, 2, 9))))
    return dice.sample(range(len(prompt.options)), count)


@pytest.mark.seeds(sample=1, exhaustive=30)
@pytest.mark.parametrize("game", TABLES)
def test_nothing_is_lost_and_no_turn_is_repeated(game, seed):
    dice, watched = random.Random(seed), Watched(book_new(EVENINGS, TABLES[game]()), "key")
    endings = 0
    for _ in range(12_000):
        # Once a game without points has ended, the next one has other players.
        watched.regroups = game == "animals" or not any(watched.played.evening.rounds[1:])
        watched.meddle(dice)
        # A finished game is left on the screen for a while, to be corrected.
        if (endings := endings + (watched.played.host.state == "over")) > 20:
            break
    assert endings > 20 and {"kill", "regroup"} <= watched.seen and watched.turns
    assert watched.points if game == "animals" else watched.answers[1]


def answer_in_secret(watched, seed, dice, curious):
    """Answers that the table will hear of follow from the seed alone. The others are left to `dice`."""
    host = watched.played.host
    for screen in [TERMINAL] if watched.remote == "key" else map(phone, range(1, len(CARDS) + 1)):
        asked = host.own_view(screen).question
        if not (asked and host.view().private_turn):
            continue
        fixed = random.Random(f"{seed} {asked.id}")
        if asked.id.startswith("check"):
            # The first night's check is always made, so that the two games are sure to differ.
            if curious and (asked.id == "check.1" or dice.random() < 0.5):
                host.answer_privately(screen, asked.id, dice.choice(asked.options).id, dice.random() < 0.5)
        elif fixed.random() < (0.03 if asked.interrupts else 0.8):
            if curious and asked.voters:
                host.answer_privately(screen, asked.id, dice.choice(asked.options).id)
            assert host.answer_privately(screen, asked.id, fixed.choice(asked.options).id)


@pytest.mark.seeds(sample=1, exhaustive=30)
@pytest.mark.parametrize("remote", ["key", "tap"], ids=["one screen", "a phone each"])
def test_werewolf_loses_nothing_repeats_no_turn_and_sounds_the_same_for_other_secrets(
    remote, seed, monkeypatch
):
    cards = random.Random(seed).sample(CARDS, len(CARDS))
    swapped, seer, villager = list(cards), cards.index("seer"), cards.index("villager")
    swapped[seer], swapped[villager] = "villager", "seer"
    dealing, dealt = [], EveningStore._dealt
    monkeypatch.setattr(
        EveningStore, "_dealt", lambda *call: replace(dealt(*call), cards=tuple(dealing), picked=0)
    )

    def seated(deal):
        dealing[:] = deal
        settings = (*BRISK, "win=all", "sheriff=yes")
        booking = book_new(EVENINGS, table("werewolf", 9, language="en", roles=CARDS, settings=settings))
        history = tuple(Seated(phone(seat), (seat,)) for seat in range(1, 10) if remote == "tap")
        return Watched(replace(booking, evening=replace(booking.evening, history=history)), remote)

    games = [(seated(deal), deal, random.Random(seed)) for deal in (cards, swapped)]
    (first, _, _), (second, _, _) = games
    secret_dice = random.Random(-seed)
    while first.played.host.state != "over":
        views = [watched.played.view() for watched in (first, second)]
        assert views[0] == views[1]
        assert first.played.speaker.timeline.sounding == second.played.speaker.timeline.sounding
        assert first.played.speaker.position == second.played.speaker.position
        for watched, deal, dice in games:
            dealing[:] = deal
            answer_in_secret(watched, seed, secret_dice, curious=watched is first)
            watched.meddle(dice)
    assert first.played.view().outcome == second.played.view().outcome and "kill" in first.seen
    assert first.answers != second.answers
