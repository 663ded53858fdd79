// @ts-check
// The date that the list of past games, a recap and its picture have in common.

import { page } from "../../state.js";

/** @param {number} seconds Since 1970. */
export function dateOf(seconds) {
  return new Date(seconds * 1000).toLocaleString(page.language, { dateStyle: "medium", timeStyle: "short" });
}
