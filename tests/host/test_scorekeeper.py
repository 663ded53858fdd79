import json

import pytest

from narrator.host.scorekeeper import Scorekeeper
from narrator.host.setting_up import seated
from narrator.host.view import Command
from narrator.referee import store
from narrator.referee.cards import Dawn
from narrator.referee.entry import Round
from narrator.words import Fault, WrongCall
from tests.rounds import Hosted, table

PLAIN = Round(
    ("rooster", "goose", "wolf", "fox"),
    Dawn(("rooster", "cow", "goose"), ("wolf", "pig", "fox"), ("pig", "cow")),
)
NO_CENTRE = ("centre_counts=no",)


def at_the_reveal(game="animals", **request):
    return Hosted(table(game, 4, language="en", only=("dawn",), **request), score=True).until(state="scoring")


def announced(evening, played=PLAIN):
    start = len(evening.log)
    assert evening.host.record(played)
    evening.run(40)
    return [cue.line.text for _, cue in evening.log[start:] if cue.kind == "say" and not cue.phase]


def resumed():
    (saved,), damaged = store.unfinished()
    assert not damaged
    keeper = Scorekeeper.resumed(*saved)
    return Hosted(keeper.table, keeper=keeper)


def test_the_narrator_says_who_was_eaten_the_points_the_standings_and_the_winner():
    evening = at_the_reveal(settings=("target=8",))
    first = announced(evening)
    assert first[0].endswith("Pig.")
    assert first[2:6] == [
        "Player 2, 4 points.",
        "Player 1, 3 points.",
        "Player 3, 1 point.",
        "Player 4, 0 points.",
    ]
    assert evening.view().round == 2
    second = announced(evening.until(state="scoring"))
    assert second[7] == "Player 2, 8 points."
    assert second[-1].endswith("Player 2!")
    assert evening.view().state == "over"
    assert [row.winner for row in evening.view().standings] == [False, True, False, False]


def test_equal_scores_share_the_win():
    shared = Round(
        ("rooster", "cow", "wolf", "fox"), Dawn(PLAIN.dawn.farm, PLAIN.dawn.forest, ("pig", "goose"))
    )
    assert announced(at_the_reveal(settings=("target=3",)), shared)[-1].endswith("Player 1, Player 2!")


def test_a_round_is_scored_once_and_can_be_taken_back_even_after_a_win():
    evening = at_the_reveal(settings=("target=4",))
    announced(evening)
    assert not evening.host.record(PLAIN)
    assert evening.do(Command.UNDO)
    assert (evening.view().state, evening.view().round, evening.host.undone) == ("scoring", 1, PLAIN)
    assert store.load(evening.keeper.path).totals == (0, 0, 0, 0)


def test_a_round_from_another_deck_is_refused():
    other = Round(PLAIN.seats, Dawn(("rooster", "owl", "goose"), PLAIN.dawn.forest, ("pig", "owl")))
    with pytest.raises(WrongCall, match="deck"):
        at_the_reveal().host.record(other)


def test_an_evening_resumes_with_its_rules_after_their_file_is_gone(tmp_path):
    rule = tmp_path / "mine.yaml"
    rule.write_text("extends: animals\ntimings: {stamp: 7.5}\nchanges:\n  - remove: dawn-call\n")
    evening = at_the_reveal(rule, settings=NO_CENTRE)
    evening.host.record(PLAIN)
    rule.unlink()
    again = resumed()
    assert again.host.table.settings == evening.host.table.settings
    assert (again.view().round, again.view().language, again.keeper.evening.totals) == (2, "en", (2, 3, 0, 0))
    assert again.run(6)[0] == "reveal"


def test_an_evening_that_stopped_after_the_reveal_resumes_at_the_entry():
    at_the_reveal()
    assert resumed().view().state == "scoring"


def test_a_new_evening_leaves_an_unfinished_one_alone():
    at_the_reveal().host.record(PLAIN)
    at_the_reveal()
    assert sorted(len(evening.rounds) for _, evening in store.unfinished()[0]) == [0, 1]


@pytest.mark.parametrize("damage", [{"scripts": []}, {"scripts": 3}, {"deck": ["wolf"]}, {"settings": None}])
def test_a_damaged_table_is_reported_and_kept(damage):
    path = at_the_reveal().keeper.path
    saved = json.loads(path.read_text("utf-8"))
    saved["table"] |= damage
    path.write_text(json.dumps(saved))
    with pytest.raises(Fault, match="Cannot resume"):
        resumed()
    assert json.loads(path.read_text()) == saved


def test_a_save_that_fails_is_shown_and_the_evening_goes_on(home):
    (home / "evenings").write_text("in the way")
    evening = at_the_reveal()
    evening.host.record(PLAIN)
    assert "Cannot save" in evening.view().notices[0]
    assert evening.keeper.evening.totals == (3, 4, 1, 0)


def test_a_name_that_cannot_be_spoken_is_called_by_its_seat():
    names = ["🐭", "Wolf", "Fox", "Cow"]
    evening = Hosted(table("animals", 4, language="en", only=("dawn",)), names=names).until(state="scoring")
    assert announced(evening)[2:4] == ["Wolf, 4 points.", "Player 1, 3 points."]
    assert [row.name for row in evening.view().standings] == names


@pytest.mark.parametrize(
    ("names", "cause"), [("a,b,c", "4 names, not 3"), ("a,b,c,A", "Two players"), ("a,b,c," + "d" * 31, "30")]
)
def test_wrong_names_are_refused(names, cause):
    with pytest.raises(WrongCall, match=cause):
        seated(table("animals", 4), names.split(","), score=False)
