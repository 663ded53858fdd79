// @ts-check
// The buttons that answer a question, whether a script asks it or the score sheet.

import { signalsBySubject } from "../signals.js";
import { playing } from "../state.js";
import { say, t } from "../words.js";
import { h } from "./dom.js";
import { button, icon, portrait } from "./parts.js";

/** @typedef {"column" | "row" | "grid" | "tiles"} Layout */

const tickedFor = signalsBySubject({ picks: /** @type {string[] | null} */ (null) });

/**
 * The role with this id, in the game that is being played.
 * @param {string | null} id
 */
export function roleOf(id) {
  const { roles, other_roles } = playing();
  return [...roles, ...other_roles].find((role) => role.id === id);
}

/** @param {string | null} id A role's. */
export function portraitOf(id) {
  const role = roleOf(id);
  return role && portrait(role);
}

/**
 * One of the page's pictures that is not a role's, or null if there is none of that name.
 * @param {string} name
 * @param {string} [label] For a screen reader. With none, the picture only decorates.
 */
export function picture(name, label) {
  if (!playing().pictures.includes(name)) return null;
  const props = label ? { role: "img", "aria-label": label } : { "aria-hidden": true };
  return h("svg.picture", props, h("use", { href: `art/roles.svg#${name}` }));
}

/**
 * A choice's pictures and label. One that ends the game says so.
 * @param {QuestionOption} option
 */
function choiceFace({ label, art = [], ends }) {
  const pictures = art.map((name) => portraitOf(name) ?? picture(name)).filter(Boolean);
  return [
    pictures.length > 0 && h("span.faces", pictures),
    h("span", say(label), ends && h("small", { "aria-hidden": true }, icon("flag"), t("Ends the game"))),
  ];
}

/**
 * A seat's label, such as "3 Ann", "Player 3" or 「3號玩家」. Its number stands out, since the table calls it by that.
 * @param {QuestionOption} option
 */
export function seatLabel({ id, label }) {
  const parts = say(label).match(new RegExp(`^(\\D*)${Number(id)}(.*)$`, "s"));
  if (!parts) return h("span", say(label));
  const [, before, after] = parts;
  const small = (/** @type {string} */ text) => text.trim() && h("span.who", text.trim());
  return [small(before), before && " ", h("b.seat", id), after.startsWith(" ") && " ", small(after)];
}

/**
 * The list with `item` added or, if it was there, taken out.
 * @template T
 * @param {T[]} list
 * @param {T} item
 */
export function toggled(list, item) {
  return list.includes(item) ? list.filter((each) => each !== item) : [...list, item];
}

/**
 * Says how many options must be chosen.
 * @param {ScriptQuestion} question
 */
export function howMany({ least, most }) {
  return t("Choose {wanted}.", { wanted: least === most ? most : `${least}–${most}` });
}

/**
 * Whether these are as many options as the question wants.
 * @param {ScriptQuestion} question
 * @param {string[]} picks
 */
export function isComplete({ least, most }, picks) {
  return least <= picks.length && picks.length <= most;
}

/** @param {Pick<Question, "kind" | "options">} question */
export function isOfNumbers({ kind }) {
  return ["number", "seat", "seats"].includes(kind);
}

/**
 * A button for each of the question's options.
 * @param {Pick<Question, "kind" | "options">} question
 * @param {object} how
 * @param {Layout} how.layout
 * @param {(id: string) => unknown} how.onPick
 * @param {string[] | null} [how.picks] The ids of the options that show as pressed.
 * @param {boolean} [how.isProminent] Whether they are the main thing on the screen.
 */
export function optionButtons({ kind, options }, { layout, onPick, picks, isProminent }) {
  const buttons = options.map((option) => {
    const { id } = option;
    const label = say(option.label);
    const props = { "aria-pressed": picks?.includes(id), onClick: () => onPick(id) };
    if (kind === "card") return button(".tile", props, portraitOf(id), h("span", label));
    if (kind === "place") return button(".place", { ...props, "data-place": id }, label);
    if (kind === "choice" && options.some(({ art, ends }) => art?.length || ends)) {
      const warning = option.ends && { class: "ends", "aria-description": t("Ends the game") };
      return button(".plain.pictured", { ...props, ...warning }, choiceFace(option));
    }
    return button(
      isProminent ? ".big" : ".plain",
      props,
      kind.startsWith("seat") ? seatLabel(option) : label,
    );
  });
  if (layout === "grid") return h("div.options", { "data-kind": kind }, buttons);
  if (layout === "row") return h("div.pair", buttons);
  if (layout === "tiles") return h("div.tiles", buttons);
  return buttons;
}

/**
 * A grid of seats, of which one is tapped.
 * @type {(options: QuestionOption[], onPick: (seat: number) => unknown) => Content}
 */
export function seatButtons(options, onPick) {
  return optionButtons({ kind: "seat", options }, { layout: "grid", onPick: (id) => onPick(Number(id)) });
}

/**
 * A script's question, answered with one tap or, if it wants several seats, with ticks and Done.
 * @param {ScriptQuestion} question
 * @param {string} about Names this asking of the question. Ticks are kept for as long as it stays the same.
 * @param {(picks: string[]) => unknown} send Takes the ids of the options that were chosen.
 * @param {string[] | null} chosen The present answer, if there is one.
 */
export function answerButtons(question, about, send, chosen = null) {
  const layout = isOfNumbers(question) || question.options.length > 3 ? "grid" : "column";
  const props = { key: about, "data-about": about };
  if (question.kind !== "seats") {
    const onPick = (/** @type {string} */ id) => send([id]);
    return h(
      "div.stack",
      props,
      optionButtons(question, { layout, onPick, picks: chosen, isProminent: !chosen }),
    );
  }
  const ticked = tickedFor(about);
  const picks = ticked.picks ?? chosen ?? [];
  const tick = (/** @type {string} */ id) => {
    ticked.picks = toggled(picks, id);
  };
  const fits = isComplete(question, picks);
  const label = fits ? t("Done: {count} chosen", { count: picks.length }) : howMany(question);
  return h(
    "div.stack",
    props,
    optionButtons(question, { layout, picks, onPick: tick }),
    button(".big.pinned", { off: !fits, onClick: () => send(picks) }, label),
  );
}

/**
 * An answer as a command gives it: an option's index or, for several seats, a list of indexes.
 * @param {Question} question
 * @param {string[]} picks
 */
export function asChoice({ kind, options }, picks) {
  const indexes = picks.map((id) => options.findIndex((option) => option.id === id));
  return kind === "seats" ? indexes : indexes[0];
}
