// @ts-check
// By day, every screen has the same cover. Holding it shows the card, and a tap opens whatever power there is.

import { effect } from "../../../vendor/preact.js";
import { signals } from "../../signals.js";
import { isDark, page, playing } from "../../state.js";
import { asScreen, command, tell } from "../../transport/commands.js";
import { classNames, h } from "../../widgets/dom.js";
import { closePanel, showPanel } from "../../widgets/panels.js";
import { button, icon, portrait } from "../../widgets/parts.js";
import { roleOf, seatButtons } from "../../widgets/question.js";
import { say, t } from "../../words.js";
import { confirm } from "./confirming.js";
import { moveButton } from "./moving.js";
import { isInTouch, isOut, own, seatOption } from "./own.js";
import { mySeatButton } from "./seat-code.js";
import { isWatching } from "./watching.js";

// A tap, or a sleeve, must not flash the card.
const HOLD_MS = 300;

const state = signals({
  /** A finger has been on the cover for long enough, and still is. */
  isHeld: false,
  /** The seat whose powers are showing, and their private turn. */
  opened: /** @type {{seat: number | undefined, turn: number} | null} */ (null),
  /** The seat that has looked at its card in this deal. */
  seenBy: /** @type {number | null | undefined} */ (null),
  /** The turn in which a tap opened nothing. */
  tappedIn: /** @type {string | null} */ (null),
});
/** The latest press: its timer while the finger is down, and whether it lasted, and so is no tap. */
const press = { timer: 0, wasLong: false };
// Requests are sent one at a time, so that putting the screen down never overtakes picking it up.
let looking = Promise.resolve({});

function isShared() {
  return own().seats.length > 1;
}

/** @param {View} view */
function isDealing(view) {
  return view.seats.length > 0 && view.phase === 0 && view.state === "holding";
}

/** @param {View} view */
function hasPowers(view) {
  return view.private_turn > 0 && !isDealing(view);
}

/** @param {View} view */
function hasCover(view) {
  return (
    view.seats.length > 0 && !isDark() && ["playing", "holding", "discussing", "asking"].includes(view.state)
  );
}

/** The seat whose cover it is. A shared screen has one only for a seat that was called, or has picked it up. */
function owner() {
  const { seats, viewer, can_look } = own();
  return viewer ?? [seats, can_look].find((each) => each.length === 1)?.[0];
}

/**
 * Tells the host which seat has picked a shared screen up or, with null, that it was put down.
 * @param {number | null | undefined} seat
 */
function look(seat) {
  if (isShared()) looking = looking.then(() => tell("look", asScreen({ seat })));
}

export function putDown() {
  state.opened = null;
  look(null);
}

function onPress() {
  if (press.timer) return;
  const seat = owner();
  press.wasLong = false;
  press.timer = setTimeout(() => {
    press.wasLong = true;
    state.isHeld = true;
    state.tappedIn = null;
    if (!own().viewer) look(seat);
  }, HOLD_MS);
}

function onRelease() {
  clearTimeout(press.timer);
  press.timer = 0;
  if (!state.isHeld) return;
  state.isHeld = false;
  // A script may ask something as it deals, when a tap opens nothing.
  const view = page.room?.view;
  if (own().question && view?.private_turn && isDealing(view)) {
    state.opened = { seat: owner(), turn: view.private_turn };
  } else putDown();
}

function onTap() {
  if (press.wasLong) {
    press.wasLong = false;
    return;
  }
  const { view } = playing();
  const seat = owner();
  if (hasPowers(view) || (isShared() && own().viewer)) state.opened = { seat, turn: view.private_turn };
  else state.tappedIn = view.turn;
  if (state.opened && !own().viewer) look(seat);
}

for (const name of ["pointerup", "pointercancel", "keyup", "blur"]) addEventListener(name, onRelease);
document.addEventListener("visibilitychange", onRelease);

// The powers close when their turn ends or the page loses touch, and do not open again by themselves.
effect(() => {
  const view = page.room?.view;
  const { opened } = state;
  if (!opened) return;
  if (!view || !isInTouch() || !hasCover(view) || opened.seat !== owner()) state.opened = null;
  // If they were opened before any private turn, they belong to the first that begins.
  else if (opened.turn !== view.private_turn)
    state.opened = opened.turn ? null : { ...opened, turn: view.private_turn };
});

effect(() => {
  const view = page.room?.view;
  if (view?.phase !== 0) state.seenBy = null;
  else if (state.isHeld && own().viewer) state.seenBy = owner();
  if (state.tappedIn !== view?.turn) state.tappedIn = null;
});

/** Whether a tap has opened the cover, so that the pad is showing. */
export function isBehindCover() {
  return state.opened !== null && own().viewer === state.opened.seat;
}

function showPickUp() {
  const onPick = (/** @type {number} */ seat) => {
    look(seat);
    closePanel();
  };
  showPanel({
    title: () => t("Who is looking?"),
    appliesWhile: () => own().can_look.length > 1,
    content: () =>
      h(
        "div.stack",
        h("p.hint", t("The narrator tells everyone who has the screen.")),
        seatButtons(own().can_look.map(seatOption), onPick),
      ),
  });
}

/**
 * Whether the cover should draw this seat's eye.
 * @param {View} view
 * @param {number} seat
 */
function isCalled(view, seat) {
  if (!isDealing(view)) return view.screen === seat;
  if (state.seenBy === seat) return false;
  return view.screen ? view.screen === seat : Boolean(own().card || own().card_is_hidden);
}

/**
 * @param {View} view
 * @param {number} seat
 */
function advice(view, seat) {
  if (own().all_cards.length > 0 && !state.tappedIn) return t("Hold to see everyone's cards");
  if (!hasPowers(view)) return state.tappedIn ? t("Keep your finger on it") : t("Hold to see your card");
  return isCalled(view, seat) ? t("Tap here to choose, in secret") : t("Hold for your card, tap for a power");
}

/**
 * The cover, or what a screen with no seat in hand has in its place. Nothing here depends on a role.
 * @param {View} view
 */
export function cover(view) {
  if (!hasCover(view)) return null;
  const { seats, viewer, can_look } = own();
  const seat = owner();
  const dock = { key: "dock", class: seats.length === 1 && "alone" };
  if (isWatching()) return null;
  if (seats.length === 0) return playing().own && h("div.dock", dock, mySeatButton(), moveButton());
  if (!seat) {
    const label = view.question?.voters.length ? t("Vote, or see a card") : t("See a card, or use a power");
    const pickUp = button(
      ".plain",
      { off: can_look.length === 0, onClick: showPickUp },
      icon("cards"),
      label,
    );
    return h("div.dock", dock, pickUp);
  }
  const props = {
    key: "cover",
    class: classNames(isCalled(view, seat) && "called", isOut(seat) && "out"),
    onPointerDown: onPress,
    onKeyDown: (/** @type {KeyboardEvent} */ { key }) => key === " " && onPress(),
    onClick: onTap,
  };
  return h(
    "div.dock",
    dock,
    button(
      ".card-cover",
      props,
      icon("cards"),
      h("b", seatOption(seat).label, isOut(seat) && h("em", t("You are out"))),
      h("span", advice(view, seat)),
    ),
    isShared() && viewer && !state.isHeld && button(".plain", { onClick: putDown }, t("Put down")),
  );
}

/**
 * What a player who may not know their card sees in its place: all that they have been told.
 * @param {number} viewer
 * @param {string[]} told
 */
function faceOfHiddenCard(viewer, told) {
  return h(
    "div",
    h("small", seatOption(viewer).label),
    told.length === 0 && h("p", t("Your card is hidden, even from you.")),
    told.map((text) => h(told.length === 1 ? "h2" : "h3", text)),
  );
}

/**
 * Every seat's card, for a player whom the script lets see them.
 * @param {string[]} cards
 */
function faceOfAllCards(cards) {
  const rows = cards.map((card, at) => {
    const role = roleOf(card);
    return h(
      "li",
      { class: isOut(at + 1) && "out" },
      h("b", at + 1),
      role && portrait(role),
      say(role?.name),
    );
  });
  return h("ol.all-cards", rows);
}

/** @param {number} viewer */
function faceOfCard(viewer) {
  const { card, card_is_hidden, lines, kept, all_cards } = own();
  if (all_cards.length > 0) return faceOfAllCards(all_cards);
  if (card_is_hidden) return faceOfHiddenCard(viewer, [...new Set([...kept, ...lines])]);
  const role = roleOf(card);
  const learnt = kept.map((text) => h("li", text));
  const words = h(
    "div",
    h("small", seatOption(viewer).label),
    role && [h("h2", say(role.name)), h("p", say(role.about))],
    !role && lines.length === 0 && t("Your card is the real one that you were dealt."),
    lines.map((text) => h("h3", text)),
    learnt.length > 0 && h("ul.kept", { "aria-label": t("What you have learnt") }, learnt),
  );
  return [role && portrait(role), words];
}

/**
 * The player's card, while the cover is held.
 * @param {View} view
 */
export function cardFace(view) {
  const { viewer } = own();
  if (!state.isHeld || !viewer || !hasCover(view)) return null;
  return h("section.card.card-face", { key: "card", role: "status" }, faceOfCard(viewer));
}

/**
 * The line to show while a shared screen goes round at the deal, and otherwise "".
 * @param {View} view
 */
export function dealLine(view) {
  if (!isDealing(view) || !view.screen) return "";
  return t("{seat}, look at your card", { seat: seatOption(view.screen).label });
}

/**
 * The button in place of Go on at the deal, where whoever is quickest must not end it for the others.
 * @param {View} view
 */
export function passOnButton(view) {
  if (!isDealing(view)) return null;
  if (isShared() && view.screen === owner()) {
    const classes = state.seenBy === owner() ? ".big" : ".plain";
    return button(classes, { onClick: () => command("go-on") }, t("Seen it. Pass it on"));
  }
  return button(
    ".plain",
    { onClick: () => confirm("go-on", t("Is everyone ready?"), t("Go on")) },
    t("Go on"),
  );
}
