// @ts-check
// The link to a laptop: requests over HTTP, and the room's state from its feed.
// Addresses are relative, so each carries the token of the page's own link.

import { token } from "../../memory.js";
import { page } from "../../state.js";
import { t } from "../../words.js";
import { openFeed } from "./feed.js";

const SILENCE_MS = 5500;
// The state has the time, so it comes every second.
const QUIET_MS = 1600;
const RETRY_MS = 700;
const GONE_MS = 15000;

let hadSeat = false;

/**
 * The milliseconds after which to give up on a request.
 * @param {string} route
 */
function patienceFor(route) {
  // By then the laptop would drop the tap anyway.
  if (["command", "answer", "seats", "look"].includes(route)) return 5000;
  // These may first fetch and load a voice, check a long game, or carry a large file.
  const isSlow = /^(sound-check|name-|script-|bundle-|history-(open|save))/.test(route);
  return isSlow ? 10 * 60 * 1000 : 20000;
}

function noAnswer() {
  return t("The laptop does not answer. Check the Wi-Fi.");
}

/** Takes down a complaint about the link, now that the laptop has been heard from again. */
function withdrawComplaint() {
  if (page.alert === noAnswer()) page.alert = null;
}

/** The laptop was restarted, and has a new token. */
function expire() {
  // The page that an expired link shows finds this phone's seat again.
  if (hadSeat) location.reload();
  page.link = "refused";
}

/** @type {import("../transport.js").Transport["ask"]} */
export async function ask(route, body, seen) {
  const headers = new Headers({ "content-type": "application/json" });
  if (seen !== undefined) headers.set("narrator-seen", String(seen));
  const post = body && { method: "POST", headers, body: JSON.stringify(body) };
  try {
    const response = await fetch(`api/${route}`, {
      signal: AbortSignal.timeout?.(patienceFor(route)),
      ...post,
    });
    const { ok, status } = response;
    withdrawComplaint();
    if (status === 403) expire();
    const refusal = t("The laptop could not do that. Try again.");
    const reply = await response.json().catch(() => ({ fault: refusal }));
    return ok ? reply : { status, fault: reply.fault ?? refusal };
  } catch {
    return { status: 0, fault: noAnswer() };
  }
}

/**
 * Every message is the whole state, so to catch up is only to connect again.
 * @type {import("../transport.js").Transport["follow"]}
 */
export function follow(receive) {
  let hangUp = () => {};
  /** @type {number | null} */
  let lostAt = null;
  let timer = 0;
  let quietTimer = 0;

  /**
   * @param {number} milliseconds
   * @param {() => void} action Takes the place of the one that was waiting.
   */
  function after(milliseconds, action) {
    clearTimeout(timer);
    timer = setTimeout(action, milliseconds);
  }

  function connect() {
    hangUp();
    if (page.link === "refused") return;
    const onMessage = (/** @type {string} */ data) => {
      after(SILENCE_MS, lose);
      if (data) hear(JSON.parse(data));
    };
    hangUp = openFeed(token, onMessage, lose);
    after(SILENCE_MS, lose);
  }

  /** @param {Room} room */
  function hear(room) {
    const before = page.room;
    const isOnlyLater = JSON.stringify({ ...before, time: room.time }) === JSON.stringify(room);
    // The time is changed in place, which draws nothing: that would disturb a slider that is being dragged.
    if (before && isOnlyLater) before.time = room.time;
    else receive(room);
    if (page.link !== "live") withdrawComplaint();
    page.link = "live";
    page.quiet = false;
    lostAt = null;
    hadSeat ||= Boolean(room.own?.seats.length);
    clearTimeout(quietTimer);
    if (room.own) quietTimer = setTimeout(fallQuiet, QUIET_MS);
  }

  function fallQuiet() {
    page.quiet = true;
  }

  function lose() {
    hangUp();
    if (page.link === "refused") return;
    after(RETRY_MS, connect);
    lostAt ??= performance.now();
    page.link = performance.now() - lostAt < GONE_MS ? "lost" : "gone";
    // A socket is never told why it was refused, but a request is.
    ask("state");
  }

  // A phone that was locked has a socket that looks open and is not.
  document.addEventListener("visibilitychange", () => document.hidden || connect());
  addEventListener("online", connect);
  addEventListener("offline", lose);
  connect();
}
