"""Changing the rules from a page: the files that it writes, and what it refuses."""

import pytest

from narrator.core import shipped
from narrator.core.messages import Fault, UsageError
from tests.core.app.test_offers import loaded
from tests.frontends.cli.running import narrate
from tests.frontends.server.desk import Desk

__all__ = ["loaded"]

BY_HAND = """\
# Grandma's rules
extends: cheese   # not the other one
language: en
timings:
  hour: {default: 9}  # she is slow
changes:
# at bedtime
- after: settle
  steps:
  - say: No peeking.  # Tom!
    when: players >= 5
  # a long one
  - wait: 4
- {before: cards, steps: [say: Sit down., wait: 2]}
# the end
"""


def test_the_file_is_a_short_house_rule_that_the_terminal_plays(home):
    desk = Desk("werewolf", 9)
    desk.edit("your last words", "change", "Any last words, «Player 1»?")
    desk.edit(next(at for at, row in enumerate(desk.rows) if row.get("seconds") == "8"), "change", "十二")
    desk.edit("Now vote someone out", "change", "Who goes?")
    desk.edit("Who goes?", "change", "Who leaves?")
    desk.save("Our night")
    text = (home / "scripts" / "our-night.yaml").read_text("utf-8")
    assert text.startswith('extends: werewolf\ntitle: "Our night"\nlanguage: en\n')
    assert '  - reword: last-words/say\n    to:\n      en: "Any last words, {leaver}?"\n' in text
    assert text.count("reword") == 2 and "    to: 12\n" in text
    assert "no problems" in narrate("check", "our-night").stdout
    shown = narrate("show", "our-night", 9).stdout
    assert "Who leaves?" in shown and "Now vote someone out" not in shown
    assert "Who leaves?" not in narrate("show", "our-night", 9, "--lang", "zh-TW").stdout


def test_putting_everything_back_leaves_nothing(home):
    desk = Desk()
    blank, welcome, count = desk.text, desk.find("Welcome"), desk.find("rolled a") + 2
    for row, action, typed in ((welcome, "change", "Hi"), (count, "change", "12"), (1, "remove", "")):
        desk.edit(row, action, typed)
    desk.edit(2, "after", "More")
    for row, action in ((3, "remove"), (welcome, "restore"), (count, "restore"), (1, "restore")):
        desk.edit(row, action)
    assert desk.text == blank


@pytest.mark.parametrize(
    ("newline", "encoding"), [("\n", "utf-8"), ("\r\n", "utf-8-sig"), ("\r\n", "utf-16")]
)
def test_a_hand_written_file_keeps_its_comments_and_its_version_before(write_script, newline, encoding):
    (path := write_script("gran")).write_bytes(old := BY_HAND.replace("\n", newline).encode(encoding))
    desk = Desk(file="gran.yaml")
    desk.edit("No peeking", "change", "Eyes shut!")
    desk.edit("Eyes shut!", "after", "3", kind="countdown")
    desk.edit(desk.find("Eyes shut!") + 2, "remove", sure=True)
    desk.edit("Eyes shut!", "remove", sure=True)
    desk.edit("Sit down", "before", "Hello")
    desk.edit(desk.find("Sit down") + 1, "remove")
    desk.edit(desk.find("rolled a") + 2, "change", "11")
    desk.edit("Welcome", "remove")
    desk.save()
    assert path.read_bytes().decode().split(newline) == [
        *("# Grandma's rules", "extends: cheese   # not the other one", "language: en", "timings:"),
        *("  hour: {default: 11}  # she is slow", "changes:", "# at bedtime", "- after: settle", "  steps:"),
        *("  # Tom!", "  - countdown: 3", '    when: "players >= 5"', "  # a long one"),
        '- {before: cards, steps: [{say: {en: "Hello"}}, say: Sit down.]}',
        *("- remove: welcome", "# the end", ""),
    ]
    assert path.with_name("gran.yaml.bak").read_bytes() == old


def test_a_game_of_ones_own_is_edited_where_it_is_written(write_script):
    steps = "\n".join(
        f"      - {step}" for step in ("{say: 請閉眼。, eyes: closed}", "wait: 2", "say: 嗨", "eyes: open")
    )
    path = write_script("mine", f"players: 6\nphases:\n  - name: a\n    steps:\n{steps}\n")
    desk = Desk("mine", file="mine.yaml")
    desk.edit("嗨", "change", "Hi")
    desk.edit(0, "remove", sure=True)
    assert desk.save()["rule"] is None
    assert path.read_text("utf-8").endswith(
        '- eyes: closed\n      - wait: 2\n      - say: {zh-TW: "嗨", en: "Hi"}\n      - eyes: open\n'
    )


@pytest.mark.parametrize("action", ["change", "after", "remove"])
def test_a_key_that_ran_on_into_a_line_is_not_lost_with_it(write_script, action):
    write_script("mine", "players: 6\nphases: [{name: a, steps: [{say: 請閉眼，eyes：closed}, wait: 2]}]")
    with pytest.raises(Fault, match="text view"):
        Desk("mine", file="mine.yaml").edit(0, action, "Hi", sure=True)


def test_a_change_made_elsewhere_is_not_overwritten(write_script):
    path = write_script("gran", BY_HAND)
    desk = Desk(file="gran.yaml")
    desk.edit("Welcome", "remove")
    path.write_text(theirs := BY_HAND + "# new\n")
    assert desk.save() == {"changed_elsewhere": True}
    desk.file = None
    assert desk.save("Gran 2")["file"] == "gran-2.yaml"
    assert path.read_text() == theirs


def test_a_draft_is_loaded_once_until_a_file_behind_it_changes(write_script, loaded):
    path = write_script("base", "extends: cheese\nchanges: [{reword: welcome, to: {en: Hello club.}}]")
    base = path.rename(path.parents[1] / path.name)
    desk = Desk()
    desk.text = "extends: ../base.yaml\n"
    row = desk.find("Hello club.")
    loaded.clear()
    desk.edit(row, "after", "More")
    assert [each["words"] for each in desk.rows[row : row + 2]] == ["Hello club.", "More"]
    assert len(loaded) == 1
    base.write_text(base.read_text().replace("club", "all"))
    assert desk.rows[row]["words"] == "Hello all."


def test_a_deleted_rule_is_kept_as_a_bak_unless_it_was_changed_elsewhere(write_script):
    path = write_script("gran", BY_HAND)
    desk = Desk(file="gran.yaml")
    path.write_text(theirs := BY_HAND + "# new\n")
    with pytest.raises(Fault, match="not deleted"):
        desk.ask("delete", version=desk.version)
    desk.ask("delete", version=Desk(file="gran.yaml").version)
    assert {each.name: each.read_text() for each in path.parent.iterdir()} == {"gran.yaml.bak": theirs}


@pytest.mark.parametrize("title", ["cheese", "狼人殺", "Gran", "none", " ./ "])
def test_a_new_rule_takes_no_name_that_is_in_use(write_script, title):
    folder = write_script("gran", BY_HAND).parent
    with pytest.raises(UsageError, match=r"already called|Give it a name"):
        Desk().save(title)
    assert [path.name for path in folder.iterdir()] == ["gran.yaml"]


@pytest.mark.parametrize(
    "file", ["../a.yaml", str(shipped.SCRIPTS / "cheese.yaml"), "notes.txt", "cheese.yaml"]
)
def test_only_the_users_own_scripts_open(home, file):
    with pytest.raises(Fault, match=r"not a script|file's name|Cannot read"):
        Desk(file=file)


def test_taking_away_what_protects_closed_eyes_needs_a_second_tap(home):
    desk = Desk()
    blank, call = desk.text, desk.find("rolled a")
    for row, *edit in (
        ("Night falls", "remove"),
        ("Close your eyes.", "remove"),
        ("Close your eyes.", "change", "Thank you."),
        (call + 1, "remove"),
        (call + 2, "remove"),
        (call + 4, "change", "0.2"),
    ):
        assert list(desk.edit(row, *edit)) == ["warning"]
    assert desk.text == blank
    assert "rows" in desk.edit("Close your eyes.", "change", "Now go back to sleep.")
    rows = desk.edit("Night falls", "remove", sure=True)["rows"]
    assert rows[call]["dark"] and rows[desk.find("Night falls")]["removed"]


def test_bad_words_and_times_are_refused_with_their_cause(home):
    desk = Desk()
    call = desk.find("rolled a")
    for row, typed, cause in (
        (call, "If you rolled a «2», open your eyes.", "cannot fill in «2»"),
        (call, " … ", "Type some words"),
        (call + 2, "soon", "not a length"),
        (call + 2, "open", "Only a timer"),
        (call + 2, "0", "more than 0"),
        (999, "x", "no longer in the list"),
    ):
        with pytest.raises(UsageError, match=cause):
            desk.edit(row, "change", typed, sure=True)


def test_the_tables_other_rules_are_shown_and_stay_out_of_the_file(home):
    desk = Desk(rules=["cheese-kids"], settings={"hour": "20"})
    assert desk.rows[desk.find("no peeking")]["actions"] == []
    count = next(at for at, row in enumerate(desk.rows) if row.get("seconds") == "20")
    assert desk.edit(count, "change", "7")["rows"][count]["seconds"] == "7"
    assert desk.save()["timings"] == ["hour"] and "kids" not in desk.text


def test_words_are_heard_with_their_examples_before_they_are_kept(home):
    desk = Desk()
    edit = {"row": desk.find("rolled a"), "action": "change", "typed": "{Up}, «1»!"}
    desk.ask("hear", text=desk.text, edit=edit)
    assert desk.said == ["{Up}, 1!"]


def test_a_text_has_its_problems_at_their_lines_and_is_not_saved_with_an_error(home):
    desk = Desk()
    desk.text += "changes:\n  - reword: welcom\n    to: Hi\n  - {retime: welcome, to: 3}\n"
    first, second = desk.ask("check", text=desk.text)["problems"]
    assert (first["line"], second["line"]) == (4, 6)
    assert "Did you mean “welcome”?" in first["words"][0] and "one length" in second["words"][0]
    with pytest.raises(Fault, match=r"^Line 4: .*Did you mean"):
        desk.save()
    assert not (home / "scripts").exists()


@pytest.mark.parametrize(
    "said",
    [
        "[Hello there., Hi all.]",
        "\n          - Hello there.\n          - Hi all.",
        "{en: [Hello there., Hi all.], zh-TW: 你好}",
        "[{zh-TW: 你好}, {en: Hello there.}, {en: Hi all.}]",
    ],
)
def test_of_several_wordings_only_the_one_that_is_listed_is_changed(said):
    desk = Desk()
    desk.text += f"changes:\n  - after: welcome\n    steps:\n      - say: {said}\n"
    before = desk.text
    desk.edit("Hello there.", "change", "Good evening.")
    assert desk.text == before.replace("Hello there.", '"Good evening."')
