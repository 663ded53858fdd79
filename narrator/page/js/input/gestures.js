// @ts-check
// Commands that need no button: the long press at night, and the keys.

import { computed, signal } from "../../vendor/preact.js";
import { isDark, page, playing } from "../state.js";
import { can, command } from "../transport/commands.js";
import { openPanel } from "../widgets/panels.js";
import { MOMENT_MS, meantFor } from "./taps.js";

const HOLD_MS = 600;
// Whoever is choosing or reading must not pause the game with a slow finger.
const HOLD_ON_PAD_MS = 2000;
const WANDER_PX = 30;
// Two people reach for their phones at the same doorbell. The slower must not undo the pause of the faster.
const SETTLE_MS = 3000;
/** @type {Record<string, string>} */
const KEYS = { Enter: "go-on", ArrowLeft: "again", ArrowRight: "skip", "+": "more-time" };

/** The latest press: where it came down, the timers of its long press, and whether one of them has fired. */
let press = { x: 0, y: 0, timers: /** @type {number[]} */ ([]), wasLong: false };
/** The latest change of the game's state, and the timer that ends `justPaused`. */
const lastChange = { at: 0, timer: 0 };
const justPaused = signal(false);

computed(() => page.room?.view?.state).subscribe((state) => {
  lastChange.at = performance.now();
  clearTimeout(lastChange.timer);
  justPaused.value = state === "paused";
  if (state !== "paused") return;
  lastChange.timer = setTimeout(() => {
    justPaused.value = false;
  }, SETTLE_MS);
});

/** Whether the night was paused too recently to be resumed from this phone. */
export function isSettling() {
  return isDark() && justPaused.value;
}

/**
 * The nearest element around the event's target that matches the selector.
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
function around({ target }, selector) {
  return target instanceof Element ? target.closest(selector) : null;
}

/** @param {string} name */
async function commandAndBuzz(name) {
  // Where each has a phone, a buzz would tell the table who is awake.
  const mayBuzz = playing().view.seats.length === 0;
  const { done } = await command(name);
  if (done && mayBuzz) navigator.vibrate?.(60);
}

/**
 * What a press does after how many milliseconds. That depends on what the screen showed as the finger came down.
 * @param {PointerEvent} event
 * @returns {Record<number, () => unknown>}
 */
function longPressActions(event) {
  const button = around(event, "button");
  // A slow tap on a button is that button's, though a phone would make no click of it.
  const tap = () => button && meantFor(button) && button.dispatchEvent(new Event("slowtap"));
  const pause = () => commandAndBuzz("pause");
  if (around(event, ".pad, .guide, .guide-button")) return { [HOLD_MS]: tap, [HOLD_ON_PAD_MS]: pause };
  if (playing().view.state !== "paused") return { [HOLD_MS]: pause };
  if (button || isSettling()) return { [HOLD_MS]: tap };
  return { [HOLD_MS]: () => commandAndBuzz("resume") };
}

function cancelLongPress() {
  for (const timer of press.timers.splice(0)) clearTimeout(timer);
}

/** @param {PointerEvent} event */
function onPointerDown(event) {
  cancelLongPress();
  press = { x: event.clientX, y: event.clientY, timers: [], wasLong: false };
  page.roomAtTouch = page.room;
  if (!isDark() || openPanel() || !event.isPrimary || event.button) return;
  press.timers = Object.entries(longPressActions(event)).map(([milliseconds, act]) =>
    setTimeout(() => {
      press.wasLong = true;
      if (page.room?.view) act();
    }, Number(milliseconds)),
  );
}

/** @param {PointerEvent} event */
function onPointerMove({ clientX, clientY }) {
  if (Math.hypot(clientX - press.x, clientY - press.y) > WANDER_PX) cancelLongPress();
}

/** @param {MouseEvent} event */
function onClick(event) {
  const isByPointer = event.detail > 0;
  if (!isByPointer) {
    page.roomAtTouch = null;
    return;
  }
  // The long press has had its effect.
  if (press.wasLong) event.stopPropagation();
  // Space must still mean pause after a button was clicked.
  if (page.room?.view) around(event, "main button")?.blur();
}

/**
 * @param {string} key
 * @param {View} view
 */
function commandOfKey(key, view) {
  if (key === " ") return view.state === "paused" ? "resume" : "pause";
  return isDark() ? undefined : KEYS[key];
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  const view = page.room?.view;
  if (!view || openPanel() || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  if ([" ", "Enter"].includes(event.key) && around(event, "button, a, input, summary")) return;
  const name = commandOfKey(event.key, view);
  if (!name || !can(name)) return;
  event.preventDefault();
  const isEarly = isSettling() || performance.now() - lastChange.at < MOMENT_MS;
  if (name === "pause" || !isEarly) command(name, {}, page.room);
}

export function listenForGestures() {
  addEventListener("pointerdown", onPointerDown);
  addEventListener("pointermove", onPointerMove);
  addEventListener("pointerup", cancelLongPress);
  addEventListener("pointercancel", cancelLongPress);
  addEventListener("click", onClick, { capture: true });
  addEventListener("keydown", onKeyDown);
  addEventListener("contextmenu", (event) => {
    if (isDark() || around(event, ".card-cover")) event.preventDefault();
  });
}
