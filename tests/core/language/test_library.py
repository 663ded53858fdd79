"""Finding scripts by name."""

import pytest

from narrator.adapters.files.places import library
from narrator.core import shipped
from narrator.core.host.setting_up import new_evening
from narrator.core.language.loading import load_kept
from tests.core.language.authoring import game, only, problems, write
from tests.frontends.cli.running import narrate
from tests.rounds import table


@pytest.mark.parametrize("typed", ["cheese", "CHEESE", "ｃｈｅｅｓｅ", "奶酪大盜", "Cheese Thief"])
def test_no_file_of_the_users_changes_what_a_shipped_name_means(typed):
    write("extends: animals", typed)
    assert library.load(library.find(typed)).name == "cheese"


def test_a_users_script_is_found_by_name_title_or_alias_even_as_notepad_saves_it():
    path = write("extends: cheese\ntitle: 我家\naliases: [home]")
    path = path.rename(path.with_name("Mine.yaml.txt"))
    assert [library.find(typed) for typed in ("mine", "我家", "home")] == [path] * 3


def test_a_file_cannot_extend_itself():
    only(problems("extends: mine"), 1, "cycle")


def test_a_rule_may_have_the_name_of_the_game_that_it_extends(tmp_path):
    for name in ("cheese", "奶酪大盜"):
        (path := tmp_path / f"{name}.yaml").write_text(f"extends: {name}\ntimings: {{hour: 7}}", "utf-8")
        assert library.load(path).timings["hour"].default == 7


def test_files_that_were_sent_together_mean_each_other(tmp_path):
    write("extends: cheese\ntimings: {hour: 6}", "slow")
    (tmp_path / "slow.yaml").write_text("extends: cheese\ntimings: {hour: 7}")
    (tmp_path / "slower.yaml").write_text("extends: slow")
    assert library.load(tmp_path / "slower.yaml").timings["hour"].default == 7


def test_only_a_script_can_be_extended(home):
    (home / "secret").write_text("password: swordfish")
    only(problems("extends: ../secret"), 1, "No game or house rule")


MINE = game("- say: Mine")
LATER = [("avalon", "avalon"), ("阿瓦隆", "avalon"), ("one-night", "one-night"), ("一夜狼人", "one-night")]


@pytest.mark.parametrize(("typed", "ours"), LATER)
@pytest.mark.parametrize("by", ["file", "title", "aliases"])
def test_a_game_of_a_later_release_takes_no_name_from_the_user(typed, ours, by):
    assert library.find(typed) == shipped.SCRIPTS / f"{ours}.yaml"
    path = write(MINE, typed) if by == "file" else write(f"{MINE}{by}: {typed}")
    assert library.find(typed) == library.game_of(write(f"extends: {typed}", "rule")) == path
    assert library.hiding(path) is None


def test_nor_from_a_file_in_the_current_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (path := tmp_path / "avalon.yaml").write_text(MINE)
    assert library.find("avalon").samefile(path)


def test_ours_is_then_listed_under_a_name_that_still_means_it():
    mine, ours = write(MINE, "avalon"), shipped.SCRIPTS / "avalon.yaml"
    listed = {entry.name: entry.path for entry in library.entries()}
    assert (listed["avalon"], listed["阿瓦隆"]) == (mine, ours)
    assert narrate("new", "slower", "--from", "阿瓦隆").exit_code == 0
    assert library.game_of(library.find("slower")) == ours


def test_a_house_rule_called_avalon_extends_ours():
    write("extends: avalon\ntimings: {look: 7}", "avalon")
    assert library.load(library.find("avalon")).timings["look"].default == 7


def test_a_house_rule_of_ours_extends_our_game_whatever_the_user_has(monkeypatch, tmp_path):
    (rule := tmp_path / "avalon-quick.yaml").write_text("extends: avalon")
    files = [*shipped.games_and_rules(), rule]
    monkeypatch.setattr(shipped, "games_and_rules", lambda: files)
    write(MINE, "avalon")
    assert library.game_of(library.find("avalon-quick")) == shipped.SCRIPTS / "avalon.yaml"


def test_the_usual_rules_for_the_users_game_stay_with_it(home):
    write(MINE, "avalon")
    write("extends: avalon\nlanguage: en\nchanges: [{after: night, steps: [say: Ruled]}]", "rule")
    (home / "settings.yaml").write_text("rules: {avalon: [rule]}")
    mine, ours = narrate("show", "avalon", 6), narrate("show", "阿瓦隆", 6)
    assert "Ruled" in mine.stdout
    assert (ours.exit_code, "梅林" in ours.stdout) == (0, True)


def test_a_saved_evening_keeps_the_game_that_it_began_with():
    ours = new_evening(table("avalon", 6)).setup
    path = write(MINE, "avalon")
    mine = new_evening(table("avalon", 6)).setup
    assert "merlin" in load_kept(ours.scripts).roles
    path.unlink()
    assert load_kept(mine.scripts).roles == {}


@pytest.mark.parametrize("named", ["words.txt", "{en: words.txt}"])
def test_an_edit_to_a_list_file_is_noticed_and_loaded(named):
    words = write(game("- say: Hi", f"lists: {{animals: {named}}}")).with_name("words.txt")
    words.write_text("cat\n")
    watching = library.watching()
    earlier = watching.entries()
    assert not watching.has_changed()
    words.write_text("cat\ndog\n")
    assert watching.has_changed()
    assert library.entries(earlier)[-1].script.lists["animals"].size("en") == 2
