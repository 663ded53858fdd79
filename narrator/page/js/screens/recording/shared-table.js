// @ts-check
// The table that came in a `.narrator` file: showing it, and setting the chooser to it.

import { h } from "../../widgets/dom.js";
import { closePanel } from "../../widgets/panels.js";
import { button, icon, portrait } from "../../widgets/parts.js";
import { languageName, listed, say, t } from "../../words.js";
import {
  boardOn,
  change,
  chooseNarration,
  form,
  pickGame,
  rulesOn,
  settledChoice,
  switchRules,
} from "../chooser/choice.js";
import { deckAt, withDeck } from "../chooser/own-decks.js";
import { startGame } from "../chooser/start.js";
import { askWhoseVoice } from "./voices.js";

/**
 * Sets the chooser to the sender's table. The chooser can put back the settings that this replaces.
 * @param {SharedTable} table
 * @param {Game} game
 */
function setUp({ players, language, rules, roles, settings, teach, score }, game) {
  pickGame(game);
  const own = form.wish.settings;
  switchRules(Object.fromEntries([...rulesOn(), ...rules].map((rule) => [rule, rules.includes(rule)])));
  change({ settings, teach });
  if (Object.keys(own).length > 0 && Object.keys(settings).length === 0) form.clearedSettings = own;
  if (language) chooseNarration(language);
  if (!players) return;
  const [board, { decks }] = [boardOn(), form.wish];
  const replaced = deckAt(decks, board, players);
  const deck = { board, players, roles, before: replaced?.roles ?? replaced?.before };
  const hasOwnDeck = decks.some((each) => each.board === board);
  change({ players, score, decks: roles || hasOwnDeck ? withDeck(decks, deck) : decks });
}

/**
 * @param {SharedTable} table
 * @param {Game} game
 */
async function playNow(table, game) {
  setUp(table, game);
  const choice = await settledChoice();
  // The chooser says why a table cannot be played.
  closePanel();
  if (choice && form.plan?.voice?.required) askWhoseVoice();
  else startGame();
}

/**
 * @param {SharedTable} table
 * @param {Game} game
 */
function summary({ players, language, rules, voice }, game) {
  const titles = rules.map((rule) => say(game.rules.find(({ name }) => name === rule)?.title) || rule);
  const facts = [players && t("{span} players", { span: players }), language && languageName(language)];
  return h(
    "div.shared-table",
    portrait({ art: game.art, name: game.title }),
    h(
      "div",
      h("b", say(game.title)),
      h("p", facts.filter(Boolean).join(" · ")),
      titles.length > 0 && h("p", t("House rules: {names}", { names: listed(titles) })),
      voice && h("p", t("Voice: {voice}", { voice })),
    ),
  );
}

/**
 * The sender's table and the ways to play it, or null if its game is not on offer here.
 * @param {SharedTable} table
 */
export function offerToPlay(table) {
  const game = form.offers?.games.find(({ name }) => name === table.game);
  if (!game) return null;
  const look = () => {
    setUp(table, game);
    closePanel();
    scrollTo(0, 0);
  };
  // Without the sender's number of players, the deck that is called might not be the one on the table.
  if (!table.players)
    return [summary(table, game), button(".big", { onClick: look }, t("Set this table up"))];
  return [
    summary(table, game),
    button(".big", { onClick: () => playNow(table, game) }, icon("play"), t("Play it now")),
    button(".plain", { onClick: look }, t("Change the table first")),
  ];
}
