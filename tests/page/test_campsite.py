"""A site that loses its network, or is published again while its page is open."""

import shutil

import pytest
from playwright.sync_api import expect

from narrator.adapters.browser.site_manifest import file_of
from narrator.frontends.site_builder import pages
from tools.site_visits import edition_of

pytestmark = pytest.mark.site_only

SLOW_MS = 180_000


def publish_without_sounds(old, new):
    """Writes a version that has none of the old one's clips."""
    edition = edition_of(old)
    shutil.copytree(old, new, ignore=shutil.ignore_patterns("*.bin"))
    python = {file_of(address) for address in edition["parts"].values()}
    for file in python:
        shutil.copy(old / "files" / file, new / "files")
    edition |= {"sizes": {file: edition["sizes"][file] for file in python}, "games": {}, "click": ""}
    answers = {"room": {}, "lists": {}}
    for name, data in pages.files(edition, answers, "en").items():
        (new / name).write_bytes(data)


def test_name_purpose_and_picture_need_no_script(laptop, browser):
    page = browser.new_page(java_script_enabled=False)
    page.goto(laptop.link)
    expect(page.get_by_role("heading")).to_have_text(page.title())
    expect(page.get_by_text("桌遊的語音主持人")).to_be_visible()
    expect(page.locator("img.emblem")).to_be_visible()
    page.context.close()


def test_the_chosen_game_is_stored_when_idle_and_keeps_its_voice_with_no_network(laptop, phone):
    me = phone("zh-TW")
    me.page.evaluate("navigator.connection.saveData = false")
    expect(me.find(".offline")).to_be_visible()
    marked = me.wait(6).find(".game", has=me.find("use[href$='#tick']"))
    expect(marked).to_have_attribute("aria-pressed", "true", timeout=SLOW_MS)
    laptop.web_host.reachable = False
    me.tap(me.find("header [lang=en]"))
    expect(me.text("With no network, the voice stays in 中文.")).to_be_visible()

    me.page.goto(laptop.link.rstrip("/"))
    expect(me.catch_up().find(".game", has_text="Ready offline")).to_contain_text("Cheese Thief")
    me.tap("Start")
    assert laptop.reaches("playing")["view"]["language"] == "zh-TW"


@pytest.mark.parametrize("stores", [True, False], ids=["service worker", "none"])
def test_a_page_that_was_open_across_a_publish_offers_the_update(laptop, phone, tmp_path, stores):
    me = phone(before=lambda page: stores or page.add_init_script("delete Navigator.prototype.serviceWorker"))
    me.page.evaluate("navigator.serviceWorker?.ready")
    expect(me.button("Start")).to_be_enabled()
    publish_without_sounds(laptop.web_host.folder, tmp_path / "new")
    laptop.web_host.folder = tmp_path / "new"
    expect(me.tap("Start").find("[data-key=trouble]")).to_contain_text("This site has changed")
    expect(me.button("Update")).to_be_enabled(timeout=SLOW_MS)
    with me.page.expect_navigation():
        me.wait().page.touchscreen.tap(*me.middle("Update"))
    assert me.catch_up().page.evaluate("pageModule('js/transport/site/edition.js')")["EDITION"]["games"] == {}
