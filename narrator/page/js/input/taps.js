// A tap does only what its owner saw. A control that has just appeared, moved or changed its meaning
// ignores the finger or the key, which was meant for whatever was there before.

const CONTROLS = "button, a, summary, label, [data-control]";
const PINNED = ".bar, .panel > header";
export const MOMENT_MS = 500;
// A child's drumming is faster than this, and was all meant for what its first tap was.
const DRUMMING_MS = 300;

let seen = new Map(); // for each control within reach: what it means, where it is, and since when
let down = { at: -Infinity, began: 0, after: null, spent: true }; // the latest press, and what led to it
let last = null;
let forwarded = null;

/** What a tap on the control would mean. Where its label stays the same, a `data-about` around it tells. */
function meaning(control) {
  if (control.matches("dialog, summary")) return control.firstChild?.dataset?.about;
  const state = ["aria-label", "aria-disabled", "aria-pressed"].map((name) => control.getAttribute(name));
  const about = control.closest("[data-about]")?.dataset.about;
  const text = control.matches("label") ? control.firstChild.firstChild.data : control.textContent;
  return JSON.stringify([text, state, about, control.querySelector("input")?.checked]);
}

/** The control's middle, measured so that scrolling does not move it. */
function place(control) {
  if (control.closest(PINNED)) {
    const { x, y, width, height } = control.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  }
  let [x, y] = [control.offsetWidth / 2, control.offsetHeight / 2];
  for (let box = control; box; box = box.offsetParent) [x, y] = [x + box.offsetLeft, y + box.offsetTop];
  return { x, y };
}

/** Notes the controls after each drawing. Those behind a panel are out of reach, and are new when it goes. */
export function noteControls() {
  const dialog = [...document.querySelectorAll("dialog[open]")].pop();
  const controls = [...(dialog ?? document.querySelector("main")).querySelectorAll(CONTROLS)];
  const note = (control) => {
    const [was, now] = [seen.get(control), { meaning: meaning(control), ...place(control) }];
    const same =
      was &&
      was.meaning === now.meaning &&
      Math.abs(was.x - now.x) <= control.offsetWidth / 2 &&
      Math.abs(was.y - now.y) <= control.offsetHeight / 2;
    return [control, { ...now, since: same ? was.since : performance.now() }];
  };
  seen = new Map([...controls, ...(dialog ? [dialog] : [])].map(note));
}

/** Whether the latest press was made for this control. Only a stepper takes taps in quick succession. */
export function meantFor(control) {
  const twice = down.after?.control === control && down.at - down.after.at < MOMENT_MS;
  return down.began - seen.get(control)?.since >= MOMENT_MS && !(twice && !control.closest(".stepper"));
}

function press() {
  const at = performance.now();
  down = { at, began: at - down.at < DRUMMING_MS ? down.began : at, after: last };
}

function click(event) {
  const { target, detail } = event;
  // A label passes its click on to its switch.
  if (target === forwarded) return void (forwarded = null);
  // A key or a screen reader clicks with no finger down.
  if (!detail || down.spent) press();
  down.spent = true;
  const control = target.matches("dialog") ? target : target.closest(CONTROLS);
  if (!control) return;
  if (meantFor(control)) {
    last = { control, at: performance.now() };
    forwarded = target === control.control ? null : control.control;
  } else {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}

export function guardTaps() {
  addEventListener("pointerdown", press, { capture: true });
  addEventListener("click", click, { capture: true });
  // Opening a <details> moves what is below it, and so does turning the phone.
  addEventListener("toggle", noteControls, { capture: true });
  addEventListener("resize", noteControls);
}
