"""Players join, leave and change seats between rounds, and their points stay with them."""

import json
from collections import Counter
from itertools import takewhile

import pytest

from narrator.adapters.desktop.clips import ClipStore
from narrator.adapters.desktop.disk import evenings
from narrator.core.host import evening_json
from narrator.core.host.ports import Prepared
from narrator.core.host.tally import remark
from narrator.core.host.view import Command
from narrator.core.messages import Fault, UsageError
from tests.core.host.seats import NINE, phone, village
from tests.core.host.test_evening import FEAST, PLAIN, after, evening, restarted
from tests.core.host.test_good_company import BRISK, play
from tests.core.record.games import record
from tests.rounds import Hosted, table

FOUR = ("Ann", "Bob", "Cy", "Di")
SIX = (*FOUR, "Ed", "Flo")


@pytest.fixture(autouse=True)
def short_clips(monkeypatch):
    monkeypatch.setattr("tests.rounds.FakeSpeaker.length", staticmethod(lambda source: 12_000))


def totals(played):
    return {row.who("en"): row.total for row in played.view().standings}


def greeting(played):
    """What is said before the next round, or its seating, begins."""
    while played.view().state == "playing" and played.view().phase is None:
        played.tick()
    return [cue.line.text for _, cue in played.log if cue.kind == "say" and not cue.phase]


def fill_sheet(played):
    sheet = played.until(state="scoring").view().sheet
    while sheet.asking:
        played.enter(sheet.asking.options[0].id)
        sheet = played.view().sheet
    return [score.points for score in sheet.verdict.scores]


def test_points_stay_with_people_who_move_leave_and_come_back():
    played = after([PLAIN], names=FOUR).regroup("Di", "Cy", "Eve", "Ann")
    assert greeting(played) == [
        "Bob, thank you for playing. See you next time!",
        "The order of the seats is now: Di, Cy, Eve, Ann.",
        "Eve, welcome to the table!",
    ]
    assert totals(played) == {"Di": 0, "Cy": 1, "Eve": 0, "Ann": 3, "Bob": 4}
    assert [row.has_left for row in played.view().standings] == [False] * 4 + [True]
    said = played.until(state="scoring").score(PLAIN)
    assert said[said.index("The totals so far.") + 1 :] == [
        "Cy, 5 points.",
        "Di, Ann, 3 points.",
        "Eve, 1 point.",
    ]

    played = played.regroup("Di", "Cy", "Eve", "Ann", "bob")
    back, cards = greeting(played)
    assert back == "Bob, welcome back!" and cards.startswith("From now on, the cards are: ")
    assert totals(played) == {"Di": 3, "Cy": 5, "Eve": 1, "Ann": 3, "Bob": 4}
    assert (played.view().round, len(played.host.table.deck)) == (3, 7)


def test_a_table_with_no_names_goes_by_the_new_seat_numbers():
    played = after([PLAIN]).regroup(1, 2, 3, None)
    assert greeting(played) == [
        "Player 1, thank you for playing. See you next time!",
        "The seat numbers have changed. Count off again, clockwise, from number one.",
        "Player 4, welcome to the table!",
    ]
    assert totals(played) == {
        "Player 1": 4,
        "Player 2": 1,
        "Player 3": 0,
        "Player 4": 0,
        "Former Player 1": 3,
    }
    assert totals(played.regroup(1, 2, 3, 4, 0))["Player 5"] == 3


def test_a_round_with_other_players_is_corrected_after_a_kill():
    played = after([PLAIN, FEAST], "target=8", names=FOUR).regroup("Ann", "Bob", "Di", "Ed", "Flo")
    points = fill_sheet(played)
    played.score()
    played = restarted(played)
    assert played.do(Command.UNDO, round=1) and played.do(Command.CLEAR)
    assert tuple(totals(played)) == FOUR
    assert "Cy, Di, 4 points." in played.score(FEAST)
    expected = dict(zip(("Ann", "Bob", "Di", "Ed", "Flo"), points, strict=True))
    expected |= {"Di": expected["Di"] + 8, "Cy": 8}
    assert (played.view().state, totals(played)) == ("over", expected)
    (game,) = record().read().games
    assert dict(zip(game.players, game.points, strict=True)) == expected
    assert [len(roles) for roles in game.roles] == [3, 3, 2, 3, 1, 1]
    assert {game.players[seat - 1] for seat in game.winners} == {
        name for name, total in expected.items() if total == max(expected.values())
    }


def test_after_a_win_the_change_begins_a_new_game_and_the_old_one_stays():
    won = after([FEAST], "target=4", names=FOUR)
    played = won.regroup("Ed", "Di", "Cy", "Bob")
    assert greeting(played)[0].startswith("Ann, thank you")
    assert (played.view().round, totals(played)) == (1, {"Ed": 0, "Di": 0, "Cy": 0, "Bob": 0})
    assert played.storage.path != won.storage.path and restarted(won).view().state == "over"
    played.until(state="scoring").score(FEAST)
    assert sorted(game.players for game in record().read().games) == [list(FOUR), ["Bob", "Cy", "Di", "Ed"]]
    assert played.do(Command.GO_ON) and tuple(totals(restarted(played.until(state="scoring")))) == (
        "Ed",
        "Di",
        "Cy",
        "Bob",
    )


def test_a_tally_and_the_record_follow_each_rounds_players_through_a_correction():
    played = Hosted(table("cheese", 6, language="en", names=SIX, settings=BRISK))
    play(played, "2", "1", "2")
    played = played.regroup("Flo", "Ed", "Di", "Cy", "Bob")
    assert play(played, "2", "1", "5")[-3:] == ["Bob, 2 points.", "Flo, 1 point.", "Now in the lead: Bob!"]
    assert played.do(Command.CORRECT, choice="1", round=1, question="result")
    assert totals(played.until(state="over")) == {"Flo": 2, "Ed": 1, "Di": 1, "Cy": 1, "Bob": 1, "Ann": 0}
    games = {len(game.players): game for game in record().read().games}
    assert (games[6].winners, games[5].winners, games[5].players[0]) == ([3, 4, 5, 6], [1, 5], "Flo")


def test_the_round_after_a_change_of_count_says_the_rules_that_go_with_it():
    played = Hosted(table("cheese", 5, language="en", settings=BRISK)).until(state="over").regroup(0, 1, 2, 3)
    assert "two-dice" in {cue.step for cue in said(played.until(state="over"))}
    played.log.clear()
    assert played.do(Command.GO_ON) and "two-dice" not in {
        cue.step for cue in said(played.until(state="over"))
    }
    played = played.regroup(0, 1, 2, 3, 4).until(state="holding")
    assert {"one-die", "witness-again"} <= {cue.step for cue in said(played)}


def test_a_newcomer_hears_one_round_in_full():
    played = after([PLAIN], names=FOUR).regroup("Ann", "Bob", "Cy", "Ed")
    played.until(state="scoring").score(PLAIN)
    assert [each.in_full for each in played.evening.rounds] == [False, True, False]


@pytest.mark.parametrize(
    ("players", "why"),
    [
        (FOUR[:3], "is for 4–10 players, not 3"),
        ((), "is for 4–10 players, not 0"),
        ((*FOUR, "ann"), "Two players are called"),
        ((*FOUR, " "), "5 players need 5 names, not 4"),
        ((*FOUR, None), "5 players need 5 names, not 4"),
        ((*FOUR, "x" * 31), "at most 30 characters"),
    ],
)
def test_a_change_that_cannot_be_played_is_refused_and_nothing_is_lost(players, why):
    played = after([PLAIN], names=FOUR)
    before = played.evening
    with pytest.raises(UsageError) as refusal:
        played.host.regroup(players)
    assert why in refusal.value.words("en").replace("-", "–")
    assert played.evening == before and played.view().state == "playing"


@pytest.mark.parametrize("players", [(0, 1, 2, 2), (0, 1, 2, 9), (0, 1, 2, -1), FOUR])
def test_a_table_with_no_names_refuses_people_that_it_does_not_know(players):
    with pytest.raises(UsageError):
        after([PLAIN]).host.regroup(players)


def test_players_cannot_change_in_a_round_or_while_points_are_owed():
    played = evening(only=("night", "dawn"))
    assert not played.view().people and not played.host.regroup([0, 1, 2, 3, None])
    played.score(PLAIN)
    while not played.view().eyes_closed:
        played.tick()
    assert not played.view().people and not played.host.regroup([0, 1, 2, 3, None])


def test_an_own_deck_and_timing_are_kept_where_they_fit_and_the_rest_follows_the_count():
    played = Hosted(table("cheese", 6, with_roles=("fall-mouse",), settings=("hour=7",)))
    first = played.host.table
    played = played.regroup(*range(6), None)
    assert Counter(played.host.table.deck) == {"thief": 1, "fall-mouse": 1, "sleepyhead": 5}
    played = played.regroup(*range(4))
    assert played.host.table.deck == table("cheese", 4).deck
    assert played.host.table.settings == table("cheese", 4, settings=("hour=7",)).settings
    assert played.notes() == ["Take out: Fall Mouse, Sleepyhead ×2."]
    assert played.regroup(*range(6)).host.table.deck == first.deck


@pytest.mark.parametrize(
    ("game", "players", "added"),
    [
        ("animals", 7, ()),
        ("avalon", 7, ("mordred",)),
        ("one-night", 5, ("tanner", "mason")),
        ("undercover", 6, ()),
        ("werewolf", 9, ("knight", "wolf-king")),
    ],
)
def test_every_count_gets_a_deck_that_its_game_allows(game, players, added):
    played = Hosted(table(game, players, with_roles=added))
    for count in played.host.table.script.players:
        lineup = played.lineup_for([*range(min(count, players)), *[None] * (count - players)])
        assert table(game, count, roles=lineup.deck).deck == lineup.deck
        assert count < players or set(added) <= set(lineup.deck)


def test_each_phone_follows_its_person_and_the_newcomer_takes_a_seat():
    played = village(saved=True).regroup(8, None, *range(7))
    assert greeting(played)[-1] == "Player 2, welcome to the table!" and played.view().state == "seating"
    assert [kept.path for kept in evenings.unfinished()[0]] == [played.storage.path]
    held = {seat: played.host.own_view(phone(seat)).seats for seat in range(1, len(NINE) + 1)}
    assert held == {9: (1,), 8: (), **{seat: (seat + 2,) for seat in range(1, 8)}}
    assert not played.do(Command.GO_ON)
    played.host.take_seats(phone("new"), [2])
    assert played.do(Command.GO_ON) and played.evening.rounds[0].deal.sharing == ()


def test_a_game_with_secrets_is_followed_by_one_for_more_players_through_kills():
    first = village(screens={}, settings=("sheriff=no",), saved=True).until(state="over")
    played = restarted(first.regroup(*range(1, 9), None, None))
    assert greeting(played)[-2] == "Player 9, Player 10, welcome to the table!"
    played = restarted(played.until(state="asking"))
    assert {each.round for each in played.view().corrections} <= {2}
    assert len(played.until(state="over").view().seats) == 10
    assert sorted(len(game.players) for game in record().read().games) == [9, 10]
    assert evenings.unfinished() == ([], [])


def test_all_that_a_new_table_says_is_voiced_before_it_starts(monkeypatch):
    clips, voiced = ClipStore(), set()
    monkeypatch.setattr(clips, "voice", lambda said, progress: voiced.update(said) or Prepared())
    played = Hosted(table("cheese", 6, language="en", names=SIX, settings=BRISK))
    play(played, "2", "1", "2")
    played = played.regroup("Zed", *SIX[2:])
    played.booking.rehearse(clips, lambda *_: None)
    play(played, "2", "1", "2")
    before_the_end = takewhile(lambda cue: cue.phase or "totals" not in cue.line.text, said(played))
    heard = {clip for cue in before_the_end for clip in cue.line.utterances}
    assert {"Ann", "Zed"} <= {clip.text for clip in heard} and heard <= voiced


def said(played):
    return [cue for _, cue in played.log if cue.line]


@pytest.mark.parametrize(
    ("rounds", "expected"),
    [
        ([(4, 0, None), (None, 1, 3)], None),
        ([(2, 1, None), (0, 0, 3)], ("new-leader", [2])),
        ([(2, 1, 0), (0, 3, None)], ("comeback", [1])),
        ([(4, 4, 4), (4, 0, 1), (None, 3, 0)], ("match-point", [1])),
    ],
)
def test_remarks_are_only_about_those_at_the_table(rounds, expected):
    assert remark(rounds, 10) == expected


@pytest.mark.parametrize(
    "edit",
    [{"people": [0, 1, 2, 2]}, {"people": [0, 1, 2, 7]}, {"people": [], "names": []}, {"names": ["A"]}],
)
def test_a_file_with_an_impossible_change_is_refused(edit):
    played = after([PLAIN], names=FOUR).regroup(*reversed(FOUR))
    file = json.loads(played.storage.path.read_bytes())
    file["history"][-1]["lineup"] |= edit
    with pytest.raises(Fault, match="round 2 cannot have gone"):
        evening_json.decoded(json.dumps(file).encode())
