"""The record of finished games on a phone."""

import pytest

from tests.frontends.site_builder.small import FakePage, published

pytestmark = pytest.mark.usefixtures("small")


def test_a_finished_game_outlasts_the_visit_and_a_change_that_the_browser_refuses(tmp_path):
    page = FakePage(tmp_path.resolve(), published())
    page.start().until(state="over").command("quit")
    (game,) = page.run(1).visit().ask("history", tonight=True)["games"]
    page.full = True
    assert "fault" in page.ask("history-delete", game=game["id"])
    assert page.ask("history")["count"] == 1
    page.full = False
    assert page.ask("history-delete", game=game["id"]) == {"done": True}
    assert page.visit().ask("history")["count"] == 0
