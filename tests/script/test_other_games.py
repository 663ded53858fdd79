"""Two games that the language was not written for, with no Python of their own."""

from collections import Counter
from pathlib import Path

import pytest

from narrator.words import WrongCall
from tests.script.authoring import heard, problems, table

ONE_NIGHT, AVALON = (
    (Path(__file__).with_name("games") / f"{name}.yaml").read_text() for name in ("one-night", "avalon")
)


def woken(players, **request):
    return [line.split(",")[0] for line in heard(ONE_NIGHT, players, **request) if "," in str(line)]


@pytest.mark.parametrize("script", [ONE_NIGHT, AVALON], ids=["one-night", "avalon"])
def test_they_check_clean(script):
    assert problems(script) == []


def test_one_night_has_three_more_cards_than_players_and_calls_only_those():
    assert [len(table(ONE_NIGHT, players).deck) for players in range(3, 11)] == list(range(6, 14))
    assert woken(3) == ["Werewolves", "Seer", "Robber", "Troublemaker"]


def test_the_doppelganger_wakes_twice_when_there_is_an_insomniac():
    assert woken(5, with_roles=("doppelganger",)).count("Doppelganger") == 1
    assert woken(5, with_roles=("doppelganger,insomniac",)) == [
        *("Doppelganger", "Werewolves", "Seer", "Robber", "Troublemaker", "Insomniac", "Doppelganger")
    ]


def test_masons_come_as_a_pair():
    assert table(ONE_NIGHT, 5, with_roles=("mason",)).deck.count("mason") == 2


@pytest.mark.parametrize(("players", "evil"), [(5, 2), (6, 2), (7, 3), (8, 3), (9, 3), (10, 4)])
def test_morgana_brings_percival_and_the_sides_keep_their_sizes(players, evil):
    seated = table(AVALON, players, with_roles=("morgana",))
    assert {"morgana", "percival"} <= set(seated.deck)
    assert Counter(seated.script.roles[card].side for card in seated.deck) == {
        "evil": evil,
        "good": players - evil,
    }


def test_avalon_with_every_special_role():
    lines = heard(AVALON, 10, with_roles=("morgana,mordred,oberon",))
    assert [line for line in lines if isinstance(line, str)][1:6] == [
        "Evil, but not Oberon, find each other.",
        "Evil, sleep. All but Mordred, a thumb up.",
        "Merlin, look.",
        "Thumbs down. Merlin, sleep. Merlin and Morgana, a thumb up.",
        "Percival, look.",
    ]
    assert lines[lines.index("Quest 4.") + 1] == "This one takes two fails."


def test_too_much_evil_is_refused_in_the_scripts_words():
    with pytest.raises(WrongCall, match="Two must be evil"):
        table(AVALON, 5, with_roles=("mordred,oberon",))
