"""The page in real Chromium, on a clock that the test turns. A slow machine makes no tap long or late."""

import time
from contextlib import suppress
from functools import cached_property

from playwright.sync_api import Error

from narrator.core.app.api import encoded
from tests.frontends.cli.running import wait_for
from tools import phones

ROUTES_OF_TAPS = ("start", "resume", "dismiss", "command", "sheet", "volume", "script-save", "name-hear")
"""The requests that `Phone.sent` lists. The page makes others by itself, at any moment."""

_COUNT_REQUESTS = """
window.pageModule = async (path) => {
  if (window.siteModule) return siteModule(path);
  const { modules } = await import("./js/main.js");
  return modules ? modules[path] : import(`./${path}`);
};
window.unanswered = 0;
window.plainTimeout = setTimeout.bind(window);
window.plainFrame = requestAnimationFrame.bind(window);
const plainFetch = fetch.bind(window);
window.fetch = async (...call) => {
  if (!String(call[0]).startsWith("api/") || call[0] === "api/feed") return plainFetch(...call);
  unanswered += 1;
  try {
    const response = await plainFetch(...call);
    const body = await response.text();
    return { ok: response.ok, status: response.status, json: async () => JSON.parse(body) };
  } finally {
    unanswered -= 1;
  }
};
"""
_SHOWS = """async (state) => {
  const [{ page }, { token }] = await Promise.all(["js/state.js", "js/memory.js"].map(pageModule));
  const [room, secrets] = JSON.parse(state).map((each) => JSON.stringify(each));
  const isShown = () => {
    if (unanswered || !page.room || page.room.stage === "preparing") return false;
    const { own, ...shown } = page.room;
    return room === JSON.stringify(shown) && (!shown.view?.seats.length || secrets === JSON.stringify(own));
  };
  // The laptop's state may be about to change, so it is not waited for long.
  for (let tries = 0; tries < 4 && !isShown(); tries++)
    await new Promise((resolve) => plainTimeout(resolve, 8));
  return [isShown(), token];
}"""
_MIDDLE = """(control) => {
  control.scrollIntoView({ block: "center" });
  const { x, y, width, height } = control.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""
_MIDDLE_OF_ONE = f"(found) => found.length === 1 && ({_MIDDLE})(found[0])"


class Phone:
    def __init__(self, browser, laptop, language, before, owner=False):
        self.laptop, self.errors, self.addresses, self._posted = laptop, [], [], []
        self._token = ""
        page = self.page = phones.new_phone(browser, language)
        page.emulate_media(reduced_motion="reduce")
        # Without it, every game would also play the video that stands in for a lock.
        page.context.grant_permissions(["screen-wake-lock"])
        page.on("pageerror", self.errors.append)
        page.on("request", self._note)
        page.add_init_script(_COUNT_REQUESTS)
        page.clock.install(time=0)
        page.clock.pause_at(3600)
        before(page)
        page.goto(laptop.endpoint.owner_link() if owner else laptop.link)
        self.text, self.find = page.get_by_text, page.locator

    @cached_property
    def _screen(self):
        return self.page.context.new_cdp_session(self.page)

    @property
    def sent(self):
        return self._posted

    def _note(self, request):
        self.addresses.append(request.url)
        if (route := request.url.rpartition("/")[2]) in ROUTES_OF_TAPS:
            body = request.post_data_json
            self._posted.append(body.get("command") or body.get("action") or route)

    def _state(self):
        """What the laptop has for this screen."""
        room = self.laptop.computer.room
        return encoded([room.describe(), self._token and room.own_view(self._token)])

    def catch_up(self):
        """Wait until the page has had every answer, and shows the laptop's state as it now is."""
        deadline = time.monotonic() + 60
        state = self._state()
        while time.monotonic() < deadline:
            is_shown, self._token = self.page.evaluate(_SHOWS, state)
            sent, state = state, self._state()
            if is_shown and sent == state:
                return self
        raise AssertionError(f"The page never caught up with the laptop: {state}")

    def wait(self, seconds=0.5):
        """Its owner looks at the screen, which is up to date, for that long."""
        self.laptop.seconds += seconds
        self.catch_up().page.clock.run_for(round(seconds * 1000))
        return self

    def wait_to_rejoin(self):
        """Let its timers run until it has found the new link of a laptop that was restarted."""

        def back():
            with suppress(Error):
                self.page.clock.run_for(500)
            return self.page.url == self.laptop.link

        wait_for(back, lambda: self.page.url)
        self.page.wait_for_load_state()
        return self.catch_up()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True).last

    def switch(self, name):
        return self.page.get_by_role("switch", name=name)

    def middle(self, target):
        """Of a button's name, or of a locator, once it has been scrolled to."""
        control = self.button(target) if isinstance(target, str) else target
        # Only the second waits for the control to appear, but it costs twice as much.
        return control.evaluate_all(_MIDDLE_OF_ONE) or control.evaluate(_MIDDLE)

    def tap(self, *targets):
        for target in targets:
            self.wait().page.touchscreen.tap(*self.middle(target))
        return self.catch_up()

    def seat(self, *names):
        """Type each name, and press Enter."""
        if self.catch_up().find("[data-key=people]:not([open])").count():
            self.tap(self.find("[data-key=people] summary"))
        for name in names:
            box = self.find(".adding input")
            box.fill(name)
            box.press("Enter")
            self.catch_up()
        return self

    def touch(self, kind, *points):
        points = [{"x": x, "y": y} for x, y in points]
        self._screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def hold(self, point, seconds=0.75):
        self.touch("touchStart", point)
        self.wait(seconds).catch_up()
        self.touch("touchEnd")
        return self.catch_up()
