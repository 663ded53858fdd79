// @ts-check
// What is wrong with the table's sound or files. It must never crowd out the game.

import { device } from "../../transport/transport.js";
import { h } from "../../widgets/dom.js";
import { showPanel } from "../../widgets/panels.js";
import { button, icon, notice } from "../../widgets/parts.js";
import { t } from "../../words.js";

/**
 * @param {View} view
 * @param {Message[]} notes These can wait, so they fold into one line unless one is all there is.
 */
export function notices(view, notes = []) {
  const urgent = view.audible ? view.alerts : [device().captionsOnlyNotice(), ...view.alerts];
  const count = urgent.length + notes.length;
  if (count === 0) return null;
  const list = (/** @type {Message[]} */ messages) => messages.map((message) => notice(message));
  if (count === 1 || notes.length === 0)
    return h("div.notices", { key: "notices" }, list([...urgent, ...notes]));
  const title = () => t("Notes on this game: {count}", { count: notes.length });
  const unfold = () => showPanel({ title, content: () => h("div.stack", list(notes)) });
  const folded = button(".notice", { onClick: unfold }, icon("bell"), title(), icon("down"));
  return h("div.notices", { key: "notices" }, list(urgent), folded);
}
