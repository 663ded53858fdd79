// @ts-check
// The result of a vote. It stays until the next question, or until night falls.

import { page } from "../../state.js";
import { h } from "../../widgets/dom.js";
import { showPanel } from "../../widgets/panels.js";
import { button, icon } from "../../widgets/parts.js";
import { t } from "../../words.js";

/** A vote that is more scattered than this shows only its first rows on the stage. */
const ROWS_ON_THE_STAGE = 4;

/**
 * @param {number[]} seats
 * @param {number} casting
 */
function voters(seats, casting) {
  return h(
    "span.voters",
    seats.map((seat) => h("i", { class: seat === casting && "casting" }, seat)),
  );
}

/**
 * @param {Vote} vote
 * @param {View} [view] For the latest vote, which also shows who is out by it.
 */
export function voteTotals({ rows, abstained, casting, verdict }, view) {
  const row = (/** @type {VoteRow} */ { id, label, total, halves, leads, voters: seats }) =>
    h(
      "li",
      { class: leads && "leads", style: { "--share": halves / rows[0].halves } },
      h("span.for", label, view?.display.seats[Number(id) - 1]?.out && h("em", t("out"))),
      voters(seats, casting),
      h("b", total),
    );
  return h(
    "div.vote",
    h(
      "ol",
      rows.map(row),
      abstained.length > 0 && h("li.abstained", h("span.for", t("Abstained")), voters(abstained, 0)),
    ),
    verdict && verdict !== view?.line && h("p.verdict", verdict),
    casting > 0 && h("p.hint", t("The vote of seat {seat} counts one and a half.", { seat: casting })),
  );
}

function showVote() {
  showPanel({
    appliesWhile: () => page.room?.view?.vote,
    title: () => page.room?.view?.vote?.title ?? "",
    content() {
      const view = page.room?.view;
      return view?.vote && voteTotals(view.vote, view);
    },
  });
}

/**
 * The result as a card or, while someone has the floor, as a button that opens it.
 * @param {View} view
 */
export function voteCard(view) {
  const { vote } = view;
  if (!vote) return null;
  if (view.display.speaker || view.clock !== null || view.count !== null) {
    const score = vote.rows.map(({ total }) => total).join(" : ");
    return button(".chip.vote-chip", { onClick: showVote }, vote.title, h("b", score), icon("down"));
  }
  const isCut = vote.rows.length > ROWS_ON_THE_STAGE;
  const shown = isCut
    ? { ...vote, rows: vote.rows.slice(0, ROWS_ON_THE_STAGE - 2), abstained: [], casting: 0 }
    : vote;
  return h(
    "section.card.vote-card",
    h("h2", vote.title),
    voteTotals(shown, view),
    isCut && button(".link", { onClick: showVote }, t("See all the votes"), icon("down")),
  );
}
