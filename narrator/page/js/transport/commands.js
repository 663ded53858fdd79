// @ts-check
// The requests that taps make. Each says what the page showed, so that Python can drop one that is out of date.

import { token } from "../memory.js";
import { complain, page } from "../state.js";
import { t } from "../words.js";
import { ask } from "./transport.js";

// Two people pressed Start together. The game that began says all there is to say.
const ALREADY_PLAYING = 409;

/**
 * Sends a tap's request. If that is refused or arrives too late, the reply has a `fault` for the caller to show.
 * @param {string} route
 * @param {object} body
 * @returns {Promise<Outcome>}
 */
export async function sendTap(route, body) {
  const reply = await ask(route, body, page.room?.time);
  if (reply.late) return { fault: t("That tap reached the laptop too late, so nothing was done.") };
  return reply.status === ALREADY_PLAYING ? {} : reply;
}

/**
 * Sends a tap's request, and shows any fault at the top of the page.
 * @type {typeof sendTap}
 */
export async function tell(route, body) {
  const reply = await sendTap(route, body);
  if (reply.fault) complain(reply.fault);
  return reply;
}

/**
 * A request's body with this screen's token, which proves what seats it holds.
 * @param {object} body
 */
export function asScreen(body) {
  return { ...body, screen: token, table: page.room?.table };
}

/**
 * Whether this command would do something now.
 * @param {string} name
 */
export function can(name) {
  return page.room?.view?.commands.includes(name) ?? false;
}

/**
 * Gives the host a command. It names the turn that the page showed, so that two taps advance once.
 * @param {string} name
 * @param {object} details
 * @param {Room | null} shown
 */
export function command(name, details = {}, shown = page.roomAtTouch ?? page.room) {
  const body = { command: name, ...details, table: shown?.table, turn: shown?.view?.turn ?? "" };
  return tell("command", body);
}
