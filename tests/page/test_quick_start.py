"""A site's first seconds: how much it fetches, and the chooser that is shown while Python starts."""

import pytest
from playwright.sync_api import expect

from narrator.adapters.desktop.settings import USUAL
from tests.frontends.site_builder.publishing import Publisher
from tools import site_visits
from tools.site_visits import PLANNED, SLOW_MS, choose, edition_of, new_visitor, tap_until, wait_until
from tools.static_host import hosting

pytestmark = pytest.mark.site_only

# Until `release()`, the page does not greet its worker, so Python cannot finish starting.
_HOLD_PYTHON = """
if (location.host) sessionStorage["narrator-sound-heard"] = "yes";
Object.defineProperty(navigator, "connection", { value: { saveData: true } });
const { postMessage } = Worker.prototype;
Worker.prototype.postMessage = function (message) {
  if (!message.hello) return postMessage.call(this, message);
  window.release = () => postMessage.call(this, message);
};"""
_ROOM = "siteModule('js/state.js').then(({ page }) => page.room)"
_STARTED = "siteModule('js/transport/site/link.js').then(({ boot }) => boot.started)"
_MORE_PLAYERS = "footer .stepper button:last-child"


@pytest.fixture
def page(browser, laptop):
    """A first visit, at which Python starts only once `release()` is called."""
    with new_visitor(browser, _HOLD_PYTHON) as page:
        errors = []
        page.on("pageerror", errors.append)
        page.goto(laptop.link)
        page.wait_for_selector(PLANNED, timeout=SLOW_MS)
        yield page
        assert not errors


def release(page):
    wait_until(page, "Boolean(window.release)")
    page.evaluate("release()")
    wait_until(page, _STARTED)


def test_the_chooser_takes_taps_within_400_kb_and_without_python(browser, laptop):
    assert site_visits.until_chooser(browser, laptop.web_host).bytes <= site_visits.MOST_CHOOSER_BYTES


def test_a_first_sound_needs_at_most_25_requests_and_10_mb(browser, request, tmp_path_factory):
    """This site has Pyodide as it is shipped. Animals has the most to fetch, and 狼人殺 the most roles."""
    site = Publisher(request.config.cache.mkdir("site"), tmp_path_factory).site(USUAL)
    for game in ("animals", "werewolf"):
        with hosting(site) as host:
            requests, sent = site_visits.until_first_sound(browser, host, game)
        assert requests <= site_visits.MOST_REQUESTS, host.asked
        assert sent <= site_visits.MOST_BYTES, game


def test_a_game_in_one_language_is_at_most_ten_files(laptop):
    games = edition_of(laptop.web_host.folder)["games"]
    assert max(len(files) for game in games.values() for files in game.values()) <= site_visits.MOST_FILES


def test_start_before_python_waits_with_progress_and_then_plays_what_was_shown(page, laptop):
    tap_until(page, "footer .big", "dialog[open] progress")
    tap_until(page, "dialog header button", "#panel:not([open])")
    choose(page, laptop.web_host.folder, "avalon")
    tap_until(page, _MORE_PLAYERS, "footer output:text-is('7')")
    tap_until(page, "footer .big", "dialog[open] progress")
    release(page)
    page.wait_for_selector("[data-state=playing]", timeout=SLOW_MS)
    room = page.evaluate(_ROOM)
    assert (room["view"]["title"], sum(role["count"] for role in room["roles"])) == ("阿瓦隆", 7)
    assert not page.locator("#alerts p").count(), "the first tap was taken back"


def test_a_start_whose_table_was_not_yet_shown_plays_nothing(page):
    tap_until(page, "[data-key=rule-cheese-kids] input", ".starting progress")
    page.wait_for_timeout(600)
    page.locator(_MORE_PLAYERS).tap()
    tap_until(page, "footer .big", "dialog[open]")
    expect(page.locator("footer output")).to_have_text("6")
    release(page)
    expect(page.locator("#alerts")).to_contain_text("再按一次")
    expect(page.locator("footer output")).to_have_text("7")
    assert page.evaluate(_ROOM)["stage"] == "choosing"


def test_a_recorded_answer_that_python_does_not_give_is_replaced_and_not_started(page):
    page.evaluate(
        "siteModule('js/transport/site/answers.js').then(({ ANSWERS }) => ANSWERS.lists.games.games.pop())"
    )
    tap_until(page, "footer .big", "dialog[open]")
    release(page)
    expect(page.locator("#alerts")).to_contain_text("再按一次")
    expect(page.locator(".game").last).to_contain_text("狼人殺")
    assert page.evaluate(_ROOM)["stage"] == "choosing"


def test_a_returning_visitor_is_shown_their_own_chooser_at_once_or_else_none(page, laptop):
    def ask(route, **body):
        page.evaluate(
            "(call) => siteModule('js/transport/site/link.js').then(({ ask }) => ask(...call))", [route, body]
        )

    def visit_again_without_a_chooser():
        page.reload()
        page.wait_for_selector("[data-key=boot]")
        page.wait_for_timeout(1000)
        assert not page.locator(".chooser").count()
        release(page)

    release(page)
    ask("volume", volume=70)
    ask("start", game="animals", players=4, score=True)
    page.wait_for_selector("[data-state=playing]", timeout=SLOW_MS)
    visit_again_without_a_chooser()
    page.wait_for_selector("[data-state]", timeout=SLOW_MS)
    ask("command", command="quit", table=1, turn="")
    page.wait_for_selector(".evening")
    visit_again_without_a_chooser()
    tap_until(page, ".evening .round", "dialog[open]")
    tap_until(page, "dialog .big", ".chooser:not(:has(.evening))")

    page.reload()
    expect(page.locator("[data-key=sound]")).to_contain_text("70%")
    assert not page.evaluate(_STARTED) and not page.locator(".starting").count()
    release(page)
    ask("script-save", choice={"game": "cheese"}, text="extends: cheese\ntimings: {hour: 9}", title="Ours")
    visit_again_without_a_chooser()
    expect(page.get_by_role("switch", name="Ours")).to_be_visible()


def test_a_table_that_stays_chosen_is_decoded_before_start_and_nothing_is_compiled_twice(laptop, phone):
    counting = """window.decoded = 0;
      const { decodeAudioData } = BaseAudioContext.prototype;
      BaseAudioContext.prototype.decodeAudioData = function (data) {
        window.asked = (window.asked ?? 0) + 1;
        return decodeAudioData.call(this, data).finally(() => (decoded += 1));
      };
      navigator.connection.saveData = false;"""
    me = phone(before=lambda page: page.add_init_script(counting))
    me.wait(2)
    is_done = "({ store }) => !store.reading.size && decoded > 50 && decoded === asked"
    wait_until(me.page, f"pageModule('js/transport/site/store.js').then({is_done})")
    ahead = me.page.evaluate("decoded")
    me.tap("Start")
    laptop.reaches("playing")
    assert me.page.evaluate("asked") == ahead
    compiling = me.python("__import__('zipimport')._compile_source.cache_info()._asdict()")
    assert compiling["hits"] == compiling["misses"] > 0, "each module of the library is compiled once"
