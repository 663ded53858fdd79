// @ts-check
// The scenery behind a game, and the deck that is laid out at its set-up.

import { playing } from "../../state.js";
import { h } from "../../widgets/dom.js";
import { portrait } from "../../widgets/parts.js";
import { say, t } from "../../words.js";

/** The scene that the script names. It stands on whatever follows it, and takes no room. */
export function scenery() {
  const drawing = h("svg", h("use", { href: `art/scenes.svg#${playing().scene}` }));
  return h("div.scenery", { key: "scenery", "aria-hidden": true }, drawing);
}

/**
 * The cards of this game, for whoever takes them from the box.
 * @param {View} view
 */
export function deck(view) {
  const { roles } = playing();
  if (view.phase !== 0 || view.phases.length < 2 || roles.length === 0) return null;
  if (view.question || view.clock !== null || view.state === "paused") return null;
  const cards = roles.map((role) =>
    h("li", portrait(role), h("span", say(role.name)), role.count > 1 && h("b", `×${role.count}`)),
  );
  const props = { key: "deck", class: roles.length > 6 ? "many" : roles.length > 3 && "some", tabindex: 0 };
  return h("ul.laid-out", { ...props, "aria-label": t("The cards in this game") }, cards);
}
