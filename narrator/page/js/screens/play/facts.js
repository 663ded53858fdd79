// @ts-check
// The public facts, such as the quests so far. They take the room that the line and its answers leave.

import { playing } from "../../state.js";
import { h } from "../../widgets/dom.js";
import { showPanel } from "../../widgets/panels.js";
import { t } from "../../words.js";

/**
 * A table with a row for each player in a range of seats, and a column for each fact that every seat has.
 * @param {Fact[]} columns
 * @param {number} from
 * @param {number} [to]
 */
function table(columns, from, to) {
  const headings = columns.map(({ label }) => h("th", { scope: "col" }, label));
  const rows = columns[0].shares.slice(from, to).map(([player], at) => {
    const cells = columns.map(({ shares }) => h("td", shares[from + at][1]));
    return h("tr", h("th", { scope: "row" }, player), cells);
  });
  return h("table", h("tr", h("td"), headings), rows);
}

/**
 * The facts that the page does not draw in some other way.
 * @param {View} view
 */
function listedFacts({ facts }) {
  return facts.filter(({ drawn }) => !drawn);
}

/** @param {View} view */
function board(view) {
  const [facts, { players }] = [listedFacts(view), view];
  const columns = facts.filter(({ shares }) => shares.length > 0);
  const singles = facts
    .filter(({ shares }) => shares.length === 0)
    .map(({ label, value }) => h("div", h("dt", label), h("dd", value)));
  // A narrow table is cut in two, and the halves stand side by side.
  const half = columns.length <= 2 && players > 3 ? Math.ceil(players / 2) : players;
  return [
    h("dl", singles),
    columns.length > 0 && h("div.shares", table(columns, 0, half), half < players && table(columns, half)),
  ];
}

function showFacts() {
  showPanel({ title: () => t("The game so far"), content: () => h("div.facts", board(playing().view)) });
}

/** @param {View} view */
export function facts(view) {
  return (
    listedFacts(view).length > 0 &&
    h("div.facts", { key: "facts", "data-control": true, tabindex: 0, onClick: showFacts }, board(view))
  );
}
