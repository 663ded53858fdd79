// @ts-check
// The list that says what each role does, in the chooser and during a game.

import { say } from "../words.js";
import { h } from "./dom.js";
import { portrait } from "./parts.js";

/** @param {Role} role */
function entry(role) {
  const heading = h("h3", say(role.name), role.count > 1 && ` ×${role.count}`);
  return h("li", portrait(role), h("div", heading, h("p", say(role.about))));
}

/** @param {Role[]} roles */
export function roleList(roles) {
  return h("ul.entries", roles.map(entry));
}
