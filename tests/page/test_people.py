"""Choosing who is here, putting them in seat order, and changing the table between rounds."""

import pytest
from playwright.sync_api import expect

from narrator.adapters.desktop.disk import evenings
from narrator.core.host.roster import Roster, RosterFile
from narrator.core.messages import Message
from tests.frontends.cli.running import wait_for
from tests.frontends.server.village import BRISK
from tests.page.inspection import Inspector
from tests.page.own_voice import with_voices
from tests.page.test_screens import NAMES

FILE = RosterFile(evenings.disk)
CLUB = NAMES["zh-TW"]


def seated(me):
    return me.catch_up().find(".seat-order .seated").all_inner_texts()


def handle(me, seat):
    return me.find(".handle").nth(seat - 1)


def next_table(laptop, me, *taps):
    """Tap, and wait for the table that follows the change of players."""
    table = laptop.state["table"]
    me.tap(*taps)
    wait_for(
        lambda: (laptop.state["table"], laptop.state["stage"]) == (table + 1, "playing"), lambda: laptop.state
    )
    return laptop.reaches("playing")


@pytest.mark.site_too
def test_names_are_typed_once_reordered_changed_between_rounds_and_kept_for_the_next_game(phone, laptop):
    me = phone(before=with_voices()).seat("Ann", "Bob、Cy")
    expect(me.find("footer")).to_contain_text("This is for 4–8 players. Seated now: 3.")
    expect(me.button("Start")).to_be_disabled()
    me.seat("ann", "Di")

    start, end = me.middle(handle(me, 1)), handle(me, 3).bounding_box()
    me.touch("touchStart", start)
    for y in (start[1] + 30, end["y"] + 20):
        me.touch("touchMove", (start[0], y))
    me.touch("touchEnd")
    assert seated(me) == ["Bob", "Cy", "Ann", "Di"]
    handle(me, 4).drag_to(handle(me, 1))
    assert seated(me) == ["Di", "Bob", "Cy", "Ann"]
    handle(me, 1).focus()
    for _ in range(2):
        me.wait().page.keyboard.press("ArrowDown")
    assert seated(me) == ["Bob", "Cy", "Di", "Ann"]
    assert seated(me.tap(handle(me, 4), handle(me, 1))) == ["Ann", "Bob", "Cy", "Di"]

    me.tap("Start")
    laptop.reaches("playing")
    me.tap("Menu", "Change players", "Take Bob off the table")
    expect(me.find(".decision")).to_contain_text("not 3")
    me.seat("Ed", "Flo")
    expect(me.find(".decision")).to_contain_text("Add to the deck: Sleepyhead.")
    next_table(laptop, me, "Play on with these 5")
    laptop.play_until("holding")
    expect(me.find("main")).to_contain_text("Add to the deck: Sleepyhead.")

    me.tap("Menu", "End game", "End game")
    laptop.reaches("choosing")
    me.tap(me.find(".game", has_text="Avalon")).page.reload()
    expect(me.catch_up().find(".seat-order .seated")).to_have_text(["Ann", "Cy", "Di", "Ed", "Flo"])
    expect(me.tap("Bob").find("#start-players")).to_have_text("6 players")


@pytest.mark.laptop_only
def test_only_the_owner_forgets_a_name_and_a_large_roster_is_searched(phone):
    FILE.write(Roster(tuple(f"Member {number}" for number in range(200))))
    guest, owner = phone(), phone(owner=True)
    guest.wait().page.get_by_label("Type a name").fill("r 199")
    assert seated(guest.tap("Member 199")) == ["Member 199"]
    assert not guest.text("Forget a name").count()
    assert seated(guest.seat("x" * 31, "Late")) == ["Member 199", "Late"]
    expect(guest.find(".people")).to_contain_text("The roster is full")
    owner.tap("Show all 200", "Forget a name…", "Forget Member 150", "Forget")
    assert len(FILE.read().names) == 199 and not FILE.read().find("Member 150")


@pytest.mark.laptop_only
def test_a_large_roster_leaves_the_first_seats_in_view_on_a_small_phone(phone):
    names = (*CLUB, *NAMES["en"])
    FILE.write(Roster(names, names[:4], 1))
    me = phone(before=lambda page: page.set_viewport_size({"width": 320, "height": 568}))
    me.tap(names[-1], me.find("footer .players"))
    assert seated(me) == [*names[:4], names[-1]]
    second = handle(me, 2).bounding_box()
    assert second["y"] + second["height"] <= me.find("footer").bounding_box()["y"]


@pytest.mark.laptop_only
def test_a_drag_scrolls_a_long_table(phone):
    names = tuple(f"Member {number}" for number in range(1, 19))
    FILE.write(Roster(names, names, 1))
    me = phone()
    me.page.set_viewport_size({"width": 320, "height": 568})
    x, y = me.wait().middle(handle(me, 18))
    me.touch("touchStart", (x, y))
    me.touch("touchMove", (x, 20))
    me.wait(3).touch("touchEnd")
    assert seated(me) == [names[-1], *names[:-1]]


@pytest.mark.laptop_only
def test_closing_the_panel_changes_nothing_and_a_table_with_no_names_changes_by_number(phone, laptop):
    me = phone()
    laptop.start("cheese", 4)
    me.tap("Menu", "Change players", "+ A new player")
    laptop.becomes("paused")
    me.tap("Close")
    laptop.becomes("playing")
    me.tap(
        "Menu", "Change players", "Take Before: Player 2 off the table", "+ A new player", "+ A new player"
    )
    next_table(laptop, me, "Play on with these 5")
    assert laptop.host.store.evening.lineup.people == (0, 2, 3, 4, 5)


@pytest.mark.laptop_only
def test_the_screens_fit_and_a_phone_finds_its_seat_in_the_next_game(phone, laptop):
    def zh(text):
        return Message(text)("zh-TW")

    FILE.write(Roster((*CLUB, *NAMES["en"], "Wolfeschlegelsteinhausenberger"), tuple(CLUB[:6]), 1))
    me, inspector = phone("zh-TW", owner=True), Inspector("people")
    me.tap(me.find(".game").last, me.find("footer .players"))
    inspector.look(me, "roster")
    me.middle(handle(me, 3))
    inspector.look(me, "seats")
    laptop.start("werewolf", 6, names=CLUB[:6], settings=BRISK)
    me.tap(me.find(".seating .plain").nth(1), zh("Menu"), zh("Change players"), CLUB[6])
    inspector.look(me, "change")
    me.tap(zh("Close"))
    laptop.command("quit")
    laptop.reaches("choosing")
    laptop.start("werewolf", 6, names=CLUB[5::-1], settings=BRISK)
    expect(me.find(".seating [aria-pressed=true]")).to_contain_text(f"5 {CLUB[1]}")

    laptop.command("quit")
    laptop.reaches("choosing")
    laptop.start("cheese", 4, language="zh-TW")
    laptop.play_until("over", going_on=True)
    inspector.look(me, "over")
    inspector.look(me.tap(zh("Change players")), "numbers")
    assert not inspector.faults, "\n".join(inspector.faults)
