"""Each rule and ruling of docs/werewolf.md as a worked case."""

import pytest

from tests.frontends.cli.running import narrate
from tests.games.werewolf.on_paper import cards, out, played, refusal, said, seats, show, shown
from tests.rounds import table

#       123456789012
FULL = "WWKSTHGINvvv"
SMALL = "WWSTvv"


CASES = {
    "the victim dies": (FULL, "kill.1=10", [10], None),
    "wolves may kill a wolf": (FULL, "kill.1=1", [1], None),
    "or nobody": (FULL, "kill.1=nobody", [], None),
    "the guard saves": (FULL, "guard.1=10 kill.1=10", [], None),
    "the guard may guard himself": (FULL, "guard.1=7 kill.1=7", [], None),
    "and the same seat after a night's gap": (FULL, "guard.1=10 guard.3=10 kill.3=10", [], None),
    "the witch saves": (FULL, "kill.1=10 save.1=yes", [], None),
    "guarded and saved dies": (FULL, "guard.1=10 kill.1=10 save.1=yes", [10], None),
    "nothing stops poison": (FULL, "guard.1=10 poison.1=10", [10], None),
    "who is killed tonight still acts": (FULL, "kill.1=5 poison.1=1", [1, 5], None),
    "a killed hunter shoots": (FULL, "kill.1=6 hunter-shot.1=1", [1, 6], None),
    "an exiled wolf king shoots": (FULL, "exile.1=3 wolf-king-shot.1=4", [3, 4], None),
    "one shoots the other, who shoots": (
        FULL,
        "exile.1=6 hunter-shot.1=3 wolf-king-shot.1=10",
        [3, 6, 10],
        None,
    ),
    "the idiot lives through a vote": (FULL, "exile.1=8", [], None),
    "but not through a night": (FULL, "exile.1=8 kill.2=8", [8], None),
    "a wolf shows itself": (FULL, "explode.1=2", [2], None),
    "the knight finds a wolf": (FULL, "duel.1=1", [1], None),
    "the knight is wrong, and the day goes on": (FULL, "duel.1=10 exile.1=1", [1, 9], None),
    "a wolf shows itself after a lost duel": (FULL, "duel.1=10 explode.1=1", [1, 9], None),
    "a tie is voted on again": (FULL, "exile.1=[1,10] exile-again.1=1", [1], None),
    "a second tie puts nobody out": (FULL, "exile.1=[1,10] exile-again.1=[1,10]", [], None),
    "no wolf lives": (SMALL, "exile.1=1 exile.2=2", [1, 2], "village"),
    "six play to the last": (SMALL, "kill.1=3 exile.1=4", [3, 4], None),
    "and the wolves then win": (SMALL, "kill.1=3 exile.1=4 kill.2=5 exile.2=6", [3, 4, 5, 6], "wolves"),
    "twelve lose with their villagers": (FULL, "kill.1=10 poison.1=11 exile.1=12", [10, 11, 12], "wolves"),
    "the spared idiot is a living god": ("WWIHvvvv", "kill.1=4 exile.1=3", [4], None),
    "if both sides win at once, the wolves do": ("WTvvvvvv", "kill.1=2 poison.1=1", [1, 2], "wolves"),
}


@pytest.mark.parametrize("case", CASES)
def test_who_is_out_and_who_wins(case):
    deal, answers, lost, winner = CASES[case]
    game = played(deal, answers)
    assert (out(game), game.winner) == (lost, winner)


def test_show_prints_who_is_out_and_who_wins(tmp_path):
    game = shown(tmp_path, SMALL, "exile.1=[1,3] exile-again.1=1 exile.2=2", "win=sides")
    assert (game["facts"]["alive"], game["winner"]) == ([3, 4, 5, 6], "village")


REFUSED = {
    "the same guard twice": (FULL, "guard.1=10 guard.2=10", "guard.2", "two nights running"),
    "a dead victim": (FULL, "kill.1=10 kill.2=10", "kill.2", "out of the game"),
    "a second antidote": (FULL, "kill.1=10 save.1=yes kill.2=10 save.2=yes", "save.2", "never asked"),
    "a second poison": (FULL, "poison.1=10 poison.2=11", "poison.2", "never asked"),
    "both potions": (FULL, "kill.1=10 save.1=yes poison.1=1", "poison.1", "never asked"),
    "saving herself": (FULL, "kill.1=5 save.1=yes", "save.1", "not a legal"),
    "checking herself": (FULL, "check.1=4", "check.1", "yourself"),
    "a dead seer": (FULL, "kill.1=4 check.2=1", "check.2", "never asked"),
    "a poisoned hunter": (FULL, "poison.1=6 hunter-shot.1=1", "hunter-shot.1", "never asked"),
    "a poisoned wolf king": (FULL, "poison.1=3 wolf-king-shot.1=4", "wolf-king-shot.1", "never asked"),
    "shooting the dead": (FULL, "kill.1=6 poison.1=1 hunter-shot.1=1", "hunter-shot.1", "out of the game"),
    "a shot after showing itself": (
        FULL,
        "explode.1=3 wolf-king-shot.1=4",
        "wolf-king-shot.1",
        "never asked",
    ),
    "a shot after a duel": (FULL, "duel.1=3 wolf-king-shot.1=4", "wolf-king-shot.1", "never asked"),
    "a shot after the game is lost": ("WWHvvvvv", "kill.1=3 hunter-shot.1=1", "hunter-shot.1", "never asked"),
    "a vote after a wolf has shown itself": (FULL, "explode.1=1 exile.1=10", "exile.1", "never asked"),
    "a vote after a duel is won": (FULL, "duel.1=1 exile.1=10", "exile.1", "never asked"),
    "a second duel": (FULL, "duel.1=1 duel.2=2", "duel.2", "never asked"),
    "a villager showing itself": (FULL, "explode.1=10", "explode.1", "not a legal"),
    "the idiot voted out again": (FULL, "exile.1=8 exile.2=8", "exile.2", "idiot"),
    "a sheriff among six": (SMALL, "sheriff.1=1", "sheriff.1", "never asked"),
    "a sheriff who did not stand": (FULL, "candidates.1=[1,2] sheriff.1=3", "sheriff.1", "not a legal"),
    "a deck with no god": ("WWvvvv", "", "answers.yaml:1", "a wolf, a god and a villager"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_an_illegal_move_is_named(case):
    deal, answers, *words = REFUSED[case]
    error = refusal(deal, answers)
    assert all(word in error for word in words), error


@pytest.mark.parametrize("case", ["the same guard twice", "a dead seer", "a deck with no god"])
def test_show_fails_at_an_illegal_move(case, tmp_path):
    deal, answers, *words = REFUSED[case]
    result = show(tmp_path, deal, answers)
    assert result.exit_code == 1 and all(word in result.output for word in words), result.output


def test_the_witch_saves_herself_as_the_option_says():
    assert out(played(FULL, "kill.1=5 save.1=yes", "self_save=first-night")) == []
    assert "save.2" in refusal(FULL, "kill.2=5 save.2=yes", "self_save=first-night")
    assert out(played(FULL, "kill.2=5 save.2=yes", "self_save=always")) == []


def test_the_way_to_win_can_be_chosen():
    assert played(SMALL, "kill.1=3 exile.1=4", "win=sides").winner == "wolves"
    assert played(FULL, "kill.1=10 poison.1=11 exile.1=12", "win=all").winner is None


@pytest.mark.parametrize(
    ("answers", "order"),
    [
        ("", [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]),
        ("kill.1=10 poison.1=4", [5, 6, 7, 8, 9, 11, 12, 1, 2, 3]),
        ("sheriff.1=4 kill.1=10", [5, 6, 7, 8, 9, 11, 12, 1, 2, 3, 4]),
        ("sheriff.1=4 direction.1=anticlockwise kill.1=2", [3, 1, 12, 11, 10, 9, 8, 7, 6, 5, 4]),
        ("sheriff.1=4 kill.1=4 badge.1=11", [12, 1, 2, 3, 5, 6, 7, 8, 9, 10, 11]),
        ("sheriff.1=4 kill.1=4 badge.1=nobody", [5, 6, 7, 8, 9, 10, 11, 12, 1, 2, 3]),
        ("duel.1=10", [1, 1, 2, 3, 4, 5, 6, 7, 8, 10, 11, 12]),
    ],
)
def test_the_order_of_the_speeches(answers, order):
    assert seats(played(FULL, answers), "speech-call") == order


@pytest.mark.parametrize(
    ("answers", "speeches", "sheriff"),
    [
        ("candidates.1=[2,5] sheriff.1=5", [2, 5], 5),
        ("candidates.1=7", [], 7),
        ("candidates.1=nobody", [], None),
        ("candidates.1=[2,5] withdraw.1=5", [2, 5], 2),
        ("candidates.1=[2,5,6] sheriff.1=[2,6] sheriff-again.1=6", [2, 5, 6, 2, 6], 6),
        ("candidates.1=[2,5] sheriff.1=[2,5] sheriff-again.1=[2,5]", [2, 5, 2, 5], None),
    ],
)
def test_the_election(answers, speeches, sheriff):
    game = played(FULL, answers)
    assert (seats(game, "campaign-call"), game.facts["badge"] or None) == (speeches, sheriff)


def test_the_election_comes_before_the_deaths_which_are_told_in_seat_order():
    game = played(FULL, "kill.1=11 poison.1=2 sheriff.1=11")
    told = said(game, "sheriff-elected", "deaths")
    assert told == ["The sheriff is: Player 11.", "Last night, we lost: Player 2, Player 11."]


def test_last_words_are_for_the_first_night_and_the_vote_but_every_death_is_invited_to_use_a_power():
    game = played(FULL, "kill.1=10 exile.1=6 hunter-shot.1=1 kill.2=11 explode.2=2")
    assert (seats(game, "last-words"), seats(game, "invitation")) == ([10, 6], [10, 6, 1, 11, 2])


def test_the_night_is_the_same_whoever_is_dead_and_whatever_is_spent(tmp_path):
    game = shown(tmp_path, FULL, "kill.1=10 save.1=yes exile.1=4 poison.2=7 exile.2=5 kill.3=nobody")
    nights = [
        [
            (cue["kind"], cue.get("text"), cue["duration"])
            for cue in game["cues"]
            if cue["step"] and cue["step"].endswith(f".{night}") and cue["phase"] == "night"
            if not cue["step"].startswith("colour-")
        ]
        for night in (1, 3)
    ]
    assert nights[0] == nights[1]
    calls = [text.partition(",")[0] for _, text, _ in nights[0] if text and "open your eyes" in text]
    assert calls[:5] == ["Guard", "Wolves", "Witch", "Seer", "Hunter"]


def test_two_deals_with_one_public_story_have_the_same_cues(tmp_path):
    killed = shown(tmp_path, FULL, "kill.1=10 check.1=1 guard.1=4 exile.1=11")
    poisoned = shown(tmp_path, "vNIGHTSKWvvW", "poison.1=10 exile.1=11")
    assert killed["cues"] == poisoned["cues"]


@pytest.mark.parametrize(
    ("game", "players", "deck"),
    [
        ("werewolf", 6, "WWSTvv"),
        ("werewolf", 7, "WWSTvvv"),
        ("werewolf", 8, "WWWSTHvv"),
        ("werewolf", 9, "WWWSTHvvv"),
        ("werewolf", 10, "WWWSTHvvvv"),
        ("werewolf", 11, "WWWWSTHvvvv"),
        ("werewolf", 12, "WWWWSTHIvvvv"),
        ("狼王守衛", 12, "WWWKSTHGvvvv"),
        ("狼王騎士", 12, "WWWKSTHNvvvv"),
    ],
)
def test_the_boards_and_their_options(game, players, deck):
    played = table(game, players)
    assert played.deck == cards(deck)
    assert (played.settings["win"], played.settings["sheriff"]) == (
        "all" if players < 8 else "sides",
        players >= 10,
    )


def test_it_cannot_be_exported_or_played_without_a_screen(tmp_path):
    exported, piped = narrate("export", "werewolf", 9, "-o", tmp_path / "a.mp3"), narrate("werewolf", 9)
    assert "given in secret" in exported.output and "needs a terminal" in piped.output
    assert exported.exit_code and piped.exit_code and not list(tmp_path.iterdir())
