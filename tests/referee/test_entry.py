from functools import reduce

import pytest
from hypothesis import given
from hypothesis import strategies as st

from narrator.referee.animals import score
from narrator.referee.entry import Entry, Question
from narrator.words import WrongCall
from tests.referee.tables import PLAIN_ROUND, name, rounds

DECK = ("rooster", "wolf", "fox", "goose", "cow", "pig")
WITH_TORTOISE = ("rooster", "wolf", "fox", "goose", "cow", "tortoise")
FOUR_SEATS = "rooster farm wolf forest goose farm fox forest"


def entered(answers, deck=DECK):
    return reduce(Entry.answer, answers.split(), Entry(deck, len(deck) - 2))


def test_each_seat_is_asked_its_animal_and_then_its_area():
    assert entered("").question == Question("animal", 0, None, DECK)
    assert entered("fox").question == Question("area", 0, "fox", ("farm", "forest"))
    assert entered("fox farm").question == Question(
        "animal", 1, None, ("rooster", "wolf", "goose", "cow", "pig")
    )


def test_the_centre_cards_are_what_is_left_and_only_their_areas_are_asked():
    assert entered(FOUR_SEATS).question == Question("area", None, "cow", ("farm", "forest"))
    assert entered(f"{FOUR_SEATS} farm").question == Question("area", None, "pig", ("farm", "forest"))
    assert entered(f"{FOUR_SEATS} farm forest").question is None
    assert entered(f"{FOUR_SEATS} farm forest").round == PLAIN_ROUND


def test_the_last_seats_are_kept_for_the_rooster_and_the_wolf():
    assert entered("fox farm cow farm").question.choices == ("rooster", "wolf")
    assert entered("fox farm cow farm wolf farm").question == Question("animal", 3, None, ("rooster",))


def test_the_shell_is_asked_last_when_a_player_holds_the_tortoise():
    entry = entered("rooster farm tortoise farm wolf farm fox farm farm farm", WITH_TORTOISE)
    assert entry.question == Question("shell", 1, "tortoise", ("no", "yes"))
    assert entry.answer("yes").round.dawn.shell
    assert not entry.answer("no").round.dawn.shell


def test_a_tortoise_in_the_centre_is_not_asked_about_its_shell():
    assert not entered(f"{FOUR_SEATS} farm farm", WITH_TORTOISE).round.dawn.shell


def test_placed_shows_the_card_in_question_with_no_area_yet():
    assert entered("").placed == ()
    assert entered("fox farm cow").placed == ((0, "fox", "farm"), (1, "cow", None))
    assert entered(f"{FOUR_SEATS} farm").placed[3:] == (
        (3, "fox", "forest"),
        (None, "cow", "farm"),
        (None, "pig", None),
    )


def test_back_at_the_first_question_stays_there():
    assert entered("").back() == entered("")


@pytest.mark.parametrize("answers", ["farm", "owl", "fox fox", "fox farm fox", f"{FOUR_SEATS} farm farm yes"])
def test_an_answer_that_was_not_offered_is_refused(answers):
    with pytest.raises(WrongCall, match="not one of the choices"):
        entered(answers)


def test_there_is_no_round_before_the_last_answer():
    with pytest.raises(ValueError, match="still has a question"):
        _ = entered(FOUR_SEATS).round


@pytest.mark.parametrize(
    ("deck", "players", "cause"),
    [
        (DECK, 5, "5 players need 7 cards"),
        ((*DECK, "yak"), 5, "yak"),
        ((*DECK[1:], "owl"), 4, "Missing: rooster"),
    ],
)
def test_a_deck_that_cannot_be_scored_is_refused_before_any_question(deck, players, cause):
    with pytest.raises(WrongCall, match=cause):
        Entry(deck, players)


@given(rounds(), st.data())
def test_any_choices_end_in_a_round_that_scores_and_each_can_be_taken_back(dealt, data):
    entry = Entry(dealt.dawn.cards, len(dealt.seats))
    while entry.question:
        before, entry = entry, entry.answer(data.draw(st.sampled_from(entry.question.choices)))
        assert entry.back() == before
    assert score(entry.round.dawn, name).points.keys() == set(entry.round.seats)
    assert len(entry.answers) == 2 * entry.players + 2 + ("tortoise" in entry.round.seats)


@given(rounds())
def test_every_possible_round_can_be_entered(played):
    entry = Entry(played.seats + played.dawn.centre, len(played.seats))
    while question := entry.question:
        match question.kind:
            case "animal":
                entry = entry.answer(played.seats[question.seat])
            case "area":
                entry = entry.answer(played.dawn.area(question.animal))
            case "shell":
                entry = entry.answer("yes" if played.dawn.shell else "no")
    assert entry.round == played
