"""Each of 狼人殺's roles at a table: on phones, on one screen and with real cards, with its secrets kept."""

import random

import pytest

from narrator.core import shipped
from narrator.core.host.seating import TERMINAL
from narrator.core.host.view import Command
from tests.core.host.seats import village

POWERS = [path.stem for path in shipped.role_files() if path.stem not in ("werewolf", "villager")]
DECKS = [("werewolf", "villager", "villager", *POWERS[first::4]) for first in range(4)]
"""Between them they have every role."""


def deck_for(seed):
    """The first seeds cover every role, and later ones mix them at random."""
    dice = random.Random(seed)
    cards = DECKS[seed] if seed < len(DECKS) else ("werewolf", "villager", "seer", *dice.sample(POWERS, 7))
    cards = [*dict.fromkeys(cards), "villager"]
    return dice, tuple(dice.sample(cards, len(cards)))


def any_answer(dice, question):
    count = min(question.most, max(1, question.least))
    return question.picked(dice.sample(range(len(question.options)), count))


@pytest.mark.seeds(sample=4, exhaustive=60)
def test_a_night_sounds_and_looks_the_same_whatever_the_cards_and_the_answers(seed):
    dice, cards = deck_for(seed)
    deals = cards, tuple(dice.sample(cards, len(cards)))
    first, second = games = [village(deal, settings=("sheriff=yes",)) for deal in deals]
    shown = set()
    while first.host.state != "asking":
        for played, deal in zip(games, deals, strict=True):
            for seat, card in enumerate(deal, 1):
                own = played.own(seat)
                if own.lines or own.question:
                    shown.add((played.host._playback.cue.step.partition("-turn")[0], card))
                if own.question and dice.random() < 0.5:
                    played.tell(seat, any_answer(dice, own.question))
            played.onwards()
        assert first.view() == second.view()
        assert first.speaker.timeline.sounding == second.speaker.timeline.sounding
        assert first.speaker.position == second.speaker.position
    roles = first.host.table.script.roles
    pack = {card for card in cards if roles[card].side == "wolves" and not roles[card].wakes_with}
    assert {card for turn, card in shown if turn == "wolves"} == pack
    assert {(turn, card) for turn, card in shown if turn not in (card, "wolves", "lovers-on-phones")} == set()


@pytest.mark.parametrize("real_cards", [False, True])
@pytest.mark.seeds(sample=4, exhaustive=40)
def test_a_game_on_one_screen_ends_and_shows_a_secret_only_after_a_call(seed, real_cards):
    dice, cards = deck_for(seed)
    played = village(cards, screens={}, settings=("cards=table",) if real_cards else ())
    last_line = None
    while (view := played.view()).state != "over":
        own = played.own(TERMINAL)
        if view.eyes_closed and (own.lines or own.question):
            assert "-call" in last_line.step, last_line
        if own.question and own.question.id.startswith("seats-of"):
            role = own.question.id.rpartition(".")[2]
            played.tell(TERMINAL, ",".join(str(seat) for seat, card in enumerate(cards, 1) if card == role))
        elif own.question and dice.random() < 0.8:
            assert played.tell(TERMINAL, any_answer(dice, own.question))
        elif view.question:
            assert played.do(Command.CHOOSE, choice=view.question.picks(any_answer(dice, view.question)))
        elif view.state in ("holding", "discussing"):
            played.do(Command.GO_ON)
        played.tick(7)
        last_line = next((cue for _, cue in reversed(played.log) if cue.kind == "say"), None)
    result = played.host.store.result_of(played.evening.rounds[0])
    assert result.winner in ("village", "wolves", "lovers") and result.cards == cards


def test_on_one_screen_each_seat_is_woken_alone_to_learn_whether_it_is_a_lover():
    cards = ("werewolf", "seer", "cupid", "villager", "villager", "villager")
    played, seen = village(cards, screens={"phone 1": (1,), "table": (2, 3, 4, 5, 6)}), {}
    assert played.until_asked("table", "lovers").tell("table", "1,5")
    while not played.own(1).question:
        played.onwards()
        step = played.host._playback.cue.step
        seen |= {
            (step, screen): own.lines
            for screen in (1, "table")
            if "lovers" in step and (own := played.own(screen)).lines
        }
    lovers, others = ("The lovers are: Player 1, Player 5.",), ("You are not a lover.",)
    assert seen == {
        ("lovers-on-phones-turn.1", 1): lovers,
        **{
            (f"lovers-on-screen-turn.1.{seat}", "table"): lovers if seat == 5 else others
            for seat in range(2, 7)
        },
    }


def test_the_crows_vote_breaks_a_tie_and_the_silenced_player_still_votes():
    cards = ("werewolf", "crow", "elder", "villager", "villager", "villager")
    played = village(cards, settings=("self_vote=yes",))
    assert played.until_asked(2, "curse").tell(2, 4) and played.until_asked(3, "silence").tell(3, 6)
    played.until_question("exile.1")
    for seat, vote in enumerate((4, 4, 4, 5, 5, 5), 1):
        assert played.tell(seat, vote)
    played.until("exiled.1.4")
    assert not any(cue.address.startswith("speech-call.1.6") for _, cue in played.log)
