"""What the browsers of iPhones and chat apps do, imitated in Chromium."""

import pytest
from playwright.sync_api import expect

from narrator.frontends.site_builder import pyodide

LINE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) Mobile/15E148 Safari Line/15.1.0"
HANGING_SOCKET = """window.socketMade = new Promise((resolve) => {
  WebSocket = class { constructor() { resolve(); } close() {} };
})"""


def posing_as(name, value):
    return lambda page: page.add_init_script(
        f"Object.defineProperty(navigator, '{name}', {{value: {value!r}}})"
    )


def with_no_wake_lock(page):
    page.add_init_script("delete Navigator.prototype.wakeLock")


@pytest.mark.laptop_only
def test_a_socket_that_never_opens_is_given_up(phone):
    me = phone(before=lambda page: page.add_init_script(HANGING_SOCKET))
    me.page.evaluate("socketMade")
    expect(me.find(".games")).to_have_count(0)
    me.page.clock.run_for(1600)
    expect(me.find(".games")).to_be_visible()
    expect(me.find("#alerts")).to_be_empty()


def test_an_ordinary_phone_is_warned_of_nothing_and_its_mute_switch_lets_the_page_sound(laptop, phone):
    me = phone(before=posing_as("audioSession", {"type": "auto"})).catch_up()
    assert me.page.evaluate("navigator.audioSession.type") == "playback"
    warnings = me.text("This app's browser").or_(me.text("may lock during the night"))
    expect(warnings).to_have_count(0)
    laptop.start("werewolf", 6)
    expect(me.catch_up().find(".play")).to_be_visible()
    expect(warnings).to_have_count(0)


def test_an_apps_browser_offers_the_way_out(phone):
    way_out = phone(before=posing_as("userAgent", LINE)).page.get_by_role("link", name="Open in my browser")
    assert way_out.get_attribute("href").endswith("/?openExternalBrowser=1")


@pytest.mark.laptop_only
def test_a_phone_that_cannot_be_kept_awake_is_told_before_the_start_and_while_seats_are_taken(laptop, phone):
    me = phone(before=with_no_wake_lock)
    expect(me.find(".chooser")).to_contain_text("may lock during the night")
    laptop.start("werewolf", 6)
    expect(me.find(".seating")).to_contain_text("may lock during the night")


def with_a_lock_that_is_refused(page):
    page.add_init_script("navigator.wakeLock.request = async () => { throw Error('Battery saver') }")


def on_an_old_home_screen(page):
    posing_as("userAgent", LINE.replace(" Line/15.1.0", ""))(page)
    posing_as("standalone", 1)(page)


@pytest.mark.laptop_only
@pytest.mark.parametrize(
    "browser_is", [with_no_wake_lock, with_a_lock_that_is_refused, on_an_old_home_screen]
)
def test_with_no_lock_a_video_with_sound_plays_for_as_long_as_the_game(phone, browser_is):
    me = phone(before=browser_is)
    me.tap(me.find("h1").first)
    expect(me.text("may lock during the night")).to_be_visible()
    video = me.tap("Start").find("video")
    kinds = "(video) => video.srcObject.getTracks().map((track) => track.kind).sort()"
    assert video.evaluate(kinds) == ["audio", "video"]
    assert video.evaluate("({ paused, muted, loop }) => [paused, muted, loop]") == [False] * 3
    me.tap("Menu", "End game", "End game")
    expect(video).to_have_js_property("paused", True)


@pytest.mark.site_only
def test_pyodide_keeps_its_guard_against_the_crash_on_ios():
    files = pyodide.downloaded(lambda *_: None)
    assert all(b"/iPad|iPhone|iPod/" in files[name] for name in ("pyodide.mjs", "pyodide.asm.mjs"))
