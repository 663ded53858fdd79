"""A player who must go home, at every kind of moment; and votes on phones, with and without them."""

import random

import pytest

from narrator.adapters.desktop.disk import evenings
from narrator.adapters.desktop.hosting import resuming
from narrator.core.host.view import Command
from narrator.core.messages import UsageError
from tests.core.host.seats import Village, phone, village
from tests.games.werewolf.on_paper import cards

EIGHTEEN = cards("WWWWWKSTHGINvvvvvv")


def lines(played):
    return [cue.line.text for _, cue in played.log if cue.kind == "say"]


def gone(seat):
    return f"Leaving early, and now out of the game: Player {seat}."


def take_out(played, seat):
    assert played.do(Command.TAKE_OUT, choice=seat, confirmed=True)
    return played


def out(played):
    return [seat.number for seat in played.view().display.seats if seat.out]


def resumed():
    played = Village(resuming(evenings.unfinished()[0][0]), "tap")
    assert played.do(Command.RESUME, confirmed=True)
    return played


def test_it_takes_a_confirmation_and_a_seat_that_is_still_in():
    played = village().until(state="discussing")
    assert not played.do(Command.TAKE_OUT, choice=3)
    take_out(played, 3)
    before = played.evening
    for choice in (3, 0, 10, -1, [4], "4"):
        assert not played.do(Command.TAKE_OUT, choice=choice, confirmed=True)
    assert played.evening == before


@pytest.mark.parametrize(("seat", "next_speaker"), [(1, 2), (5, 1)])
def test_by_day_it_is_at_once_and_a_speaker_who_stays_starts_again(seat, next_speaker):
    played = village().until(state="discussing")
    take_out(played, seat).run(1)
    assert lines(played)[-1] == gone(seat) and out(played) == [seat]
    assert played.until(state="discussing").view().display.speaker == next_speaker


def test_by_night_it_needs_a_pause_and_waits_for_dawn_with_no_turn_given_twice():
    played = village().until_asked(1, "kill")
    played.tell(1, 7)
    played.until_asked(2, "check")
    assert not played.view().may_leave and played.do(Command.PAUSE)
    assert "Player 7 has to leave" in take_out(played, 7).run(5)[0] and played.view().state == "paused"
    assert out(played) == [] and 7 not in played.view().may_leave
    played.do(Command.RESUME)
    played.until(state="discussing")
    said = lines(played)
    assert said[-3:] == ["Last night, we lost: Player 7.", gone(7), "Player 8, you have the floor."]
    assert sum(line.startswith("Wolves, open") for line in said) == 1


def test_one_who_leaves_in_the_first_night_is_not_waited_for_in_the_election():
    played = village(settings=("sheriff=yes",)).until_asked(2, "check")
    played.do(Command.PAUSE)
    take_out(played, 3).do(Command.RESUME)
    assert 3 not in played.until_question("candidates.1").view().question.voters


def test_a_vote_of_eighteen_ends_with_the_last_ballot_and_no_phone_offers_its_own_seat():
    played = village(EIGHTEEN, settings=("sheriff=no", "speech=1")).until_question("exile.1")
    assert "18" not in [option.id for option in played.own(18).question.options]
    with pytest.raises(UsageError, match="yourself"):
        played.tell(18, 18)
    for seat in range(1, 18):
        assert played.tell(seat, 18) and played.view().state == "asking"
    assert played.tell(18, 1) and played.until("exiled.1.18")


def test_a_vote_that_waited_only_for_the_leaver_is_counted():
    played = village().until_question("exile.1")
    for seat in range(1, 9):
        played.tell(seat, 3 if seat != 3 else 1)
    take_out(played, 9).until("exiled.1.3")
    assert lines(played)[-2:] == [gone(9), "Voted out: Player 3."]
    assert played.view().vote.rows[0].voters == (1, 2, 4, 5, 6, 7, 8)


def test_those_who_voted_for_the_leaver_vote_again_and_the_leavers_ballot_is_void():
    played = village().until_question("exile.1")
    for seat, choice in {1: 9, 2: 3, 3: 1, 4: 3, 5: 3, 6: 3, 7: 3, 9: 1}.items():
        played.tell(seat, choice)
    take_out(played, 9).tick(5)
    played.until_question("exile.1")
    assert played.view().voted == (2, 3, 4, 5, 6, 7) and not played.own(1).ballots
    assert played.own(9).question is None
    assert played.tell(8, 3) and played.tell(1, 3) and played.until("exiled.1.3")


@pytest.mark.parametrize("ticks", [0, 10, 80])
def test_it_survives_a_kill_at_any_moment_of_its_telling(ticks):
    played = village(saved=True).until_question("exile.1")
    take_out(played, 6).tick(ticks)
    again = resumed().until_question("exile.1")
    assert out(again) == [6] and gone(6) in lines(played) + lines(again)
    assert not any(cue.eyes_closed for _, cue in again.log)


def test_a_leaver_who_waits_for_dawn_survives_a_kill():
    played = village(saved=True).until_asked(2, "check")
    played.do(Command.PAUSE)
    take_out(played, 6)
    assert out(resumed().until(state="discussing")) == [6]


@pytest.mark.parametrize("instead", ["5", "2,5", "nobody"])
def test_a_correction_keeps_the_leaver_and_plays_no_night_again(instead):
    played = village().until_question("exile.1").choose(3).until(state="holding")
    take_out(played, 6).run(6)
    assert played.do(Command.CORRECT, choice=instead, round=1, question="exile.1", confirmed=True)
    while not out(played) or gone(6) not in lines(played):
        assert not played.view().eyes_closed
        played.onwards()
    played.run(10)
    assert 6 in out(played) and 3 not in out(played) and lines(played).count(gone(6)) == 1


def next_table(played):
    return Village(played.until(state="done").booking.following(played.host.store), "tap")


def test_dealing_again_in_the_dark_opens_the_eyes_and_then_deals_to_those_who_stay():
    played = village(saved=True).until_asked(2, "check")
    played.do(Command.PAUSE)
    assert take_out(played, 3).do(Command.RESTART)
    following = next_table(played)
    assert "Open your eyes" in lines(played)[-2] and following.run(3)[0].startswith("Player 3, thank you")
    assert len(following.until(state="holding").evening.rounds[0].deal.cards) == 8
    assert (following.own(3).card, following.own(4).seats) == (None, (3,))
    assert list(following.evening.screens.values()) == [phone(seat) for seat in range(1, 10) if seat != 3]


def test_the_next_game_is_dealt_to_those_who_stay():
    played = take_out(village(cards("WSTvvvv")).until(state="discussing"), 1).until(state="over")
    assert played.do(Command.GO_ON)
    rounds = next_table(played).until(state="holding").evening.rounds
    assert [len(each.deal.cards) for each in rounds] == [7, 6]


def test_a_game_that_cannot_spare_a_player_deals_to_every_seat_and_says_why():
    played = take_out(village(cards("WWSTvv")).until(state="discussing"), 6)
    assert played.do(Command.RESTART)
    (notice,) = played.until(state="holding").view().notices
    assert "not 5. Every seat is dealt a card" in notice("en") and played.own(6).card
    assert not played.until("close-eyes.1").view().notices


def test_the_last_wolf_who_leaves_ends_the_game():
    played = village(cards("WSTvvv")).until(state="discussing")
    assert take_out(played, 1).until(state="over").view().display.ending.title == "The village wins!"


@pytest.mark.seeds(sample=2, exhaustive=150)
def test_whenever_players_leave_each_is_told_once_and_no_night_is_played_twice(seed):
    dice = random.Random(seed)
    played = village(cards(dice.sample("WWKSTHNvvvvv", 12)), screens={}, settings=("win=all", "speech=2"))
    while (view := played.view()).state != "over":
        chance = dice.random()
        if chance < 0.04 and view.may_leave:
            take_out(played, dice.choice(view.may_leave))
        elif view.state == "paused":
            played.do(Command.RESUME)
        elif chance < 0.06:
            played.do(Command.PAUSE)
        elif chance < 0.12 and view.corrections:
            wrong = dice.choice(view.corrections)
            picks = [dice.randrange(len(wrong.prompt.options))]
            played.do(Command.CORRECT, choice=picks, round=1, question=wrong.question)
        elif asked := view.question:
            count = dice.randint(asked.least, min(asked.most, 3))
            played.do(Command.CHOOSE, choice=dice.sample(range(len(asked.options)), count))
        played.onwards()
    (round_,) = played.evening.rounds
    result = played.host.store.result_of(round_)
    left = [seat for each in result.exits for seat in each.seats]
    assert result.winner and len(left) == len(set(left)) and not set(left) & set(result.facts["alive"])
    told = " ".join(line for line in lines(played) if "leav" in line.lower())
    assert all(f"Player {seat}" in told for seat in left)
    dawns = [cue.address for _, cue in played.log if cue.step.startswith(("night-chime", "open-eyes"))]
    nights = [int(address.partition("/")[0].partition(".")[2]) for address in dawns]
    assert nights == sorted(nights)
