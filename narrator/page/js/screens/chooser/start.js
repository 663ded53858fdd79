// @ts-check
// The bar that is always in view: how many play, which house rules are on, how long it takes, and Start.

import { tell } from "../../transport/commands.js";
import { device } from "../../transport/transport.js";
import { h } from "../../widgets/dom.js";
import { button, icon } from "../../widgets/parts.js";
import { duration, listed, say, t } from "../../words.js";
import { form, hasWrongCount, isOn, isPlayable, lostRules, settledChoice } from "./choice.js";
import { playersStepper } from "./players.js";
import { roster } from "./roster.js";
import { shortTitle, showRules } from "./rules.js";

const MOST_RULES_NAMED = 3;

/** Starts the table once its plan has settled, unless it cannot be played. */
export async function startGame() {
  if ((await device().whenReady?.()) === false) return;
  const choice = await settledChoice();
  if (choice) device().beforeStart(() => tell("start", choice));
}

/**
 * How long the night and a round will take.
 * @param {Plan} plan
 */
function lengths({ night, length }) {
  if (night === undefined) return null;
  const minutes = Math.max(1, Math.round((length ?? 0) / 60));
  return [
    night > 0 && h("span", icon("moon"), t("Night "), h("b", duration(night))),
    length !== null && h("span", t("a round, about {minutes} min", { minutes })),
  ];
}

/** Why the table cannot be played, or else any cautions and its length. */
function status() {
  const { plan, fault } = form;
  const warning = (/** @type {Message} */ message) => h("p.fault", say(message));
  if (lostRules().length > 0)
    return warning(t("A house rule that is on cannot be used. Mend it, or switch it off."));
  if (plan && hasWrongCount()) {
    const span = [...new Set([plan.counts[0], plan.counts.at(-1)])].join("–");
    const count = roster.seated.length;
    return warning(t("This is for {span} players. Seated now: {count}.", { span, count }));
  }
  if (fault) return warning(fault);
  const cautions = plan ? [...plan.changes.players, ...(plan.cautions ?? []), ...plan.changes.language] : [];
  return [cautions.map(warning), h("p.lengths", plan && lengths(plan))];
}

/** The game and its house rules that are on. A tap goes to the rules. */
function tableLine() {
  const { game, plan, wish } = form;
  const names = game.rules.filter(({ name }) => isOn(name)).map(shortTitle);
  if (wish.teach && plan?.can_teach) names.push(t("Explain the game first"));
  const named = names.slice(0, names.length > MOST_RULES_NAMED ? MOST_RULES_NAMED - 1 : undefined);
  if (named.length < names.length) named.push(t("{count} more", { count: names.length - named.length }));
  const title = h("b", say(game.title));
  if (names.length === 0) return h("p.chosen", title);
  return button(".chosen", { onClick: showRules }, title, " · ", h("u", listed(named)));
}

export function StartBar() {
  const { plan } = form;
  const players = plan && t("{span} players", { span: roster.seated.length || plan.choice.players });
  return h(
    "footer.bar",
    h("div", tableLine(), h("div", { role: "status" }, status())),
    h(
      "div.go",
      plan && playersStepper(plan),
      button(
        ".big",
        { key: "start", off: !isPlayable(), onClick: startGame, "aria-describedby": "start-players" },
        t("Start"),
        h("small", { id: "start-players", "aria-hidden": true }, players),
      ),
    ),
  );
}
