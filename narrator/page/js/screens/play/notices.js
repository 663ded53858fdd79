// @ts-check
// What is wrong with the table's sound or files. It must never crowd out the game.

import { device } from "../../transport/transport.js";
import { h } from "../../widgets/dom.js";
import { showPanel } from "../../widgets/panels.js";
import { button, icon, notice } from "../../widgets/parts.js";
import { say, t } from "../../words.js";

/** @param {Message[]} messages */
function listOf(messages) {
  return messages.map((message) => notice(message));
}

/**
 * One line that opens all of a game's notes. It has as much of a lone note as there is room for.
 * @param {Message[]} notes
 */
function folded(notes) {
  const title = () => t("Notes on this game: {count}", { count: notes.length });
  const unfold = () => showPanel({ title, content: () => h("div.stack", listOf(notes)) });
  const label = h("span", notes.length === 1 ? say(notes[0]) : title());
  return button(".notice", { onClick: unfold }, icon("bell"), label, icon("down"));
}

/**
 * @param {View} view
 * @param {Message[]} notes These can wait, so they are folded.
 */
export function notices(view, notes = []) {
  const urgent = view.audible ? view.alerts : [device().captionsOnlyNotice(), ...view.alerts];
  if (urgent.length + notes.length === 0) return null;
  // A keyboard must be able to scroll to the end of a long one.
  const props = { key: "notices", tabindex: notes.length === 0 ? 0 : null };
  return h("div.notices", props, listOf(urgent), notes.length > 0 && folded(notes));
}
