"""狼人殺 for eighteen on the page: every screen fits, and a player leaves, looks back or only watches."""

import pytest
from playwright.sync_api import expect

from narrator.core.app.room import digest
from narrator.core.host.view import Command
from tests.frontends.server.village import BRISK
from tests.games.werewolf.on_paper import cards
from tests.page.inspection import Inspector
from tests.page.test_screens import NAMES, answer, asked

EIGHTEEN = cards("WWWWWKSTHGINvvvvvv")
EVERYONE = [*NAMES["zh-TW"], "阿明", "小美", "志豪", "淑芬", "家瑋", "司馬小光"]


@pytest.fixture
def look():
    inspector = Inspector("eighteen")
    yield inspector.look
    assert not inspector.faults, "\n".join(inspector.faults)


@pytest.mark.laptop_only
def test_eighteen_phones_and_a_watcher(laptop, phone, look, deal):
    def vote(choice_of):
        question = asked(laptop)
        for seat in question.voters:
            assert laptop.host.answer_privately(screens[seat], question.id, str(choice_of(seat)))

    deal[:] = EIGHTEEN
    wolf, watcher = phone("zh-TW"), phone("zh-TW")
    laptop.start("werewolf", 18, language="zh-TW", names=EVERYONE, settings={**BRISK, "out_see_all": "yes"})
    screens = {seat: f"phone-{seat}" for seat in range(2, 19)}
    wolf.tap(wolf.find(".seating .options button").first)
    look(watcher, "seating")
    look(watcher.tap("我只旁觀"), "watching")
    for seat, screen in screens.items():
        laptop.host.take_seats(screen, [seat])
    screens[1] = digest(wolf.page.evaluate("JSON.parse(localStorage['narrator-1-screen'])"))
    laptop.host.do(Command.GO_ON)
    laptop.play_until("holding")
    look(wolf, "deal")

    laptop.play_until(lambda _: laptop.host.own_view(screens[1]).question, going_on=True)
    assert laptop.host.answer_privately(screens[1], "kill.1", "13")
    look(wolf, "night", dim=True)
    laptop.host.do(Command.PAUSE)
    look(wolf, "paused-night", dim=True)
    laptop.host.do(Command.RESUME)
    answer(laptop, "7,18", "nobody")
    vote(lambda seat: 7 if seat % 3 else 18)
    answer(laptop, "clockwise")
    laptop.play_until(lambda view: view.display.speaker == 8 and view.clock)
    look(watcher, "speech")

    look(wolf.tap("選單", "有人要離開"), "who-leaves")
    look(wolf.tap(wolf.find("dialog .options button").last), "really")
    wolf.tap("讓他出局")
    asked(laptop)
    expect(watcher.catch_up().find(".seat-board .out b")).to_have_text(["13", "18"])
    look(wolf, "ballot")
    assert not watcher.find(".ballot button").count()
    vote(lambda seat: 1 if seat > 8 else seat + 1)
    laptop.play_until("holding")
    look(wolf, "vote")
    expect(wolf.tap("看完整的票型").find("dialog .vote li")).to_have_count(9)
    wolf.tap("關閉")
    laptop.play_until(lambda view: view.question and view.question.id == "direction.2", going_on=True)
    watcher.tap("回顧")
    expect(watcher.find(".looking-back h3")).to_have_text(["第2天", "第1天"])
    expect(watcher.find(".looking-back h4")).to_have_text(["警長選舉", "放逐投票"])
    look(watcher, "looking-back")
    wolf.wait().touch("touchStart", wolf.middle(wolf.find(".card-cover")))
    expect(wolf.wait().find(".all-cards li")).to_have_count(18)
    look(wolf, "all-cards")
    wolf.touch("touchEnd")
    laptop.host.do(Command.PAUSE)
    look(wolf, "paused")


@pytest.mark.site_too
def test_eighteen_on_one_screen(laptop, phone, look):
    me = phone("zh-TW")
    laptop.start("werewolf", 18, language="zh-TW", settings={**BRISK, "sheriff": "no"})
    if laptop.host.view().state == "seating":
        me.tap("其他人共用這個畫面", "都坐好了，開始")
    laptop.play_until("discussing", going_on=True)
    look(me, "shared-speech")
    me.tap("選單", "有人要離開")
    me.tap(me.find("dialog .options button").last, "讓他出局")
    asked(laptop)
    look(me, "by-hand")
    expect(me.tap("回顧").find(".looking-back")).to_contain_text("中途離開，現在出局的是：18號玩家。")


@pytest.mark.laptop_only
def test_the_ending_and_the_recap_tell_who_went_home_from_who_is_out(laptop, phone, deal):
    deal[:] = cards("WSTvvvv")
    me = phone()
    laptop.start("werewolf", 7, roles=sorted(deal), settings={**BRISK, "sheriff": "no"})
    laptop.host.take_seats("shared", range(1, 8))
    assert laptop.host.do(Command.GO_ON)
    laptop.play_until("discussing", going_on=True)
    assert laptop.host.do(Command.TAKE_OUT, choice=6, confirmed=True)
    answer(laptop, "1")
    laptop.play_until("over", going_on=True)
    expect(me.catch_up().find(".the-end .tile em")).to_have_text(["out", "went home"])
    expect(me.tap("Recap").find(".recap .cast small").nth(5)).to_have_text("Villager · went home")
