"""A real site in Chromium, with Pyodide and Web Audio, on clocks that the test turns.

`Alone` stands where the page's tests have a `Laptop`, so that the same tests run against both.
"""

import base64
import json
import pickle
from functools import cached_property
from types import SimpleNamespace

from narrator.core.host.view import Command
from tests.page.phone import ROUTES_OF_TAPS, Phone
from tools.site_visits import MODULE

_CLOCKS = """
if (location.host) sessionStorage["narrator-sound-heard"] = "yes";
// Otherwise every test would store a game while it is choosing.
Object.defineProperty(navigator, "connection", { value: { saveData: true } });
Object.assign(window, { heard: 0, stalled: 0, sent: [], scheduled: [] });
Object.defineProperty(BaseAudioContext.prototype, "currentTime", { get: () => heard });
Date.now = () => 1.8e12 + 1000 * (heard + stalled);

const { postMessage } = Worker.prototype;
Worker.prototype.postMessage = function (message) {
  if (ROUTES_OF_TAPS.includes(message.route)) {
    const body = JSON.parse(message.body);
    sent.push(body.command ?? body.action ?? message.route);
  }
  postMessage.call(this, message);
};
const { start } = AudioBufferSourceNode.prototype;
AudioBufferSourceNode.prototype.start = function (when, offset, length) {
  if (!this.loop) scheduled.push([when, length]);
  start.call(this, when, offset, length);
};
const { setValueAtTime } = AudioParam.prototype;
AudioParam.prototype.setValueAtTime = function (value, when) {
  if (when > 2 ** 22) throw RangeError("Firefox would refuse this time.");
  return setValueAtTime.call(this, value, when);
};
const { resume } = AudioContext.prototype;
AudioContext.prototype.resume = async function () {
  // The video that keeps a screen awake has a context too, at the device's own rate.
  if (this.sampleRate === 24000) window.context = this;
  if (!window.inACall) return resume.call(this);
};

window.inStep = async () => {
  while (!document.getElementById("page")) await new Promise((resolve) => plainTimeout(resolve, 8));
  const names = ["state", "transport/site/link", "transport/site/clips"];
  const modules = names.map((name) => pageModule(`js/${name}.js`));
  const [{ page }, link, clips] = await Promise.all(modules);
  for (let tries = 0; tries < 20000 && !link.boot.failed; tries++) {
    const before = link.boot.started && page.room;
    await link.tick();
    await link.tick();
    const { loading, unreachable } = clips.progress();
    const still = before && before === page.room && before.stage !== "preparing";
    if (still && (!loading || unreachable)) return before;
    await new Promise((resolve) => plainTimeout(resolve, 8));
  }
  throw Error(`The page never caught up with its worker. ${link.boot.why}`);
};
""".replace("ROUTES_OF_TAPS", json.dumps(ROUTES_OF_TAPS))
_PYTHON = """async (code) => {
  const { modules } = await import(location.href);
  const { python, phone } = await modules["js/transport/site/worker.js"].started;
  python.globals.set("phone", phone);
  return python.runPython(code);
}"""
_CALL = """
import base64, copyreg, pickle
from narrator.core import messages
texts = lambda message: {{each: message(each) for each in messages.LANGUAGES}}
copyreg.pickle(messages.ComputedMessage, lambda message: (messages.verbatim, (texts(message),)))
host, given = phone.room._host, pickle.loads(base64.b64decode("{given}"))
base64.b64encode(pickle.dumps({expression})).decode()
"""


class SitePhone(Phone):
    def __init__(self, browser, alone, language, before):
        def prepare(page):
            page.add_init_script(MODULE + _CLOCKS)
            before(page)

        super().__init__(browser, alone, language, prepare)

    @property
    def sent(self):
        return self.page.evaluate("sent")

    def catch_up(self):
        self.page.evaluate("inStep()")
        return self

    def python(self, expression, given=None):
        """Its value in the worker, where `host` is the table's."""
        code = _CALL.format(expression=expression, given=base64.b64encode(pickle.dumps(given)).decode())
        return pickle.loads(base64.b64decode(self.page.workers[-1].evaluate(_PYTHON, code)))


class _Host:
    def __init__(self, phone):
        self._phone = phone

    @property
    def table(self):
        return self._phone.python("host.table")

    def __getattr__(self, method):
        def call(*given, **named):
            self._phone.catch_up()
            answer = self._phone.python(f"host.{method}(*given[0], **given[1])", (given, named))
            self._phone.catch_up()
            return answer

        return call


class Alone:
    """There is one phone, however many a test asks for. The site is built when it is first opened."""

    def __init__(self, browser, publish):
        self._browser, self._publish, self.opened, self.seconds = browser, publish, None, 0.0

    @cached_property
    def web_host(self):
        return self._publish()

    @property
    def link(self):
        return self.web_host.link

    def phone(self, language="en", before=lambda page: None):
        if not self.opened:
            self.opened = SitePhone(self._browser, self, language, before)
        return self.opened.catch_up()

    @property
    def host(self):
        return _Host(self.phone())

    @property
    def state(self):
        return self.phone().page.evaluate("inStep()")

    def _ask(self, route, **body):
        asking = """async (call) => {
          const answer = (await pageModule("js/transport/site/link.js")).ask(...call);
          sent.pop();
          return answer;
        }"""
        return self.phone().page.evaluate(asking, [route, body])

    def reaches(self, stage):
        state = self.state
        assert state["stage"] == stage, state
        return state

    def start(self, game="cheese", players=6, **choice):
        answer = self._ask("start", game=game, players=players, **{"language": "en", **choice})
        assert answer == {"done": True}, answer
        self.reaches("playing")
        return self

    def command(self, name):
        state = self.state
        return self._ask("command", command=name, table=state["table"], turn=state["view"]["turn"])["done"]

    def view(self):
        return self.host.view()

    def becomes(self, state):
        assert self.state["view"]["state"] == state

    def lose_sound(self):
        self.phone().page.evaluate("(window.inACall = true), context.suspend()")

    def play_until(self, reached, going_on=False, seconds=None):
        """Turn the audio clock, `seconds` at a time, until that state or a view that passes that test."""
        page, state = self.phone().page, self.state
        # A stride cannot pass a state in which the round waits.
        seconds = seconds or (10 if reached in ("holding", "asking", "scoring", "over") else 1)
        for _ in range(8000):
            view = json.loads(json.dumps(state["view"]), object_hook=lambda each: SimpleNamespace(**each))
            if view.state == reached or (callable(reached) and reached(view)):
                return self.view()
            if going_on and view.state in ("holding", "discussing", "asking"):
                self.command(Command.GO_ON)
            state = page.evaluate("(seconds) => ((heard += seconds), inStep())", seconds)
        raise AssertionError(f"never reached {reached}: {state}")
