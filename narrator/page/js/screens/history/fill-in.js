// @ts-check
// The owner says who held which real card: one tap for each player, and then a look at who has won.

import { useState } from "../../../vendor/preact.js";
import { ask } from "../../transport/transport.js";
import { elementById, h } from "../../widgets/dom.js";
import { button, chip, notice, portrait } from "../../widgets/parts.js";
import { t } from "../../words.js";

/**
 * The roles of which a copy is still to be given out.
 * @param {RecapCard[]} deck
 * @param {string[]} cards
 */
function leftIn(deck, cards) {
  return deck.filter(({ id, copies }) => cards.filter((card) => card === id).length < copies);
}

/**
 * Gives a seat a card. If no copy is free, another seat gives its own up. The last role left goes to the rest.
 * @param {RecapCard[]} deck
 * @param {string[]} before
 * @param {number} at
 * @param {string} id
 */
function given(deck, before, at, id) {
  const cards = before.map((card, seat) => (seat === at ? "" : card));
  if (!leftIn(deck, cards).some((card) => card.id === id)) cards[cards.lastIndexOf(id)] = "";
  cards[at] = id;
  const [last, ...others] = leftIn(deck, cards);
  return last && others.length === 0 ? cards.map((card) => card || last.id) : cards;
}

/** @param {{recap: Recap, onDone: (hasChanged: boolean) => unknown}} props */
export function FillIn({ recap: { id, players, deck }, onDone }) {
  const [cards, setCards] = useState(players.map(({ card }) => card));
  const hasWinners = players.some(({ won }) => won);
  /** By seat. Where it is null, the card decides. */
  const [verdicts, setVerdicts] = useState(players.map(({ won }) => (hasWinners ? won : null)));
  const [changing, setChanging] = useState(-1);
  const [fault, setFault] = useState(/** @type {Message | undefined} */ (undefined));
  const roleAt = (/** @type {number} */ at) => deck.find((role) => role.id === cards[at]);
  const hasWon = (/** @type {number} */ at) => verdicts[at] ?? roleAt(at)?.wins ?? false;
  const asked = changing >= 0 ? changing : cards.indexOf("");

  const choose = (/** @type {string} */ role) => {
    const changed = given(deck, cards, asked, role);
    setCards(changed);
    setVerdicts(verdicts.map((won, at) => (cards[at] && cards[at] !== changed[at] ? null : won)));
    setChanging(-1);
  };
  const save = async () => {
    const winners = players.flatMap((_, at) => (hasWon(at) ? at + 1 : []));
    const reply = await ask("history-cards", { game: id, cards, winners });
    setFault(reply.fault);
    if (!reply.fault) onDone(true);
  };

  const left = leftIn(
    deck,
    cards.map((card, at) => (at === asked ? "" : card)),
  );
  const tile = (/** @type {RecapCard} */ role) =>
    button(
      ".tile",
      { class: !left.includes(role) && "taken", onClick: () => choose(role.id) },
      portrait(role),
      role.name,
    );
  const row = (/** @type {RecapPlayer} */ { label }, /** @type {number} */ at) => {
    const role = roleAt(at);
    const change = () => {
      setChanging(at);
      elementById("panel").scrollTo(0, 0);
    };
    const toggle = () => setVerdicts(verdicts.map((won, seat) => (seat === at ? !hasWon(at) : won)));
    const name = h("span", h("b", label), h("small", role?.name ?? "?"));
    return h(
      "li.row",
      { key: at, "aria-current": at === asked || null },
      button(".holder", { onClick: change }, portrait(role ?? { name: "?" }), name),
      role && chip(hasWon(at) ? t("Won") : t("Lost"), hasWon(at), toggle),
    );
  };
  return h(
    "div.stack.fill-in",
    { key: "fill-in" },
    asked >= 0
      ? h(
          "section.stack",
          { key: "asking", "data-about": asked },
          h(
            "h3",
            { role: "status" },
            t("Which card did {name} have at the end?", { name: players[asked].label }),
          ),
          h("div.tiles", deck.map(tile)),
        )
      : h("p.hint", t("Tap a player to change their card, or Won or Lost to change that.")),
    h("ol", players.map(row)),
    fault && notice(fault),
    h(
      "div.pair",
      button(".plain", { onClick: () => onDone(false) }, t("Cancel")),
      button(".big", { off: cards.includes(""), onClick: save }, t("Save")),
    ),
  );
}
