// @ts-check
// How the page reaches Python: over the network in laptop/, or in its own worker in site/.
// Screens use this interface, and import neither folder.

import { useLayoutEffect, useState } from "../../vendor/preact.js";
import { page } from "../state.js";

const SLOW_MS = 400;

/**
 * What the page says and offers that depends on whose speaker is heard.
 * @typedef {object} Device
 * @property {() => string} volumeLabel
 * @property {() => string} speakerHint Says where the voice comes from.
 * @property {() => string} captionsOnlyNotice
 * @property {() => Promise<boolean>} [whenReady] Waits until a game can be started. False if the tap no longer counts.
 * @property {(start: () => void) => void} beforeStart Calls `start` once a game may begin.
 * @property {(choose?: () => Promise<Choice | null>, off?: boolean) => Content} [trackButton]
 *   Offers an MP3 of the chosen table or, with no `choose`, of the one in play.
 * @property {(onChange: () => void) => Content} [ownVoiceRow] `onChange` is called when it can say more, or less.
 * @property {() => Content} [chooserTop]
 * @property {(games: Game[], chosen: Game) => Content} [chooserEnd]
 * @property {(game: Game) => Content} [gameMark] Goes on the game's card.
 * @property {(game: Game, spoken: string, wanted: string) => Promise<boolean>} [mustKeepLanguage]
 *   Whether the game can be played in the language that was spoken, and not in the one that is now wanted.
 * @property {() => boolean} [mayLoseFiles] Whether the browser may clear the user's recordings unasked.
 * @property {() => Content} [startScreen] Shown while there is no room.
 * @property {() => string} [alert] What is wrong with the sound, if anything.
 */

/**
 * @typedef {object} Transport
 * @property {(route: string, body?: object, seen?: number) => Promise<any>} ask Does the work of `ask` below.
 * @property {(receive: (room: Room) => void) => void} follow
 *   Calls `receive` with the whole room at each change, and keeps `page.link` up to date.
 * @property {Device} device
 * @property {Record<string, Record<string, string>>} [catalogues] The translations, if they came with the page.
 */

/** @type {Transport} */
let transport;

/**
 * Makes this the page's transport, and starts to follow the room.
 * @param {Transport} chosen
 * @param {(room: Room) => void} receive
 */
export function connect(chosen, receive) {
  transport = chosen;
  transport.follow(receive);
}

/**
 * Sends one of the requests of core/app/api.py. It never throws: a failure is a reply with a `fault`.
 * @template {string} Route
 * @param {Route} route
 * @param {object} [body]
 * @param {number} [seen] The room's `time` as the page last heard it. A request that is much later is dropped.
 * @returns {Promise<Reply<Route>>}
 */
export function ask(route, body, seen) {
  const reply = transport.ask(route, body, seen);
  // In a game, a bar that came with an answer would show who is awake.
  if (page.room?.stage === "choosing") countIfSlow(reply);
  return reply;
}

/**
 * A hook that sends a request, and again whenever one of `inputs` changes. It gives null until the first reply.
 * @template {string} Route
 * @param {Route} route
 * @param {object | undefined} body
 * @param {unknown[]} inputs
 * @param {(reply: Reply<Route>, before: Reply<Route> | null) => Reply<Route>} merge Adds what is kept from before.
 */
export function useReply(route, body, inputs, merge) {
  const [merged, setMerged] = useState(/** @type {Reply<Route> | null} */ (null));
  useLayoutEffect(() => {
    let isLatest = true;
    ask(route, body).then((reply) => isLatest && setMerged((before) => merge(reply, before)));
    return () => {
      isLatest = false;
    };
  }, inputs);
  return merged;
}

/** @param {Promise<unknown>} reply */
async function countIfSlow(reply) {
  const timer = setTimeout(async () => {
    page.slowRequests += 1;
    await reply;
    page.slowRequests -= 1;
  }, SLOW_MS);
  await reply;
  clearTimeout(timer);
}

export function device() {
  return transport.device;
}
