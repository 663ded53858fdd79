"""An evening is a list of what happened: scores, corrections and restarts all follow from it."""

import os
import random

import pytest

from narrator.adapters.desktop.clips import ClipStore
from narrator.adapters.desktop.disk import evenings
from narrator.adapters.desktop.hosting import resuming
from narrator.core.host import saved
from narrator.core.host.view import Command
from narrator.core.messages import UsageError
from tests.core.language.authoring import game, write
from tests.rounds import Hosted, plain_table, table

PLAIN = "rooster farm goose farm wolf forest fox forest farm forest"
"""3, 4, 1 and 0 points."""
FEAST = "rooster forest goose forest wolf forest fox farm forest forest"
"""0, 0, 4 and 4."""


def evening(*settings, only=("dawn",), **request):
    request = {"score": True, "language": "en", "only": only, "settings": settings, **request}
    return Hosted(plain_table("animals", 4, **request)).until(state="scoring")


def after(rounds, *settings, **request):
    played = evening(*settings, **request)
    for answers in rounds:
        played.until(state="scoring").score(answers)
    return played


def restarted(played):
    return Hosted(resuming(saved.load(played.storage.path)))


def totals(played):
    return [row.total for row in played.view().standings]


def test_the_narrator_says_who_was_eaten_the_points_the_standings_and_the_winner():
    played = evening("target=8")
    first = played.score(PLAIN)
    assert first[0].endswith("Pig.")
    assert first[2:] == [
        "Player 2, 4 points.",
        "Player 1, 3 points.",
        "Player 3, 1 point.",
        "Player 4, 0 points.",
    ]
    assert played.view().round == 2
    second = played.until(state="scoring").score(PLAIN)
    assert second[7] == "Player 2, 8 points."
    assert second[-1].endswith("Player 2!")
    assert played.view().state == "over"
    assert [row.winner for row in played.view().standings] == [False, True, False, False]


def test_equal_scores_share_the_win():
    assert evening("target=4").score(FEAST)[-1].endswith("Player 3, Player 4!")


def test_a_round_is_scored_once_and_only_when_its_sheet_is_full():
    played = evening().enter("rooster")
    with pytest.raises(UsageError, match="still to be entered"):
        played.host.do(Command.SCORE)
    played.score(PLAIN.partition(" ")[2])
    assert not played.host.do(Command.SCORE)


def test_a_win_can_be_taken_back_and_one_place_mended():
    played = after([PLAIN], "target=4")
    assert played.do(Command.UNDO)
    assert (played.view().state, played.view().round, totals(played)) == ("scoring", 1, [0, 0, 0, 0])
    assert played.run(9) == ["undone", "enter-round"]
    played.host.do(Command.CHOOSE, choice="forest", question="place.goose")
    said = played.score()
    assert "correction" in said[0]
    assert (totals(played), played.view().round) == ([2, 0, 2, 0], 2)


def test_an_undo_keeps_the_next_rounds_half_entered_sheet():
    played = after([PLAIN]).until(state="scoring").enter("wolf farm fox")
    half = played.view().sheet
    played.do(Command.UNDO)
    assert played.view().sheet.verdict
    assert Command.RESTART not in played.view().commands
    assert "correction" not in played.score()[0]
    assert (played.view().round, played.view().sheet) == (2, half)


def test_an_undo_in_the_next_rounds_discussion_comes_back_to_it_with_its_time():
    played = after([PLAIN], only=()).until("discussion")
    played.run(25)
    left = played.view().clock
    played.do(Command.UNDO)
    played.score()
    assert played.run(3)[:2] == ["carry-on", "discuss"]
    assert (played.until(state="discussing").view().round, played.view().clock) == (2, left)


def test_a_game_in_one_phase_keeps_its_place_once_the_table_was_ready():
    rule = write("extends: animals\nchanges: [{after: dawn-call, steps: [hold: 5]}]")
    played = after([PLAIN], rules=(str(rule),)).until("reveal")
    played.do(Command.UNDO)
    played.score()
    assert played.run(6)[:2] == ["carry-on", "reveal"]


def test_an_earlier_round_is_corrected_and_the_totals_and_the_winner_follow():
    played = after([PLAIN, FEAST, PLAIN], "target=9")
    assert totals(played) == [6, 8, 6, 4]
    assert [each.round for each in played.view().corrections] == [3, 2, 1]
    assert played.do(Command.UNDO, round=1)
    assert not played.do(Command.UNDO, round=1)
    assert played.run(4)[0] == "reopened"
    played.host.do(Command.CLEAR)
    told = played.score(FEAST)
    assert told[1] == "It is the points of an earlier round." and told[-1].endswith("Player 3!")
    assert (totals(played), played.view().state) == ([3, 4, 9, 8], "over")
    played.do(Command.UNDO, round=1)
    played.host.do(Command.CLEAR)
    played.score(PLAIN)
    assert (totals(played), played.view().round) == ([6, 8, 6, 4], 4)


def test_the_card_that_was_turned_over_can_be_corrected_and_the_new_winner_is_spoken():
    vote = Hosted(plain_table("cheese", 6, only=("vote",))).until(state="asking")
    vote.do(Command.CHOOSE, choice=0)
    (wrong,) = vote.until(state="over").view().corrections
    assert not vote.do(Command.CORRECT, choice=0, round=1, question=wrong.question)
    assert vote.do(Command.CORRECT, choice=1, round=1, question=wrong.question)
    assert vote.run(15) == ["corrected", "thief-wins"]
    assert (vote.view().state, vote.view().corrections[0].picks) == ("over", (1,))


@pytest.mark.parametrize(
    ("step", "rest"), [("red", ["later", "last"]), ("later", ["later", "last"]), ("last", ["last"])]
)
def test_a_corrected_answer_is_told_once_and_the_round_goes_on(step, rest):
    script = """
        - id: colour
          ask: Which
          choices:
            - {label: Red, steps: [{id: red, say: Red wins}, say: Well done]}
            - {label: Blue, steps: [{id: blue, say: Blue wins}]}
        - {id: later, say: Later}
        - {id: last, say: Last}
        """
    played = Hosted(table(write(game(script)), 6)).until(state="asking")
    played.do(Command.CHOOSE, choice=0)
    assert played.until(step).do(Command.CORRECT, choice=1, round=1, question="colour")
    assert played.run(30) == ["corrected", "blue", "carry-on", *rest]


def test_a_half_entered_sheet_survives_a_restart():
    played = evening().enter("rooster farm goose")
    assert restarted(played).view().sheet == played.view().sheet


def test_an_evening_that_was_killed_in_its_set_up_starts_its_first_round_again():
    played = Hosted(plain_table("animals", 4, names=("A", "B", "C", "D"))).until("deal")
    again = restarted(played)
    assert (again.run(8)[0], again.view().standings[2].who("en")) == ("welcome", "C")


@pytest.mark.parametrize(
    ("step", "said"),
    [
        ("declare", ["carry-on", "declare"]),
        ("wolves-count", ["carry-on", "close-eyes", "wolves-wake"]),
        ("wolves-gap", ["carry-on", "close-eyes", "stamp-rule"]),
    ],
)
def test_a_round_that_was_killed_a_moment_ago_goes_on_from_its_place(step, said):
    played = Hosted(plain_table("animals", 4, score=True)).until(step)
    assert restarted(played).run(20)[: len(said)] == said


def test_a_round_that_was_left_long_ago_or_stopped_in_the_dark_is_dealt_again():
    left = Hosted(plain_table("animals", 4, score=True)).until("declare")
    os.utime(left.storage.path, (0, 0))
    stopped = Hosted(plain_table("animals", 4, score=True)).until("wolves-count")
    stopped.do(Command.QUIT)
    assert [restarted(played).run(8)[0] for played in (left, stopped)] == ["welcome", "welcome"]


def test_an_evening_resumes_with_its_rules_after_their_file_is_gone():
    rule = write("extends: animals\ntimings: {stamp: 7.5}\nchanges:\n  - remove: dawn-call\n")
    played = after([PLAIN], "centre_counts=no", rules=(str(rule),))
    rule.unlink()
    again = restarted(played)
    assert again.host.table.settings == played.host.table.settings
    assert (again.view().round, again.view().language, totals(again)) == (2, "en", [2, 3, 0, 0])
    assert again.run(6)[0] == "reveal"


def test_two_copies_of_one_evening_both_keep_their_rounds():
    first = after([PLAIN])
    second = restarted(first)
    first.until(state="scoring").score(PLAIN)
    second.until(state="scoring").score(FEAST)
    first.until(state="scoring").enter("fox")
    assert sorted(kept.evening.totals for kept in evenings.unfinished()[0]) == [(3, 4, 5, 4), (6, 8, 2, 0)]
    assert "saved apart" in second.view().notices[0]("en")


def test_playing_again_leaves_the_finished_evening_as_it_was():
    played = after([PLAIN], "target=4")
    played.do(Command.GO_ON)
    assert (played.view().round, totals(played)) == (1, [0, 0, 0, 0])
    assert saved.load(played.storage.path).evening.winners == (1,)


def test_a_save_that_fails_is_shown_and_the_evening_goes_on(home):
    (home / "evenings").write_text("in the way")
    played = after([PLAIN])
    assert "Cannot save" in played.view().notices[0]("en")
    assert totals(played) == [3, 4, 1, 0]


def test_a_name_that_cannot_be_spoken_is_called_by_its_seat():
    names = ("🐭", "Wolf", "Fox", "Cow")
    played = Hosted(plain_table("animals", 4, language="en", only=("dawn",), names=names), clips=ClipStore())
    assert played.until(state="scoring").score(PLAIN)[2:4] == ["Wolf, 4 points.", "🐭 (1), 3 points."]
    (line,) = (cue.line for _, cue in played.log if cue.line and cue.line.text == "🐭 (1), 3 points.")
    assert line.utterances[0].text == "Player 1"
    assert tuple(row.who("en") for row in played.view().standings) == ("🐭 (1)", *names[1:])


@pytest.mark.parametrize(
    ("names", "cause"), [("a,b,c", "4 names, not 3"), ("a,b,c,A", "Two players"), ("a,b,c," + "d" * 31, "30")]
)
def test_wrong_names_are_refused(names, cause):
    with pytest.raises(UsageError, match=cause):
        plain_table("animals", 4, names=tuple(names.split(",")))


SHORT = """
    extends: animals
    language: en
    options: {target: 14}
    changes:
      - {replace: rooster, steps: [wait: 1]}
      - replace: dawn
        steps:
          - {ask: Fair, choices: [{label: Fair, steps: [wait: 1]}, {label: Foul, steps: [wait: 2]}]}
          - wait: 1
    """


def meddle(played, chance):
    """One thing that a table might do."""
    view, host = played.view(), played.host
    roll = chance.random()
    if view.corrections and roll < 0.07:
        each = chance.choice(view.corrections)
        command = Command.CORRECT if each.question else Command.UNDO
        host.do(command, choice=chance.randrange(2), round=each.round, question=each.question)
    elif roll > 0.97:
        host.do(chance.choice([Command.PAUSE, Command.RESTART, Command.AGAIN]))
    elif view.state in ("paused", "asking"):
        host.do(Command.RESUME if view.state == "paused" else Command.CHOOSE, choice=chance.randrange(2))
    elif not view.sheet:
        played.tick(chance.choice([5, 400]))
    elif view.sheet.answered and roll < 0.2:
        question = chance.choice(view.sheet.answered)
        host.do(Command.CHOOSE, choice=chance.choice(question.options).id, question=question.id)
    elif roll < 0.24:
        host.do(Command.ERASE)
    else:
        asking = view.sheet.asking
        host.do(Command.CHOOSE, choice=chance.choice(asking.options).id) if asking else host.do(Command.SCORE)


@pytest.mark.seeds(sample=1, exhaustive=4)
def test_after_any_answers_corrections_undos_and_restarts_the_evening_is_a_fresh_reading_of_its_list(seed):
    chance, roles = random.Random(seed), ("rooster,wolf,fox,tortoise,skunk,goose",)
    played = Hosted(table(write(SHORT), 4, score=True, roles=roles, only=("rooster", "dawn")))
    confirmed, finished = {}, 0
    for _ in range(200):
        before = played.view()
        meddle(played, chance)
        if before.sheet and before.sheet.verdict and played.evening.rounds[before.round - 1].points:
            confirmed[before.round] = [score.points for score in before.sheet.verdict.scores]
        now = played.host.store.now
        assert saved.load(played.storage.path).evening == now.evening
        counted = [confirmed[each.number] for each in now.evening.scored]
        assert totals(played) == [sum(points[seat] for points in counted) for seat in range(4)]
        # Only dealing again may take a played round away.
        count = sum(each.finished for each in now.evening.rounds)
        assert count >= finished or (
            before.state == "scoring" and now.evening.rounds[-1].number == before.round
        )
        finished = count
        if chance.random() < 0.15:
            played = restarted(played)
            again = played.host.store.now
            assert (again.sheet, again.standings(), again.corrections) == (
                now.sheet,
                now.standings(),
                now.corrections,
            )
    assert len(confirmed) > 1


def test_dealing_again_cannot_throw_away_a_round_that_is_being_corrected():
    played = after([PLAIN, FEAST, PLAIN], "target=30", only=("setup", "dawn"))
    assert (played.view().round, played.view().phase) == (4, 0)
    assert played.do(Command.UNDO, round=3) and not played.do(Command.RESTART)
    assert restarted(played).evening.rounds[2].taken_back == (3, 4, 1, 0)


@pytest.mark.parametrize("target", [30, 8])
def test_a_cancelled_correction_leaves_the_sheet_the_points_and_any_winner_as_they_were(target):
    played = after([FEAST, PLAIN, FEAST], f"target={target}")
    before = played.evening
    assert not played.do(Command.CANCEL_CORRECTION) and played.do(Command.UNDO, round=2)
    played.host.do(Command.CLEAR)
    played = restarted(played.enter("fox forest"))
    assert played.do(Command.CANCEL_CORRECTION) and played.run(6)[0] == "not-corrected"
    after_it = played.evening
    assert (after_it.totals, after_it.winners) == (before.totals, before.winners)
    assert after_it.rounds[1].sheet == before.rounds[1].sheet
