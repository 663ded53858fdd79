"""Saved evenings find their answers and their place by name, also in a script that has changed since."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from narrator.adapters.desktop.hosting import resuming
from narrator.adapters.files import places
from narrator.core.host import evening_json
from narrator.core.host.saved import load
from narrator.core.host.view import Command
from narrator.core.language.model import Ask
from tests.core.host.seats import Village
from tests.rounds import table

# People have files like these, which 1e508f4 wrote. Never change one.
FORMAT_2 = Path(__file__).with_name("format-2")
# What that release said on resuming each, and whom it had still in.
RESUMED = {
    "werewolf-in-a-speech": ("Player 1, you have the floor.", "1, 2, 3, 4, 5, 6, 8, 9"),
    "werewolf-on-day-3": ("Player 10, you have the floor.", "2, 3, 4, 5, 6, 8, 10"),
    "werewolf-at-a-power-after-a-correction": ("Player 9, if you have a power", "2, 3, 4, 5, 6, 8, 10"),
    "werewolf-at-the-second-check": ("Everyone, close your eyes.", "1, 2, 3, 4, 5, 6, 7, 8, 9, 10"),
    "werewolf-with-a-sheriff-and-no-voters": ("Sheriff, which way", "1, 2, 3, 4, 5, 6"),
}
# A later release's changes: more lines, fewer lines, and each night a new private turn with its own seal.
LATER = """
extends: werewolf
language: en
facts: {dream: {default: no, secret: yes}, dreamt: no}
changes:
  - {remove: seats}
  - {before: setup, steps: [say: One., say: Two., wait: 1]}
  - {before: speech-call, steps: [{id: cough, wait: 0.1}]}
  - before: wolves-turn
    steps:
      - {id: dreaming, wait: 1, privately: [{id: dream, ask: "Do you dream?", by: villagers, into: dream}]}
      - set: {dreamt: dream}
"""


def opened(name, later=""):
    places.evenings().mkdir(exist_ok=True)
    return with_script(load(Path(shutil.copy(FORMAT_2 / f"{name}.json", places.evenings()))), later)


def with_script(saved, later):
    setup = saved.evening.setup
    scripts = (*setup.scripts, *([{"path": "later.yaml", "text": later}] if later else []))
    evening = replace(saved.evening, setup=setup._replace(scripts=scripts))
    return Village(resuming(saved._replace(evening=evening)))


def first_lines(played, count):
    while len(said := [cue.line.text for _, cue in played.log if cue.kind == "say"]) < count:
        played.tick(5)
    return said[:count]


@pytest.mark.parametrize("later", ["", LATER], ids=["today's script", "a later script"])
@pytest.mark.parametrize("saved_again", [False, True], ids=["format 2", "format 3"])
@pytest.mark.parametrize("name", RESUMED)
def test_a_game_of_werewolf_goes_on_from_its_place_with_all_of_its_answers(name, saved_again, later):
    played = opened(name, "" if saved_again else later)
    if saved_again:
        played.host.save_place()
        written = played.storage.path.read_text("utf-8")
        assert '"format": 3' in written and "serial" not in written and "sealed 1" not in written
        played = with_script(load(played.storage.path), later)
    line, living = RESUMED[name]
    assert first_lines(played, 2)[1].startswith(line)
    assert played.view().facts[played.view().facts[0].label == "Sheriff"].value == living
    last = played.evening.rounds[0]
    assert played.host.store.result_of(last).unused == 0
    assert last.choices == load(FORMAT_2 / f"{name}.json").evening.rounds[0].choices


def test_a_night_goes_on_with_the_turn_that_it_had_reached_and_earlier_days_stay_closed():
    played = opened("werewolf-at-the-second-check")
    assert first_lines(played, 3)[2].startswith("Seer, open your eyes")
    assert not played.until("open-eyes.2").until("deaths.2").view().corrections
    assert played.view().line == "Last night, we lost: Player 3, Player 10."


def test_a_speech_has_the_time_that_was_left():
    assert opened("werewolf-in-a-speech").until(state="discussing").view().clock in (4, 5)
    assert evening_json.decoded((FORMAT_2 / "werewolf-in-a-speech.json").read_bytes()).rounds[0].bookmark.left


def test_format_2_opens_with_its_quests_and_its_scores():
    avalon, animals = opened("avalon-at-quest-5"), opened("animals-scored")
    assert first_lines(avalon, 2)[1] == "This is quest number 5."
    assert [each.value for each in avalon.view().facts] == ["2", "2"]
    assert first_lines(animals, 2)[1] == "Most votes, change area."
    assert (animals.view().round, animals.evening.totals) == (5, (6, 5, 8, 4))
    assert animals.do(Command.UNDO, round=2) and animals.view().sheet.verdict


def test_a_bookmark_whose_step_has_gone_moves_to_the_next_and_not_to_the_start():
    played = opened("avalon-at-quest-5")
    played.host.save_place()
    later = with_script(load(played.storage.path), "extends: avalon\nchanges: [remove: quest-number]")
    assert first_lines(later, 2)[1].startswith("Leader, choose a team of 4")


def test_choices_that_have_no_id_keep_their_places():
    """A saved answer to one is its number, so a new choice may only go after them."""
    (result,) = (step for step in table("cheese", 6).script.steps() if isinstance(step, Ask) and step.choices)
    assert [(choice.answer, choice.label("en")) for choice in result.choices][:5] == [
        ("1", "The thief, alone or in a tie"),
        ("2", "Not the thief"),
        ("3", "The thief, and not the fall mouse"),
        ("4", "Neither the thief nor the fall mouse"),
        ("5", "The fall mouse, alone or in a tie"),
    ]
