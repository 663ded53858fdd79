"""Recording a voice in real Chromium, and taking it to another profile."""

import io
import shutil
import zipfile

import numpy as np
import pytest
import soundfile
from playwright.sync_api import expect
from scipy.signal import correlate

from narrator.adapters.files import places
from narrator.core.app.bodies import Form
from narrator.core.app.recording import bundle
from narrator.core.round.lines import Utterance
from narrator.core.sample_rate import RATE
from tests.core.recorded_voice.studio import CLOSE, in_a_room, shipped
from tests.core.recorded_voice.test_opening import RELEASED
from tests.frontends.cli.running import narrate

GAME = """
title: Tiny
players: 3-6
phases:
  - name: night
    steps:
      - {id: close, say: {en: "Everyone, close your eyes."}}
      - {id: open, say: {en: "Everyone, open your eyes."}}
"""
RULE = "extends: tiny\nchanges:\n  - replace: close\n    steps: [say: {en: Lights out.}]\n"
_MICROPHONE = """
navigator.mediaDevices.getUserMedia = async () => {
  if (window.refusing) throw new DOMException("", "NotAllowedError");
  const room = new AudioContext();
  const microphone = room.createMediaStreamDestination();
  window.speak = (samples) => new Promise((resolve) => {
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: 24000 });
    buffer.copyToChannel(Float32Array.from(samples), 0);
    const source = new AudioBufferSourceNode(room, { buffer });
    source.connect(microphone);
    source.onended = resolve;
    source.start();
  });
  return microphone.stream;
};
"""


def choose(me, button, name, data):
    with me.page.expect_file_chooser() as picker:
        me.tap(button)
    picker.value.set_files({"name": name, "mimeType": "application/octet-stream", "buffer": data})


def as_file(sound, kind):
    soundfile.write(file := io.BytesIO(), np.stack([sound * 0, sound], 1), RATE, format=kind)
    return file.getvalue()


def likeness(sound, wanted):
    """Where `wanted` is in `sound`, in seconds, and how alike they are there."""
    at = np.argmax(correlate(sound, wanted, "valid"))
    return at / RATE, np.corrcoef(sound[at : at + len(wanted)], wanted)[0, 1]


@pytest.mark.laptop_only
def test_a_voice_is_recorded_saved_opened_elsewhere_and_played(laptop, phone, write_script, tmp_path):
    write_script("tiny", GAME), write_script("dark", RULE)
    spoken = shipped(Utterance("Close your eyes.", "en"))[::-1]
    sent = shipped(CLOSE)[::-1]
    me = phone(owner=True, before=lambda page: page.add_init_script(_MICROPHONE))
    me.tap(me.find(".game", has_text="Tiny"), me.switch("dark"), "Record your own voice")
    me.page.get_by_role("textbox", name="A name for a new voice").fill("阿嬤 <b>")
    me.tap("Begin")
    expect(me.text("cannot be a voice's name")).to_be_visible()
    me.page.get_by_role("textbox", name="A name for a new voice").fill("阿嬤")
    me.tap("Begin")
    expect(me.find(".prompter .big")).to_have_text("Just the nightLines: 2 · about 1 min")
    expect(me.find(".prompter .plain")).to_have_text("The whole gameLines: 12 · about 1 min")
    me.tap(me.find(".prompter .big"))
    expect(me.find(".cue")).to_have_text("Lights out.")
    me.tap("Record")
    expect(me.button("Recording. Tap to stop")).to_be_visible()
    me.page.evaluate("(samples) => speak(samples)", np.pad(spoken * 0.3, 4800).round(4).tolist())
    me.tap("Recording. Tap to stop")
    expect(me.button("Keep, and go on")).to_be_enabled()

    # The next line begins by itself. Nothing is said, and then the microphone is taken away.
    me.tap("Keep, and go on")
    expect(me.find(".cue")).to_have_text("Everyone, open your eyes.")
    me.tap("Close").page.evaluate("refusing = true")
    expect(me.text("Not recorded yet: 11 of 12 lines")).to_be_visible()
    me.tap("Record your own voice", "Go on with “阿嬤”", me.find(".prompter .big"))
    expect(me.find(".cue")).to_have_text("Everyone, open your eyes.")
    me.tap("Record")
    expect(me.text("The microphone was refused")).to_be_visible()
    choose(me, "Choose a sound file", "memo.m4a", b"not sound")
    expect(me.text("finds no sound")).to_be_visible()
    choose(me, "Choose a sound file", "memo.wav", as_file(sent * 0, "WAV"))
    expect(me.text("Nothing was heard")).to_be_visible()
    choose(me, "Choose a sound file", "memo.ogg", as_file(in_a_room(sent), "OGG"))
    expect(me.button("Keep, and go on")).to_be_enabled()
    me.tap("Keep, and go on")
    expect(me.text("Recorded: 2 of 12")).to_be_visible()
    me.tap("Hear my night")
    expect(me.find(".cue")).to_have_text("Lights out.")
    expect(me.find(".cue")).to_have_text("Everyone, open your eyes.")
    expect(me.button("Hear my night")).to_be_visible()

    # A laptop's recordings are on its disk.
    expect(me.text("may clear your recordings")).to_have_count(0)
    me.tap(me.find(".prompter").get_by_role("button", name="Save as a file"))
    expect(link := me.page.get_by_role("link", name="阿嬤.narrator")).to_be_visible()
    with me.page.expect_download() as download:
        me.tap(link)
    download.value.save_as(file := tmp_path / "sent")
    assert {"scripts/tiny.yaml", "scripts/dark.yaml"} < set(zipfile.ZipFile(file).namelist())

    me.tap("Close", "Record your own voice", "Go on with “阿嬤”")
    me.tap(me.find(".prompter summary"), "Delete this voice", "Delete")
    expect(me.button("阿嬤")).to_have_count(0)
    choose(me, "Open a file", "sent", file.read_bytes())
    expect(me.text("Added “阿嬤”")).to_be_visible()
    me.tap("Play it now")
    assert laptop.reaches("playing") and laptop.host.table.voice == "阿嬤"

    shutil.rmtree(places.user_scripts())
    assert narrate("open", file).exit_code == 0
    game = ("dark", 4, "--lang", "en")
    assert narrate("export", *game, "--voice", "阿嬤", "-o", tmp_path / "round.wav").exit_code == 0
    sound, rate = soundfile.read(tmp_path / "round.wav")
    assert rate == RATE
    (first, alike), (second, also) = likeness(sound, spoken), likeness(sound, sent)
    assert first < second and min(alike, also) > 0.8


@pytest.mark.site_too
def test_a_shared_table_is_played_at_once_as_its_sender_had_it(laptop, phone):
    rule = {"slow.yaml": b"extends: cheese\ntimings: {hour: 9}\n"}
    sent = bundle.packed(bundle.Bundle(rule, {}, "", {}, Form("cheese", 5, "zh-TW", ("slow",))))
    me = phone(owner=True)
    me.tap(me.find(".game", has_text="Avalon"))
    choose(me, "Open a file", "sent.narrator", sent)
    expect(me.find(".shared-table")).to_contain_text("5 players · 中文")
    me.tap("Play it now")
    if me.text("Can everyone hear it?").count():
        me.tap("We hear it. Start")
    assert laptop.reaches("playing")
    table = laptop.host.table
    assert (table.players, table.language, table.settings["hour"]) == (5, "zh-TW", 9)


@pytest.mark.laptop_only
def test_a_file_of_release_1e508f4_sets_its_rule_and_language_on_an_english_page(phone):
    me = phone(owner=True)
    choose(me, "Open a file", "family.narrator", (RELEASED / "family.narrator").read_bytes())
    expect(me.find(".shared-table")).to_contain_text("Voice: 阿嬤")
    me.tap("Set this table up")
    expect(me.switch("我們家")).to_be_checked()
    spoken = me.page.get_by_role("group", name="Spoken language")
    expect(spoken.get_by_role("button", name="中文")).to_have_attribute("aria-pressed", "true")


@pytest.mark.site_only
def test_a_browser_that_has_not_promised_to_keep_a_recording_is_warned_of(phone):
    storage = "navigator.storage.persist = async () => window.promises"
    me = phone(before=lambda page: page.add_init_script(f"{_MICROPHONE};{storage}"))
    for promises in (False, True):
        me.tap("Record your own voice", "Begin")
        me.page.evaluate("(promises) => Object.assign(window, { promises, refusing: true }) && 0", promises)
        me.tap(me.find(".prompter .big").first, "Record")
        choose(me, "Choose a sound file", "memo.wav", as_file(shipped(CLOSE), "WAV"))
        expect(me.button("Keep, and go on")).to_be_enabled()
        me.tap("Keep, and go on", "Close", "Record your own voice", "Go on with “My voice”")
        expect(me.find(".prompter").get_by_role("button", name="Save as a file")).to_be_visible()
        expect(me.text("may clear your recordings")).to_have_count(0 if promises else 1)
        me.tap("Close")
