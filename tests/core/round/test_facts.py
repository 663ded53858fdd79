"""Facts, loops and questions: a few lines of script, some answers, and what is then said."""

import random

import pytest

from narrator.core.language.fact_values import plainly
from narrator.core.language.problems import ScriptFault
from narrator.core.round import filling
from narrator.core.round.answers import Answers
from narrator.core.round.compiler import run_round
from narrator.core.round.cues import every_line
from narrator.core.round.reachable_lines import find_reachable_lines
from tests.core.language.authoring import course, game, only, problems, said, table, write
from tests.core.language.remembering import BEST_OF_FIVE, MARKET, quests


def facts(played):
    return {name: plainly(value) for name, value in played.facts.items()}


@pytest.mark.parametrize(
    ("results", "lines", "winner"),
    [
        ("SFSS", ["Good wins, 3 to 1."], "good"),
        ("FFSF", ["One more failure, and evil wins.", "Evil wins."], "evil"),
        ("SF", [], None),
        ("", [], None),
    ],
)
def test_a_round_repeats_until_someone_wins_or_the_answers_run_out(results, lines, winner):
    played = course(BEST_OF_FIVE, quests(results))
    assert (said(played), played.winner, played.cut_short) == (lines, winner, not winner)
    assert (facts(played)["good"], facts(played)["evil"]) == (results.count("S"), results.count("F"))
    assert sum(cue.kind == "ask" for cue in played.cues) == max(1, len(results))


def test_a_pass_that_the_answers_leave_out_takes_its_default():
    played = course(BEST_OF_FIVE, {"result.3": "fail"})
    assert [cue.prompt.id for cue in played.cues if cue.prompt] == ["result.1", "result.2", "result.3"]


def test_a_loop_with_no_question_needs_no_answers():
    script = game("- {repeat: n, until: n == 3, steps: [say: 'Pass {n}']}\n- say: Done")
    assert said(course(script)) == ["Pass 1", "Pass 2", "Pass 3", "Done"]


@pytest.mark.parametrize(
    ("start", "step", "value"),
    [
        ("players", "take: {x: 8}", -2),
        ("2", "add: {x: alive}", 8),
        ("0", "set: {x: 三}", 3),
        ("no", "set: {x: players > 5}", True),
        ("calm", "set: {x: Angry}", "angry"),
        ("nobody", "set: {x: after x}", 1),
        ("nobody", "set: {x: before x}", 6),
        ("nobody", "set: {x: after 6}", 1),
        ("nobody", "set: {x: 7}", None),
        ("[]", "add: {x: [3, 1, 3, nobody]}", [3, 1]),
        ("everyone", "take: {x: [2, 3]}", [1, 4, 5, 6]),
        ("{default: [], choices: [a, b]}", "add: {x: [a, b, a]}", ["a", "b", "a"]),
        ("{each: 2}", "add: {x.3: 1, x: 1}", [3, 3, 4, 3, 3, 3]),
        ("{each: 2}", "add: {x.nobody: 1}", [2] * 6),
        ("{each: 9999}", "add: {x: 1}", [9999] * 6),
    ],
)
def test_each_kind_of_fact_changes_as_the_reference_says(start, step, value):
    assert facts(course(game(f"- say: Go\n- {step}", f"facts: {{x: {start}}}"))) == {"x": value}


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("who in team", True),
        ("who not in team", False),
        ("team == 2 and team < alive", True),
        ("who == 3 and who != nobody", True),
        ("coins > 1", True),
        ("coins.1 > 1", False),
        ("coins.who == 5", True),
        ("debt < -1", True),
        ("mood == other", True),
        ("calm in moods", False),
    ],
)
def test_conditions_ask_about_facts(condition, holds):
    script = game(
        f"- set: {{who: 3, coins.who: 5}}\n- say: Go\n- {{say: Held, when: {condition}}}",
        """
        facts:
          who: nobody
          team: [3, 4]
          coins: {each: 0}
          debt: -2
          mood: calm
          other: calm
          moods: {default: [], choices: [calm]}
        """,
    )
    assert ("Held" in said(course(script))) is holds


def test_a_loop_over_seats_skips_those_who_are_out_even_since_it_began():
    script = game("""
        - take: {alive: 5}
        - for: seat
          in: alive
          from: 4
          steps: [say: "{seat}", {when: seat == 6, take: {alive: 2}}]
        """)
    played = course(script, names=tuple("ABCDEF"))
    assert (said(played), facts(played)) == (list("DFAC"), {"alive": [1, 3, 4, 6]})


def test_a_loop_reaches_what_is_added_to_its_list():
    script = game(
        "- {for: seat, in: hit, steps: [say: '{seat}', {when: seat == 4, add: {hit: [1, 4]}}]}",
        "facts: {hit: [4]}",
    )
    assert said(course(script)) == ["Player 4", "Player 1"]


@pytest.mark.parametrize(
    ("start", "keys", "offered", "answer", "value", "unanswered"),
    [
        ("yes", "", "yes no", "是", True, False),
        ("7", ", range: 2-alive", "2 3 4 5", "三", 3, 2),
        ("nobody", ", except: 1, optional: yes", "3 4 5 6 nobody", "4號", 4, None),
        ("nobody", ", among: [2, 6]", "2 6", "f", 6, None),
        ("[1]", ", count: 2", "1 3 4 5 6", "5，3", [3, 5], []),
        ("{choices: {red: Ruby, blue: Sky}}", "", "red blue", "sky", "blue", "red"),
        ("{choices: roles}", "", "fox", "Fox", "fox", "hen"),
    ],
)
def test_a_question_offers_what_its_fact_can_hold(start, keys, offered, answer, value, unanswered):
    script = game(
        f"- take: {{alive: 2}}\n- {{id: q, ask: Which, into: x{keys}}}",
        f"facts: {{x: {start}}}\nroles: {{hen: Hen, fox: {{name: Fox, required: yes}}}}",
    )
    played = course(script, {"q": answer}, names=tuple("ABCDEF"))
    assert " ".join(option.id for option in played.cues[-1].prompt.options) == offered
    assert (facts(played)["x"], facts(course(script))["x"]) == (value, unanswered)


@pytest.mark.parametrize(
    ("answers", "words"),
    [
        ({"result.1": "maybe"}, ("result.1", "`maybe` is not a legal answer", "success, fail")),
        ({"reslut.1": "fail"}, ("`reslut.1` was never asked", "`result.1`")),
        (quests("SSSS"), ("`result.4` was never asked", "`result.3`")),
    ],
)
def test_an_answer_that_does_not_fit_is_named(answers, words):
    with pytest.raises(ScriptFault) as refusal:
        course(BEST_OF_FIVE, answers)
    assert all(word in refusal.value.words("en") for word in words), refusal.value


def test_house_rules_reach_into_passes_and_phases_that_repeat():
    write(MARKET, "market")
    rule = """
        extends: market
        language: en
        facts: {purse: 5}
        changes:
          - {before: trade.2, steps: [say: Second trade]}
          - after: trade
            phases: [{name: tax, steps: [take: {purse: 1}, say: "Purse {purse}"]}]
        """
    lines = said(course(rule, {"sold.2": "0"}))
    assert [line for line in lines if "Purse" in line or "Second" in line] == [
        "Purse 4",
        "Second trade",
        "Purse 3",
    ]


def test_a_round_that_ends_in_the_dark_opens_the_eyes():
    assert (
        said(course(game("- {say: Sleep, eyes: closed}\n- end: wolves")))[-1] == "Everyone, open your eyes."
    )


def test_only_plays_a_phase_of_a_game_that_repeats_once():
    played = table(MARKET, only=("talk",))
    cues = run_round(played, Answers(waits=True)).cues
    assert sum(cue.kind == "timer" for cue in cues) == 6 and not any(cue.prompt for cue in cues)


def test_a_scripts_own_names_win_over_the_built_in_ones():
    script = game(
        "- say: '{alive} {nobody} {everyone}'", "options: {alive: 2, nobody: 3}\ntimings: {everyone: 4}"
    )
    assert said(course(script)) == ["2 3 4"]


@pytest.mark.parametrize(
    ("step", "words"),
    [
        ("add: {scoer: 1}", ("No fact `scoer`", "`score`")),
        ("{say: Hi, when: scoer > 1}", ("`scoer`", "Did you mean `score`")),
        ("say: '{scoer}'", ("No placeholder `scoer`", "`score`")),
        ("add: {done: 1}", ("`done` is yes or no", "`set`")),
        ("set: {score: yes}", ("`yes` is yes or no", "a number")),
        ("set: {done: 3}", ("`3` is a number",)),
        ("set: {score: who}", ("`who` is a seat",)),
        ("set: {who: done}", ("Use a seat",)),
        ("set: {who: 9}", ("1–8",)),
        ("set: {players: 3}", ("No fact `players`",)),
        ("set: score", ("needs a fact and a value",)),
        ("{say: Hi, when: done > 1}", ("cannot be compared",)),
        ("{say: Hi, when: score == yes}", ("cannot be compared",)),
        ("{say: Hi, when: mood == clam}", ("Did you mean `calm`",)),
        ("{say: Hi, when: who in score}", ("a list of seats",)),
        ("say: '{coins}'", ("Say whose",)),
        ("add: {score.who: 1}", ("`each:`",)),
        ("{ask: Who, into: score, among: alive}", ("`among` does not suit",)),
        ("{ask: Who, into: who, choices: [label: A]}", ("`who` is a seat",)),
        ("{for: seat, in: alvie, steps: [say: Hi]}", ("Did you mean `alive`",)),
        ("{for: seat, in: score, steps: [say: Hi]}", ("a list of seats",)),
        ("{repeat: score, until: done, steps: [end: a]}", ("already taken",)),
        ("{repeat: n, until: done, steps: [add: {score: 1}]}", ("never ends", "nothing in it changes")),
        ("{repeat: n, steps: [say: Hi]}", ("never ends",)),
        ("{repeat: n, until: n == 90, steps: [countdown: 90]}", ("cues in a round",)),
        ("{repeat: n, until: score == 3, steps: [add: {score: 2}]}", ("never ends", "100 passes")),
        ("{repeat: n, until: done, steps: [add: {score: 500}, {ask: Done, into: done}]}", ("9,999",)),
        ("{ask: A, choices: [{label: B, steps: [{repeat: n, until: n < 0, steps: []}]}]}", ("never ends",)),
    ],
)
def test_check_names_each_misuse_of_a_fact_at_its_line(step, words):
    head = "facts: {score: 0, done: no, who: nobody, mood: calm, coins: {each: 0}}"
    only(problems(game(f"- say: Go\n- {step}", head)), 5, *words)


@pytest.mark.parametrize(
    ("steps", "words"),
    [
        (
            "{repeat: n, until: x == 3, steps: "
            "[{ask: A, into: y, range: 1-2}, add: {x: 1}, {when: y == 2, add: {x: 1}}]}",
            "After some answers",
        ),
        ("{say: Hi, when: x > 0}", "can never run"),
    ],
)
def test_check_warns_of_what_the_facts_rule_out(steps, words):
    only(problems(game(f"- say: Go\n- {steps}", "facts: {x: 0, y: 0}")), 5, words, warning=True)


@pytest.mark.parametrize("script", [BEST_OF_FIVE, MARKET])
def test_a_sound_game_has_no_problems(script):
    assert problems(script) == []


def test_only_the_wordings_that_can_be_needed_are_voiced():
    voiced = {
        part.text
        for line in every_line(find_reachable_lines(table(BEST_OF_FIVE)).cues)
        for part in line.utterances
    }
    assert {text for text in voiced if "Good" in text} == {f"Good wins, 3 to {evil}." for evil in range(3)}
    assert sum("succeed" in text for text in voiced) == 5


def test_a_block_is_searched_again_wherever_it_could_say_something_new():
    steps = """
        - use: report
        - add: {score: 1}
        - use: report
        - {for: hour, in: [1, 2], steps: [{use: chime}]}
    """
    head = """
        facts: {score: 0}
        blocks:
          report: [{steps: [{when: score == 1, say: Ahead.}]}, {steps: [{say: "Score {score}."}]}]
          chime: [{steps: [{say: "Hour {hour}."}]}]
    """
    found = {line.text for line in every_line(find_reachable_lines(table(game(steps, head))).cues)}
    assert found == {"Score 0.", "Score 1.", "Ahead.", "Hour 1.", "Hour 2."}


@pytest.mark.parametrize("script", [BEST_OF_FIVE, MARKET])
@pytest.mark.parametrize("names", [(), tuple("ABCDEF")])
def test_whatever_is_answered_no_line_needs_a_clip_that_was_not_foreseen(script, names):
    played, dice = table(script, names=names), random.Random(14)
    voiced = {part for line in every_line(find_reachable_lines(played).cues) for part in line.utterances}

    class AtRandom(Answers):
        def to(self, prompt):
            return prompt.picked(
                dice.sample(range(len(prompt.options)), dice.randint(prompt.least, prompt.most))
            )

    for _ in range(40):
        cues = run_round(played, AtRandom(waits=True)).cues
        assert {part for line in every_line(cues) for part in line.utterances} <= voiced


@pytest.mark.parametrize(
    ("language", "value", "clips"),
    [
        ("en", 2305, "2000 300 5"),
        ("zh-TW", 2305, "2000 300 0 5"),
        ("zh-TW", 1025, "1000 0 25"),
        ("zh-TW", 300, "300"),
        ("en", -7, "minus 7"),
    ],
)
def test_a_large_number_is_made_of_a_few_clips(language, value, clips):
    line = filling.number(table(BEST_OF_FIVE, language=language), value)
    assert (line.text, " ".join(part.text for part in line.utterances)) == (str(value), clips)


def test_only_one_of_when_and_else_runs_even_if_it_changes_the_fact():
    script = game("- {when: x, steps: [set: {x: no}, say: First], else: [say: Second]}", "facts: {x: yes}")
    assert (said(course(script)), said(course(script.replace("x: yes", "x: no")))) == (["First"], ["Second"])


def test_brackets_around_a_name_are_not_given_to_the_voice():
    (line,) = every_line(course(game("- say: 「{who}」，請說", "facts: {who: 沒有人}")).cues)
    assert [part.text for part in line.utterances] == ["Nobody", "請說"]


def test_on_paper_the_random_player_is_always_the_same():
    script = game("- {ask: Who, id: q, into: x, among: x}", "facts: {x: random_player}")
    assert all(facts(course(script, {"q": "1"})) == {"x": 1} for _ in range(10))


@pytest.mark.parametrize(
    ("step", "words"),
    [
        ("say: '{who}'", ("give away `who`",)),
        ("{when: who, wait: 3}", ("give away `who`",)),
        (
            "{when: open, set: {open: no}, else: [{when: card.1 == wolf, sound: wolf}]}",
            ("give away `card.1`",),
        ),
        ("{for: seat, in: wolf.alive, steps: [say: Hi]}", ("give away `wolf.alive`",)),
        ("{repeat: n, until: who or n == 2, steps: []}", ("give away `who`",)),
        ("{ask: Who, into: seen, except: who}", ("give away `who`",)),
        ("{ask: Which, choices: [{label: A, when: who}]}", ("give away `who`",)),
        ("{hold: 3, screen: who}", ("give away `who`",)),
        ("{id: q, ask: Who, by: wolf, into: who}", ("`privately:`",)),
        ("{show: Hi, to: wolf}", ("`privately:`",)),
        ("{wait: 3, privately: [say: Hi]}", ("may be heard",)),
        ("{wait: 3, privately: [end: wolves]}", ("may be heard",)),
        ("{wait: 3, privately: [set: {open: yes}]}", ("only a secret fact",)),
        ("{wait: 3, privately: [{id: q, ask: Who, by: wolf, into: seen}]}", ("only a secret fact",)),
        ("{wait: 3, privately: [{ask: Who, into: who}]}", ("needs an `id`, and `by`",)),
        (
            "{wait: 3, privately: [{id: q, ask: Who, by: wolf, into: who, interrupts: yes}]}",
            ("Only a timer",),
        ),
        ("{ask: Who, into: seen, among: wolf}", ("`wolf.alive`",)),
    ],
)
def test_a_script_that_could_give_a_secret_away_is_refused(step, words):
    head = """
        dealer: narrator
        roles: {wolf: {required: yes}, sheep: {copies: 1-9}}
        deck: {fill: sheep}
        facts: {who: {default: nobody, secret: yes}, seen: nobody, open: no}
        """
    only(problems(game(f"- say: Go\n- {step}", head)), 5, *words)
