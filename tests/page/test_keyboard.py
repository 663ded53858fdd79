"""Whole games with no pointer: only Tab, Enter and Space."""

import pytest
from playwright.sync_api import expect

from tests.frontends.server.village import BRISK, until_turn

_MOST_TABS = 60


def reach(phone, name):
    """Tab to a button, which must show that it has the focus."""
    target = phone.wait().button(name)
    for _ in range(_MOST_TABS):
        if target.evaluate("button => button.matches(':focus-visible')"):
            return
        phone.page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reached {name}")


def press(phone, *names):
    for name in names:
        reach(phone, name)
        phone.page.keyboard.press("Enter")
    return phone.catch_up()


def test_a_round_of_animals_is_scored_and_won(laptop, phone):
    deck = ["wolf", "rooster", "fox", "goose", "cow", "pig"]
    laptop.start("animals", 4, roles=deck, score=True, settings={"target": "1"})
    me = phone()
    while (state := laptop.play_until(lambda view: view.state != "playing").state) != "scoring":
        press(me, "Go on" if state == "holding" else "End the discussion")
    press(
        me, "Farm: Rooster", "Forest: Wolf", "Forest: Fox", "Farm: Goose", "Farm", "Forest", "Score the round"
    )
    laptop.play_until("over")
    expect(me.find(".podium li")).to_have_count(3)
    assert press(me, "Play again") and laptop.view().state == "playing"


@pytest.mark.laptop_only
def test_a_card_is_seen_and_a_day_of_werewolf_is_played(laptop, phone, deal):
    laptop.start("werewolf", 6, settings=BRISK)
    me = press(phone(), "The rest share this screen", "Everyone is seated. Start")
    laptop.play_until("holding")
    reach(me, "Player 1 Hold to see your card")
    me.page.keyboard.down("Space")
    expect(me.wait().find(".card-face h2")).to_have_text("Werewolf")
    me.page.keyboard.up("Space")
    expect(me.find(".card-face")).to_have_count(0)
    press(me, "Seen it. Pass it on")
    until_turn(laptop, "Wolves")
    press(me, "Player 5")
    until_turn(laptop, "Seer")
    expect(press(me, "Player 2", "Confirm").find(".told")).to_contain_text("Player 2 is a wolf.")
    laptop.play_until(lambda view: view.question, going_on=True)
    press(me, "Player 2", "Done: 1 chosen")
    laptop.play_until(lambda view: view.line == "Voted out: Player 2.")
