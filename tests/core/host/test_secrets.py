"""What each screen is shown and may answer, in a game where the narrator knows the cards."""

import random
from collections import Counter
from itertools import product
from unittest.mock import ANY

import pytest

from narrator.adapters.desktop.disk import evenings
from narrator.adapters.desktop.hosting import resuming
from narrator.core.host.seating import TERMINAL
from narrator.core.host.view import Ballot, Command, OwnView
from narrator.core.messages import UsageError
from tests.core.host.seats import BRISK, NINE, Village, phone, village
from tests.rounds import table

NO_CALL = ("Finish what you began. If you have already done it, do not do it again.",)


def lines(played):
    return [cue.line.text for _, cue in played.log if cue.kind == "say"]


def test_nothing_is_dealt_until_every_seat_has_a_screen():
    played = Village(table("werewolf", 6, language="en", settings=BRISK), "tap")
    assert played.run(8) == ["take-seats"] and not played.do(Command.GO_ON)
    played.host.take_seats("a", [1])
    with pytest.raises(UsageError, match="Another screen"):
        played.host.take_seats("b", [1, 2])
    played.host.take_seats("b", [2, 3, 4, 5, 6])
    assert played.own("a") == OwnView((1,), code=ANY) and played.do(Command.GO_ON)
    deal = played.evening.rounds[0].deal
    assert (Counter(deal.cards), deal.sharing) == (Counter(played.host.table.deck), (2, 3, 4, 5, 6))
    assert (played.own("a").card, played.own("b").card, played.own("c")) == (deal.cards[0], None, OwnView())


def test_every_seat_can_get_every_card():
    store = village().host.store
    dealt = {(seat, card) for _ in range(400) for seat, card in enumerate(store._dealt(1).cards)}
    assert len(dealt) == 9 * 5


def test_a_phone_is_asked_only_in_its_own_turn():
    played, asked = village(), []
    while played.view().phase != played.view().phases.index("Dawn"):
        played.onwards()
        asked += [(seat, own.question.id) for seat in range(1, 10) if (own := played.own(seat)).question]
        assert played.view().private_turn or not any(played.own(seat).lines for seat in range(1, 10))
    assert list(dict.fromkeys(asked)) == [
        (1, "kill.1"),
        (4, "kill.1"),
        (8, "kill.1"),
        (5, "poison.1"),
        (2, "check.1"),
    ]


@pytest.mark.parametrize(
    ("votes", "dead"), [((3, 3, 6), "Player 3"), ((3, 6, None), "Nobody"), ((None, None, 9), "Player 9")]
)
def test_the_wolves_see_each_others_choices_and_the_most_votes_win(votes, dead):
    played = village().until_asked(1, "kill")
    played.tell(1, 2)
    assert played.own(4).ballots == (Ballot(1, "2"),) and played.own(3).ballots == ()
    for wolf, vote in zip((8, 4, 1), votes, strict=True):
        assert vote is None or played.tell(wolf, vote)
    played.until(state="discussing")
    assert dead in next(line for line in lines(played) if line.startswith("Last night"))


def test_an_illegal_move_is_refused_with_its_reason_and_changes_nothing():
    played = village().until_asked(2, "check")
    before = played.view(), played.evening
    with pytest.raises(UsageError, match="cannot check yourself"):
        played.tell(2, 2)
    assert not played.host.answer_privately(phone(3), "check.1", "4")
    assert (played.view(), played.evening) == before


@pytest.mark.parametrize("how", ["pause", "lost sound", "kill"])
def test_a_seer_who_is_interrupted_sees_the_same_result_and_gets_no_second_check(how):
    played = village(saved=True).until_asked(2, "check")
    assert played.tell(2, 4) and played.own(2).lines[-1] == "Player 4 is a wolf."
    if how == "pause":
        played.do(Command.PAUSE)
        assert played.own(2) == OwnView((2,), code=ANY)
        played.do(Command.RESUME)
    elif how == "lost sound":
        played.speaker.broken = played.speaker.unplugged = True
        played.tick()
        assert played.own(2) == OwnView((2,), code=ANY)
        played.speaker.unplugged = False
    else:
        played = Village(resuming(evenings.unfinished()[0][0]), "tap")
        assert played.do(Command.RESUME, confirmed=True)
    assert played.until("seer-call.1").own(2).lines == ()
    while not played.view().private_turn:
        played.tick()
    assert (played.own(2).lines[-1], played.own(2).question) == ("Player 4 is a wolf.", None)
    assert not played.host.answer_privately(phone(2), "check.1", "1")


def test_on_a_shared_screen_a_secret_is_gone_before_the_close_is_spoken():
    played = village(screens={}).until_asked(TERMINAL, "check")
    played.tell(TERMINAL, 3)
    shown_until = played.now
    while not any(cue.step == "seer-close.1" for _, cue in played.log):
        shown_until = played.now if played.own(TERMINAL).lines else shown_until
        played.tick()
    assert played.now - shown_until > 0.5 and played.own(TERMINAL).card is None


def test_a_shared_screen_shows_each_card_only_to_the_seat_that_was_called():
    played = village(screens={}).until(state="holding")
    for seat, card in enumerate(NINE, 1):
        assert (played.own(TERMINAL).can_look, played.own(TERMINAL).card) == ((seat,), None)
        assert not played.host.look(TERMINAL, seat % 9 + 1) and played.host.look(TERMINAL, seat)
        assert played.own(TERMINAL).card == card
        played.do(Command.GO_ON)
        assert played.own(TERMINAL).card is None
        played.run(5)


def test_by_day_the_table_is_told_who_picks_a_shared_screen_up():
    played = village(screens={}).until(state="discussing")
    assert played.host.look(TERMINAL, 4) and played.run(4)[0].startswith("Player 4, the screen is now")
    assert played.tell(TERMINAL, 4) and played.own(TERMINAL).card is None
    assert "Player 4 is a wolf" in " ".join(lines(played.until(state="playing").until("close-eyes.2")))


def test_a_seat_moves_only_once_the_whole_table_has_been_told():
    played = village().until_asked(2, "check")
    with pytest.raises(UsageError, match="Pause"):
        played.host.take_seats("spare", [2], move=True)
    played.do(Command.PAUSE)
    played.host.take_seats("spare", [2], move=True)
    played.run(1)
    played.do(Command.RESUME)
    played.run(6)
    assert played.own("spare") == OwnView()
    played.do(Command.PAUSE)
    played.host.take_seats("spare", [2], move=True)
    played.host.take_seats("other", [6], move=True)
    assert played.run(12) == ["Take note. These seats have moved to another screen: Player 2, Player 6."]
    assert played.own("other").seats == (6,)
    played.do(Command.RESUME)
    assert played.until_asked("spare", "check").own(2) == OwnView()


def test_votes_are_cast_on_the_phones_and_shown_only_once_they_are_counted():
    played = village(settings=("sheriff=yes", "self_vote=yes")).until_question("candidates.1").choose(9)
    played.until_question("direction.1").choose("clockwise").until_question("exile.1")
    for seat, vote in enumerate((3, 3, 3, 3, 6, 6, 6, "nobody"), 1):
        played.tell(seat, vote)
    assert (played.view().voted, played.own(9).ballots) == (tuple(range(1, 9)), ())
    assert played.view().vote is None and played.tell(9, 6)
    view = played.until("exiled.1.6").view()
    assert [(row.id, row.total, row.voters, row.leads) for row in view.vote.rows] == [
        ("6", "4½", (5, 6, 7, 9), True),
        ("3", "4", (1, 2, 3, 4), False),
    ]
    assert (view.vote.abstained, view.vote.casting, view.vote.verdict) == ((8,), 9, "Voted out: Player 6.")
    assert view.facts[-3][:2] == ("Player 6 has 4½, from", "5, 6, 7, 9")


def test_the_table_can_count_without_waiting_for_everyone():
    played = village().until_question("exile.1")
    assert not played.do(Command.COUNT_VOTES, confirmed=True)
    assert played.tell(1, 5) and played.do(Command.COUNT_VOTES, confirmed=True) and played.until("exiled.1.5")
    assert played.view().vote.abstained == ()


def test_a_public_answer_can_be_corrected_only_until_a_secret_follows_from_it():
    played = village().until_question("exile.1").choose(3).until(state="holding")
    assert played.do(Command.CORRECT, choice=[5], round=1, question="exile.1", confirmed=True)
    assert "Voted out: Player 6." in lines(played.until(state="holding"))
    played.do(Command.GO_ON)
    played.run(2)
    assert not played.view().corrections and not played.do(
        Command.CORRECT, choice=[2], round=1, question="exile.1", confirmed=True
    )


def test_a_turn_cannot_be_skipped_or_answered_after_its_result_is_told():
    played = village().until_asked(1, "kill")
    played.tell(1, 7)
    played.until_asked(7, "hunter-shot")
    assert not played.do(Command.SKIP)
    turn = played.view().private_turn
    while played.view().private_turn == turn:
        played.tick()
    played.tick(2)
    played.do(Command.AGAIN)
    for _ in range(60):
        played.tick()
        assert played.own(7).question is None


def enter(played, entries):
    for seats in entries:
        played.until_asked(TERMINAL, "seats-of").tell(TERMINAL, seats)
        while played.view().private_turn:
            played.tick(5)
    return played


def test_real_cards_are_entered_by_their_roles_and_a_clash_is_told_to_nobody_in_particular():
    played = village(screens={}, settings=("cards=table",)).until_asked(TERMINAL, "seats-of")
    with pytest.raises(UsageError, match="Choose 3"):
        played.tell(TERMINAL, "1,4")
    enter(played, ["1,4,8", "4", "5", "7"])
    enter(played, ["1,4,8", "2", "5", "7"]).until_asked(TERMINAL, "check").tell(TERMINAL, 8)
    assert sum("do not fit the deck" in line for line in lines(played)) == 1
    assert played.own(TERMINAL).lines[-1] == "Player 8 is a wolf."


def test_the_cards_and_the_story_are_shown_when_it_is_over_and_not_before():
    played = village(("werewolf", "seer", "witch", "villager", "villager", "villager")).until_question(
        "exile.1"
    )
    assert not played.view().story and not any(row.card for row in played.view().seats)
    view = played.choose(1).until(state="over").view()
    assert view.seats[1].card == "seer" and view.story[-1] == "Day 1. Player 1 was voted out."


def twin_games(dice, *settings):
    """Two deals of one deck that agree only in that seats 4 and 5 are villagers."""
    rest = [*["werewolf"] * 3, "wolf-king", "seer", "witch", "hunter", "guard", "knight", "villager"]
    deals = (dice.sample(rest, 10) for _ in range(2))
    return [
        village((*deal[:3], "villager", "villager", *deal[3:]), settings=("sheriff=no", *settings))
        for deal in deals
    ]


@pytest.mark.seeds(sample=1, exhaustive=3)
@pytest.mark.parametrize("out_see_all", [False, True])
def test_two_games_that_look_the_same_from_the_table_sound_and_look_the_same(seed, out_see_all):
    """Both kill seat 4 and then nobody. Everything else that is secret differs, in what and in when.

    If those who are out may see the cards, that alone differs, and only once their farewell is over.
    """
    dice = random.Random(seed)
    games, farewells_over = twin_games(dice, f"out_see_all={'yes' if out_see_all else 'no'}"), set()
    wanted = {"kill.1": "4", "kill.2": "nobody", "save.1": "no", "poison.1": "nobody", "poison.2": "nobody"}
    view = games[0].view()
    while view.question is None or view.question.id != "exile.2":
        for played in games:
            for seat in range(1, 13):
                own = played.own(seat)
                if own.question and view.eyes_closed and (own.question.id == "kill.1" or dice.random() < 0.3):
                    harmless = [each.id for each in own.question.options if each.id != "4"]
                    played.tell(seat, wanted.get(own.question.id) or dice.choice(harmless))
            if view.question:
                played.choose(5)
            played.onwards()
        first, second = games
        view = first.view()
        assert view == second.view()
        assert (first.speaker.timeline.sounding, first.speaker.position) == (
            second.speaker.timeline.sounding,
            second.speaker.position,
        )
        assert first.host.look_back() == second.host.look_back()
        assert first.own("watcher") == OwnView()
        farewells_over |= {4} if view.phases[view.phase] == "Speeches" else set()
        farewells_over |= {5} if view.display.counter == "Day 2" else set()
        for played, seat in product(games, range(1, 13)):
            may_see = out_see_all and seat in farewells_over and not view.eyes_closed
            assert played.own(seat).all_cards == (played.evening.rounds[0].deal.cards if may_see else ())
        assert all(
            first.own(seat)._replace(all_cards=()) == second.own(seat)._replace(all_cards=())
            for seat in (4, 5)
        )
    assert farewells_over == {4, 5}


@pytest.mark.seeds(sample=1, exhaustive=60)
def test_a_game_survives_any_interruption_and_a_secret_shows_only_to_someone_who_was_woken(seed):
    dice, woken, begun = random.Random(seed), "", {}
    cards = tuple(
        dice.sample(("werewolf", "wolf-king", "seer", "witch", "hunter", "guard", "knight", "villager"), 8)
    )
    played = village(cards, screens={}, saved=True, settings=("win=all", "sheriff=yes"))
    while (view := played.view()).state != "over":
        own = played.own(TERMINAL)
        if view.eyes_closed and (own.lines or own.question):
            assert (
                played.host._playback.cue.step.startswith(woken.replace("-call", "-turn"))
                and "-call" in woken
            )
        assert view.state != "paused" or not (own.lines or own.question or own.card)
        asked, chance = own.question or view.question, dice.random()
        if chance < 0.01:
            played = Village(resuming(evenings.unfinished()[0][0])) if played.evening.unfinished else played
        elif chance < 0.08:
            played.do(dice.choice((Command.PAUSE, Command.AGAIN, Command.SKIP)))
        elif view.state == "paused":
            played.do(Command.RESUME)
        elif chance < 0.1:
            played.speaker.broken = True
        elif chance < 0.12 and own.can_look:
            played.host.look(TERMINAL, dice.choice(own.can_look))
        elif chance < 0.125 and view.may_leave:
            assert played.do(Command.TAKE_OUT, choice=dice.choice(view.may_leave), confirmed=True)
        elif asked and chance < 0.7:
            picks = dice.sample(range(len(asked.options)), min(asked.most, max(1, asked.least)))
            played.tell(TERMINAL, asked.picked(picks)) if own.question else played.do(
                Command.CHOOSE, choice=picks
            )
        elif view.state in ("holding", "discussing"):
            played.do(Command.GO_ON)
        heard = len(played.log)
        played.tick(7)
        woken = next(
            (
                cue.step.partition(".")[0]
                for _, cue in played.log[heard:][::-1]
                if cue.kind == "say" and cue.line.text not in NO_CALL
            ),
            woken,
        )
        answers = played.evening.rounds[0].choices
        assert begun.items() <= answers.items()
        begun = answers
    assert played.host.store.result_of(played.evening.rounds[0]).winner in ("village", "wolves")
