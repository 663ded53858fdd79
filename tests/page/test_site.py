"""What only a site does, in real Chromium. These run with `pytest --site`."""

import json
import re

import pytest
from playwright.sync_api import expect

from narrator.adapters.desktop.home import home_for
from narrator.adapters.desktop.settings import USUAL
from narrator.core.app.offers import Offers
from tests.frontends.cli.running import narrate

pytestmark = pytest.mark.site_only

DECK = ["rooster", "wolf", "fox", "goose", "cow", "tortoise"]
_WAITS = ("holding", "asking")
_NOTE_CUES = """exec('''
from narrator.core.host.host import Host
told, tick = [], Host.tick
Host.tick = lambda host: told.extend(tick(host))
''', globals())"""
_FILL_STORAGE = """() => {
  const { put } = IDBObjectStore.prototype;
  self.full = true;
  IDBObjectStore.prototype.put = function (...given) {
    if (self.full) throw new DOMException("", "QuotaExceededError");
    return put.apply(this, given);
  };
}"""
_STALE_PAUSE = """async () => {
  const [{ ask }, { page }] = await Promise.all(
    [pageModule("js/transport/site/link.js"), pageModule("js/state.js")]);
  const [gains, { setTargetAtTime }] = [[], AudioParam.prototype];
  AudioParam.prototype.setTargetAtTime = (gain) => gains.push(gain);
  const answer = ask("command", { command: "pause", table: page.room.table + 1, turn: "" });
  const asked = [...gains];
  const { done } = await answer;
  Object.assign(AudioParam.prototype, { setTargetAtTime });
  return { asked, answered: gains, done };
}"""
_HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def shown(me, *arguments):
    """The round on paper, with the wordings that the phone's evening has drawn."""
    flags = ("--seed", me.python("host.store.evening.rounds[0].seed"), "--set", "discussion=62")
    return json.loads(narrate("show", *arguments, *flags, "--lang", "en", "--json").stdout)


def spoken(cues):
    return [cue.get("text") or cue["number"] for cue in cues if cue["kind"] in ("say", "count")]


def play_out(laptop, reached, seconds):
    """Only a hold or a question is passed: a discussion runs its time."""

    def stops(view):
        return reached(view) or view.state in _WAITS

    while not reached(view := laptop.play_until(stops, seconds=seconds)):
        assert laptop.command("go-on"), view


def told(me):
    return me.python("[cue.number or cue.line.text for cue in told if cue.kind in ('say', 'count')]")


def offline_with(me, laptop, game):
    row = me.find(".offline").get_by_role("group", name=game)
    me.tap(row.get_by_role("button"))
    expect(row).to_contain_text("Ready offline")
    me.page.evaluate("navigator.serviceWorker.ready")
    laptop.web_host.reachable = False
    return reloaded(me)


def reloaded(me):
    me.page.reload()
    me.page.wait_for_selector("[data-key=boot]", state="detached")
    me.catch_up().python(_NOTE_CUES)
    return me


def with_a_reload(me, laptop, end):
    """All that is said up to the state `end`, less what a reload in a countdown adds and repeats."""
    play_out(laptop, lambda view: view.eyes_closed and view.count == 2, seconds=1)
    before = told(me)
    reloaded(me).page.touchscreen.tap(9, 300)
    play_out(laptop, lambda view: view.state == end, seconds=10)
    after = told(me)
    closed = after.index("Everyone, close your eyes.") + 1
    opening, rest = after[:closed], after[closed:]
    assert not [line for line in opening if "open" in line]
    (finish,) = {line for line in rest[: rest.index(2)] if line not in before}
    rest.remove(finish)
    again = len(before) - 1 - before[::-1].index(rest[0])
    assert rest[: len(before) - again] == before[again:]
    return [*before[:again], *rest]


def unprompted(heard, laptop, round):
    """Less what only a table with a remote is told."""
    prompt = laptop.host.table.script.phrases["hold-tap"]("en")
    return [line for line in heard if line not in (prompt, *(each["text"] for each in round["questions"]))]


def test_cheese_thief_is_played_offline_through_a_reload_as_show_has_it(laptop, phone):
    me = offline_with(phone(), laptop, "Cheese Thief")
    me.tap(me.find("summary").last).page.get_by_role("textbox", name="Discussion").fill("62")
    me.tap(me.find("summary").last, "Start")
    laptop.play_until("holding")
    round = shown(me, "cheese", 6)
    me.page.evaluate("scheduled.length = 0")
    me.tap("Go on")
    # The night was laid on the audio clock in one go, with that clock standing still.
    times = [when for when, _ in me.page.evaluate("scheduled")]
    night = [cue["start"] for cue in round["cues"] if cue["eyes_closed"] and cue["kind"] in ("say", "count")]
    assert any(
        all(min(abs(when - origin - (start - night[0])) for when in times) < 0.0002 for start in night)
        for origin in times[:4]
    )
    assert unprompted(with_a_reload(me, laptop, "over"), laptop, round) == spoken(round["cues"])


def test_a_scored_round_is_played_offline_through_reloads_and_a_closed_tab(laptop, phone):
    me = offline_with(phone(), laptop, "Animals")
    laptop.start("animals", 4, roles=DECK, score=True, settings={"discussion": "62"})
    round = shown(me, "animals", 4, "--roles", ",".join(DECK))
    heard, cues = unprompted(with_a_reload(me, laptop, "scoring"), laptop, round), round["cues"]
    # With the score kept, the narrator asks for the cards in place of the script's last words.
    own = [cue for cue in cues if cue["phase"] != cues[-1]["phase"]]
    assert heard[: len(spoken(own))] == spoken(own)
    me.tap("Farm: Rooster", "Forest: Wolf")
    reloaded(me).tap("Forest: Tortoise", "Farm: Goose")
    me.tap(*(me.page.get_by_role("region", name=area).get_by_role("heading") for area in ("Forest", "Farm")))
    me.tap("Yes, it hid", "Score the round")
    laptop.play_until(lambda view: view.round == 2)
    assert "Player 4: 5 points." in " ".join(map(str, told(me))).replace(",", ":")
    me.page.goto("about:blank")
    me.page.goto(laptop.link)
    assert [row.total for row in laptop.view().standings] == [4, 0, 4, 5]


def test_every_game_has_its_clips_in_both_languages_with_its_lesson_and_each_rule(laptop, phone, sample):
    for name, game in Offers(home_for(USUAL)).games().items():
        choices = [{"language": language, "teach": True} for language in ("zh-TW", "en")]
        for choice in (*sample(choices, 1), *sample([{"rules": [rule]} for rule in game.rules], 1)):
            players = game.with_rules(choice.get("rules", ())).players[-1]
            laptop.start(name, players, **choice).command("quit")


def test_a_game_that_is_not_ready_offline_says_so(laptop, phone):
    me = offline_with(phone(), laptop, "Cheese Thief")
    me.tap(me.find(".game", has_text="Animals"), "Start")
    expect(me.find("[data-key=trouble]")).to_contain_text("not on this device yet")
    row = me.find("[data-key=offline-animals]")
    me.tap(row.get_by_role("button"))
    expect(row).to_contain_text("could not all be saved")
    laptop.web_host.reachable = True
    me.tap("Start")
    laptop.reaches("playing")
    me.wait(4).tap("Menu", "End game", "End game")
    expect(row).to_contain_text("Ready offline")


def test_an_ipad_starts_with_a_sound_check_past_the_mute_switch_and_keeps_the_screen_on(laptop, phone):
    ipad = """navigator.audioSession = {};
      Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });
      navigator.wakeLock.request = async () => (window.lock = { released: false, release() { lock = 0 } })"""
    me = phone(
        before=lambda page: page.add_init_script(f"{ipad}; delete sessionStorage['narrator-sound-heard']")
    )
    # Pyodide knows an iPad by these, which a worker cannot see for itself.
    assert me.page.workers[-1].evaluate("navigator.maxTouchPoints") == 5
    me.tap("Start")
    assert (laptop.state["checking"], me.page.evaluate("navigator.audioSession.type")) == (True, "playback")
    assert len(me.page.evaluate("scheduled")) == 2
    me.tap("We hear it. Start")
    assert laptop.state["stage"] == "playing" and me.page.evaluate("!!lock")
    me.tap("Menu", "End game", "End game")
    assert me.page.evaluate("!lock")
    assert me.tap("Start").sent[-1] == "start"


def test_the_sound_is_silenced_by_a_pause_and_lost_to_a_lock_a_call_or_a_clock_that_stops(laptop, phone):
    me, run = phone(), phone().page.evaluate
    laptop.start().play_until(lambda view: view.line)
    # A pause silences the voice at once, and one that is refused brings it back.
    assert run(_STALE_PAUSE) == {"asked": [0], "answered": [0, 1], "done": False}
    for lose, regain in (
        (lambda: run(_HIDE, True), lambda: run(_HIDE, False)),
        (laptop.lose_sound, lambda: (run("inACall = false"), me.page.touchscreen.tap(9, 300))),
        (lambda: run("stalled += 2"), lambda: me.page.touchscreen.tap(9, 300)),
    ):
        laptop.play_until(lambda view: view.count == 2, going_on=True)
        lose()
        laptop.becomes("lost")
        expect(me.find("#alerts")).to_contain_text("Tap the screen")
        regain()
        laptop.play_until(lambda view: view.state == "playing" and view.line == "Everyone, close your eyes.")
        assert laptop.play_until(lambda view: view.count).count == 5


def test_an_update_waits_for_the_evening_and_keeps_it_with_its_old_words(
    laptop, phone, write_script, publisher
):
    rule = "extends: animals\ntitle: %s\nchanges: [{replace: deal, steps: [say: %s]}]"
    write_script("ours", rule % ("Spring rules", "The old words."))
    me = offline_with(phone(), laptop, "Animals")
    laptop.start("animals", 4, roles=DECK, score=True, rules=["ours"]).play_until("holding")

    write_script("ours", rule % ("Autumn rules", "Some quite different and longer words."))
    publisher.site(USUAL, laptop.web_host.folder)
    laptop.web_host.reachable = True
    me.page.evaluate("dispatchEvent(new Event('online'))")
    while not me.page.evaluate("navigator.serviceWorker.getRegistration().then((each) => !!each.waiting)"):
        me.page.wait_for_timeout(50)
    laptop.web_host.reachable = False
    laptop.becomes("holding")
    reloaded(me).tap("Menu", "End game", "End game", me.find(".game", has_text="Animals"))
    expect(me.switch("Spring rules")).to_be_visible()

    with me.page.expect_navigation():
        me.wait().page.touchscreen.tap(*me.middle("Update"))
    expect(me.catch_up().switch("Autumn rules")).to_be_visible()
    expect(me.find("[data-key=offline-animals]")).to_contain_text("Ready offline")
    me.tap("Carry on")
    laptop.command("restart")
    laptop.play_until(lambda view: view.line == "The old words.", going_on=True)


def test_a_second_tab_takes_the_table_and_the_first_falls_silent(laptop, phone):
    me = phone()
    laptop.start().play_until("discussing", going_on=True)
    with me.page.context.expect_page() as opened:
        me.page.evaluate("open(location.href, '_blank', 'noopener')")
    expect(me.text("now open in another tab")).to_be_visible()
    opened.value.close()
    with me.page.expect_navigation():
        me.page.clock.run_for(600)
        me.button("Use it here").tap()
    assert laptop.state["view"]["phase"] > 1


def test_it_can_be_installed_and_a_browser_that_cannot_run_it_is_told(laptop, browser):
    for lack, said in (
        (lambda page: page.add_init_script("delete window.WebAssembly"), "cannot run Narrator"),
        (
            lambda page: page.context.route(re.compile(r"\.bin$"), lambda route: route.abort()),
            "Check the network",
        ),
    ):
        page = browser.new_page(locale="en")
        lack(page)
        page.goto(laptop.link)
        expect(page.get_by_role("alert").last).to_contain_text(said)
        manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
        assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], laptop.link)
        page.context.close()


def test_a_rule_made_on_the_phone_outlasts_a_reload_and_a_full_storage(phone, laptop):
    me = phone()
    me.tap("Change the rules").find(".step").first.wait_for()
    me.tap(me.text("Welcome to Cheese Thief!"))
    me.page.get_by_label("What to say").fill("Hello, Grandma.")
    me.tap("Done")
    expect(me.find(".step.changed")).to_contain_text("Needs recording")
    me.tap("Save")
    me.page.get_by_label("Name this house rule").fill("Our night")
    me.page.workers[-1].evaluate(_FILL_STORAGE)
    me.tap("Save")
    expect(me.find("#panel")).to_contain_text("storage is full")
    me.page.workers[-1].evaluate("self.full = false")
    me.tap("Save")
    expect(me.find("#panel")).to_contain_text("Record your own voice")
    me.tap("Begin", me.find(".prompter .big", has_text="Just the new lines"))
    expect(me.find("#panel")).to_contain_text("Hello, Grandma.")
    expect(reloaded(me).switch("Our night")).to_be_checked()
    assert not [path for path in laptop.web_host.asked if "codemirror" in path]
