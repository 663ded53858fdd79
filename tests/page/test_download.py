"""The question before the voice model is downloaded, in the page."""

import pytest
from playwright.sync_api import expect

from narrator.adapters.speech import model_files
from narrator.core.host.sound_check import sample_line
from tests.adapters.speech.hub import WEIGHTS, hub
from tests.frontends.cli.running import wait_for
from tests.frontends.server.test_model_prompt import TABLE, no_engine

__all__ = ["hub", "no_engine"]

pytestmark = pytest.mark.laptop_only


def tap(screen, name):
    """A tap that does not wait for the table to be ready, as `Phone.tap` would."""
    expect(screen.button(name)).to_be_visible()
    screen.page.clock.run_for(600)
    screen.page.touchscreen.tap(*screen.middle(name))


def test_a_table_with_names_asks_with_the_size_and_shows_the_progress(laptop, phone, hub):
    hub.second_half.clear()
    screen, other = phone().catch_up(), phone("zh-TW").catch_up()
    laptop.post("start", **TABLE)
    for each in (screen, other):
        expect(each.find("#download")).to_contain_text("2 MB")
    assert hub.asked == []
    tap(screen, "Download")
    expect(other.find("#download progress")).to_have_attribute("value", str(len(WEIGHTS) // 2))
    hub.second_half.set()
    laptop.reaches("playing")
    expect(screen.find("#download")).to_be_hidden()
    assert hub.neural.spoken and not hub.system.spoken


def test_a_line_heard_between_games_asks_over_an_open_panel(laptop, phone, hub):
    screen = phone().catch_up()
    screen.page.evaluate(
        """pageModule("js/widgets/panels.js").then(
          ({ showPanel }) => showPanel({ title: () => "Underneath", content: () => null }))"""
    )
    assert laptop.computer.say(sample_line("en", "Clap three times."))
    tap(screen, "No, thanks")
    wait_for(lambda: hub.system.spoken, lambda: laptop.state)
    expect(screen.find("#download")).to_be_hidden()
    expect(screen.text("Underneath")).to_be_visible()
    assert model_files.declined()
