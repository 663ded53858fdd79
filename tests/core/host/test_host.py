"""The host with eyes open: holds, timers, questions, and one round after another."""

import pytest

from narrator.adapters.desktop.clips import ClipStore
from narrator.adapters.desktop.disk import evenings
from narrator.core.host.view import Command
from narrator.core.round.compiler import compile_round
from narrator.core.round.cues import every_line
from narrator.frontends.cli.terminal.controls import Controls
from tests.rounds import Hosted, cues, end, plain_table, table


def test_a_hold_waits_for_the_table_and_says_so():
    game = Hosted(plain_table("cheese", 6)).until(state="holding")
    assert game.log[-1][1].line.text == game.host.table.script.phrases["hold-key"]("zh-TW")
    assert game.run(600) == []
    assert game.do(Command.GO_ON)
    assert game.run(4) == ["close-eyes"]


def test_the_caption_that_says_how_to_go_on_goes_once_the_table_has():
    game = Hosted(plain_table("cheese", 6, language="en"), "tap").until(state="holding")
    assert "tap go on" in game.view().line and game.do(Command.GO_ON)
    assert game.view().line == ""


def test_with_no_keyboard_a_round_takes_as_long_as_its_track():
    game = Hosted(table("animals", 5), remote=None).until(state="done")
    assert game.now == pytest.approx(end(cues("animals", 5)[-1]), abs=1)


def test_two_people_going_on_together_advance_once():
    game = Hosted(table("animals", 5)).until("cards")
    turn = game.view().turn
    assert [game.do(Command.SKIP, turn), game.do(Command.SKIP, turn)] == [True, False]
    assert game.run(1) == ["tokens"]


@pytest.mark.parametrize("tenths", [0, 1, 4])
@pytest.mark.parametrize(("step", "state"), [("welcome", "holding"), ("discuss", "discussing")])
def test_a_run_of_skips_stops_where_the_table_is_waited_for(step, state, tenths):
    game = Hosted(plain_table("cheese", 6)).until(step)
    for _ in range(30):
        Controls(game.host).press("right")
        game.tick(tenths)
    game.run(1)
    assert game.view().state == state
    assert Command.SKIP not in game.view().commands


@pytest.mark.parametrize("state", ["holding", "discussing"])
def test_a_skip_does_not_go_on_from_a_wait_for_the_table(state):
    game = Hosted(plain_table("cheese", 6)).until(state=state)
    assert not game.do(Command.SKIP, game.view().turn) and game.view().state == state


def test_a_pause_outlives_the_line_it_was_meant_for_but_not_another_pause():
    game = Hosted(plain_table("cheese", 6)).until("hour-call.1")
    playing = game.view().turn
    assert game.until("hour-call.2").do(Command.PAUSE, playing)
    paused = game.view().turn
    assert not game.do(Command.RESUME, playing)
    assert game.do(Command.RESUME, paused)
    assert not game.do(Command.PAUSE, playing)
    assert game.do(Command.PAUSE, "")
    assert not game.do(Command.RESUME, paused)
    assert game.do(Command.RESUME, "")


def test_two_people_dealing_again_deal_once_however_long_they_take_to_confirm():
    game = Hosted(plain_table("cheese", 6)).until("cards")
    asked = game.view().turn
    assert game.until(state="holding").do(Command.RESTART, asked)
    assert not game.until(state="holding").do(Command.RESTART, asked)


def test_of_two_corrections_to_the_same_result_the_first_counts():
    vote = Hosted(plain_table("cheese", 6, only=("vote",))).until(state="over")
    seen = vote.view().turn
    assert [vote.do(Command.CORRECT, seen, choice, 1, "result") for choice in (0, 1)] == [True, False]


def test_a_clicker_goes_on_from_a_hold():
    game = Hosted(plain_table("cheese", 6)).until(state="holding")
    Controls(game.host).press("next")
    assert game.run(4) == ["close-eyes"]


def test_a_key_that_was_meant_for_the_moment_before_does_nothing():
    game = Hosted(plain_table("cheese", 6)).until("hour-count.1")
    keys = Controls(game.host)
    game.do(Command.PAUSE)
    for seconds, state in ((1, "paused"), (2, "paused"), (1.1, "playing")):
        game.run(seconds)
        keys.press("space")
        assert game.view().state == state
    keys.follow(game.until(state="asking").view())
    for key in ("space", "enter", "enter"):
        keys.press(key)
    assert game.view().state == "asking"
    game.run(1)
    keys.press("enter")
    assert game.run(5) == ["sleepyheads-win"]


def from_the_pause_menu(game, label):
    keys = Controls(game.host)
    keys.press("space")
    keys.follow(game.view())
    keys.press(next(item.key for item in keys.menu.items if item.label("en") == label))


@pytest.mark.parametrize("name", ["cheese", "animals"])
def test_an_ended_discussion_is_taken_up_again_with_its_time(name):
    game = Hosted(plain_table(name, 6)).until("discuss").until(state="discussing")
    game.run(20)
    clock = game.view().clock
    game.do(Command.GO_ON)
    game.run(6)
    from_the_pause_menu(game, "Back to the discussion")
    assert game.run(1) == ["carry-on"]
    assert game.until(state="discussing").view().clock == clock
    assert Command.BACK_TO_DISCUSSION not in game.view().commands


def test_there_is_no_way_back_to_a_discussion_across_a_night(tmp_path):
    (path := tmp_path / "talk.yaml").write_text(
        "title: x\nplayers: 3\nphases: [{name: a, steps: [timer: 60, say: Ready., "
        "{say: Sleep., eyes: closed}, wait: 3, {say: Wake., eyes: open}, {id: after, say: Vote.}]}]"
    )
    game = Hosted(table(path, 3)).until(state="discussing")
    game.do(Command.GO_ON)
    assert Command.BACK_TO_DISCUSSION in game.view().commands
    assert not game.until("after").do(Command.BACK_TO_DISCUSSION)


def test_play_again_is_taken_back_until_the_night_falls():
    game = Hosted(plain_table("cheese", 6)).until(state="asking")
    game.do(Command.CHOOSE, choice=1)
    result = game.until(state="over").view()
    assert result.outcome == (result.line,)
    game.do(Command.GO_ON)
    from_the_pause_menu(game.until(state="holding"), "Back to the last result")
    back = game.view()
    assert (back.state, back.round, back.line, back.outcome) == ("over", 1, result.line, result.outcome)
    game.do(Command.GO_ON)
    assert not game.until("discuss").do(Command.BACK_TO_RESULT)


def test_play_again_after_a_win_on_points_is_taken_back_and_leaves_no_evening_behind():
    deck = ("rooster", "wolf", "fox", "goose", "cow", "pig")
    game = Hosted(plain_table("animals", 4, roles=deck, score=True, settings=("target=1",), only=("setup",)))
    game.until(state="scoring").score("rooster farm wolf forest fox forest goose farm farm farm")
    won = game.until(state="over").view().standings
    game.do(Command.GO_ON)
    assert not any(row.total for row in game.view().standings)
    assert game.do(Command.BACK_TO_RESULT)
    assert (game.view().state, game.view().standings, evenings.unfinished()) == ("over", won, ([], []))


@pytest.mark.parametrize("name", ["cheese", "animals"])
def test_dealing_again_in_round_one_deals_without_the_welcome_or_the_lesson(name):
    game = Hosted(plain_table(name, 6, teach=True)).until("discuss")
    game.do(Command.RESTART)
    assert game.run(12)[:2] == ["deal-again", "cards"]


def test_dealing_again_in_the_lesson_keeps_the_rest_of_it():
    game = Hosted(plain_table("cheese", 6, teach=True)).until("teach-vote")
    game.do(Command.RESTART)
    heard = game.run(40)
    assert heard[:2] == ["deal-again", "cards"]
    assert next(step for step in heard if str(step).startswith(("teach", "practice"))) == "teach-vote"


@pytest.mark.parametrize(
    ("length", "warnings"),
    [
        ("15", []),
        ("30", ["left-10"]),
        ("60", ["left-30", "left-10"]),
        ("5分鐘", ["left-120", "left-60", "left-30", "left-10"]),
        ("50:00", ["left-600", "left-300", "left-120", "left-60", "left-30", "left-10"]),
    ],
)
def test_a_timer_warns_at_points_that_suit_its_length(length, warnings):
    played = plain_table("cheese", 5, settings=(f"discussion={length}",), only=("day",))
    game = Hosted(played).until(state="discussing")
    assert game.run(played.settings["discussion"] + 1) == [*warnings, "time-up"]


def test_a_timer_keeps_its_time_through_a_pause_and_a_repeat_and_can_be_extended():
    game = Hosted(table("animals", 5)).until("discuss").until(state="discussing")
    game.run(20)
    left = game.view().clock
    game.do(Command.PAUSE)
    assert game.run(100) == []
    game.do(Command.RESUME)
    assert game.view().clock == left
    game.do(Command.AGAIN)
    assert game.until(state="discussing").view().clock == left
    game.do(Command.MORE_TIME)
    assert game.view().clock == left + 30
    assert game.run(left + 30.5) == ["more-time", "left-30", "left-10", "time-up"]


def test_an_open_discussion_counts_up_until_the_table_ends_it():
    game = Hosted(plain_table("cheese", 5)).until(state="discussing")
    assert game.run(400) == []
    assert game.view().clock == 400
    assert not game.do(Command.MORE_TIME)
    game.do(Command.GO_ON)
    assert game.run(1) == ["vote-ready"]


@pytest.mark.parametrize(
    ("game", "players", "roles", "answers"),
    [
        ("cheese", 4, (), ["sleepyheads-win", "thief-wins-alone"]),
        ("cheese", 6, (), ["sleepyheads-win", "thief-wins"]),
        ("cheese", 6, ("背鍋鼠",), ["sleepyheads-win", "thief-wins", "fall-mouse-wins"]),
        ("thief-wins-ties", 4, (), ["sleepyheads-win", "thief-wins-alone", "tie-wins"]),
        ("thief-wins-ties", 5, (), ["sleepyheads-win", "thief-wins"]),
    ],
)
def test_who_was_turned_over_decides_the_winner(game, players, roles, answers):
    for choice, answer in enumerate(answers):
        vote = Hosted(plain_table(game, players, with_roles=roles, only=("vote",))).until(state="asking")
        assert len(vote.view().question.options) == len(answers)
        assert not vote.do(Command.CHOOSE, choice=len(answers))
        vote.do(Command.CHOOSE, choice=choice)
        assert vote.run(10) == [answer]


def test_a_skipped_question_gives_the_general_rule():
    vote = Hosted(plain_table("cheese", 6, only=("vote",))).until(state="asking")
    vote.do(Command.SKIP)
    assert vote.run(15) == ["rule-caught", "rule-escaped"]


def test_one_command_plays_another_round_with_a_shorter_set_up():
    game = Hosted(plain_table("cheese", 6)).until(state="over")
    game.do(Command.GO_ON)
    assert game.run(20)[0] == "next-setup"
    assert (game.view().round, game.view().state) == (2, "holding")


def test_the_volume_never_reaches_silence():
    game = Hosted(plain_table("cheese", 6), clips=(clips := ClipStore()))
    for _ in range(20):
        game.do(Command.SOFTER)
    assert game.view().volume == 10
    game.do(Command.LOUDER)
    assert clips.levels.volume == 0.2


def test_any_seat_may_be_picked_to_speak_first():
    played = plain_table("cheese", 4, settings=("first_speaker=yes",), only=("day",))
    lines = {
        line.text for _ in range(200) for line in every_line(compile_round(played)) if "號玩家" in line.text
    }
    assert {line[-5] for line in lines} == set("1234")
