"""Seeded games, played by the oracle. The script must agree with it in each."""

from random import Random

import pytest

from narrator.core.language.facts import Deal
from narrator.core.round.answers import WrittenAnswers
from narrator.core.round.compiler import run_round
from narrator.core.round.cues import every_line
from narrator.core.round.reachable_lines import find_reachable_lines
from tests.games.werewolf.boards import BOARDS
from tests.games.werewolf.oracle import ROLES, random_deck, random_game
from tests.rounds import table

SPECIAL_ROLES = [role for role in ROLES if role not in ("werewolf", "villager")]
POWERS = {
    *("lovers", "idol", "patron", "fear", "swap", "dream", "guard", "kill", "charm", "gaze", "learn"),
    *("robot-check", "robot-guard", "robot-poison", "scry", "save", "poison", "check", "divine", "purify"),
    *("stalk", "curse", "silence", "hunter-shot", "wolf-king-shot", "white-wolf-shot", "robot-shot"),
    "election-explode",
}
"""The questions that a script must not ask unless the oracle does."""


def settings(game):
    return tuple(f"{name}={value}" for name, value in game.options.items())


def as_a_file(game, board):
    """The game as a file of answers, with the command that plays it."""
    flags = "".join(f" --set {setting}" for setting in settings(game))
    return "\n".join(
        [
            f"# narrate show {board} {len(game.deal)}{flags} --answers FILE",
            "# " + ", ".join(f"{seat} {card}" for seat, card in game.cards.items()),
            f"deal: [{', '.join(game.deal)}]",
            "answers:",
            *(f"  {question}: {answer}" for question, answer in game.answers.items()),
        ]
    )


def typed(answer):
    return ",".join(map(str, answer)) if isinstance(answer, list) else str(answer)


def powers_asked(answers):
    """The powers that the script asked about, each as NAME.DAY."""
    parts = (question.partition("#")[0].split(".") for question in answers.asked)
    return {".".join(each[:2]) for each in parts if each[0] in POWERS}


def replay(game, board="werewolf"):
    """Play the oracle's game by the script, and return the table and its result. A failure shows the game."""
    try:
        return compare(game, board)
    except Exception:
        print(as_a_file(game, board))
        raise


def compare(game, board):
    roles = game.deal if board == "werewolf" else ()
    played = table(board, len(game.deal), roles=roles, settings=settings(game))
    played = played._replace(deal=Deal(game.deal, ()))
    answers = WrittenAnswers({question: typed(answer) for question, answer in game.answers.items()})
    result = run_round(played, answers)
    by_script = {
        "unused answers": answers.unused,
        "asked against the rules": powers_asked(answers) - game.asked,
        "winner": result.winner,
        "alive": list(result.facts["alive"]),
        "winners": list(result.facts["winners"]),
        "cards told": set(result.facts["cards_told"]),
        **{fact: result.facts[fact] for fact in game.told},
    }
    by_oracle = {
        "unused answers": {},
        "asked against the rules": set(),
        "winner": game.winner,
        "alive": sorted(game.alive),
        "winners": game.winners,
        "cards told": game.cards_told,
        **game.told,
    }
    assert by_script == by_oracle
    assert not result.cues[-1].eyes_closed
    return played, result


@pytest.mark.seeds(sample=1, exhaustive=30)
@pytest.mark.parametrize("role", SPECIAL_ROLES[:-1])
def test_a_role_plays_by_the_rules_beside_each_later_one(role, seed, sample):
    for other in sample(SPECIAL_ROLES[SPECIAL_ROLES.index(role) + 1 :], 2):
        dice, pair = Random(f"{role} {other} {seed}"), (role, other)
        replay(random_game(dice, random_deck(dice, pair), pair))


@pytest.mark.seeds(sample=1, exhaustive=60)
@pytest.mark.parametrize("board", BOARDS)
def test_a_board_plays_by_the_rules(board, seed):
    replay(random_game(Random(f"{board} {seed}"), BOARDS[board]), board)


@pytest.mark.seeds(sample=4, exhaustive=112)
def test_every_line_that_is_spoken_was_found_ahead(seed):
    # Each four games have all the roles between them.
    roles = Random(seed // 4).sample(SPECIAL_ROLES, len(SPECIAL_ROLES))[seed % 4 :: 4]
    dice = Random(seed)
    played, result = replay(random_game(dice, random_deck(dice, roles), roles))
    found = find_reachable_lines(played._replace(deal=None))
    voiced = {part for line in every_line(found.cues) for part in line.utterances}
    spoken = every_line(cue for cue in result.cues if cue.phase != "setup")
    assert {part for line in spoken for part in line.utterances} <= voiced


def test_the_oracle_uses_every_power_and_reaches_every_ending():
    dice = Random(0)
    games = [random_game(dice, random_deck(dice, dice.sample(SPECIAL_ROLES, 2))) for _ in range(1000)]
    answered = {question.partition(".")[0] for game in games for question in game.answers}
    assert answered == POWERS | {"sheriff", "duel", "explode", "exile", "leave-at-dawn", "leave-at-vote"}
    assert {game.winner for game in games} == {"village", "wolves", "lovers"}
