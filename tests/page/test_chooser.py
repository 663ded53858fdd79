"""The chooser keeps what was chosen, and plays what it shows."""

import random
from collections import Counter

import pytest
from playwright.sync_api import expect

from narrator.adapters.desktop.settings import Settings
from narrator.core.language import values
from tests.page.test_boards import choose_board

_SHOWN = """() => ({
  players: Number(document.querySelector(".players output").textContent),
  deck: Object.fromEntries([...document.querySelectorAll(".tile[aria-pressed=true]")].map((tile) => [
    tile.querySelector("span:not(.portrait)").textContent,
    Number(tile.querySelector(".copies")?.textContent.slice(1) ?? 1),
  ])),
  rules: [...document.querySelectorAll("[data-key^=rule-]:has(:checked)")]
    .map((row) => row.dataset.key.slice("rule-".length)),
  amounts: Object.fromEntries(
    [...document.querySelectorAll(".amount")].map((box) => [box.ariaLabel, box.value || "open"]),
  ),
  switches: Object.fromEntries(
    [...document.querySelectorAll("label.row")]
      .map((row) => [row.firstChild.firstChild.data, row.control.checked]),
  ),
})"""
_STEPS = """.players button, .tile:not([aria-haspopup]), .item label, .remark button, .links button,
  [data-key=settings] :is(label, button)"""


def shown(phone):
    return phone.catch_up().page.evaluate(_SHOWN)


@pytest.mark.seeds(sample=1, exhaustive=2)
def test_after_any_run_of_changes_what_the_page_shows_is_what_is_played(laptop, phone, seed):
    game, changes = [("Animals", 2), ("Cheese Thief", 1)][seed]
    chance, me = random.Random(changes), phone()
    me.tap(me.find(".game", has_text=game))
    for _ in range(2):
        me.tap(me.find("summary").last)
        after = shown(me)
        for _ in range(9):
            before = after
            if chance.random() < 0.2:
                box = me.find(".amount").nth(chance.randrange(3))
                box.fill(chance.choice(["8秒", "８", "0:12", "2.5", ""]))
                box.blur()
                continue
            controls = me.find(_STEPS).filter(has_not_text="What they do")
            control = controls.nth(chance.randrange(controls.count()))
            about_the_deck = control.evaluate("each => !!each.closest('.players, [data-key=deck]')")
            after = shown(me.tap(control))
            assert about_the_deck or after["deck"] == before["deck"]
        # A deck of the wrong size, or rules that clash, must be mended before anything is played.
        if me.find(".count.wrong").count():
            me.tap("Usual deck")
        while me.button("Start").is_disabled():
            me.tap(me.find("[data-key^=rule-] :checked").last)
        seen = shown(me)
        me.tap("Start")
        laptop.reaches("playing")
        table = laptop.host.table
        script, played = table.script, table.settings
        assert seen["players"] == table.players
        assert seen["deck"] == Counter(script.roles[name].name("en") for name in table.deck)
        assert sorted(seen["rules"]) == sorted(source.path.stem for source in script.sources[1:])
        assert seen["switches"]["Explain the game first"] == table.teach
        for name, setting in script.settings.items():
            if isinstance(setting.default, bool):
                assert seen["switches"][setting.about("en")] == played[name]
            elif not setting.choices:
                assert values.length(seen["amounts"][setting.about("en")]) == played[name]
        laptop.command("quit")
        laptop.reaches("choosing")
        assert shown(me) == seen
    me.page.reload()
    assert shown(me) == seen


def test_an_own_deck_outlasts_a_house_rule_and_a_change_of_players(phone):
    me = phone("zh-TW")
    me.tap(me.find(".game").nth(1), "增加：人數", "呆頭鵝", "象龜")
    own = shown(me)["deck"]
    assert ("象龜" in own, "呆頭鵝" in own) == (True, False)
    assert shown(me.tap(me.switch("老手版")))["deck"] == own
    me.tap("減少：人數")
    expect(me.find(".remark")).to_have_text("先拿掉：小狼。改回 7 人，就會恢復你選的角色。")
    assert shown(me.tap("增加：人數"))["deck"] == own
    assert "呆頭鵝" in shown(me.tap("恢復預設牌組"))["deck"]
    assert shown(me.tap("恢復我的設定"))["deck"] == own


def test_plus_steps_from_the_length_that_was_typed_and_a_rule_says_when_it_loses(phone):
    me, hour = phone(), "Time awake in each hour"
    me.tap(me.find("summary").last)
    box = me.page.get_by_role("textbox", name=hour)
    for typed, stepped in (("5分鐘", "330"), ("1:30", "120"), ("８", "9"), ("8秒", "9")):
        box.fill(typed)
        assert shown(me.tap(f"More: {hour}"))["amounts"][hour] == stepped
    more = me.middle(f"More: {hour}")
    for _ in range(3):
        me.page.touchscreen.tap(*more)
    me.tap(me.switch("Ten-second hours"))
    expect(me.find(".remark")).to_contain_text("you set 12 s, in place of this rule's 10 s")
    assert shown(me.tap("Follow this rule"))["amounts"][hour] == "10"
    box.fill("0")
    expect(me.find("footer")).to_contain_text(f"{hour} is set to 0 s")


@pytest.mark.laptop_only
@pytest.mark.parametrize("laptop", [Settings(language="en", rules={"cheese": ("ours",)})], indirect=True)
def test_a_returning_phone_follows_the_settings_file_and_a_spoilt_rule_stays_chosen(
    laptop, phone, write_script
):
    earlier = '{"players": 7, "rules": [], "settings": {}, "teach": false, "score": false, "names": []}'
    write_script("ours", "extends: cheese\ntimings: {hour: soon}")
    me = phone(
        before=lambda page: page.add_init_script(f"localStorage['narrator-1-choice-cheese'] = '{earlier}'")
    )
    expect(me.find("[data-key=unusable-ours] input")).to_be_checked()
    expect(me.find(".remark")).to_contain_text("ours.yaml, line 2: “soon” is not a length. Write")
    expect(me.button("Start")).to_be_disabled()
    write_script("ours", "extends: cheese\ntimings: {hour: 7}")
    me.tap("Read the files again", me.find(".cover [lang=zh-TW]"))
    me.tap(me.find("[data-key=sound] [lang=en]"), "開始")
    laptop.reaches("playing")
    assert (laptop.host.table.players, laptop.host.table.settings["hour"]) == (7, 7)
    assert laptop.view().language == "en"
    expect(me.button("暫停")).to_be_visible()


def test_a_table_plays_one_board_and_a_game_without_points_takes_names(laptop, phone):
    me = phone()
    me.tap(me.find(".game").filter(has_text="No judge"))
    choose_board(me, "Wolf King and Guard", "Wolf King and Knight")
    assert not me.text("MP3").count() and "a round" not in me.find("footer").inner_text()
    me.seat(",".join("ABCDEFGHIJKL")).tap("Start")
    laptop.reaches("playing")
    table = laptop.host.table
    assert ("knight" in table.deck, "guard" in table.deck, table.names[-1]) == (True, False, "L")
