import json
import re
from pathlib import Path

import pytest

from narrator.adapters.files import places
from narrator.core.messages import LANGUAGES
from narrator.frontends.cli import starters
from tests.core.language.authoring import game, write
from tests.core.language.schema import complaints
from tests.frontends.cli.running import narrate


def new(*arguments):
    result = narrate("new", *arguments)
    assert result.exit_code == 0, result.output
    return Path(result.stdout.strip())


def shown(*arguments):
    return json.loads(narrate("show", *arguments, "--json").stdout)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("base", [(), ("--from", "cheese"), ("--from", "動物夜怕怕")])
def test_a_starter_runs_by_name_checks_clean_and_points_to_the_schema(base, language):
    path = new("我家", *base, "--lang", language)
    text = path.read_text("utf-8")
    assert path == places.user_scripts() / "我家.yaml"
    assert text.startswith(f"# yaml-language-server: $schema={starters.SCHEMA.as_uri()}\n")
    assert complaints(text) == []
    assert "no problems" in narrate("check", "我家").stdout
    assert shown("我家", 5)["language"] == language


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("base", ["cheese", "animals", "cheese-kids"])
def test_a_house_rule_starts_out_as_its_game_and_every_commented_line_can_be_used(base, language):
    path = new("mine", "--from", base, "--lang", language)
    plain = shown(base, 6, "--lang", language)["cues"]
    assert shown("mine", 6)["cues"] == plain
    head, body = path.read_text("utf-8").split("format: 1")
    path.write_text(head + re.sub(r"(?m)^#  ", "  ", body), "utf-8")
    assert len(shown("mine", 6)["cues"]) == len(plain) + 2


def test_a_rule_can_start_from_a_file_elsewhere(home):
    elsewhere = write(game("- say: Go")).rename(home / "a game #1.yaml")
    new("2024.yaml", "--from", elsewhere)
    assert "no problems" in narrate("check", "2024").stdout


@pytest.mark.parametrize("name", ["mine", "MINE", "mine.yml"])
def test_nothing_is_overwritten(name):
    path = write("precious")
    result = narrate("new", name)
    assert result.exit_code == 2 and "already exists" in result.stderr
    assert (list(path.parent.iterdir()), path.read_text()) == ([path], "precious")


@pytest.mark.parametrize(
    "name",
    [
        "../up",
        "a/b",
        "a\\b",
        "",
        ".hidden",
        "x" * 61,
        "check",
        "Cheese",
        "奶酪大盜",
        "cheese-kids",
        "none",
        "con",
    ],
)
def test_a_name_that_could_not_be_run_is_refused(name):
    assert narrate("new", name).exit_code == 2
    assert not places.user_scripts().exists()


def test_an_unknown_game_writes_nothing():
    result = narrate("new", "mine", "--from", "chese")
    assert result.exit_code == 2 and "Did you mean `cheese`?" in result.stderr
    assert not places.user_scripts().exists()


def test_a_folder_that_cannot_be_made_is_explained():
    places.user_scripts().touch()
    result = narrate("new", "mine")
    assert result.exit_code == 1 and "NARRATOR_SCRIPTS" in result.stderr
