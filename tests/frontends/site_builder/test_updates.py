"""On a site, a saved evening goes on after an update, or a removed voice, takes its sounds away."""

import json
import shutil
from base64 import b64encode

import pytest

from narrator.adapters.files import places
from tests.core.recorded_voice import studio
from tests.frontends.site_builder.small import FakePage, clips_in, published, record, write

pytestmark = pytest.mark.usefixtures("small")
RULE = """
extends: cheese
language: en
background: hum.wav
changes:
  - after: close-eyes
    steps: [{sound: gong.wav, when: round == 3}, {say: Third round., when: round == 3}]
"""


@pytest.fixture
def page(tmp_path):
    """In the first night of a rule whose recording and line are for round 3."""
    record("gong.wav"), record("hum.wav"), write("ours.yaml", RULE)
    return FakePage(tmp_path.resolve(), published()).start(rules=["ours"]).until(count=3)


def update(page):
    """To a site without the rule. The page's cache keeps only the files that were pinned."""
    shutil.rmtree(places.user_scripts())
    pinned = {f"files/{file}": page.files[f"files/{file}"] for file in page.pinned}
    return page.visit(pinned | published()).run(0.5)


def third_round(page):
    for _ in range(2):
        assert page.until(state="over").command("go-on")
    return page.until(eyes_closed=True)


def notes(page):
    return [note[0] for note in (*page.room["notes"], *page.view["alerts"])]


def test_what_was_not_yet_played_outlasts_an_update(page):
    background = page.timeline["background"]
    third_round(update(page))
    assert {"gong.wav", "Third round."} <= set(page.sounding)
    assert (page.timeline["background"], notes(page)) == (background, [])


def test_an_evening_that_kept_nothing_goes_on_and_says_what_is_missing(page):
    page.stored = {path: file for path, file in page.stored.items() if "kept-sounds" not in path}
    page.pinned = []
    third_round(update(page))
    assert notes(page) == [
        "The recording gong.wav is missing, so a chime plays in its place.",
        "The recording hum.wav is missing, so the usual background plays in its place.",
        "“Third round.” has lost its voice, so it is only shown.",
    ]
    assert "?" not in page.sounding and page.timeline["background"]
    assert "Third round." in page.until(state="over").lines


def test_what_was_dropped_before_it_was_fetched_is_not_waited_for(page):
    page.cached = []
    assert "gong.wav is missing" in notes(update(page))[0]
    assert page.loaded <= clips_in(published()).keys()


def test_nothing_is_kept_once_the_evening_is_over(page):
    page.until(state="discussing").command("quit")
    assert page.pinned == []
    assert not [path for path in page.stored if "evenings" in path]


def test_lines_that_were_recorded_on_the_phone_outlast_their_voice(tmp_path):
    page, choice = (
        FakePage(tmp_path.resolve(), published()),
        {"game": "cheese", "players": 6, "language": "en"},
    )
    rule = page.ask("script-save", choice=choice, text=studio.REWORDED, title="Ours")
    first = page.ask("voice-lines", voice="Mum", choice={**choice, "rules": ["ours"]})["lines"][0]
    page.ask("take-keep", voice="Mum", line=first["line"], sound=b64encode(studio.tone(1)).decode())
    assert rule["file"] == "ours.yaml"
    page.start(rules=["ours"], voice="Mum").until(count=3)
    page.now += 3600
    page.visit().ask("voice-remove", voice="Mum")
    games = page.visit().ask("games")
    assert games["voices"] == []
    page.ask("resume", evening=games["evenings"][0]["evening"])
    assert "Lights out, and close your eyes." in page.run(0.5).until(count=3).lines
    assert [order["sound"] for order in page.orders if order["order"] == "take"] == [
        b64encode(studio.tone(1)).decode()
    ]


def test_dismissing_drops_a_damaged_evening_and_keeps_one_of_a_later_format(tmp_path):
    page, folder = FakePage(tmp_path.resolve(), published()), tmp_path.resolve() / "kept" / "evenings"
    later = json.dumps({"format": 99}).encode()
    page.stored = {str(folder / "torn.json"): (b"{", page.now), str(folder / "later.json"): (later, page.now)}
    for handle in page.visit().ask("games")["damaged_evenings"]:
        assert page.ask("dismiss", evening=handle) == {"done": True}
    assert page.visit().ask("games")["damaged"] == []
    assert [data for data, _ in page.stored.values() if data] == [later]
