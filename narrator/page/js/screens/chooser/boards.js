// @ts-check
// The chooser's card for the board, and the list of boards that it opens. Each row shows its cards.

import { useLayoutEffect } from "../../../vendor/preact.js";
import { h } from "../../widgets/dom.js";
import { closePanel, showPanel } from "../../widgets/panels.js";
import { button, icon, portrait } from "../../widgets/parts.js";
import { say, t } from "../../words.js";
import { deckRulesOn, form, switchRules } from "./choice.js";
import { isOwnDeck } from "./deck.js";
import { shortTitle } from "./rules.js";

/**
 * @typedef {object} Row
 * @property {string} name The house rule's, or "" for the usual deck.
 * @property {string} title
 * @property {number} players Of the numbers that it is for, the nearest to the chosen one.
 * @property {Record<string, number>} cards
 */

function boards() {
  return form.game.rules.filter(({ board }) => board);
}

/** The board that is played. One that is on, but has no deck for this many players, is not. */
function chosenBoard() {
  const players = form.plan?.choice.players ?? 0;
  return deckRulesOn()
    .filter(({ board, decks }) => board && players in decks)
    .at(-1);
}

/**
 * @param {string} name
 * @param {string} title
 * @param {Decks} decks
 * @param {number} wanted The chosen number of players.
 * @returns {Row}
 */
function rowOf(name, title, decks, wanted) {
  const counts = Object.keys(decks).map(Number);
  const [players] = counts.sort((one, other) => Math.abs(one - wanted) - Math.abs(other - wanted));
  return { name, title, players, cards: decks[players] };
}

/**
 * The usual deck, which another house rule may have changed, and then each board.
 * @param {number} players
 */
function rows(players) {
  const changed = deckRulesOn().flatMap(({ board, decks }) => (board ? [] : [decks]));
  const usual = rowOf("", t("Standard"), Object.assign({}, form.game.decks, ...changed), players);
  return [usual, ...boards().map((board) => rowOf(board.name, shortTitle(board), board.decks, players))];
}

/** @param {Row} row */
function cardList({ cards }) {
  const { roles, rules } = form.game;
  const known = [...roles, ...rules.flatMap((rule) => rule.roles)];
  const items = Object.entries(cards).map(([id, count]) => {
    const role = known.find((each) => each.id === id) ?? { name: id };
    return h("span", portrait(role), say(role.name), count > 1 && h("b", `×${count}`));
  });
  return h("span.board-cards", items);
}

/** @param {Row} row */
function choose({ name, players }) {
  switchRules(Object.fromEntries(boards().map((each) => [each.name, each.name === name])), { players });
  closePanel();
}

/** @param {Row} row */
function rowButton(row) {
  const isChosen = row.name === (chosenBoard()?.name ?? "");
  return button(
    ".board",
    { role: "radio", "aria-checked": isChosen, onClick: () => choose(row) },
    h("span.board-title", h("b", row.title), isChosen && icon("tick")),
    cardList(row),
  );
}

/** The rows under a heading for each number of players, starting with the chosen number. */
function BoardList() {
  useLayoutEffect(() => {
    // The panel opens only after this has been drawn.
    const showChosen = () =>
      document.querySelector(".board[aria-checked=true]")?.scrollIntoView({ block: "center" });
    queueMicrotask(showChosen);
  }, []);
  const [usual, ...others] = rows(form.plan?.choice.players ?? 0);
  const counts = new Set([usual.players, ...others.map(({ players }) => players).sort((a, b) => a - b)]);
  const groups = [...counts].map((count) => [
    h("h3", t("{span} players", { span: count })),
    [usual, ...others].filter(({ players }) => players === count).map(rowButton),
  ]);
  return h("div.board-list", { role: "radiogroup", "aria-label": t("Board") }, groups);
}

/** @param {{plan: Plan}} props */
export function BoardsCard({ plan }) {
  if (boards().length === 0) return null;
  const { players } = plan.choice;
  const [usual, ...others] = rows(players);
  const chosen = chosenBoard();
  const row = others.find((each) => each.name === chosen?.name) ?? usual;
  const note = isOwnDeck(plan)
    ? t("You have changed its roles")
    : t("{count} to choose from", { count: others.length + 1 });
  const open = () => showPanel({ title: () => t("Board"), content: BoardList });
  return h(
    "section.card.boards",
    h("h2", t("Board"), h("span.count", note)),
    button(
      ".board",
      { "aria-haspopup": "dialog", onClick: open },
      h("span.board-title", h("b", row.title), h("small", t("Change")), icon("down")),
      cardList(row),
    ),
    row !== usual && chosen?.about && h("p.hint", say(chosen.about)),
  );
}
