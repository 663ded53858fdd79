"""Looking one screen over: nothing may be cut off at any size, and axe-core may find no serious fault.

With NARRATOR_SCREENSHOTS set to a folder, each screen is also saved there at each size.
"""

import os
from importlib.resources import files
from pathlib import Path

SIZES = ((320, 568), (1280, 720), (390, 750))
_AXE = (files("axe_playwright_python") / "axe.min.js").read_text("utf-8")
# The page's own clock stands still, and axe waits on timers.
_LOAD_AXE = f"() => {{ const setTimeout = plainTimeout; {_AXE} }}"
_FAULTS = """async (dim) => {
  const rules = { "color-contrast": { enabled: !dim } };
  const { violations } = await axe.run({ resultTypes: ["violations"], rules, preload: false });
  return violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
}"""
_CUT_OFF = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.offsetParent);
  const outside = (each) => {
    const { left, right, bottom } = each.getBoundingClientRect();
    return left < -1 || right > innerWidth + 1 || (bottom > innerHeight + 1 && !each.closest(".leaves"));
  };
  const overflows = (each) =>
    each.scrollHeight > each.clientHeight + 4 || each.scrollWidth > each.clientWidth + 1;
  return [
    ...all(".play :is(button, li, .line)").filter(outside),
    ...all(".stage, .laid-out, .told, .cells, .entering, .notices, .play .plain").filter(overflows),
  ].map((each) => `${each.className}: ${each.textContent.slice(0, 30)}`);
}"""


class Inspector:
    """Collects the faults of one game's screens, so that a run reports all of them."""

    def __init__(self, name):
        self.faults, self._name, self._count = [], name, 0

    def look(self, phone, screen, dim=False):
        """A `dim` screen is one for closed eyes, whose low contrast is its purpose."""
        page = phone.catch_up().page
        self._count += 1
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate("new Promise(plainFrame)")
            self.faults += [f"{screen} at {width}: {each}" for each in page.evaluate(_CUT_OFF)]
            if folder := os.environ.get("NARRATOR_SCREENSHOTS"):
                page.screenshot(path=Path(folder, f"{self._name}-{width}-{self._count:02}-{screen}.png"))
        if not page.evaluate("'axe' in window"):
            page.evaluate(_LOAD_AXE)
        self.faults += [f"{screen}: {each}" for each in page.evaluate(_FAULTS, dim)]
