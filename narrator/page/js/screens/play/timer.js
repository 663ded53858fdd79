// @ts-check
// The number that counts down, or up, during a game.

import { h } from "../../widgets/dom.js";
import { icon } from "../../widgets/parts.js";
import { t } from "../../words.js";

const URGENT_SECONDS = 10;

/**
 * The count of a countdown, the minutes and seconds of a timer, or "" if neither is running.
 * @param {View} view
 */
export function timerText({ count, clock }) {
  if (count !== null) return String(count);
  if (clock === null) return "";
  const seconds = Math.max(0, clock);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {View} view */
export function bigTimer(view) {
  const text = timerText(view);
  if (view.clock_is_open && view.clock !== null) {
    const clock = h("b", { role: "timer" }, text);
    return h("p.open-clock", h("span", t("No time limit")), h("span", icon("stopwatch"), clock));
  }
  const isUrgent = !view.eyes_closed && view.clock !== null && view.clock <= URGENT_SECONDS;
  const props = { role: "timer", class: isUrgent && "urgent", "data-width": Math.min(6, text.length) };
  return h("p.number", props, text);
}
