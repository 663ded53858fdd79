import pytest

from tests.core.language.authoring import game, heard, only, problems

HEAD = """
    timings: {look: 5}
    options:
      hints: no
      goal: 10
      signal: {choices: [stamp, slap]}
    roles:
      big-wolf: {side: wolves, required: yes}
      fox: {side: wolves}
      羊: {copies: 1-7}
    deck: {fill: 羊}
    """


@pytest.mark.parametrize(
    ("when", "holds"),
    [
        ("players >= 6", True),
        ("players>6", False),
        ("Players ＝ ６", True),
        ("players ≠ 6", False),
        ("big-wolf and not fox", True),
        ("fox or hints", False),
        ("big-wolf or fox and hints", True),
        ("(big-wolf or fox) and hints", False),
        ("not fox and hints", False),
        ("not (fox and hints)", True),
        ("羊 == 5 且 wolves == 1", True),
        ("羊 < players", True),
        ("hints == no", True),
        ("signal is not slap", True),
        ("signal == slap", False),
        ("look > 4.5 and goal == 10", True),
        ("round == 1 and not teach", True),
    ],
)
def test_a_condition_decides_whether_a_step_runs(when, holds):
    assert heard(game(f"- say: a\n- say: b\n  when: {when}", HEAD)) == ["a", "b"][: 1 + holds]


@pytest.mark.parametrize(
    ("when", "words"),
    [
        ("player > 4", "Did you mean `players`?"),
        ("players >", "stops too soon"),
        ("(fox", "stops too soon"),
        ("fox not hints", "`hints` does not belong"),
        ("players in [5 6]", "`6` does not belong"),
        ("players > - goal", "`goal` does not belong"),
        ("players => 4", "`>` does not belong"),
        ("fox && hints", "`&` does not belong"),
        ("__import__('os')", "`(` does not belong"),
        ("signal", "Write `signal == stamp`"),
        ("signal == stomp", "Did you mean `stamp`?"),
        ("goal == signal", "cannot be compared"),
        ("not " * 30 + "fox", "limit"),
    ],
)
def test_a_condition_that_makes_no_sense_is_located(when, words):
    only(problems(game(f"- say: a\n  when: {when}", HEAD)), 5, words)
