"""No key, tap or fault may show a secret."""

import random

import pytest

from narrator.host.view import Command
from narrator.words import Fault
from tests.rounds import Hosted, table

HOUR_THREE = ["hour-call.3", 5, 4, 3, 2, 1, "hour-close.3"]


@pytest.fixture
def third_hour():
    night = Hosted(table("cheese", 7)).until("hour-count.3")
    night.run(2)
    return night


def test_skipping_and_going_on_are_off(third_hour):
    assert not third_hour.do(Command.SKIP)
    assert not third_hour.do(Command.GO_ON)
    assert third_hour.run(4)[-3:] == [2, 1, "hour-close.3"]


def test_a_pause_says_to_keep_eyes_closed_and_the_background_goes_on(third_hour):
    third_hour.do(Command.PAUSE)
    assert third_hour.run(60) == ["paused"]
    assert third_hour.view().state == "paused"
    assert abs(third_hour.speaker.mix.render(third_hour.speaker.position, 2400)).max() > 0.02


@pytest.mark.parametrize("commands", [[Command.AGAIN], [Command.PAUSE, Command.RESUME], [Command.AGAIN] * 3])
def test_going_back_closes_eyes_leaves_a_gap_and_gives_the_whole_instruction(third_hour, commands):
    for command in commands:
        third_hour.run(0.2)
        third_hour.do(command)
    assert third_hour.run(14)[:8] == ["close-eyes", *HOUR_THREE]
    said = [placed for placed in third_hour.speaker.mix.timeline.cues if placed.cue.kind == "say"]
    assert said[1].start - said[0].end >= 1.5 * 24_000


def test_resuming_the_followers_at_seven_does_not_wake_the_thief():
    night = Hosted(table("cheese", 7)).until("meet-count")
    night.do(Command.AGAIN)
    assert night.run(9)[:2] == ["close-eyes", "meet-without-thief"]


def test_repeating_just_after_dawn_does_not_go_back_into_the_night():
    day = Hosted(table("animals", 6)).until("open-eyes")
    day.do(Command.AGAIN)
    assert day.run(8)[:2] == ["close-eyes", "open-eyes"]


def test_the_chime_before_the_call_to_close_eyes_cannot_be_skipped():
    dusk = Hosted(table("cheese", 6)).until("night-chime")
    assert not dusk.do(Command.SKIP)


def test_dealing_again_closes_eyes_before_it_opens_them(third_hour):
    third_hour.do(Command.PAUSE)
    third_hour.do(Command.RESTART)
    assert third_hour.run(14)[:4] == ["close-eyes", "stopped", "deal-again", "welcome"]


def test_quitting_tells_the_table_and_a_second_quit_is_at_once(third_hour):
    third_hour.do(Command.QUIT)
    assert third_hour.run(8) == ["close-eyes", "stopped"]
    assert third_hour.view().state == "done"
    hurried = Hosted(table("cheese", 6)).until("hour-count.1")
    hurried.do(Command.QUIT)
    hurried.do(Command.QUIT)
    assert hurried.view().state == "done"


def test_lost_sound_pauses_and_then_resumes_by_the_rules(third_hour):
    third_hour.speaker.broken = third_hour.speaker.unplugged = True
    assert third_hour.run(100) == []
    assert third_hour.view().state == "lost"
    assert third_hour.view().notices
    assert third_hour.view().commands == {Command.QUIT}
    third_hour.speaker.unplugged = False
    assert third_hour.run(16)[:8] == ["close-eyes", *HOUR_THREE]
    assert third_hour.speaker.mix.timeline.cues[0].cue.kind == "sound"


def test_sound_lost_in_a_pause_comes_back_paused(third_hour):
    third_hour.do(Command.PAUSE)
    third_hour.speaker.broken = True
    assert third_hour.run(20) == ["paused"]
    assert third_hour.view().state == "paused"


def test_with_no_keyboard_lost_sound_ends_in_a_fault(monkeypatch):
    monkeypatch.setattr("narrator.host.host.RETRY_SECONDS", 0)
    night = Hosted(table("cheese", 6), remote=None).until("hour-count.1")
    night.speaker.broken = night.speaker.unplugged = True
    with pytest.raises(Fault, match="did not come back"):
        night.run(5)


@pytest.mark.parametrize("seed", range(12))
def test_whatever_is_pressed_no_line_of_the_night_is_lost_or_out_of_turn(seed):
    played = table(*[("cheese", 7), ("animals", 8)][seed % 2])
    calm = Hosted(played).until(state="over")
    night = [cue for _, cue in calm.log if cue.eyes_closed and cue.kind in ("say", "count")]
    chance, groping = random.Random(seed), Hosted(played).until("night-chime")
    keys = [Command.PAUSE, Command.RESUME, Command.RESUME, Command.AGAIN, Command.SKIP, Command.GO_ON]
    for _ in range(40):
        groping.run(chance.choice([0.1, 1, 4, 14]))
        if groping.view().eyes_closed:
            groping.speaker.broken = chance.random() < 0.1
            groping.do(chance.choice(keys))
    groping.run(1)
    groping.do(Command.RESUME)
    groping.until(state="over")

    reached, closed_again = -1, False
    for _, cue in groping.log:
        if cue.kind == "say" and not cue.step:
            closed_again = True
        elif cue in night:
            at = night.index(cue)
            assert at == reached + 1 or (at <= reached and cue.starts and closed_again)
            reached, closed_again = at, False
    assert reached == len(night) - 1
