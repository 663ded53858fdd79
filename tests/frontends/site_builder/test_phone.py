"""A site's Python, here in place of a browser's worker."""

import json
from base64 import b64encode

import pytest

from narrator.adapters.browser.site_manifest import file_of
from narrator.adapters.files import places
from narrator.core.round import phrases
from tests.core.recorded_voice import studio
from tests.frontends.site_builder.small import FakePage, clips_in, published, record, write

pytestmark = pytest.mark.usefixtures("small")
OURS = "extends: cheese\nchanges: [{replace: welcome, steps: [say: %s, sound: bell.wav]}]"


@pytest.fixture
def visit(tmp_path):
    return lambda: FakePage(tmp_path.resolve(), published())


def test_only_the_tables_clips_are_loaded_and_all_before_it_begins(visit):
    page = visit().start().until(state="over")
    kinds = [order["order"] for order in page.orders]
    assert "load" not in kinds[kinds.index("play") :]
    played = {file for order in page.orders for file, _, _ in order.get("clips", ())}
    assert played <= page.loaded
    assert len(page.loaded) < 3 * len(played), "the rest are other wordings, and what a pause may need"
    assert all(order["background"][0] in page.loaded for order in page.orders if order.get("cover"))


def test_a_reload_in_the_night_closes_all_eyes_and_gives_the_instruction_again(visit):
    page = visit().start().until(count=3)
    call = next(line for line in reversed(page.lines) if "open your eyes" in line)
    page.command("softer")
    page.visit().run(0.5)
    assert (page.view["eyes_closed"], page.view["volume"]) == (True, 90)
    assert page.sounding.index("Everyone, close your eyes.") < page.sounding.index(call)


def test_a_reload_keeps_a_discussions_time_however_long_it_has_run(visit):
    page = visit().start(settings={"discussion": "1200"}).until(state="discussing").run(1000, 100).run(4)
    left = page.view["clock"]
    assert 0 <= page.visit().until(state="discussing").view["clock"] - left <= 3


def test_an_old_game_is_offered_and_not_forced_and_one_that_was_ended_is_gone(visit):
    page = visit().start().until(count=3)
    page.now += 3600
    (offered,) = page.visit().ask("games")["evenings"]
    page.ask("resume", evening=offered["evening"])
    page.run(0.5).until(state="discussing").command("quit")
    assert page.visit().room["stage"] == "choosing"
    assert not [path for path in page.stored if "evenings" in path]


def test_lost_sound_waits_and_then_gives_the_whole_time_again(visit):
    page = visit().start().until(count=2)
    page.lost, page.ready = True, False
    assert page.run(60).view["state"] == "lost"
    page.ready = True
    assert page.until(count=5).view["eyes_closed"]
    assert "Everyone, close your eyes." in page.sounding[:4]


def test_with_captions_the_round_goes_on_by_the_clock_but_not_behind_a_lock(visit):
    page = visit().start().until(count=2)
    page.lost, page.ready = True, False
    page.run(1).command("captions")
    page.until(count=4).now += 600
    assert page.run(1.5).view["count"] == 3


def test_a_clip_that_cannot_be_fetched_stops_the_table_before_it_begins(visit):
    page = visit()
    page.missing = {address for address, data in clips_in(page.files).items() if b"close" in data}
    assert "not on this device yet" in page.start().room["trouble"][0]
    assert "play" not in [order["order"] for order in page.orders]
    page.missing = set()
    assert page.start().view["state"] == "playing"


def test_a_full_storage_is_shown_and_the_game_goes_on(visit):
    page = visit()
    page.full = True
    assert "No space left" in page.start().until(count=3).view["alerts"][0][0]
    page.full = False
    assert page.run(4).view["alerts"] == []


def test_the_sound_check_plays_until_a_table_is_booked(visit):
    page = visit()
    page.ask("sound-check", language="en")
    assert page.room["checking"] and "hear me" in page.sounding[-1]
    assert not page.run(20).room["checking"]


def test_the_builders_rules_and_settings_are_played_and_outlast_an_update(visit, tmp_path_factory):
    record("bell.wav")
    write("ours.yaml", OURS % "Hello club.", encoding="utf-16")
    elsewhere = write("slow.yaml", "extends: cheese\ntimings: {hour: 9}", tmp_path_factory.mktemp("rules"))
    places.settings_file().write_text(f"volume: 70\nrules: {{cheese: [ours, {json.dumps(str(elsewhere))}]}}")
    page = visit()
    assert page.ask("games")["games"][0]["usual"] == ["ours", "slow"]
    assert page.start().view["volume"] == 70
    assert page.sounding[1:3] == ["Hello club.", "bell.wav"]
    hello = file_of(page.timeline["clips"][1][0])
    page.until(count=3)

    write("ours.yaml", "extends: cheese")
    (places.user_scripts() / "bell.wav").unlink()
    assert f"files/{hello}" not in page.visit(published()).files
    page.run(0.5).command("restart")
    assert hello in page.pinned
    assert page.until(state="over").room["stage"] == "playing"


def test_a_line_that_was_not_voiced_is_named_and_nothing_is_played(visit):
    write(
        "ours.yaml", "extends: cheese\nchanges: [{replace: welcome, steps: [say: 'You get {hour} seconds.']}]"
    )
    page = visit()
    assert (
        "“You get 7 seconds.” has no voice"
        in page.start(rules=["ours"], settings={"hour": "7"}).room["trouble"][0]
    )
    assert "You get 10 seconds." in page.start(rules=["ours", "ten-second-hours"]).sounding


def test_a_script_that_arrives_on_the_phone_is_offered(visit):
    page = visit()
    write("new.yaml", "extends: cheese\ntimings: {hour: 9}", page.folder / "site" / "scripts")
    assert "new" in [rule["name"] for rule in page.ask("games")["games"][0]["rules"]]
    assert page.start(rules=["new"]).view["state"] == "playing"


def test_a_rule_made_on_the_phone_is_kept_and_full_storage_loses_nothing(visit):
    page, choice = visit(), {"game": "cheese", "players": 6, "language": "en"}
    edit = {"row": 0, "action": "change", "typed": "Hello, Grandma."}
    shown = page.ask("script-show", choice=choice, text="extends: cheese", edit=edit)
    assert [row["words"] for row in shown["rows"] if row.get("unvoiced")] == ["Hello, Grandma."]
    saved = page.ask("script-save", choice=choice, text=shown["text"], title="Ours")
    own, page.full = {"choice": choice, "file": saved["file"]}, True
    refused = page.ask("script-save", **own, text="extends: cheese", version=saved["version"])
    assert "storage is full" in refused["fault"][0]
    assert (
        page.ask("script-open", **own)["text"]
        == page.visit().ask("script-open", **own)["text"]
        == saved["text"]
    )
    page.ask("start", **choice, rules=["ours"])
    assert page.run(1).room["stage"] == "choosing" and "Hello, Grandma." in page.room["trouble"][0]


def test_a_new_line_must_be_recorded_and_is_then_played(visit):
    page, choice = visit(), {"game": "cheese", "players": 6, "language": "en", "rules": ["ours"]}
    write("ours.yaml", studio.REWORDED, page.folder / "site" / "scripts")
    assert "must be recorded" in page.ask("plan", **choice)["cautions"][0][0]
    assert "Lights out" in page.start(rules=["ours"]).room["trouble"][0]
    first, second = page.ask("voice-lines", voice="Mum", choice=choice)["lines"][:2]
    assert (first["part"], second["part"]) == ("required", "night")
    page.ask("take-keep", voice="Mum", line=first["line"], sound=b64encode(studio.tone(1)).decode())
    page.phone.settle(True, "")
    assert page.ask("plan", **choice, voice="Mum")["cautions"] == []
    page.start(rules=["ours"], voice="Mum").until(eyes_closed=True)
    [take] = [order["file"] for order in page.orders if order["order"] == "take"]
    assert [end - start for file, start, end in page.timeline["clips"] if file == take] == [24_000]


def test_the_voice_in_the_settings_is_published_and_no_other(visit, home):
    counts = [phrases.count(studio.table_of(), number).utterances[0] for number in range(1, 6)]
    studio.store("Mum", dict.fromkeys(counts, 0.75)), studio.store("Dad", dict.fromkeys(counts, 0.8))
    (home / "settings.yaml").write_text("voice: mum")
    page = visit()
    assert page.ask("games")["voices"] == ["Mum"]
    page.start().until(eyes_closed=True)
    takes = [file for file, start, end in page.timeline["clips"] if end - start == 18_000]
    assert len(takes) >= 30 and set(takes) <= page.loaded
