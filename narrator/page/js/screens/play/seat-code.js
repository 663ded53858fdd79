// @ts-check
// A seat's code, with which a player who has scanned again in another window takes the seat back.

import { newTask, signals } from "../../signals.js";
import { page, playing } from "../../state.js";
import { asScreen, sendTap } from "../../transport/commands.js";
import { h } from "../../widgets/dom.js";
import { input } from "../../widgets/fields.js";
import { showPanel } from "../../widgets/panels.js";
import { button, remark } from "../../widgets/parts.js";
import { seatButtons } from "../../widgets/question.js";
import { t } from "../../words.js";
import { showMove } from "./moving.js";
import { own, seatOption } from "./own.js";
import { isWatching } from "./watching.js";

/** This screen's code, unless it has no seat or is the table's only screen. */
export function seatCode() {
  const { code, seats } = own();
  if (!code || seats.length === playing().view.seats.length) return null;
  const use = t("Keep it to yourself. It brings your seat back if you scan again.");
  return h("p.hint.seat-code", h("b", t("Your seat's code: {code}", { code })), h("span", use));
}

function showTakeBack() {
  const form = signals({ seat: 0, code: "" });
  const task = newTask();
  const takeBack = () => sendTap("seats", asScreen({ seats: [form.seat], code: form.code }));
  const send = () => task.run(async () => (await takeBack()).fault);

  function whichSeat() {
    const options = playing().view.seats.map(({ number }) => seatOption(number));
    const buttons = seatButtons(options, (seat) => Object.assign(form, { seat }));
    return h("div.seating", buttons);
  }

  function whatCode() {
    const box = input("input.name", {
      type: "text",
      inputmode: "numeric",
      autocomplete: "off",
      maxlength: 8,
      value: form.code,
      onText: (code) => Object.assign(form, { code }),
      onEnter: send,
    });
    const label = t("The four digits of {seat}", { seat: seatOption(form.seat).label });
    return h(
      "div.stack",
      h("label.row", h("span", label), box),
      task.fault && remark(task.fault),
      button(".big", { onClick: send }, t("Take my seat back")),
      button(".plain", { onClick: showMove }, t("I have no code")),
    );
  }

  showPanel({
    title: () => t("Take my seat back"),
    appliesWhile: () => page.room?.view?.seats.length && own().seats.length === 0,
    // The night moves on while the code is being typed.
    staysOpen: () => true,
    content: () => (form.seat ? whatCode() : whichSeat()),
  });
}

/** A button for a screen that has no seat in a game that has begun, and is not watching. */
export function mySeatButton() {
  const { seats, state } = playing().view;
  const isPossible = seats.length > 0 && own().seats.length === 0 && !["seating", "over"].includes(state);
  return isPossible && !isWatching() && button(".plain.take-back", { onClick: showTakeBack }, t("My seat"));
}
