// @ts-check
// The chooser's saved evenings: those that can be carried on, and those that cannot be opened.

import { useState } from "../../../vendor/preact.js";
import { page } from "../../state.js";
import { tell } from "../../transport/commands.js";
import { h } from "../../widgets/dom.js";
import { askFirst } from "../../widgets/panels.js";
import { button, iconButton, notice } from "../../widgets/parts.js";
import { say, t } from "../../words.js";
import { fetchOffers } from "./choice.js";

/** @type {Intl.DateTimeFormatOptions} */
const DATE_STYLE = { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" };

/** @param {string} evening Its handle. */
function dismissButton(evening) {
  const dismiss = () => tell("dismiss", { evening }).then(fetchOffers);
  return iconButton("close", t("Dismiss"), () =>
    askFirst(t("Take this evening off the list?"), t("Dismiss"), dismiss),
  );
}

/**
 * @param {SavedEvening} evening
 * @param {number} at Its place in the list, in which the latest is first.
 */
function row({ evening, saved, title, scoring, rounds, names, totals }, at) {
  const details = [];
  if (saved) details.push(new Date(saved * 1000).toLocaleString(page.language, DATE_STYLE));
  if (scoring) details.push(t("rounds scored: {rounds}", { rounds }));
  const points = totals.map((total, seat) =>
    h("span", `${names[seat] || t("Player {number}", { number: seat + 1 })} `, h("b", total)),
  );
  return h(
    "div.row.evening",
    { key: evening },
    h("div", h("h3", say(title)), scoring && h("p.totals", points), h("small", details.join(" · "))),
    button(at === 0 ? ".big" : ".plain", { onClick: () => tell("resume", { evening }) }, t("Carry on")),
    dismissButton(evening),
  );
}

/**
 * The latest unfinished evening. Earlier ones are a tap away, so that they do not push the games off the screen.
 * @param {{offers: Offers}} props
 */
export function EveningsCard({ offers: { evenings } }) {
  const [showsAll, showAll] = useState(false);
  if (evenings.length === 0) return null;
  const toggle = () => showAll(!showsAll);
  const [latest, ...earlier] = evenings.map(row);
  const label = t("Earlier evenings: {count}", { count: earlier.length });
  return h(
    "section.card",
    { key: "evenings" },
    h("h2", t("Not finished yet")),
    latest,
    earlier.length > 0 && button(".link", { "aria-expanded": showsAll, onClick: toggle }, label),
    showsAll && earlier,
  );
}

/**
 * Why each damaged evening cannot be opened, with a button that takes it off the list.
 * @param {Offers} offers
 */
export function damagedEvenings({ damaged, damaged_evenings }) {
  return damaged.map((why, at) => {
    // There is no handle if the whole folder cannot be read.
    const evening = damaged_evenings[at];
    return h("div.damaged", { key: `damaged-${evening}` }, notice(why), evening && dismissButton(evening));
  });
}
