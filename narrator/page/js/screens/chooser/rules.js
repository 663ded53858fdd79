// @ts-check
// The chooser's card for house rules, each with whatever keeps it from being played as it is written.

import { h } from "../../widgets/dom.js";
import { toggle } from "../../widgets/fields.js";
import { button, remark } from "../../widgets/parts.js";
import { say, t } from "../../words.js";
import { change, fetchOffers, form, isOn, lostRules, switchRules } from "./choice.js";
import { withSetting } from "./settings.js";

/**
 * A house rule's title, less the game's name and the colon that it may start with.
 * @param {{title: Message}} rule
 */
export function shortTitle({ title }) {
  const [text, game] = [say(title), say(form.game.title)];
  return (text.startsWith(game) && text.slice(game.length).match(/^[:：]\s*(.+)/)?.[1]) || text;
}

/** Scrolls to the first house rule that is on, and gives it the focus. */
export function showRules() {
  /** @type {HTMLElement | null} */
  const first =
    document.querySelector("[data-key=rules] :checked") ?? document.querySelector(".boards .board");
  first?.scrollIntoView({ block: "center" });
  first?.focus({ preventScroll: true });
}

/**
 * A remark for each of the rule's settings that something else overrules.
 * @param {string} rule
 */
function overruled(rule) {
  return form.plan?.changes.rules[rule]?.map(({ setting, meant, words }) =>
    remark(
      words,
      button(".link", { onClick: () => change(withSetting(setting, meant)) }, t("Follow this rule")),
    ),
  );
}

/** @param {HouseRule} rule */
function ruleRow({ name, title, about }) {
  return h(
    "div.item",
    { key: `rule-${name}` },
    toggle(say(title), isOn(name), (on) => switchRules({ [name]: on }), say(about)),
    isOn(name) && overruled(name),
  );
}

/**
 * A row for each file that is not on offer. One that is switched on keeps its switch, to be switched off.
 * @param {Offers} offers
 */
function unusableRows(offers) {
  const { game } = form;
  const files = offers.unusable.filter((file) => file.game === null || file.game === game.name);
  const reasons = new Map([...game.unusable, ...files].map(({ name, why }) => [name, why]));
  return [...new Set([...reasons.keys(), ...lostRules()])].map((name) =>
    h(
      "div.item",
      { key: `unusable-${name}` },
      lostRules().includes(name) && toggle(name, true, (on) => switchRules({ [name]: on })),
      remark(reasons.get(name) ?? t("Its file is no longer in the scripts folder.")),
    ),
  );
}

/** @param {{offers: Offers}} props */
export function RulesCard({ offers }) {
  const { game, plan, wish } = form;
  const unusable = unusableRows(offers);
  const rules = game.rules.filter(({ board }) => !board);
  if (rules.length === 0 && unusable.length === 0 && !plan?.can_teach) return null;
  const teaching = toggle(
    t("Explain the game first"),
    wish.teach,
    (teach) => change({ teach }),
    t("For newcomers: the narrator teaches the rules before the first round."),
  );
  return h(
    "section.card",
    { key: "rules" },
    h("h2", t("House rules")),
    plan?.can_teach && h("div.item", { key: "teach" }, teaching),
    rules.map(ruleRow),
    unusable,
    unusable.length > 0 &&
      h("div.links", button(".link", { onClick: fetchOffers }, t("Read the files again"))),
  );
}
