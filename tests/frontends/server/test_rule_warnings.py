"""The chooser says what a table's house rules wrote and it will not hear."""

from tests.frontends.server.test_form import plan


def test_an_undone_change_is_a_caution_with_both_places(laptop, write_script):
    write_script("a", "extends: cheese\nchanges: [{reword: welcome, to: 嗨}]")
    write_script("b", "extends: cheese\n\nchanges: [remove: welcome]")
    assert plan(laptop, rules=["a"])["cautions"] == []
    ((english, chinese),) = plan(laptop, rules=["a", "b"])["cautions"]
    assert english.startswith("a.yaml, line 2") and "b.yaml:3" in english and "b.yaml:3" in chinese


def test_a_dealt_role_with_no_turn_is_a_caution(laptop, write_script):
    change = "{replace: insomniac-turn, steps: [say: 貓請睜眼。, wait: 3]}"
    write_script("cat", f"extends: one-night\nroles: {{cat: 貓}}\nchanges: [{change}]")
    assert plan(laptop, "one-night", players=5, rules=["cat"])["cautions"] == []
    ((english, _),) = plan(laptop, "one-night", players=5, rules=["cat"], with_roles=["cat"])["cautions"]
    assert english.startswith("cat.yaml, line 3") and "one-night.yaml:" in english


def test_a_warning_from_reading_a_rule_is_still_noted_at_start_after_a_plan(laptop, write_script):
    write_script("a", "extends: cheese\ntimings: {zzz: 9}")
    plan(laptop, rules=["a"])
    assert "a.yaml" in laptop.start(rules=["a"]).state["notes"][0][0]


def test_rules_that_work_only_apart_are_refused_with_both_places(laptop, write_script):
    write_script("a", "extends: cheese\nchanges: [remove: hour]")
    write_script("b", "extends: cheese\n\nchanges: [{reword: hour-call, to: 起床}]")
    english, _ = plan(laptop, rules=["a", "b"])["fault"]
    assert english.endswith("Line 3 of “b” needs a step that line 2 of “a” takes out.")
