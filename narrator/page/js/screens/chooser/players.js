// @ts-check
// The chooser's fields for how many play, who they are, and whether the score is kept.

import { useRef, useState } from "../../../vendor/preact.js";
import { h } from "../../widgets/dom.js";
import { stepper, toggle } from "../../widgets/fields.js";
import { button, icon, iconButton } from "../../widgets/parts.js";
import { t } from "../../words.js";
import { change, changeFromPlan, form, replan } from "./choice.js";
import { showName } from "./name-readings.js";
import { People } from "./people.js";
import { roster, seat } from "./roster.js";

/**
 * The next number of players that the game allows, up or down. At the end of the range it is the present one.
 * @param {Plan} plan
 * @param {1 | -1} step
 */
function nextCount({ counts, choice }, step) {
  return counts[counts.indexOf(choice.players) + step] ?? choice.players;
}

function showPeople() {
  const card = /** @type {HTMLDetailsElement | null} */ (document.querySelector("[data-key=people]"));
  if (card) card.open = true;
  card?.scrollIntoView();
  card?.querySelector("summary")?.focus();
}

/**
 * The number of players. Once any are seated by name, it follows from them, and leads to their card.
 * @param {Plan} plan
 */
export function playersStepper(plan) {
  const players = roster.seated.length || plan.choice.players;
  const count = h("span", h("output", players), h("small", t("players")));
  if (roster.seated.length > 0)
    return button(
      ".plain.players",
      { "aria-label": t("Change players"), onClick: showPeople },
      count,
      icon("people"),
    );
  const by = (/** @type {1 | -1} */ step) => {
    if (nextCount(plan, step) === players) return undefined;
    return () => changeFromPlan((latest) => ({ players: nextCount(latest, step) }));
  };
  return h("div.players", stepper(t("Players"), count, by(-1), by(1)));
}

/** @param {string[]} names */
function reseat(names) {
  seat(names);
  if (form.offers) replan();
}

/** @param {string} name */
function hearButton(name) {
  const choice = form.plan?.choice;
  return iconButton("speaker", t("Hear {name}", { name }), choice && (() => showName(name, choice, replan)));
}

/** It stands above the cards that change with the number of players, so that its names stay under the finger. */
export function PeopleCard() {
  const { seated, names, warning } = roster;
  /** Those who were seated before "Play without names". */
  const [cleared, setCleared] = useState(/** @type {string[]} */ ([]));
  // Once the card has opened by itself, it is the user's to fold.
  const hasOpened = useRef(false);
  if (seated.length + names.length > 0 || warning) hasOpened.current = true;

  const clear = () => {
    setCleared(seated);
    seat([]);
    change({ players: form.plan?.choice.players ?? null });
  };
  const title = h("h2", t("Who is here"), h("span.count", seated.length || t("optional")));
  const people = {
    seated: () => roster.seated,
    onChange: reseat,
    mayForget: form.offers?.owner,
    extra: hearButton,
  };
  return h(
    "details.card",
    { key: "people", open: hasOpened.current },
    h("summary", title, icon("down")),
    h("p.hint", t("Add everyone's name in seat order, or play with none.")),
    h(People, people),
    seated.length > 0
      ? button(".link", { onClick: clear }, t("Play without names"))
      : cleared.length > 0 && button(".link", { onClick: () => reseat(cleared) }, t("Put the names back")),
  );
}

/** @param {{plan: Plan}} props */
export function PointsCard({ plan }) {
  if (!plan.can_score) return null;
  return h(
    "section.card",
    h("h2", t("Points")),
    toggle(t("The narrator keeps the score"), form.wish.score, (score) => change({ score })),
  );
}
