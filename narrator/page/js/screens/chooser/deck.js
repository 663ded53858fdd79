// @ts-check
// The chooser's card for the roles in the deck.

import { announce, complain } from "../../state.js";
import { ask } from "../../transport/transport.js";
import { h } from "../../widgets/dom.js";
import { chipGroup } from "../../widgets/fields.js";
import { closePanel, showPanel } from "../../widgets/panels.js";
import { button, chip, portrait, remark } from "../../widgets/parts.js";
import { roleList } from "../../widgets/roles.js";
import { say, t } from "../../words.js";
import { boardOn, changeFromPlan, form } from "./choice.js";
import { deckAt, withDeck, withoutDeck } from "./own-decks.js";

/**
 * @param {RoleField} role
 * @param {Plan} plan
 */
function copiesIn(role, plan) {
  return plan.choice.roles.filter((id) => id === role.id).length;
}

/**
 * The change that gives a role this many cards. Python makes room for them, and the page says what else that moved.
 * @param {RoleField} role
 * @param {number} copies
 * @param {Plan} plan
 */
async function swap(role, copies, { choice }) {
  const board = boardOn();
  const { roles, notice, fault } = await ask("swap", { choice, role: role.id, copies });
  if (fault) {
    complain(fault);
    return {};
  }
  announce(notice);
  return { decks: withDeck(form.wish.decks, { board, players: choice.players, roles }) };
}

/**
 * The change that goes to the usual deck for this number of players, or from there back to one's own.
 * @param {Plan} plan
 */
function toggleUsualDeck({ choice: { players } }) {
  const { decks } = form.wish;
  const board = boardOn();
  const deck = deckAt(decks, board, players);
  if (deck?.roles !== null)
    return { decks: withDeck(decks, { board, players, roles: null, before: deck?.roles }) };
  if (deck.before) return { decks: withDeck(decks, { board, players, roles: deck.before }) };
  return { decks: withoutDeck(decks, board, players) };
}

/**
 * Whether the deck to be played differs from the board's.
 * @param {Plan} plan
 */
export function isOwnDeck({ choice, usual }) {
  return String([...usual].sort()) !== String([...choice.roles].sort());
}

/** @param {Plan} plan */
function usualDeckButton(plan) {
  const { choice, changes } = plan;
  const isOwn = changes.roles.length > 0 || isOwnDeck(plan);
  const wasCleared = deckAt(form.wish.decks, boardOn(), choice.players)?.roles === null;
  return button(
    ".link",
    { off: !isOwn && !wasCleared, onClick: () => changeFromPlan(toggleUsualDeck) },
    wasCleared ? t("Put mine back") : t("Usual deck"),
  );
}

/**
 * Why a role's copies cannot be chosen, or "" if they can.
 * @param {RoleField} role
 * @param {number} count
 */
function restriction(role, count) {
  if (role.only_at) return t("{counts} players only", { counts: role.only_at });
  if (role.fills) return t("the rest");
  return role.required && count > 0 && role.copies[0] === role.copies[1] ? t("always in") : "";
}

/**
 * Asks how many cards of a role to play with.
 * @param {RoleField} role
 * @param {Plan} plan
 */
function askHowMany(role, plan) {
  const [fewest, most] = [role.copies[0], Math.min(role.copies[1], plan.cards || plan.choice.players)];
  const counts = Array.from({ length: most - fewest + 1 }, (_, more) => fewest + more);
  const chips = [...(role.required ? [] : [0]), ...counts].map((copies) =>
    chip(copies || t("None"), copies === copiesIn(role, plan), () => {
      closePanel();
      changeFromPlan((latest) => swap(role, copies, latest));
    }),
  );
  const title = () => t("{role}: how many cards?", { role: say(role.name) });
  showPanel({ look: "asks", title, content: () => h("div.how-many", chipGroup(title(), chips)) });
}

/**
 * @param {RoleField} role
 * @param {Plan} plan
 */
function tile(role, plan) {
  const count = copiesIn(role, plan);
  const note = restriction(role, count);
  // A role that is for other numbers of players can still be taken out.
  const off = role.only_at ? count === 0 : note !== "";
  const asks = !off && !role.only_at && role.copies[0] < role.copies[1];
  const inOrOut = (/** @type {Plan} */ latest) =>
    swap(role, copiesIn(role, latest) ? 0 : role.copies[0], latest);
  const onClick = () => (asks ? askHowMany(role, plan) : changeFromPlan(inOrOut));
  return button(
    ".tile",
    { key: role.id, "aria-pressed": count > 0, "aria-haspopup": asks ? "dialog" : null, off, onClick },
    portrait(role),
    count > 1 && h("b.copies", `×${count}`),
    h("span", say(role.name)),
    note && h("small", note),
  );
}

/**
 * The roles of each side, and then those that have none.
 * @param {Plan} plan
 */
function bySide({ roles, sides }) {
  return [...sides, { id: "", colour: "", name: sides.length > 0 ? t("Others") : "" }]
    .map((side) => ({ ...side, roles: roles.filter((role) => role.side === side.id) }))
    .filter((side) => side.roles.length > 0);
}

/**
 * @param {{colour: string, name: Message, roles: RoleField[]}} side
 * @param {Plan} plan
 */
function sideGroup({ colour, name, roles }, plan) {
  const count = roles.reduce((sum, role) => sum + copiesIn(role, plan), 0);
  const tiles = roles.map((role) => tile(role, plan));
  return h(
    "div.side",
    { "data-side": colour, role: "group", "aria-label": say(name) || t("Roles") },
    name && h("h3", say(name), h("span", `×${count}`)),
    h("div.tiles", tiles),
  );
}

/** @param {{plan: Plan}} props */
export function DeckCard({ plan }) {
  const { roles, cards } = plan;
  if (roles.length === 0) return null;
  const count = plan.choice.roles.length;
  const tally = h(
    "span.count",
    { class: count !== cards && "wrong" },
    t("{count} of {cards} cards", { count, cards }),
  );
  const sides = bySide(plan);
  const guide = {
    title: () => t("What they do"),
    content: () => roleList(sides.flatMap((side) => side.roles)),
  };
  const explain = button(".link", { onClick: () => showPanel(guide) }, t("What they do"));
  return h(
    "section.card",
    { key: "deck" },
    h("h2", t("Roles"), cards > 0 && tally),
    sides.map((side) => sideGroup(side, plan)),
    plan.changes.roles.map((message) => remark(message)),
    h("div.links", explain, usualDeckButton(plan)),
  );
}
