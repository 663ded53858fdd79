"""Larger tables, the options for clubs and going home, as worked cases."""

from collections import Counter

import pytest

from tests.frontends.cli.running import narrate
from tests.games.werewolf.on_paper import cards, out, played, refusal, said, seats, shown
from tests.rounds import table

#       123456789012
FULL = "WWKSTHGINvvv"


@pytest.mark.parametrize(
    "deck",
    [
        "WWWWSTHIvvvvv",
        "WWWWKSTHGIvvvv",
        "WWWWKSTHGIvvvvv",
        "WWWWKSTHGIvvvvvv",
        "WWWWWKSTHGINvvvvv",
        "WWWWWKSTHGINvvvvvv",
    ],
)
def test_a_large_table_has_its_usual_deck_and_a_sheriff(deck):
    usual = table("werewolf", len(deck))
    assert Counter(usual.deck) == Counter(cards(deck)) and usual.settings["sheriff"]


def test_eighteen_play_with_any_deck_and_nineteen_are_refused(tmp_path):
    assert shown(tmp_path, "W" + "v" * 16 + "S", "kill.1=18")["winner"] == "wolves"
    assert "cupid" in table("werewolf", 18, with_roles=("cupid",)).deck
    assert "6–18" in narrate("show", "werewolf", 19).output


@pytest.mark.parametrize("candidates", ["", "candidates.1=[4,10]"])
def test_a_wolf_that_shows_itself_in_the_election_ends_it_and_the_day(candidates):
    game = played(FULL, f"kill.1=6 {candidates} election-explode.1=3 hunter-shot.1=1")
    assert out(game) == [1, 3, 6] and not game.facts["badge"]
    assert seats(game, "last-words") == [6] and seats(game, "invitation") == [6, 3, 1]
    assert "Last night, we lost: Player 6." in said(game)
    assert not {cue.phase for cue in game.cues} & {"talk", "vote"}


def test_a_wolf_may_show_itself_in_the_speeches_after_a_tie():
    answers = "candidates.1=[4,10] sheriff.1=[4,10] election-explode.1.4.1#2=1"
    game = played(FULL, answers)
    assert out(game) == [1] and seats(game, "campaign-call") == [4, 10, 4] and not game.facts["badge"]


@pytest.mark.parametrize(
    ("answers", "flags"),
    [
        ("election-explode.1=1", ["election_explode=no"]),
        ("election-explode.1=4", []),
        ("election-explode.1=3 wolf-king-shot.1=4", []),
        ("election-explode.1=1 exile.1=2", []),
        ("leave-at-dawn.1=6 hunter-shot.1=1", []),
        ("kill.1=10 leave-at-vote.1=10", []),
        ("leave-at-vote.1=10 exile.1=10", []),
    ],
)
def test_what_the_rules_forbid_is_refused(answers, flags):
    assert answers.split()[-1].partition("=")[0] in refusal(FULL, answers, *flags)


def test_cards_are_told_only_by_the_option_and_never_a_leavers():
    answers = "kill.1=6 hunter-shot.1=1 leave-at-vote.1=4 exile.1=10"

    def told(*flags):
        return [line for line in said(played(FULL, answers, *flags)) if "had this card" in line]

    assert told() == []
    assert told("show_cards=yes") == [
        "Player 6 had this card: Hunter.",
        "Player 1 had this card: Werewolf.",
        "Player 10 had this card: Villager.",
    ]


def test_a_sheriff_who_leaves_has_no_last_words_and_the_badge_is_destroyed():
    game = played(FULL, "sheriff.1=6 leave-at-dawn.1=6")
    assert out(game) == [6] and not game.facts["badge"]
    assert (
        not seats(game, "last-words")
        and not seats(game, "invitation")
        and 6 not in seats(game, "speech-call")
    )
    assert "The badge is destroyed. There is no sheriff from now on." in said(game)


def test_the_winner_is_tested_when_a_player_leaves():
    assert played("WWSTvv", "exile.1=1 leave-at-dawn.2=2").winner == "village"
    assert played(FULL, "kill.1=10 leave-at-vote.1=[11,12]").winner == "wolves"


def test_nobody_follows_a_player_who_leaves():
    deal = ["cupid", "wolf-beauty", *"WSTvvv"]
    assert out(played(deal, "lovers.1=[2,4] charm.1=5 leave-at-dawn.1=2")) == [2]


def test_that_the_out_see_all_is_announced_only_when_it_is_on():
    for flags, count in ((), 0), (("out_see_all=yes",), 1):
        lines = said(played(FULL, "kill.1=10", *flags))
        assert sum("can see every card" in line for line in lines) == count


def test_a_house_rule_keeps_names_that_the_game_has_since_taken(tmp_path):
    rule = tmp_path / "mine.yaml"
    rule.write_text(
        """
        extends: werewolf
        language: en
        options: {show_cards: {choices: [never, late]}}
        facts: {going: 3, self_vote: 2}
        blocks: {going-home: [say: "Mine: {going}, {self_vote}, {show_cards}."]}
        changes: [{after: welcome, steps: [{id: election-explode, use: going-home}]}]
        """
    )
    assert "Mine: 3, 2, never." in narrate("show", rule, 12).stdout
