// @ts-check
// The totals: as a strip during a round, as a card between rounds, and as a podium at the end.

import { playing } from "../../state.js";
import { h } from "../../widgets/dom.js";
import { showPanel } from "../../widgets/panels.js";
import { clauses, icon, portrait } from "../../widgets/parts.js";
import { roleOf } from "../../widgets/question.js";
import { say, t } from "../../words.js";
import { correctButton } from "./corrections.js";

const PODIUM_STEPS = 3;

/** @param {View} view */
function ranked({ standings }) {
  return [...standings].sort((one, other) => other.total - one.total);
}

/** @param {Standing} standing */
function face({ card, who }) {
  return portrait(roleOf(card) ?? { name: who });
}

/**
 * One player's line in a list of points. A tap shows the reason, if there is one.
 * @param {Content} content
 * @param {Message | null} reason
 * @param {object} [props]
 */
export function scoreRow(content, reason, props = {}) {
  if (!reason) return h("li", props, h("div.score-row", content));
  const summary = h("summary.score-row", content, icon("down"));
  return h("li", props, h("details", summary, h("p", say(reason))));
}

/**
 * @param {Standing} standing
 * @param {number | null} target
 */
function row(standing, target) {
  const { who, total, winner, card, points, why, has_left } = standing;
  const role = roleOf(card);
  const name = h(
    "span.scorer",
    h("b", say(who)),
    winner && h("span.crown", { role: "img", "aria-label": t("wins") }, icon("crown")),
    has_left && h("small", t("has left")),
    (role || points > 0) && h("small", `${say(role?.name)} +${points}`),
  );
  const bar = target !== null && h("progress", { max: target, value: total, "aria-hidden": true });
  const content = [face(standing), h("span.middle", name, bar), h("b.points", total)];
  return scoreRow(content, why, { class: winner && "winner" });
}

/** @param {View} view */
export function standingsCard(view) {
  const { target } = view;
  const hint = target === null ? t("Wins so far") : t("Playing to {target} points", { target });
  const rows = ranked(view).map((each) => row(each, target));
  return h("section.card.standings", h("p.hint", hint), h("ol.scores", rows));
}

/**
 * The first three, on steps. Players with the same total stand equally high.
 * @param {View} view
 */
export function podium(view) {
  const steps = ranked(view)
    .slice(0, PODIUM_STEPS)
    .map((each, _, all) => {
      const place = 1 + all.filter(({ total }) => total > each.total).length;
      return h(
        "li",
        { "data-rank": place },
        each.winner && icon("crown"),
        face(each),
        h("span", say(each.who)),
        h("b", each.total),
      );
    });
  return h("ol.podium", steps);
}

/**
 * Everyone's total in a line or two, once anyone has points.
 * @param {View} view
 */
export function standingsStrip(view) {
  const rows = ranked(view).filter(({ has_left }) => !has_left);
  if (!rows[0]?.total) return null;
  const chips = rows.map(({ who, total }) =>
    h("li", { class: total === rows[0].total && "ahead" }, h("span", say(who)), h("b", total)),
  );
  return h("ol.strip", { key: "strip", "aria-label": t("Standings") }, chips);
}

/**
 * The middle of the screen between scored rounds.
 * @param {View} view
 */
export function results(view) {
  const line = h("p.line.long", clauses(view.line));
  return h("div.leaves", { key: "results", tabindex: 0 }, line, standingsCard(view));
}

export function showStandings() {
  showPanel({
    title: () => t("Standings"),
    content: () => h("div.stack", standingsCard(playing().view), correctButton()),
  });
}
