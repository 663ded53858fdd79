// @ts-check
// The small pieces that several screens are made of.

import { page } from "../state.js";
import { say, t } from "../words.js";
import { h } from "./dom.js";

/** @param {string} name A symbol in art/icons.svg. */
export function icon(name) {
  return h("svg.icon", { "aria-hidden": true }, h("use", { href: `art/icons.svg#${name}` }));
}

/**
 * A role's picture or, if it has none, the first character of its name.
 * @param {{name: Message, art?: string, side?: string}} role
 */
export function portrait({ name, art, side }) {
  const face = art ? h("svg", h("use", { href: `art/roles.svg#${art}` })) : [...say(name)][0];
  return h("span.portrait", { "aria-hidden": true, "data-side": side }, face);
}

/**
 * A button. One that is `off` does nothing, but keeps its place and the keyboard's focus.
 * At night a long press on it counts as a tap: input/gestures.js then sends it a `slowtap` event.
 * @param {string} classes Such as ".plain.answer".
 * @param {{off?: boolean, onClick?: () => unknown, [attribute: string]: unknown}} props
 * @param {Content[]} children
 */
export function button(classes, { off = false, onClick, ...attributes }, ...children) {
  const act = off ? null : onClick;
  const props = { type: "button", "aria-disabled": off || null, onClick: act, onSlowTap: act, ...attributes };
  return h(`button${classes}`, props, ...children);
}

/**
 * A round button with only an icon on it.
 * @param {string} name The icon's.
 * @param {string} label For a screen reader.
 * @param {(() => unknown) | undefined} onClick With none, the button is off.
 */
export function iconButton(name, label, onClick) {
  return button(".round", { "aria-label": label, off: !onClick, onClick }, icon(name));
}

/**
 * A round button in a game's heading. A pointer that rests on it shows its label.
 * @type {(name: string, label: string, onClick: () => unknown, attributes?: object) => Content}
 */
export function toolButton(name, label, onClick, attributes) {
  return button(".round", { "aria-label": label, title: label, onClick, ...attributes }, icon(name));
}

/**
 * A small button that is either pressed or not, usually one of a row.
 * @param {Content} label
 * @param {boolean} isPressed
 * @param {() => unknown} onClick
 * @param {object} [attributes]
 */
export function chip(label, isPressed, onClick, attributes) {
  return button(".chip", { "aria-pressed": isPressed, onClick, ...attributes }, label);
}

/**
 * Text that breaks at its punctuation, which reads best in Chinese, where there are no spaces.
 * @param {string} text
 */
export function clauses(text) {
  const found = text.match(/[^，。！？；：、]*[，。！？；：、]+[」）]*|[^，。！？；：、]+/g) ?? [];
  const spans = found.map((clause) => h("span.clause", clause));
  return spans.length > 1 ? h("span", spans) : text;
}

/**
 * The large line in the middle of a screen.
 * @param {string} text
 * @param {number} letters How many fit before it must be set smaller.
 */
export function line(text, letters = 64) {
  // A Chinese character is as wide as two letters.
  const width = text.length + (text.match(/[\u2e80-\uffff]/g)?.length ?? 0);
  return h("p.line", { class: width > letters && "long" }, clauses(text));
}

/**
 * A warning with a bell beside it.
 * @param {Message} message
 * @param {string} [key]
 */
export function notice(message, key) {
  return h("p.notice", { key }, icon("bell"), h("span", say(message)));
}

/**
 * A note beside a field, which says why it cannot be used as it stands.
 * @param {Message} message
 * @param {Content} [buttons] What can be done about it.
 */
export function remark(message, buttons) {
  return h("div.remark", { role: "status" }, h("p", say(message)), buttons);
}

/**
 * Asks before doing something, on the spot. `askFirst` would close the panel that this is in.
 * @type {(question: string, label: string, onYes: () => unknown, onNo: () => unknown) => Content}
 */
export function askInPlace(question, label, onYes, onNo) {
  const no = button(".plain", { onClick: onNo }, t("Not now"));
  return remark(question, h("div.pair", no, button(".plain", { onClick: onYes }, label)));
}

/**
 * A progress bar, with what is being done above it.
 * @param {Progress | null} [news] Without a total, the bar only shows that work is going on.
 */
export function progress(news, label = t("Getting ready")) {
  // Preact cannot take a value off a <progress> again, so the key makes it a new one.
  const amount = news?.total ? { key: "measured", max: news.total, value: news.done } : {};
  const bar = h("progress", { "aria-label": label, ...amount });
  return h("div.progress", h("p", news ? say(news.what) : label), bar);
}

/** A thin bar along the top edge, while the chooser or the editor waits for a slow reply. */
export function BusyBar() {
  const isBusy = page.slowRequests > 0 && page.room?.stage === "choosing";
  return isBusy ? h("progress.busy", { "aria-label": t("Working…") }) : null;
}
