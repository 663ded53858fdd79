// @ts-check
// The controls that are needed only now and then during a game: in its menu, or while it is paused.

import { isSettling } from "../../input/gestures.js";
import { playing } from "../../state.js";
import { can, command } from "../../transport/commands.js";
import { device } from "../../transport/transport.js";
import { h } from "../../widgets/dom.js";
import { stepper } from "../../widgets/fields.js";
import { showPanel } from "../../widgets/panels.js";
import { button, icon } from "../../widgets/parts.js";
import { listed, t } from "../../words.js";
import { commandForOthers, confirm } from "./confirming.js";
import { backButton, correctButton } from "./corrections.js";
import { leaveButton } from "./leaving.js";
import { moveButton } from "./moving.js";
import { playersButton } from "./players.js";
import { seatCode } from "./seat-code.js";

/**
 * A button for the command, if that can be given. It asks the question first.
 * @param {string} name
 * @param {string} picture
 * @param {string} label
 * @param {string} question
 */
function confirmedButton(name, picture, label, question) {
  return (
    can(name) && button(".plain", { onClick: () => confirm(name, question, label) }, icon(picture), label)
  );
}

function restartButton() {
  return confirmedButton("restart", "cards", t("Deal again"), t("Deal again and restart the round?"));
}

/** The switch between the first round's full words and the later rounds' short ones. */
function wordsButton() {
  const [name, label] = can("say-less")
    ? ["say-less", t("Say less from the next round")]
    : ["say-everything", t("Say everything, as in the first round")];
  return can(name) && button(".plain", { onClick: () => command(name) }, icon("book"), label);
}

export function captionsButton() {
  return confirmedButton(
    "captions",
    "book",
    t("Use captions"),
    t("Go on with captions, for someone to read out"),
  );
}

export function quitButton() {
  return confirmedButton("quit", "door", t("End game"), t("End this game for everyone?"));
}

export function pauseButtons() {
  const { seats } = playing().view;
  const away = seats.filter((seat) => seat.away).map((seat) => seat.label);
  const resume = () => commandForOthers("resume", t("Go on without {players}?", { players: listed(away) }));
  const rows = can("take-out")
    ? [
        [moveButton(), leaveButton()],
        [restartButton(), quitButton()],
      ]
    : [[moveButton(), restartButton(), quitButton()]];
  return [
    rows.map((buttons) => h("div.pair", buttons)),
    button(
      away.length > 0 ? ".plain" : ".big",
      { off: isSettling(), onClick: resume },
      icon("play"),
      t("Resume"),
    ),
  ];
}

export function volumeRow() {
  const label = device().volumeLabel();
  const step = (/** @type {string} */ name) => (can(name) ? () => command(name) : undefined);
  const level = h("output", `${playing().view.volume}%`);
  return h("div.row", h("span", label), stepper(label, level, step("softer"), step("louder")));
}

function Menu() {
  return h(
    "div.stack.menu",
    volumeRow(),
    playing().view.seats.length === 0 && device().trackButton?.(),
    seatCode(),
    playersButton(),
    moveButton(),
    backButton(),
    correctButton(),
    leaveButton(),
    wordsButton(),
    h("div.pair", restartButton(), quitButton()),
  );
}

export function showMenu() {
  showPanel({ title: () => t("Menu"), content: Menu });
}
