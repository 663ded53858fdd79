// @ts-check
// The panel of finished games, with each player's games and wins.

import { useState } from "../../../vendor/preact.js";
import { useReply } from "../../transport/transport.js";
import { drawn, elementById, h } from "../../widgets/dom.js";
import { chipGroup } from "../../widgets/fields.js";
import { showPanel } from "../../widgets/panels.js";
import { button, chip, icon, notice, progress } from "../../widgets/parts.js";
import { listed, say, t } from "../../words.js";
import { DeleteGame, MoveRecord, RenamePlayer } from "./changes.js";
import { GameRecap } from "./recap.js";
import { dateOf } from "./recap-words.js";

// A club's sixty players would push its games out of reach.
const FIRST_PLAYERS = 12;

/** @typedef {{isOwner: boolean, onChange: () => unknown}} Rights */
/** @typedef {{id: string, fillsIn: boolean, scrolled: number}} Opened A recap, and how far the list was scrolled. */

/** @param {WinCounts} counts */
function winsOf({ wins, games, unknown }) {
  const won = t("won {wins} of {games}", { wins, games });
  return unknown ? `${won} · ${t("{count} not known", { count: unknown })}` : won;
}

/**
 * A row that opens.
 * @param {{name: Content, beside: Content, children?: Content}} props
 */
function Fold({ name, beside, children }) {
  const [isOpen, setOpen] = useState(false);
  const toggle = () => setOpen(!isOpen);
  return h(
    "div.past",
    button(".row", { "aria-expanded": isOpen, onClick: toggle }, name, beside, icon("down")),
    isOpen && h("div.stack", children),
  );
}

/**
 * @param {PlayerTotals} player
 * @param {PlayerTotals[]} everyone
 * @param {Rights} rights
 */
function playerRow(player, everyone, { isOwner, onChange }) {
  const { name, shares } = player;
  const rows = shares.map((share) => h("li", h("span", say(share.label)), winsOf(share)));
  return h(
    Fold,
    { key: name, name: h("b", name), beside: h("span", winsOf(player)) },
    h("ul", rows),
    isOwner && h(RenamePlayer, { name, names: everyone.map((each) => each.name), onChange }),
  );
}

/**
 * @param {PastGame} game
 * @param {Rights} rights
 * @param {(id: string, fillsIn: boolean) => unknown} open Shows a game's recap.
 */
function gameRow({ id, title, ended, outcome, seats, lacks_cards }, { isOwner, onChange }, open) {
  const rows = seats.map(({ name, roles, won, points }) =>
    h(
      "li",
      h("span", say(name), won && h("span.won", { role: "img", "aria-label": t("Winner") }, icon("star"))),
      [listed(roles.map(say)), points].filter((part) => part !== "" && part !== null).join(" · "),
    ),
  );
  const name = h("span", h("b", say(title)), h("small", dateOf(ended)));
  return h(
    Fold,
    { key: id, name, beside: h("span", say(outcome)) },
    h(
      "div.pair",
      button(".plain", { onClick: () => open(id, false) }, icon("book"), t("Recap")),
      isOwner && lacks_cards && button(".plain", { onClick: () => open(id, true) }, t("Fill in the cards")),
    ),
    h("ul", rows),
    isOwner && h(DeleteGame, { id, onChange }),
  );
}

/** @param {{isOwner: boolean}} props */
function History({ isOwner }) {
  const [asked, setAsked] = useState({ tonight: false, skip: 0 });
  const [opened, setOpened] = useState(/** @type {Opened | null} */ (null));
  const [showsEveryone, showEveryone] = useState(false);
  const found = useReply("history", asked, [asked], (reply, before) => {
    const earlier = asked.skip ? (before?.games ?? []) : [];
    return { ...reply, games: [...earlier, ...(reply.games ?? [])] };
  });
  if (!found) return progress();
  const { fault, warning, count, games, players } = found;
  if (fault) return notice(fault);
  const show = (/** @type {boolean} */ tonight, skip = 0) => setAsked({ tonight, skip });
  const rights = { isOwner, onChange: () => show(asked.tonight) };
  const open = (/** @type {string} */ id, /** @type {boolean} */ fillsIn) => {
    setOpened({ id, fillsIn, scrolled: elementById("panel").scrollTop });
    elementById("panel").scrollTo(0, 0);
  };
  const goBack = async () => {
    setOpened(null);
    await drawn();
    elementById("panel").scrollTo(0, opened?.scrolled ?? 0);
  };
  const shown = showsEveryone ? players : players.slice(0, FIRST_PLAYERS);
  // The list stays under a recap, so that it is as it was left.
  const list = h(
    "div.stack.history",
    { hidden: opened !== null },
    chipGroup(t("Past games"), [
      chip(t("Tonight"), asked.tonight, () => show(true)),
      chip(t("All time"), !asked.tonight, () => show(false)),
    ]),
    warning && notice(warning),
    count === 0 && h("p.hint", t("No game has been finished yet.")),
    players.length > 0 &&
      h(
        "section",
        { key: "players" },
        h("h3", t("Each player's wins")),
        shown.map((player) => playerRow(player, players, rights)),
        shown.length < players.length &&
          button(
            ".link",
            { onClick: () => showEveryone(true) },
            t("Show all {count} players", { count: players.length }),
          ),
      ),
    count > 0 &&
      h(
        "section",
        { key: "games" },
        h("h3", t("Games: {count}", { count })),
        games.map((game) => gameRow(game, rights, open)),
      ),
    games.length < count &&
      button(".plain", { onClick: () => show(asked.tonight, games.length) }, t("Show earlier games")),
    isOwner && h(MoveRecord, { key: "move", onChange: rights.onChange }),
  );
  const back = button(".link", { onClick: goBack }, icon("back"), t("Back to the list"));
  const { id, fillsIn } = opened ?? {};
  return [
    list,
    id && h("div.stack", { key: id }, back, h(GameRecap, { id, fillsIn, onChange: rights.onChange })),
  ];
}

/** @param {{isOwner: boolean}} props */
export function HistoryCard({ isOwner }) {
  const open = () => showPanel({ title: () => t("Past games"), content: () => h(History, { isOwner }) });
  return h(
    "section.card",
    { key: "history" },
    h("div.stack", button(".plain", { onClick: open }, icon("book"), t("Past games"))),
  );
}
