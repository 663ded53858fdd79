"""狼人殺 in real Chromium, with a context for each screen."""

import base64

import pytest
from playwright.sync_api import expect

from narrator.core.host.view import Command
from tests.frontends.server.laptop import running
from tests.frontends.server.village import BRISK, until_turn
from tests.page.inspection import Inspector
from tests.page.phone import Phone
from tests.page.test_browser import clipped
from tools.site_visits import wait_until

_LUMINANCE = """async (png) => {
  const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt())]));
  const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
  canvas.drawImage(image, 0, 0);
  const { data } = canvas.getImageData(0, 0, image.width, image.height);
  const light = Array.from({ length: 256 }, (_, level) =>
    level < 11 ? level / 255 / 12.92 : ((level / 255 + 0.055) / 1.055) ** 2.4);
  let sum = 0;
  for (let at = 0; at < data.length; at += 4)
    sum += 0.2126 * light[data[at]] + 0.7152 * light[data[at + 1]] + 0.0722 * light[data[at + 2]];
  return sum / (data.length / 4);
}"""
_NO_BUZZING = "navigator.vibrate = () => reportError(Error('It buzzed.'))"
_NO_SOCKET = "WebSocket = class { constructor() { queueMicrotask(() => this.onclose()); } close() {} }"
_COLOUR = "(button) => getComputedStyle(button).backgroundColor"
_BOXES = """() => [...document.querySelectorAll(".told, .cells > *, .confirm, [role=timer]")]
  .map((each) => JSON.stringify(each.getBoundingClientRect()))"""


def luminance(phone):
    png = phone.catch_up().page.screenshot()
    return phone.page.evaluate(_LUMINANCE, base64.b64encode(png).decode())


def assert_alike(*phones):
    lights = [luminance(phone) for phone in phones]
    assert 0.05 < min(lights) <= max(lights) < 1.05 * min(lights)
    boxes = [phone.page.evaluate(_BOXES) for phone in phones]
    assert boxes[0] and boxes == boxes[:1] * len(phones)


def shown(phone):
    return phone.catch_up().find("body").text_content()


def card(phone):
    """What is on the screen while the cover is held. Nothing of it may stay."""
    before = shown(phone)
    phone.wait().touch("touchStart", phone.middle(phone.find(".card-cover")))
    assert not phone.wait(0.2).find(".card-face").count()
    name = phone.wait(0.2).find(".card-face h2").inner_text()
    phone.touch("touchEnd")
    assert shown(phone).count(name) == before.count(name) and not phone.find(".card-face").count()
    return name


@pytest.fixture
def screens(browser):
    """Unlike `phone`, these outlive a laptop. None may throw, buzz, or put its token in an address."""
    opened = []

    def open_link(laptop, *taps, has_socket=True):
        script = _NO_BUZZING if has_socket else f"{_NO_BUZZING}; {_NO_SOCKET}"
        opened.append(Phone(browser, laptop, "en", lambda page: page.add_init_script(script)))
        return opened[-1].tap(*taps)

    yield open_link
    for each in opened:
        token = each.page.evaluate("JSON.parse(localStorage['narrator-1-screen'])")
        each.page.context.close()
        assert not each.errors and token not in str(each.addresses)


@pytest.mark.seeds(sample=1, exhaustive=2)
def test_a_whole_game_with_a_phone_each_outlives_a_reload_and_the_laptop(home, deal, screens, seed):
    """Every other phone has no WebSocket, and so follows the endless response."""
    with running() as laptop:
        laptop.start("werewolf", 6, settings=BRISK)
        phones = [screens(laptop, f"Player {seat} free", has_socket=seat % 2 == seed) for seat in range(1, 7)]
        wolf, mate, seer, witch, victim, villager = phones
        villager.tap("Everyone is seated. Start")
        laptop.play_until("holding")
        assert [card(each) for each in (wolf, seer)] == ["Werewolf", "Seer"]
        wolf.tap("Go on", wolf.find("dialog .big"))

        until_turn(laptop, "Wolves")
        wolf.tap("Player 6")
        mate.tap("Player 5")
        expect(wolf.find("[data-votes='2']")).to_have_text("Player 5")
        assert_alike(wolf, villager)
        assert "pack" not in shown(villager)
        # A slow finger chooses, and does not pause.
        wolf.hold(wolf.middle(wolf.find("[data-votes='2']")))
        expect(mate.find("[data-votes='1 2']")).to_have_text("Player 5")

        until_turn(laptop, "Witch")
        assert "Player 5 was attacked" in shown(witch) and "pack" not in shown(wolf)
        assert_alike(witch.tap("Do not"), wolf)
        witch.tap("Confirm", "Player 1", "Player 1")

        until_turn(laptop, "Seer")
        assert "You cannot check yourself." in shown(seer.tap("Player 3"))
        assert "is a wolf" not in shown(seer.tap("Player 1"))
        seer.tap("Confirm").page.reload()
        assert "Player 1 is a wolf." in shown(seer)
        villager.hold(villager.middle("Player 2"), 2.1)
        assert laptop.view().state == "paused" and "is a wolf" not in shown(seer)
        laptop.host.do(Command.RESUME)
        until_turn(laptop, "Seer")
        assert "Player 1 is a wolf." in shown(seer)

    # The host was told nothing, and saved nothing more.
    for each in phones:
        expect(each.find("#alerts")).not_to_be_empty()
        # A request that was slow enough to reach the next laptop would bring its phone back early.
        wait_until(each.page, "!unanswered")
    assert "is a wolf" not in seer.find("body").text_content()
    with running(port=laptop.endpoint.port) as laptop:
        for each in phones:
            each.laptop = laptop
        witch.page.goto(laptop.endpoint.link())
        witch.tap("Carry on")
        assert laptop.play_until("paused").gathering and "1 of 6 are back" in shown(witch)
        assert "Go on without Player 1," in shown(witch.tap("Resume"))
        witch.tap("Not now")
        # Nobody else touches their phone, though one of them has woken and reloaded the old link.
        victim.page.reload()
        for each in phones:
            each.wait_to_rejoin()
        assert "6 of 6 are back" in shown(witch) and not clipped(witch)
        witch.tap("Resume")
        until_turn(laptop, "Seer")
        assert "Player 1 is a wolf." in shown(seer.tap("Player 2", "Confirm"))
        assert "Player 2 is" not in shown(seer)

        # The witch took her poison back with a second tap.
        laptop.play_until(lambda view: view.question, going_on=True)
        assert laptop.view().question.voters == (1, 2, 3, 4, 6) and not clipped(seer)
        for each in (seer, witch, villager):
            each.tap("Player 1", "Cast my vote")
        assert "3 of 5 have voted" in shown(victim) and "Cast my vote" not in shown(victim)
        victim.tap("Count the votes", victim.find("dialog .big"))

        until_turn(laptop, "Wolves")
        assert_alike(mate, wolf, victim)
        laptop.play_until(lambda view: view.private_turn and not view.eyes_closed)
        # Only the public seats tell a wolf's screen from a villager's, and neither has the floor.
        laptop.play_until(lambda view: view.display.speaker == 3 and view.private_turn)
        covers = [each.catch_up().find("main").inner_html() for each in (mate, villager)]
        covers = [each.replace(' class="mine"', "") for each in covers]
        assert covers[0].replace("<b>Player 2", "<b>Player 6") == covers[1]
        assert_alike(*(each.tap(each.find(".card-cover")) for each in (mate, villager)))
        mate.tap("Player 2", "Confirm")
        laptop.play_until("over")
        assert "The village wins!" in shown(victim) and "The seer checked Player 1." in shown(victim)
        expect(victim.find(".story .tile b")).to_have_text([name.title() for name in deal])


def test_a_player_who_scans_again_at_night_answers_in_the_new_window(laptop, deal, screens):
    laptop.start("werewolf", 6, settings=BRISK)
    seer = screens(laptop, "Player 3 free")
    code = seer.find(".seat-code b").inner_text()[-4:]
    screens(laptop, "The rest share this screen", "Everyone is seated. Start")
    until_turn(laptop, "Seer")
    again, inspector = screens(laptop), Inspector("seat-code")
    inspector.look(again, "no-seat", dim=True)
    inspector.look(again.tap("My seat"), "which-seat", dim=True)
    box = again.tap("Player 3").page.get_by_label("The four digits of Player 3")
    box.fill(f"{(int(code) + 1) % 10_000:04}")
    assert "not this seat's code" in shown(again.tap("Take my seat back"))
    inspector.look(again, "wrong-code", dim=True)
    box.fill(code)
    again.tap("Take my seat back", "Player 1", "Confirm")
    assert "Player 1 is a wolf" in shown(again) and "is a wolf" not in shown(seer)
    assert not inspector.faults


def test_one_shared_screen_and_a_seat_that_moves(laptop, deal, screens):
    laptop.start("werewolf", 6, settings=BRISK)
    shared = screens(laptop, "The rest share this screen", "Everyone is seated. Start")
    for seat in (1, 2, 3):
        laptop.play_until("holding")
        assert f"Player {seat}, look at your card" in shown(shared) and not clipped(shared)
        assert card(shared) == deal[seat - 1].title()
        shared.tap("Seen it. Pass it on")

    until_turn(laptop, "Wolves")
    shared.tap("Player 3")
    until_turn(laptop, "Seer")
    alive = luminance(shared)
    laptop.play_until(lambda view: view.private_turn and not view.eyes_closed, going_on=True)
    shared.tap("See a card, or use a power", "Player 4")
    laptop.play_until(lambda view: "Player 4, the screen is now" in view.line)
    assert not shared.catch_up().find(".card-cover").count()
    laptop.play_until("discussing")
    assert card(shared) == "Witch" and not shared.find(".card-cover").count()
    laptop.play_until(lambda view: view.question, going_on=True)
    shared.tap("Player 5", "Done: 1 chosen")
    until_turn(laptop, "Seer")
    assert "nothing for you to choose" in shown(shared)
    assert luminance(shared) == pytest.approx(alive, rel=0.05)

    laptop.host.do(Command.PAUSE)
    spare = screens(laptop, "Move a seat", "Player 1", "Move to this screen")
    assert "once the whole announcement" in shown(spare)
    laptop.play_until(lambda view: not view.seats[0].shared)
    expect(spare.find("#panel")).not_to_be_visible()
    laptop.host.do(Command.RESUME)
    laptop.play_until(lambda view: view.private_turn and not view.eyes_closed, going_on=True)
    assert card(spare) == "Werewolf"

    # A Wi-Fi that has gone quiet closes no socket.
    assert "Show yourself?" in shown(spare.tap(spare.find(".card-cover")))
    spare.page.clock.run_for(1700)
    assert "Show yourself?" not in spare.find("body").text_content()


def test_each_player_answers_on_their_own_phone_and_the_table_only_after_confirming(laptop, deal, screens):
    laptop.start("werewolf", 6, settings={**BRISK, "sheriff": "yes"})
    wolf, mate, seer = (screens(laptop, f"Player {seat} free") for seat in (1, 2, 3))
    shared = screens(laptop, "The rest share this screen", "Everyone is seated. Start")
    until_turn(laptop, "Seer")
    assert "is a wolf" not in shown(seer.tap("Player 4", "Player 2"))
    laptop.play_until(lambda view: view.count is None)
    assert "Player 2 is a wolf." in shown(seer)

    laptop.play_until("asking")
    for each, word in ((wolf, "I stand"), (mate, "No, not me"), (seer, "I stand")):
        assert not clipped(each.catch_up())
        colour = each.button(word).evaluate(_COLOUR)
        assert each.tap(word).button(word).evaluate(_COLOUR) != colour
        assert f"Your answer: {word}" in shown(each.tap("Confirm"))
    assert "3 of 6 have answered" in shown(wolf) and laptop.view().state == "asking"
    shared.tap("Done: 0 chosen")
    laptop.play_until(lambda view: view.state == "asking", going_on=True)
    assert laptop.view().question.voters == (1, 3)
    wolf.tap("I withdraw", "Confirm")
    seer.tap("No, not me", "Confirm")

    laptop.play_until(lambda view: view.question, going_on=True)
    assert "Clockwise" in shown(seer) and "Clockwise" not in shown(mate)
    mate.tap("Answer for them", "Clockwise (seats go up)")
    assert "Answer “Clockwise (seats go up)” for Player 3?" in shown(mate) and laptop.view().question
    mate.tap("Yes")
    laptop.play_until(lambda view: "Someone else has answered for: Player 3" in view.line)


@pytest.mark.site_only
def test_a_phone_alone_has_every_seat(laptop, phone):
    me = phone()
    laptop.start("werewolf", 6, settings=BRISK)
    cards = []
    for _ in range(6):
        laptop.play_until("holding")
        cards.append(card(me))
        me.tap("Seen it. Pass it on")
    wolf, witch = (f"Player {cards.index(name) + 1}" for name in ("Werewolf", "Witch"))
    until_turn(laptop, "Seer")
    me.tap(wolf, "Confirm").page.reload()
    until_turn(laptop, "Seer")
    assert f"{wolf} is a wolf." in shown(me)
    laptop.play_until("discussing")
    me.tap("See a card, or use a power", witch)
    laptop.play_until(lambda view: "the screen is now" in view.line)
    laptop.play_until("discussing")
    assert card(me) == "Witch"


def test_a_private_turn_may_ask_for_several_seats_and_wait_for_the_table(laptop, screens, write_script):
    write_script(
        "pairs",
        """
        title: Pairs
        language: en
        players: 3
        facts: {pair: {default: [], secret: yes}}
        phases:
          - name: night
            steps:
              - {say: "Everyone, close your eyes.", eyes: closed}
              - hold: 5
                privately: [{id: pair, ask: "Which two?", by: everyone, into: pair, count: 2}]
              - {say: "Everyone, open your eyes.", eyes: open}
        """,
    )
    laptop.start("pairs", 3)
    me = screens(laptop, "The rest share this screen", "Everyone is seated. Start")
    laptop.play_until("holding")
    assert "Choose 2." in shown(me.tap("Player 1", "Confirm"))
    me.tap("Player 2", "Player 3", "Player 2", "Confirm", "Go on", "Yes")
    laptop.play_until("over")
    assert laptop.host.store.evening.rounds[0].choices["pair"] == "1,3"


def test_real_cards_are_entered_in_the_dark_and_again_if_they_do_not_fit(laptop, screens):
    laptop.start("werewolf", 6, settings={**BRISK, "cards": "table"})
    shared = screens(laptop, "The rest share this screen", "Everyone is seated. Start")
    for witch in (3, 4):
        for role, seats in (("Werewolf", (1, 2)), ("Seer", (3,)), ("Witch", (witch,))):
            until_turn(laptop, role)
            assert f"Who is {role}?" in shown(shared) and not clipped(shared)
            shared.tap(*(f"Player {seat}" for seat in seats), "Confirm")
    until_turn(laptop, "Seer")
    assert "Player 2 is a wolf." in shown(shared.tap("Player 2", "Confirm"))
