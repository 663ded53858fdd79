"""The phone's own voice on a site, in real Chromium. These run with `pytest --site`."""

import pytest
from playwright.sync_api import expect

from tests.page.own_voice import MEIJIA, SAMANTHA, as_listed, with_voices
from tools.site_visits import MODULE

pytestmark = pytest.mark.site_only

LINE = "Goodnight, Grandma."
_GAME = f"""
title: Ours
language: en
players: 4
phases:
  - name: night
    steps:
      - say: Everyone, close your eyes.
      - say: {LINE}
      - countdown: 5
      - say: Everyone, open your eyes.
"""
_BEST = """async (voices) => {
  const { bestVoice, ownVoice, lookForVoices } = await siteModule("js/transport/site/voices.js");
  [ownVoice.listed, speechSynthesis.voices] = [[], voices];
  lookForVoices();
  return ["zh-TW", "en"].map((language) => bestVoice(language)?.name ?? null);
}"""


def saved(me, text):
    """Write a script on the phone, so that the site has no clips for its new lines."""
    me.python("__import__('pathlib').Path('/site/scripts').mkdir(exist_ok=True)")
    me.python("__import__('pathlib').Path('/site/scripts/ours.yaml').write_text(given)", text)
    me.page.touchscreen.tap(9, 9)


def passes(me, seconds):
    for _ in range(round(seconds * 4)):
        state = me.page.evaluate("(heard += 0.25), inStep()")
    return state["view"]


def speaking(me):
    return me.page.evaluate("speechSynthesis.current?.text")


def until_speaking(me):
    for _ in range(100):
        if speaking(me):
            return me
        passes(me, 0.25)
    raise AssertionError("The phone's voice never spoke.")


def the_counts_wait_for_a_slow_line_and_are_then_a_second_apart_on_the_audio_clock(me, laptop):
    me.page.evaluate("scheduled.length = 0")
    view = passes(me, 3.5)
    assert (view["line"], view["count"], speaking(me), me.page.evaluate("scheduled")) == (
        LINE,
        None,
        LINE,
        [],
    )
    ended, starts = me.page.evaluate("speechSynthesis.report('end'), [heard, scheduled.map(([at]) => at)]")
    assert 0 < starts[0] - ended < 1
    assert [round(each - starts[0], 4) for each in starts[:5]] == [0, 1, 2, 3, 4]
    assert passes(me, starts[2] - ended + 0.5)["count"] == 3


def a_voice_that_never_reports_its_end_or_even_its_start_does_not_hang_the_round(me, laptop):
    assert passes(me, 6.5)["count"] and not speaking(me)
    me.page.evaluate("speechSynthesis.reportsStart = false")
    laptop.command("again")
    until_speaking(me)
    assert passes(me, 9)["line"] != LINE and not speaking(me)
    assert laptop.play_until(lambda view: view.count).count == 5


def a_pause_and_a_lock_silence_it_and_the_line_is_said_again(me, laptop):
    pause = """async () => {
      const { page } = await pageModule("js/state.js");
      (await pageModule("js/transport/commands.js")).command("pause", {}, page.room);
      return speechSynthesis.speaking;
    }"""
    assert me.page.evaluate(pause) is False
    assert passes(me, 5)["state"] == "paused" and not speaking(me)
    laptop.command("resume")
    assert speaking(until_speaking(me)) == LINE
    laptop.lose_sound()
    laptop.becomes("lost")
    assert not speaking(me)


def speech_that_is_refused_stops_the_round_until_a_tap(me, laptop):
    me.page.evaluate("speechSynthesis.report('error', { error: 'not-allowed' })")
    assert passes(me, 3)["state"] == "lost"
    expect(me.find("#alerts")).to_contain_text("Tap the screen")
    me.page.touchscreen.tap(9, 300)
    assert speaking(until_speaking(me)) == LINE


def a_voice_that_keeps_failing_gives_way_to_the_next_and_then_to_captions(me, laptop):
    for _ in range(4):
        me.page.evaluate("speechSynthesis.report('error', { error: 'synthesis-failed' })")
    assert [name for _, name in me.page.evaluate("speechSynthesis.said")] == ["Samantha"] * 2 + ["Daniel"] * 2
    assert "has lost its voice" in laptop.state["notes"][0][0]
    assert laptop.play_until(lambda view: view.count).count == 5


def test_what_can_happen_in_the_middle_of_a_line(phone, laptop):
    """The checks share a visit, since Python is slow to start. The last one wears the voices out."""
    me = phone(before=with_voices([SAMANTHA, {"name": "Daniel", "lang": "en-GB"}]))
    saved(me, _GAME)
    for check in (
        the_counts_wait_for_a_slow_line_and_are_then_a_second_apart_on_the_audio_clock,
        a_voice_that_never_reports_its_end_or_even_its_start_does_not_hang_the_round,
        a_pause_and_a_lock_silence_it_and_the_line_is_said_again,
        speech_that_is_refused_stops_the_round_until_a_tap,
        a_voice_that_keeps_failing_gives_way_to_the_next_and_then_to_captions,
    ):
        me.page.evaluate("inACall = false; speechSynthesis.reportsStart = true; speechSynthesis.said = []")
        me.page.touchscreen.tap(9, 9)
        laptop.start("ours", 4)
        check(until_speaking(me), laptop)
        assert laptop.command("quit")
        # The narrator's last words are heard out.
        me.page.evaluate("heard += 10")
        laptop.reaches("choosing")


def test_counts_in_the_phones_voice_keep_their_seconds(phone, laptop):
    me = phone(before=with_voices(vendor="Google Inc."))
    saved(
        me,
        _GAME.replace(f"      - say: {LINE}\n", "") + "phrases: {count-5: High five, count-4: Fore}",
    )
    laptop.start("ours", 4)
    assert speaking(until_speaking(me)) == "High five"
    assert (passes(me, 1)["count"], speaking(me)) == (4, "Fore")
    assert (passes(me, 1)["count"], speaking(me)) == (3, None)


def test_the_voice_is_on_the_device_taiwanese_first_and_never_cantonese_or_a_joke(browser, laptop):
    page = browser.new_page()
    with_voices([])(page)
    page.add_init_script(MODULE)
    # The page alone chooses, so Python is kept from starting.
    page.route("**/worker-*.js", lambda route: route.abort())
    page.goto(laptop.link)
    page.wait_for_selector("script#page", state="attached")

    def best(*voices):
        named = [{"name": each[0], "lang": each[1]} if isinstance(each, tuple) else each for each in voices]
        return page.evaluate(_BEST, as_listed(named))

    cantonese = [("Sinji", "zh-HK"), ("Yue", "yue-HK"), ("HK", "zh_HK_#Hant"), ("Fox", "zho-HKG")]
    online = {"name": "Google", "lang": "zh-TW", "localService": False}
    robot = {"name": "奶奶", "lang": "zh-TW", "voiceURI": "com.apple.eloquence.zh-TW.Grandma"}
    assert best(*cantonese, online, ("Bengali", "bn-IN")) == [None, None]
    assert best(online, robot, ("Tingting", "zh-CN"), ("Albert", "en-US"), SAMANTHA) == [
        "Tingting",
        "Samantha",
    ]
    assert best(robot, ("Tingting", "zh-CN"), MEIJIA) == ["Meijia", None]
    assert best(("CN", "zh_CN_#Hans"), ("TW", "zh_TW_#Hant"), ("UK", "en_GB")) == ["TW", "UK"]
    assert best(("CN", "zho-CHN"), ("TW", "zho-TWN-f000"), ("US", "eng-USA")) == ["TW", "US"]
    page.context.close()


def test_a_voice_that_is_listed_late_is_checked_before_it_is_used_and_can_be_switched_off(phone, laptop):
    me = phone(before=with_voices([]))
    me.page.evaluate("delete sessionStorage['narrator-own-voice-heard']")
    me.tap("Change the rules").find(".step").first.wait_for()
    me.tap(me.text("Welcome to Cheese Thief!"))
    me.page.get_by_label("What to say").fill(LINE)
    me.tap("Done", "Save")
    me.page.get_by_label("Name this house rule").fill("Our night")
    me.tap("Save")
    expect(me.find("#panel")).to_contain_text("Record your own voice")
    me.tap("Close")
    expect(me.find("footer")).to_contain_text("must be recorded")

    listing = "(voices) => { speechSynthesis.voices = voices; speechSynthesis.onvoiceschanged(); }"
    me.page.evaluate(listing, as_listed([SAMANTHA]))
    expect(me.find("footer")).not_to_contain_text("must be recorded")
    me.tap(me.switch("This device's voice"))
    expect(me.find("footer")).to_contain_text("must be recorded")
    me.tap(me.switch("This device's voice"), "Start")
    for _ in range(12):
        me.page.evaluate("(heard += 0.5), inStep()")
    me.tap("We hear it. Start")
    until_speaking(me)
    said = [text for text, _ in me.page.evaluate("speechSynthesis.said")]
    assert said == ["Names and new lines are said in this voice.", LINE]
