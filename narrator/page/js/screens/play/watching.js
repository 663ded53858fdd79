// @ts-check
// A phone that takes no seat, and only follows the public story.

import { recall, remember } from "../../memory.js";
import { signals } from "../../signals.js";
import { page } from "../../state.js";
import { h } from "../../widgets/dom.js";
import { button } from "../../widgets/parts.js";
import { t } from "../../words.js";
import { own } from "./own.js";

// A table's number starts afresh with each link.
const watched = signals({ table: /** @type {string | null} */ (recall("watched")) });
const thisTable = () => `${location.pathname} ${page.room?.table}`;

/** @param {string | null} table */
function watch(table) {
  watched.table = table;
  remember("watched", table);
}

/** Whether this phone's owner has chosen to watch this table, and has not taken a seat since. */
export function isWatching() {
  return watched.table === thisTable() && own().seats.length === 0;
}

export function watchButton() {
  const onClick = () => watch(thisTable());
  return button(".plain", { onClick }, t("Just watch"));
}

/**
 * The middle and the bottom of a watcher's screen while the players take their seats.
 * @param {View} view
 */
export function waitingToWatch({ seats }) {
  const free = seats.filter(({ taken }) => !taken).length;
  const onClick = () => watch(null);
  return [
    h(
      "div.leaves.seating",
      { key: "watching" },
      h("p.line.long", t("You are watching")),
      h("p.hint", t("This phone will show what the whole table knows, and no secret.")),
      free > 0 && h("p.hint", { role: "status" }, t("Seats still free: {count}", { count: free })),
    ),
    h("div.remote.low", { key: "watcher" }, button(".plain", { onClick }, t("Take a seat after all"))),
  ];
}
