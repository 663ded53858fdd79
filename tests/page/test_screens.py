"""Every kind of screen of the five games: what it holds, and that all of it fits."""

import pytest
from playwright.sync_api import expect

from narrator.core.app.room import digest
from narrator.core.host.view import Command
from narrator.core.messages import Message
from tests.frontends.server.village import BRISK
from tests.page.inspection import Inspector
from tests.page.own_voice import says_names

_NAMES = {
    "en": "Mum Dad Grandma Christopher Amy Ken Zoe Olivia Sam Priya Tom Lily",
    "zh-TW": "媽媽 爸爸 阿嬤 歐陽小明 小安 小樂 阿哲 佩佩 大雄 靜香 小夫 胖虎",
}
NAMES = {language: names.split() for language, names in _NAMES.items()}
TWELVE = ["werewolf"] * 4 + ["seer", "witch", "hunter", "idiot"] + ["villager"] * 4


@pytest.fixture
def look(request, language):
    inspector = Inspector(f"{request.node.originalname.removeprefix('test_')}-{language}")
    yield inspector.look
    assert not inspector.faults, "\n".join(inspector.faults)


def start(laptop, game, players, language, **choice):
    return laptop.start(game, players, language=language, names=NAMES[language][:players], **choice)


def asked(laptop):
    return laptop.play_until(lambda view: view.question, going_on=True).question


def answer(laptop, *choices):
    for choice in choices:
        asked(laptop)
        assert laptop.host.do(Command.CHOOSE, choice=choice, confirmed=True)


def see_the_opening(laptop, me, look):
    laptop.play_until("holding")
    look(me, "set-up")
    laptop.play_until(lambda view: view.eyes_closed and view.count, going_on=True)
    look(me, "night", dim=True)


def test_cheese_thief(laptop, phone, look, language):
    me = phone(language, says_names)
    look(me, "chooser")
    start(laptop, "cheese", 6, language, with_roles=["fall-mouse"], settings={"discussion": "open"})
    laptop.play_until("holding")
    expect(me.find(".laid-out b")).to_have_text(["×4"])
    see_the_opening(laptop, me, look)
    laptop.play_until(lambda view: view.clock == 12)
    expect(me.find(".open-clock")).to_contain_text("0:12")
    look(me, "discussion")
    asked(laptop)
    expect(me.find(".pictured .portrait")).to_have_count(3)
    look(me, "question")
    answer(laptop, 1, "2")
    asked(laptop)
    look(me, "followers")
    answer(laptop, "3", "4")
    laptop.play_until("over")
    expect(me.find(".win[data-colour=red]")).to_contain_text(NAMES[language][2])
    look(me, "win")
    look(me.tap(Message("Correct a result")(language)), "corrections")
    me.tap(Message("Close")(language), Message("Play again")(language))
    laptop.play_until("discussing", going_on=True)
    expect(me.find(".strip .ahead span")).to_have_text(NAMES[language][1:3])
    laptop.host.do(Command.PAUSE)
    look(me, "paused")


@pytest.mark.parametrize("players", [5, 10])
def test_animals(laptop, phone, look, language, players):
    me = phone(language)
    start(laptop, "animals", players, language, settings={"target": "7"})
    see_the_opening(laptop, me, look)
    for number in range(1, 9):
        if laptop.play_until(lambda view: view.clock, going_on=True).round == 2:
            look(me, f"discussion-{players}")
        laptop.play_until("scoring", going_on=True)
        taps = 0
        while question := laptop.view().sheet.asking:
            if number > 1:
                laptop.host.do(Command.CHOOSE, choice=question.options[taps % 2 - 1].id)
            else:
                if taps in (0, 3, players):
                    look(me, f"sheet-{players}")
                buttons = me.catch_up().find("[data-key=answers] button:not(.link)")
                me.tap(buttons.last if taps % 2 else buttons.first)
            taps += 1
        if number == 1:
            # One for each card, and perhaps one for the tortoise.
            assert taps <= players + 3
            expect(me.find(".review .where")).to_have_count(players)
            look(me, f"review-{players}")
        laptop.host.do(Command.SCORE)
        if any(row.winner for row in laptop.view().standings):
            break
        if number == 1:
            laptop.play_until(lambda view: view.line)
            look(me, f"standings-{players}")
            me.page.set_viewport_size({"width": 320, "height": 568})
            expect(me.find(".scores li").nth(4)).to_be_in_viewport(ratio=0.99)
            expect(me.find(".scores p").first).to_be_hidden()
            expect(me.tap(me.find("summary").first).find(".scores p").first).to_be_visible()
    laptop.play_until("over")
    expect(me.find(".podium li")).to_have_count(3)
    look(me, f"podium-{players}")


def test_avalon(laptop, phone, look, language):
    me = phone(language, says_names)
    start(laptop, "avalon", 10, language)
    see_the_opening(laptop, me, look)
    asked(laptop)
    look(me, "leader")
    answer(laptop, "9", "success", "fail", "success", "voted-down", "voted-down")
    asked(laptop)
    expect(me.find(".game-track").first.locator("li")).to_have_text(["", "", "", "5", "5"])
    expect(me.find(".game-track.minor .filled")).to_have_count(2)
    expect(me.find(".notes li")).to_have_count(3)
    expect(me.find(".notes li").first).to_contain_text(NAMES[language][3])
    look(me, "fourth-quest")
    answer(laptop, "fail")
    asked(laptop)
    expect(me.find(".ends")).to_have_count(1)
    look(me, "fifth-quest")
    answer(laptop, "success")
    asked(laptop)
    look(me, "assassination")
    answer(laptop, "no")
    laptop.play_until("over")
    expect(me.find(".win[data-colour=blue] .portrait")).to_have_count(3)
    look(me, "win")


@pytest.mark.site_too
def test_one_night(laptop, phone, look, language):
    """On a site no voice says these names, so the largest deck shares its screen with a note."""
    me = phone(language)
    start(laptop, "one-night", 10, language)
    see_the_opening(laptop, me, look)
    laptop.play_until(lambda view: view.clock)
    look(me, "discussion")
    asked(laptop)
    look(me, "question")
    laptop.play_until("over", going_on=True)
    expect(me.find(".story .item")).to_have_count(4)
    look(me, "skipped")
    laptop.host.do(Command.CORRECT, round=1, question="died", choice="werewolf")
    laptop.play_until("over")
    look(me, "win")


@pytest.mark.laptop_only
def test_werewolf(laptop, phone, look, language, deal):
    def word(text):
        return Message(text)(language)

    def vote(*choices):
        question = asked(laptop)
        for seat, choice in zip(question.voters, choices, strict=True):
            assert laptop.host.answer_privately(screens[seat], question.id, str(choice))

    def act(seat, question, choice):
        def is_asked(_):
            own = laptop.host.own_view(screens[seat]).question
            return own and own.id == question

        laptop.play_until(is_asked, going_on=True)
        assert laptop.host.answer_privately(screens[seat], question, str(choice))

    deal[:] = TWELVE
    wolf, seer, table = (phone(language) for _ in range(3))
    start(laptop, "werewolf", 12, language, settings={**BRISK, "speech": "40"})
    screens = {seat: f"phone-{seat}" for seat in range(1, 13)}
    for seat, each in ((1, wolf), (5, seer)):
        each.tap(each.find(".seating .options button").nth(seat - 1))
        screens[seat] = digest(each.page.evaluate("JSON.parse(localStorage['narrator-1-screen'])"))
    look(table, "seating")
    for seat in screens.keys() - {1, 5}:
        laptop.host.take_seats(screens[seat], [seat])
    laptop.host.do(Command.GO_ON)
    laptop.play_until("holding")
    look(seer, "deal")

    act(1, "kill.1", 9)
    expect(wolf.find(".marked .seat")).to_have_text(["1", "2", "3", "4"])
    assert not seer.catch_up().find(".marked").count()
    look(wolf, "night", dim=True)
    act(5, "check.1", 2)
    asked(laptop)
    look(seer, "standing")
    answer(laptop, "2,5", "nobody")
    asked(laptop)
    look(wolf, "ballot")
    expect(seer.find(".why")).to_have_text(word("You have no vote this time."))
    vote(2, 2, 2, 5, 5, 5, 5, 5, 5, "nobody")
    laptop.play_until("holding")
    look(table, "elected")
    answer(laptop, "anticlockwise")
    laptop.play_until(lambda view: view.clock == 28)
    expect(table.find(".line")).to_contain_text(f"4 {NAMES[language][3]}")
    for kind, seat in (("speaking", "4"), ("next", "3"), ("out", "9")):
        expect(table.find(f".seat-board .{kind} b")).to_have_text(seat)
    look(table, "speech")
    laptop.play_until(lambda view: view.display.speaker == 1 and view.clock, going_on=True)
    look(wolf, "own-speech")
    look(seer.tap(word("Table")), "table-buttons")
    seer.tap(word("Close")).wait().touch("touchStart", seer.middle(seer.find(".card-cover")))
    expect(seer.wait().find(".kept li")).to_contain_text([NAMES[language][1]])
    look(seer, "card")
    seer.touch("touchEnd")
    wolf.tap(word("I have finished"))

    asked(laptop)
    assert not table.catch_up().find(".vote-card, .vote-chip").count()
    look(wolf, "exile-ballot")
    look(table, "waiting")
    vote(5, 5, 5, 5, 1, 1, 1, 1, "nobody", "nobody", "nobody")
    laptop.play_until("holding")
    expect(table.find(".vote li > b")).to_have_text(["4½", "4"])
    expect(table.find(".verdict")).to_contain_text(NAMES[language][0])
    look(seer, "vote")
    laptop.play_until(lambda view: view.clock, going_on=True)
    expect(wolf.find(".card-cover em")).to_have_text(word("You are out"))
    look(wolf, "last-words")
    for day, victim in ((2, 10), (3, 11), (4, 12)):
        act(2, f"kill.{day}", victim)
        if day < 4:
            answer(laptop, "clockwise", "nobody")
    laptop.play_until("over", going_on=True)
    expect(wolf.find(".own-result")).to_have_text(word("You won!"))
    expect(seer.find(".own-result")).to_have_text(word("You lost this time."))
    expect(table.find(".timeline")).to_contain_text("4½")
    look(wolf, "win")


@pytest.mark.laptop_only
def test_eighteen_seats(laptop, phone, write_script):
    write_script(
        "crowd",
        """
        title: Crowd
        language: en
        players: 18
        facts: {chosen: {default: nobody, secret: yes}}
        display:
          badges: [{seats: 2, art: badge, label: Chief}, {seats: 18, label: Last}]
          floor: [{for: speaker, in: alive}]
        phases:
          - {name: setup, steps: [take: {alive: 7}, say: Hello.]}
          - name: talk
            steps:
              - for: speaker
                in: alive
                steps:
                  - timer: 30
                    privately: [{id: pick, ask: "Whom?", by: speaker, into: chosen, optional: yes}]
        """,
    )
    laptop.start("crowd", 18, names=[f"Name{letter}" for letter in "abcdefghijklmnopqr"])
    me, inspector = phone(), Inspector("eighteen")
    me.tap(me.find(".seating .options button").first)
    laptop.host.take_seats("others", range(2, 19))
    laptop.host.do(Command.GO_ON)
    laptop.play_until("discussing")
    expect(me.find(".seat-board li")).to_have_count(18)
    inspector.look(me, "speech")
    inspector.look(me.tap(me.find(".card-cover")), "private-turn")
    assert not inspector.faults
