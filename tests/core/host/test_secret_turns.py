"""Nobody acts in secret twice, sees a secret unannounced, or loses what they had selected."""

import threading

import pytest

from narrator.adapters.desktop.disk import evenings
from narrator.adapters.desktop.hosting import resuming
from narrator.core.host import saving
from narrator.core.host.seating import TERMINAL
from narrator.core.host.view import Command
from narrator.core.round import compiler
from narrator.core.round.answers import Answers
from narrator.core.round.compiler import run_round
from tests.core.host.seats import Village, phone, village


def select(played, seat, answer):
    return played.host.answer_privately(phone(seat), played.own(seat).question.id, str(answer), final=False)


@pytest.mark.parametrize("moment", ["close-eyes.2", "open-eyes.2", "peaceful-night.2"])
def test_a_vote_cannot_be_corrected_once_the_next_night_has_begun(moment):
    played = village(screens={}).until_question("exile.1").choose().until(state="holding")
    assert [each.question for each in played.view().corrections] == ["exile.1"]
    played.until(moment)
    for _ in range(40):
        assert not played.view().corrections
        assert not played.do(Command.CORRECT, choice=[2], round=1, question="exile.1")
        played.tick()


def test_nothing_is_shown_on_a_shared_screen_until_the_table_has_heard_whose_look_it_is():
    played = village(screens={}).until(state="discussing")
    assert played.host.look(TERMINAL, 4)
    announcement = played.speaker.timeline.cues[0]
    while played.speaker.position < announcement.end:
        assert played.own(TERMINAL).card is None and played.own(TERMINAL).question is None
        played.tick()
    played.run(0.5)
    assert played.own(TERMINAL).card == "werewolf"


@pytest.mark.parametrize("how", [[Command.PAUSE, Command.RESUME], [Command.AGAIN], [Command.MORE_TIME]])
def test_a_look_whose_announcement_is_cut_short_never_begins(how):
    played = village(screens={}).until(state="discussing")
    played.host.look(TERMINAL, 4)
    played.run(0.3)
    assert all(map(played.do, how))
    for _ in range(80):
        played.tick()
        assert played.own(TERMINAL).card is None


def test_the_call_that_hands_a_shared_screen_over_cannot_be_skipped():
    played = village(screens={}).until(state="holding")
    played.do(Command.GO_ON)
    played.run(0.6)
    assert played.view().line == "Player 2, look at your card." and not played.do(Command.SKIP)


@pytest.mark.parametrize("killed", [False, True])
def test_what_the_seer_has_selected_when_time_runs_out_is_her_check(killed):
    played = village(saved=True).until_asked(2, "check")
    assert select(played, 2, 3) and select(played, 2, 4)
    if killed:
        played = Village(resuming(evenings.unfinished()[0][0]), "tap")
        played.do(Command.RESUME, confirmed=True)
        assert played.until_asked(2, "check").own(2).ballots[0].choice == "4"
    while played.view().count:
        assert played.own(2).lines == () and played.own(3).ballots == ()
        played.tick()
    assert played.own(2).lines == ("Player 4 is a wolf.",)
    played.do(Command.AGAIN)
    while not played.view().private_turn:
        played.tick()
    assert (played.own(2).lines[-1], played.own(2).question) == ("Player 4 is a wolf.", None)


def test_a_selection_can_be_taken_back_and_never_makes_a_wolf_show_itself():
    played = village().until_asked(5, "poison")
    assert select(played, 5, 3) and select(played, 5, "")
    assert not select(played.until_asked(1, "explode"), 1, 1)
    assert played.until_question("exile.1").view().question.voters == tuple(range(1, 10))


def test_there_is_no_way_back_to_last_words_across_a_shot():
    played = village().until_question("exile.1").choose(7).until(state="discussing")
    assert played.do(Command.GO_ON) and Command.BACK_TO_DISCUSSION in played.view().commands
    played.until_asked(7, "hunter-shot").tell(7, 3)
    while not played.view().eyes_closed:
        assert Command.BACK_TO_DISCUSSION not in played.view().commands
        played.tick()


def on_night(number):
    played = village()
    for day in range(1, number):
        played.until_question(f"exile.{day}").choose()
    return played.until_asked(1, "kill")


def test_a_secret_answer_costs_as_many_steps_on_night_4_as_on_night_2(monkeypatch):
    taken, step = [], compiler.play_step
    monkeypatch.setattr(compiler, "play_step", lambda *call: (taken.append(1), step(*call))[1])
    costs = []
    for played in map(on_night, (2, 4)):
        taken.clear()
        played.tell(1, 3)
        played.own(4)
        costs.append(len(taken))
    assert 0 < costs[0] == costs[1]


def test_a_correction_costs_as_many_steps_on_day_4_as_on_day_2(monkeypatch):
    taken, step = [], compiler.play_step
    monkeypatch.setattr(compiler, "play_step", lambda *call: (taken.append(1), step(*call))[1])
    costs = []
    for day in (2, 4):
        played = on_night(day).until_question(f"exile.{day}").choose(3)
        taken.clear()
        assert played.do(Command.CORRECT, choice="6", round=1, question=f"exile.{day}", confirmed=True)
        costs.append(len(taken))
    assert 0 < costs[0] == costs[1]


def test_a_run_that_goes_on_from_its_last_seal_is_the_same_as_one_from_the_start():
    played = on_night(3)
    played.tell(1, 3)
    played.until_question("exile.3")
    last = played.evening.rounds[0]
    answers = Answers(last.choices, True, last.ballots, last.seals, last.overrides)
    fresh = run_round(played.host.table._replace(deal=last.deal), answers, 1, last.picked)
    assert played.host.store.result_of(last) == fresh


def test_no_screen_waits_for_a_save():
    played, lock = village(), threading.Lock()
    played.until_asked(1, "kill").host._lock = lock
    was_free = []

    class Disk:
        def save(self, evening):
            was_free.append(not lock.locked())

    played.host.store.storage = Disk()
    assert played.tell(1, 3) and was_free == [True]


def test_what_is_added_during_a_save_is_saved_by_the_same_thread():
    saver, lock, written = saving.Saver(), threading.Lock(), []

    class Disk:
        def save(self, evening):
            written.append(evening)
            if evening == "first":
                saver.add(self, "second")
                saver.flush(lock)
                assert saver.busy and written == ["first"]

    saver.add(Disk(), "first")
    saver.flush(lock)
    assert written == ["first", "second"] and not saver.busy
