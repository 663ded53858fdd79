// @ts-check
// The end of a game: who has won and, where there were secrets, every card and what happened unseen.

import { classNames, h } from "../../widgets/dom.js";
import { clauses, icon, portrait } from "../../widgets/parts.js";
import { portraitOf, roleOf } from "../../widgets/question.js";
import { listed, say, t } from "../../words.js";
import { recapButton } from "../history/recap.js";
import { board, seatName } from "./board.js";
import { facts } from "./facts.js";
import { ownSeat } from "./own.js";
import { podium, standingsCard } from "./standings.js";

const CONFETTI = 14;
const MOST_PORTRAITS = 5;
// More than this is an explanation, which reads better as a paragraph.
const HEADLINE_CHARACTERS = 60;

/**
 * @param {string} colour
 * @param {boolean} isCheerful
 * @param {Content[]} children
 */
function banner(colour, isCheerful, ...children) {
  const confetti = Array.from({ length: CONFETTI }, (_, at) => h("i", { style: { "--at": at } }));
  return h(
    "section.win",
    { "data-colour": colour || "gold", role: "status" },
    isCheerful && h("div.confetti", { "aria-hidden": true }, confetti),
    children,
  );
}

/**
 * Tells the owner of a phone how the game went for them.
 * @param {Ending} ending
 */
function ownResult({ seats: winners }) {
  const seat = ownSeat();
  if (!seat || winners.length === 0) return null;
  const hasWon = winners.includes(seat);
  return h("p.own-result", { class: hasWon && "won" }, hasWon ? t("You won!") : t("You lost this time."));
}

/** @param {View} view */
function whatWasSaid(view) {
  return view.outcome.join(view.language === "en" ? " " : "") || view.line;
}

/**
 * @param {View} view
 * @param {Ending} ending
 */
function win(view, ending) {
  const { title, colour, roles, seats } = ending;
  const nameOf = (/** @type {number} */ seat) => say(view.standings[seat - 1]?.who) || seatName(view, seat);
  const isStory = view.seats.length > 0;
  return banner(
    colour,
    roles.length + seats.length > 0,
    roles.length > 0 && h("div.winners", roles.slice(0, MOST_PORTRAITS).map(portraitOf)),
    h("h2.line", clauses(title || t("The end"))),
    ownResult(ending),
    !isStory && h("p", seats.length > 0 ? listed(seats.map(nameOf)) : whatWasSaid(view)),
  );
}

/** @param {View} view */
function headline(view) {
  const champions = view.standings.filter(({ winner }) => winner).map(({ who }) => say(who));
  if (champions.length > 0) {
    const title = t("Won by {names}!", { names: listed(champions) });
    return banner("gold", true, h("h2.line", clauses(title)), podium(view));
  }
  if (view.display.ending) return win(view, view.display.ending);
  const said = whatWasSaid(view);
  if (said.length <= HEADLINE_CHARACTERS)
    return banner("grey", false, h("p.ending", t("The end")), h("h2.line", clauses(said)));
  const paragraphs = view.outcome.length > 0 ? view.outcome : [said];
  return h(
    "section.card.story",
    h("h2", t("The end")),
    paragraphs.map((text) => h("p.item", text)),
  );
}

/** @param {View} view */
function cards({ seats, display, went_home }) {
  const tiles = seats.flatMap(({ number, label, card }) => {
    const role = roleOf(card);
    if (!role) return [];
    const hasWon = display.ending?.seats.includes(number);
    const isOut = display.seats[number - 1]?.out;
    return h(
      "li.tile",
      { class: classNames(hasWon && "won", isOut && "out") },
      hasWon && h("span.crown", { role: "img", "aria-label": t("wins") }, icon("crown")),
      portrait(role),
      h("b", say(role.name)),
      h("small", label),
      isOut && h("em", went_home.includes(number) ? t("went home") : t("out")),
    );
  });
  return tiles.length > 0 && h("section.card.story", h("h2", t("Who was who")), h("ol.tiles", tiles));
}

/** @param {View} view */
function story(view) {
  const events = view.story.map((text) => {
    const [first, ...details] = text.split("\n");
    return h(
      "li",
      first,
      details.map((detail) => h("small", detail)),
    );
  });
  return events.length > 0 && h("section.card.story", h("h2", t("What happened")), h("ol.timeline", events));
}

/** @param {View} view */
export function ending(view) {
  const hasSeats = view.seats.length > 0;
  const hasStandings = view.standings.length > 0;
  return h(
    "div.leaves.the-end",
    { key: "ending", tabindex: 0 },
    h("div.stack", headline(view), !hasStandings && recapButton()),
    !hasSeats && [board(view), facts(view)],
    hasStandings && h("div.stack", standingsCard(view), recapButton()),
    cards(view),
    story(view),
  );
}
