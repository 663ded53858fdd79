"""Whole games in real Chromium, at a phone's size."""

import re

import pytest
from playwright.sync_api import expect

from narrator.core.host.view import Command
from narrator.core.shipped import PAGE
from narrator.frontends.server import routes
from tests.core.language.remembering import MARKET
from tests.frontends.cli.running import wait_for
from tests.page.own_voice import says_names

MARKUP = "<img src=x onerror=alert(1)>"
_CLIPPED = """() => [...document.querySelectorAll("dialog[open] button, .play button")]
  .filter((button) => !button.closest(".leaves, .answers"))
  .filter((button) => {
    const [own, box] = [button, button.closest(".stage, .remote, dialog") ?? document.body]
      .map((each) => each.getBoundingClientRect());
    const [top, bottom] = [Math.max(0, box.top), Math.min(innerHeight, box.bottom)];
    return own.top < top - 1 || own.bottom > bottom + 1 || own.left < 0 || own.right > innerWidth;
  })
  .map((button) => button.textContent)
  .concat(document.documentElement.scrollWidth > visualViewport.width + 1 ? "the page" : [])"""


def clipped(phone):
    """The buttons that cannot be seen whole on the smallest phones, upright or on their side."""
    found = []
    for width, height in ((667, 320), (320, 500), (360, 680)):
        phone.catch_up().page.set_viewport_size({"width": width, "height": height})
        # The page hears of its new size at the next frame. A tap before that could be ignored.
        phone.page.evaluate("new Promise(plainFrame)")
        found += [(width, label) for label in phone.page.evaluate(_CLIPPED)]
    return found


@pytest.mark.laptop_only
def test_the_page_opens_from_its_separate_files(browser, monkeypatch, request):
    """The other tests are sent it joined."""
    monkeypatch.setattr(routes, "PAGE", PAGE)
    me = request.getfixturevalue("phone")(owner=True)
    me.tap("Record your own voice", "Begin")
    expect(me.text("How much will you record?")).to_be_visible()
    assert any(address.endswith("/js/screens/recording/prompter.js") for address in me.addresses)


@pytest.mark.site_too
def test_a_round_of_cheese_thief_from_choosing_to_playing_again(laptop, phone):
    me = phone("zh-TW")
    me.tap("增加：人數", "背鍋鼠", me.switch("每個點數十秒"), me.text("時間與選項"))
    me.tap("不限時：討論時間", "減少：討論時間")
    expect(me.text("7 / 7 張")).to_be_visible()
    expect(me.find("footer")).to_contain_text(re.compile(r"夜晚 2 分"))
    assert not re.search("[a-z]{3}", me.find("main").inner_text().replace("English", ""))
    me.tap("開始")

    laptop.play_until("holding")
    table = laptop.host.table
    assert (table.players, table.settings["hour"], table.settings["discussion"]) == (7, 10, 150)
    me.tap("角色說明")
    expect(me.find(".guide h3")).to_have_text(["奶酪大盜", "貪睡鼠 ×5", "背鍋鼠"])
    me.page.go_back()
    expect(me.find(".guide")).to_be_hidden()
    me.tap("繼續")

    laptop.play_until(lambda view: view.count == 3)
    expect(me.text("骰到1點的玩家請睜眼")).to_be_visible()
    expect(me.page.get_by_role("timer")).to_have_text("3")

    laptop.play_until(lambda view: view.clock == 140)
    me.tap("暫停", "加 30 秒")
    assert (laptop.view().state, laptop.view().clock) == ("paused", 170)
    me.tap("繼續播放", "討論完了，繼續", "回到討論")
    assert laptop.play_until("discussing").clock == 170
    me.tap("討論完了，繼續")

    me.tap(laptop.play_until("asking").question.options[0].label)
    laptop.play_until("over")
    expect(me.find(".win h2")).to_have_text("貪睡鼠獲勝！")
    me.tap("更正結果", "有背鍋鼠（平手也算）")
    laptop.play_until("over")
    me.tap("再玩一次")
    expect(me.text("第 2 局")).to_be_visible()
    me.tap("回到剛才的結果")
    expect(me.text("背鍋鼠獨自獲勝")).to_be_visible()
    me.tap("結束遊戲", "結束遊戲")
    expect(me.find(".players output")).to_have_text("7")


def test_an_animals_round_is_scored_on_two_phones_corrected_and_resumed(laptop, phone):
    me = phone(before=says_names)
    me.tap(me.find(".game").nth(1), "Less: Players", "Less: Players", "Pig")
    expect(me.find("footer")).to_contain_text("6 cards, not 5")
    expect(me.button("Start")).to_be_disabled()
    me.tap("Tortoise")
    me.seat("Ken", "阿嬤", MARKUP, "Amy").tap("Start")
    laptop.play_until("scoring", going_on=True)

    other = phone()
    me.tap("Farm: Rooster")
    other.tap("Forest: Wolf")
    expect(me.text(f"{MARKUP}: which")).to_be_visible()
    me.tap("Forest: Tortoise", "Farm: Goose")
    me.tap(*(me.page.get_by_role("region", name=area).get_by_role("heading") for area in ("Forest", "Farm")))
    me.tap("Yes, it hid")
    expect(other.find(".points")).to_have_text(["+4", "+0", "+4", "+5"])
    other.tap(other.find("summary").nth(2))
    expect(other.text("Safe in its shell beside the Wolf")).to_be_visible()
    other.tap("Score the round")
    expect(me.find(".standings .points")).to_have_text(["5", "4", "4", "0"])
    assert me.find("img").count() == 0

    me.tap("Correct a result", "Open its score sheet", me.switch("The tortoise hid in its shell"))
    expect(me.find(".points")).to_have_text(["+3", "+1", "+0", "+4"])
    me.tap("Move Goose (Amy) to the other side", "Start over", "Not now")
    expect(me.find(".points")).to_have_text(["+2", "+2", "+0", "+0"])
    me.tap("Change one", "Ken's animal: Rooster", "Wolf")
    expect(me.find(".scores small")).to_have_text(["Wolf", "Rooster", "Tortoise", "Goose"])
    laptop.host.do(Command.CHOOSE, choice="rooster", question=laptop.view().sheet.questions[0].id)
    me.tap("Score the round", "Menu", "End game", "End game")

    expect(other.find(".totals span")).to_have_text(["Ken 2", "阿嬤 2", f"{MARKUP} 0", "Amy 0"])
    other.tap("Carry on")
    expect(me.text("Round 2")).to_be_visible()


def test_no_control_is_clipped_on_a_small_phone(laptop, phone):
    me = phone()
    assert not clipped(me)
    laptop.start(with_roles=["fall-mouse"]).play_until(lambda view: view.count, going_on=True)
    laptop.host.do(Command.PAUSE)
    assert not clipped(me)
    laptop.host.do(Command.RESUME)
    laptop.play_until("discussing")
    laptop.host.do(Command.PAUSE)
    assert not clipped(me)
    laptop.host.do(Command.RESUME)
    laptop.play_until("asking", going_on=True)
    assert not clipped(me)
    assert not clipped(me.tap("Menu"))
    laptop.command("quit")
    laptop.reaches("choosing")

    names = [f"Christopher{letter}" for letter in "ABCDEFGHIJ"]
    laptop.start("animals", 10, names=names, settings={"target": "1"}).play_until("scoring", going_on=True)
    assert not clipped(me)
    while asking := laptop.view().sheet.asking:
        laptop.host.do(Command.CHOOSE, choice=asking.options[0].id)
    assert not clipped(me)
    laptop.host.do(Command.SCORE)
    winners = [row.who("en") for row in laptop.play_until("over").standings if row.winner]
    assert not clipped(me)
    expect(me.find(".line")).to_contain_text(f"Won by {winners[0]}")


def test_a_game_can_be_chosen_and_played_by_keyboard_alone(laptop, phone):
    me = phone()
    me.wait().switch("Ten-second hours").press("Space")
    for name in ("More: Players", "Start"):
        me.wait().button(name).focus()
        me.page.keyboard.press("Shift+Tab")
        me.page.keyboard.press("Tab")
        me.page.keyboard.press("Enter")
    assert laptop.play_until("holding").players == 7
    assert laptop.host.table.settings["hour"] == 10
    for key, state in (("Space", "paused"), ("Space", "holding"), ("Enter", "playing")):
        me.wait().page.keyboard.press(key)
        laptop.becomes(state)


def test_a_strangers_script_is_text_and_may_wait_in_the_dark(laptop, phone, write_script):
    write_script(
        "strange",
        f"""
        title: "{MARKUP}"
        about: "{MARKUP}"
        language: en
        players: 3
        roles: {{seer: {{name: "{MARKUP}", about: "{MARKUP}", required: yes}}}}
        phases:
          - name: night
            title: "{MARKUP}"
            steps:
              - {{say: "{MARKUP}", eyes: closed}}
              - hold: 5
              - {{say: Morning., eyes: open}}
        """,
    )
    me = phone("zh-TW")
    me.tap(me.find(".game").last)
    expect(me.find(".tile")).to_contain_text([MARKUP])
    expect(me.find("footer")).to_contain_text("只有英文台詞")
    assert not clipped(me)
    me.tap("開始")
    laptop.play_until(lambda view: view.line)
    expect(me.find(".line")).to_have_text(MARKUP)
    assert me.find("img").count() == 0
    laptop.play_until("holding")
    me.tap("繼續")
    assert laptop.view().state == "holding"
    me.tap(me.find("dialog .big"))
    assert laptop.view().state == "playing"


@pytest.mark.laptop_only
def test_with_no_speaker_the_page_plays_the_track_itself_whatever_other_phones_do(
    laptop, phone, write_script
):
    write_script(
        text="title: Tiny\nlanguage: en\nplayers: 6\nphases: [{name: a, steps: "
        '[say: "Everyone, close your eyes.", wait: 9, say: "Everyone, open your eyes."]}]'
    )
    laptop.audible = False
    me = phone()
    me.tap(me.find(".game").last, "Sound check")
    expect(me.text("The laptop has no speaker")).to_be_in_viewport()
    me.tap("Take it along as an MP3")
    link = me.page.get_by_role("link", name="Download MP3")
    wait_for(lambda: me.wait() and link.count(), me.find("body").inner_text)
    with me.page.expect_download() as download:
        me.tap(link)
    assert download.value.suggested_filename == "Tiny-6-players.mp3"
    assert download.value.path().read_bytes().startswith(b"ID3")
    audio = me.find("audio")
    for second, caption in ((99, "open"), (8, "close")):
        audio.evaluate("(audio, second) => (audio.currentTime = second)", second)
        expect(me.find(".caption")).to_have_text(f"Everyone, {caption} your eyes.")
    audio.evaluate("audio => { audio.loop = true; return audio.play(); }")
    laptop.start().play_until(lambda view: view.eyes_closed, going_on=True)
    me.catch_up()
    assert audio.evaluate("audio => audio.isConnected && !audio.paused")
    me.tap("Close")
    expect(me.text("captions only.")).to_be_visible()
    assert audio.count() == 0


def test_a_game_with_facts_is_answered_and_corrected_on_the_page(laptop, phone, write_script):
    write_script("market", MARKET)
    me = phone(before=says_names)
    laptop.start("market", 6, names=[MARKUP, *"BCDEF"])
    for answers in (["Tea"], ["12"], ["2 B", "3 C", "Done: 2 chosen"], [f"1 {MARKUP}"]):
        laptop.play_until("asking", going_on=True)
        me.tap(*answers)
    laptop.play_until("discussing")
    expect(me.find(".facts dd").last).to_have_text("B, C, D, E, F")
    me.tap("Menu", "Correct a result", "(1) Who buys? → 2 B, 3 C", "3 C", "Done: 1 chosen")
    laptop.play_until("discussing")
    expect(me.find(".facts tr:has([scope=row])")).to_contain_text([f"{MARKUP}0", "B-12", "C0"])
    assert not clipped(me)
