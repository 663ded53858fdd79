"""The table that a `.narrator` file was saved from, and what a voice needs for its night."""

import shutil
from base64 import b64decode
from contextlib import nullcontext
from itertools import pairwise

import pytest

from narrator.adapters.desktop.clips import ClipStore
from narrator.adapters.desktop.home import home_for
from narrator.adapters.desktop.settings import USUAL
from narrator.adapters.files import places
from narrator.core.app.bodies import Form, LinesRequest, ShareRequest
from narrator.core.app.lobby import Lobby
from narrator.core.app.offers import Offers
from narrator.core.app.recording.prompter import RecordingApi
from narrator.core.app.recording.sharing import BundleApi, open_bundle
from narrator.core.app.room import Room
from narrator.core.host.rehearsal import rehearse
from narrator.core.messages import UsageError
from narrator.core.recorded_voice.casting import Cast
from narrator.core.round import phrases
from narrator.core.round.compiler import compile_round
from narrator.core.round.cues import every_cue, every_line
from tests.core.recorded_voice.studio import REWORDED, prompter, store, table_of, write
from tests.core.recorded_voice.test_opening import RELEASED
from tests.core.recorded_voice.test_sharing import zipped
from tests.frontends.cli.running import narrate

CHEESE = Form("cheese", 6, "zh-TW")


def lobby():
    home = home_for(USUAL)
    return Lobby(Room(home, None, float, nullcontext()), Offers(home), ClipStore(), nullcontext())


def lines(choice=CHEESE):
    return prompter().lines(LinesRequest(voice="Mum", choice=choice))["lines"]


def record_night(choice=CHEESE):
    store("Mum", {row["line"].clip: 0.5 for row in lines(choice) if row["in_night"]})


def test_the_senders_table_arrives_with_the_names_that_its_files_get_here():
    write("ours.yaml", REWORDED)
    choice = Form("cheese", 5, "zh-TW", ("ours", "cheese-quick"), settings={"hour": "7"})
    record_night(choice)
    saved = BundleApi(home_for(USUAL), lobby()).save(ShareRequest(choice=choice, voice="Mum"))
    shutil.rmtree(places.user_scripts())
    write("ours.yaml", "extends: cheese\n")
    table = open_bundle(home_for(USUAL), b64decode(saved["file"])).table
    assert table == Form(
        "cheese", 5, "zh-TW", ("ours-2", "cheese-quick"), settings={"hour": "7"}, voice="Mum"
    )


def test_a_file_of_release_1e508f4_has_its_rule_and_language_but_no_players():
    opened = narrate("open", RELEASED / "family.narrator").stdout
    assert "narrate cheese --rules 我們家 --lang zh-TW --voice 阿嬤" in opened


@pytest.mark.parametrize(
    "table", [3, {"game": ["x"]}, {"game": "../cheese"}, {"game": "cheese", "rules": ["theirs"]}], ids=str
)
def test_a_table_that_makes_no_sense_costs_nothing_else(table):
    write("theirs.yaml", "extends: cheese\n")
    opened = open_bundle(home_for(USUAL), zipped(label={"format": 1, "voice": "Mum", "table": table}))
    assert (opened.scripts, opened.voice) == (["ours"], "Mum")
    assert opened.table in (None, Form("cheese", rules=("ours",), voice="Mum"))


def test_share_takes_the_players_and_refuses_a_number_that_the_game_is_not_for(tmp_path):
    write("ours.yaml", REWORDED)
    assert narrate("share", "ours", "--players", 40, "-o", tmp_path / "a").exit_code == 2
    assert narrate("share", "ours", "--players", 5, "--lang", "en", "-o", tmp_path / "a").exit_code == 0
    assert "narrate cheese 5 --rules ours --lang en" in narrate("open", tmp_path / "a.narrator").stdout


def test_lines_about_a_keyboard_are_left_out_where_there_is_none_and_never_count():
    asking = {phrases.phrase(table_of(), name).text for name in ("hold-key", "timer-key")}
    request = LinesRequest(voice="Mum", choice=Form("cheese", 6, "en"))
    on_laptop = prompter().lines(request)["lines"]
    on_phone = RecordingApi(home_for(USUAL), lobby(), has_terminal=False).lines(request)["lines"]
    assert {row["within"] for row in on_laptop if row not in on_phone} == asking
    assert not any("Enter" in row["text"] for row in on_phone)
    store("Mum", {row["line"].clip: 0.5 for row in on_phone})
    covered = ClipStore().cast(table_of()._replace(voice="Mum"))
    assert (covered.lines, covered.missing) == (len(on_phone), 0)


@pytest.mark.parametrize(
    "choice",
    [
        CHEESE,
        Form("animals", 5, "en"),
        Form("avalon", 7, "en"),
        Form("one-night", 5, "zh-TW"),
        Form("werewolf", 9, "zh-TW"),
    ],
    ids=lambda choice: choice.game,
)
def test_the_night_is_heard_in_the_takes_that_were_asked_for_it(choice):
    request = LinesRequest(voice="Mum", choice=choice)
    with pytest.raises(UsageError, match="No line of the night"):
        prompter().night(request)
    record_night(choice)
    assert ClipStore().cast(lobby().table(choice)._replace(voice="Mum")).has_night
    night = prompter().night(request)
    assert {take.key for take in night["takes"]} == set(night["sounds"]) and night["takes"][0].start == 0
    assert all(0.499 < later.start - take.start < 2.001 for take, later in pairwise(night["takes"]))


def test_a_voice_in_the_other_language_says_so():
    record_night()
    covered = ClipStore().cast(table_of()._replace(voice="Mum"))
    assert covered.language == "zh-TW" and "recorded in Chinese" in covered.notices[0]("en")


@pytest.mark.parametrize("game", ["cheese", "animals", "avalon", "one-night", "werewolf"])
def test_the_takes_that_are_asked_for_say_every_round_whatever_its_seed(game):
    choice = Form(game, 7, "zh-TW", voice="Mum")
    recorded = {row["line"].clip: 0.05 for row in lines(Form(game, 7, "zh-TW"))}
    store("Mum", recorded)
    table = rehearse(lobby().table(choice), ClipStore()).table
    for number in (1, 2, 3):
        said = every_line(every_cue(compile_round(table._replace(seed=number), number)))
        assert {clip for line in said for clip in line.utterances} <= recorded.keys()


def test_lines_still_vary_unless_a_take_or_a_sites_missing_clip_is_at_stake():
    def is_fixed(game, voice=""):
        cast = Cast(home_for(USUAL).voices, None)
        return cast.choose(table_of(game)._replace(voice=voice), lambda clip: True).one_wording

    write("slow.yaml", "extends: cheese\ntimings: {hour: 9}\n")
    write("chatty.yaml", "extends: cheese\nchanges: [{after: welcome, steps: [say: [Hello., Hi.]]}]\n")
    store("Dad", {})
    record_night(Form("cheese", 6, "en"))
    assert not is_fixed("slow") and not is_fixed("slow", "Dad")
    assert is_fixed("slow", "Mum") and is_fixed("chatty")
