// @ts-check
// The state that all screens share. `room` is the latest that Python sent, and the rest belongs to this phone.

import { recall } from "./memory.js";
import { signals } from "./signals.js";

const ALERT_MS = 6000;

export const page = signals({
  room: /** @type {Room | null} */ (null),
  /** `room` as it was when the finger that is now tapping came down. */
  roomAtTouch: /** @type {Room | null} */ (null),
  /** "gone" is a link that has been lost for long, and "refused" one that has expired. */
  link: /** @type {"connecting" | "live" | "lost" | "gone" | "refused"} */ ("connecting"),
  /** The laptop's last message is overdue, so a turn may have ended without this page knowing. */
  quiet: false,
  hidden: document.hidden,
  language: "en",
  /** The spoken language, if it was chosen apart from the page's. */
  narration: /** @type {string | null} */ (recall("narration")),
  /** The language that the chosen voice was recorded in, if the table would otherwise be in another. */
  voiceLanguage: /** @type {string | null} */ (null),
  alert: /** @type {Message | null} */ (null),
  /** Word that something went well, such as a save. */
  news: /** @type {Message | null} */ (null),
  /** How many requests have been waiting long enough to be noticed. */
  slowRequests: 0,
});

document.addEventListener("visibilitychange", () => {
  page.hidden = document.hidden;
});

/** The room, for code that runs only during a game. */
export function playing() {
  return /** @type {PlayingRoom} */ (page.room);
}

/**
 * Whether the players' eyes are closed.
 * @param {Room | null} room
 */
export function isDark(room = page.room) {
  return Boolean(room?.view?.eyes_closed);
}

const timers = { alert: 0, news: 0 };

/** @type {(kind: "alert" | "news", message: Message | null) => void} */
function showBriefly(kind, message) {
  page[kind] = message;
  clearTimeout(timers[kind]);
  timers[kind] = setTimeout(() => {
    page[kind] = null;
  }, ALERT_MS);
}

/** @param {Message} message What went wrong. It is shown at the top of the page for a few seconds. */
export function complain(message) {
  showBriefly("alert", message);
}

/** @param {Message | null} message What has just been done, shown likewise. Null takes earlier news down. */
export function announce(message) {
  showBriefly("news", message);
}
