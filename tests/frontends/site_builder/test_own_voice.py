"""What a site's Python gives to the phone's own voice, and what it does without one."""

import json

import pytest

from narrator.adapters.browser.own_voice import OwnVoice, language_for
from narrator.adapters.files import places
from narrator.core import shipped
from narrator.core.round.lines import AS_A_NAME, Utterance
from narrator.frontends.site_builder import readings
from tests.core.recorded_voice import studio
from tests.frontends.site_builder.small import FakePage, published, write

BOTH = ["zh-TW", "en"]
NAMES = ["曾小明", "Ken", "曾(ceng2)美", "🦊"]


@pytest.fixture
def page(small, tmp_path):
    page = FakePage(tmp_path.resolve(), published())
    page.voices = BOTH
    return page


@pytest.fixture
def animals(small, monkeypatch, tmp_path):
    monkeypatch.setattr(shipped, "games_and_rules", lambda: [shipped.SCRIPTS / "animals.yaml"])
    return FakePage(tmp_path.resolve(), published())


def with_a_new_line(page):
    write("ours.yaml", studio.REWORDED, page.folder / "site" / "scripts")
    return {"game": "cheese", "players": 6, "language": "en", "rules": ["ours"]}


def scored(page):
    """Play a round, and take the first answer to each question of its sheet."""
    page.until(state="scoring")
    while not (sheet := page.room["sheet"])["scores"]:
        first = next(each for each in sheet["questions"][-1]["options"] if not each.get("unavailable"))
        mark = {"table": page.room["table"], "revision": sheet["revision"]}
        assert page.ask("sheet", action="answer", value=first["id"], **mark)["done"]
    page.ask("sheet", action="record", table=page.room["table"], revision=sheet["revision"])
    return page


@pytest.mark.parametrize(
    ("text", "fixed", "words"),
    [
        ("曾小明", {"曾小明": AS_A_NAME}, "增小明"),
        ("曾經", {}, "曾經"),
        ("單小樂(yue4)", {"單小樂": AS_A_NAME}, "善小月"),
        ("曾(ceng2)小明", {"曾小明": AS_A_NAME}, "層小明"),
        ("請重(ㄔㄨㄥˊ)投", {}, "請蟲投"),
        ("樂樂來了", {"樂樂": "yuèyuè"}, "月月來了"),
        ("你得(dei3)閉眼", {}, "你得閉眼"),
        ("I read(=red) it", {}, "I red it"),
        ("<speak>Tom & Jo</speak> [[volm 0]] 🦊 3:2!", {}, "speak Tom 和 Jo /speak volm 0 3:2!"),
    ],
)
def test_the_voice_gets_homophones_for_readings_and_no_markup(tmp_path, text, fixed, words):
    voice = OwnVoice(write("readings.json", readings.as_json(), tmp_path), 1)
    voice.languages = BOTH
    assert voice.words(Utterance(text, "zh-TW", tuple(fixed.items()))) == words


@pytest.mark.parametrize(
    ("text", "voices", "language"),
    [
        ("小明", BOTH, "zh-TW"),
        ("小明", ["en"], None),
        ("Ken", BOTH, "zh-TW"),
        ("Ken", ["en"], "en"),
        ("007", ["en"], None),
        ("さくら", BOTH, None),
        ("🦊", BOTH, None),
    ],
)
def test_a_line_goes_only_to_a_voice_that_can_read_it(text, voices, language):
    assert language_for(Utterance(text, "zh-TW"), voices) == language


def test_names_are_said_by_the_phone_and_one_that_it_cannot_read_by_seat(animals):
    animals.voices = BOTH
    animals.start("animals", 4, names=NAMES)
    assert [note[0] for note in animals.room["notes"]] == [
        "No voice can say 🦊, who will be called Player 4."
    ]
    scored(animals)
    assert {"增小明", "Ken", "層美"} == set(animals.own_words)
    assert "Player 4" in animals.sounding
    assert [row["who"][0] for row in animals.view["standings"]] == ["曾小明", "Ken", "曾美", "🦊 (4)"]


def test_a_newcomer_is_greeted_by_the_phone_and_outlasts_a_reload(animals):
    animals.voices = BOTH
    animals.ask("roster-add", names=["曾(ceng2)大"])
    scored(animals.start("animals", 4, names=NAMES))
    points = {row["who"][0]: row["total"] for row in animals.view["standings"]}
    assert animals.ask("players", table=animals.room["table"], players=["曾大", *NAMES[2::-1]])["done"]
    assert "層大" in animals.run(1).own_words and "Player 4" in animals.sounding
    assert {clip[0] for clip in animals.timeline["clips"]} <= animals.loaded
    points["Former 🦊 (4)"] = points.pop("🦊 (4)")
    standings = animals.visit().run(1).view["standings"]
    assert {row["who"][0]: row["total"] for row in standings} == {**points, "曾大": 0}
    assert animals.ask("roster")["latest"] == ["曾大", "曾美", "Ken", "曾小明"]


def test_with_no_voice_seats_are_called_and_each_name_is_shown_with_its_seat(animals):
    animals.start("animals", 4, names=["Anna", "Bert", "Cyd", "Dee"]).until(state="scoring")
    assert "called by their seats" in animals.room["notes"][0][0]
    shown = json.dumps(animals.room)
    room = scored(animals).run(20).room
    # Of these, a page shows `who`, and only sends `name` back.
    people = [person["who"] for person in room["view"].pop("people")]
    shown += json.dumps([room, people, animals.lines])
    assert not animals.own_words
    for seat, name in enumerate(["Anna", "Bert", "Cyd", "Dee"], 1):
        assert shown.count(f"{name} ({seat})") == shown.count(name) > 0


def test_a_rule_that_was_edited_on_the_phone_plays_at_once(page):
    choice = with_a_new_line(page)
    assert page.ask("plan", **choice)["cautions"] == []
    assert not [
        row
        for row in page.ask("script-show", choice=choice, text=studio.REWORDED)["rows"]
        if row.get("unvoiced")
    ]
    page.start(rules=["ours"]).until(eyes_closed=True)
    [line] = page.timeline["lines"]
    assert (line["text"][:10], line["language"], line["counted"]) == ("Lights out", "en", False)
    assert not [clip for clip in page.timeline["clips"] if clip[1] < line["end"] and clip[2] > line["start"]]


def test_a_line_that_was_written_on_the_phone_has_all_its_wordings(page):
    rule = "extends: cheese\nchanges: [{after: close-eyes, steps: [say: [Hello club., Evening all.]]}]"
    write("ours.yaml", rule, page.folder / "site" / "scripts")
    page.start(rules=["ours"]).until(state="over").command("go-on")
    assert set(page.run(1).until(eyes_closed=True).own_words) == {"Hello club.", "Evening all."}


def test_the_sound_check_tries_the_phones_voice_only_for_a_table_that_needs_it(small, tmp_path):
    places.settings_file().write_text("speed: 0.8")
    page = FakePage(tmp_path.resolve(), published())
    page.voices = BOTH
    page.ask("plan", game="cheese")
    page.ask("sound-check", language="en")
    assert (page.room["uses_own_voice"], page.own_words) == (False, [])
    page.ask("plan", **with_a_new_line(page))
    page.ask("sound-check", language="en")
    assert page.room["uses_own_voice"] and "hear me" in page.sounding[-1]
    assert [(line["text"], line["speed"]) for line in page.timeline["lines"]] == [
        ("Names and new lines are said in this voice.", 0.8)
    ]


def test_a_voice_that_fails_in_the_night_is_done_without_until_it_is_back(page):
    with_a_new_line(page)
    page.start(rules=["ours"]).until(count=3)
    page.voices, page.lost = [], True
    assert "Lights out" in page.run(2).room["notes"][0][0]
    assert (page.view["state"], page.view["eyes_closed"], page.timeline["lines"]) == ("playing", True, [])
    assert "Everyone, close your eyes." in page.sounding[:4]
    page.voices = BOTH
    assert page.run(2).room["notes"] == []
    assert page.until(state="over").room["table"] == 1


def test_a_paused_game_stays_paused_when_a_voice_goes_and_then_calls_seats(animals):
    animals.voices = BOTH
    animals.start("animals", 4, names=["Ann", "Bo", "Cy", "Di"]).until(eyes_closed=True).command("pause")
    animals.voices = []
    assert animals.run(3).view["state"] == "paused"
    animals.command("resume")
    assert "Player 1" in scored(animals.run(2)).sounding
    assert not animals.own_words


def test_a_picked_reading_outlasts_a_reload(animals):
    animals.voices = BOTH
    animals.start("animals", 4, names=NAMES).until(eyes_closed=True)
    assert "層美" in scored(animals.visit().run(1)).own_words


def test_a_name_is_heard_and_its_readings_are_offered(page):
    asked = {"name": "曾小樂", "choice": {"game": "cheese", "language": "zh-TW"}}
    surname, given = page.ask("name-readings", **asked)["characters"]
    assert [(each["zhuyin"], each["chosen"]) for each in surname["sounds"]] == [
        ("ㄘㄥˊ", False),
        ("ㄗㄥ", True),
    ]
    [other] = [each["name"] for each in given["sounds"] if each["pinyin"] == "yuè"]
    page.ask("name-hear", **asked | {"name": other})
    assert page.own_words == ["增小月"]
    page.voices = ["en"]
    assert "called by seat" in page.ask("name-hear", **asked)["fault"][0]
