// @ts-check
// Moving seats to this screen in the middle of a game. The table hears of each move.

import { newTask, signals } from "../../signals.js";
import { playing } from "../../state.js";
import { asScreen, sendTap } from "../../transport/commands.js";
import { h } from "../../widgets/dom.js";
import { showPanel } from "../../widgets/panels.js";
import { button, icon, remark } from "../../widgets/parts.js";
import { seatLabel, toggled } from "../../widgets/question.js";
import { t } from "../../words.js";
import { own, seatOption } from "./own.js";

/** Opens the panel that moves seats here. It stays until the table has heard of the move, which is then made. */
export function showMove() {
  const move = signals({ picks: /** @type {number[]} */ ([]), wasAsked: false });
  const task = newTask();

  async function send() {
    const { done, fault } = await sendTap("seats", asScreen({ seats: move.picks, move: true }));
    move.wasAsked = Boolean(done);
    return fault;
  }

  /** @param {Seat} seat */
  function option({ number }) {
    const onClick = () => Object.assign(move, { picks: toggled(move.picks, number), wasAsked: false });
    const props = { off: own().seats.includes(number), "aria-pressed": move.picks.includes(number), onClick };
    return button(".plain", props, seatLabel(seatOption(number)));
  }

  function content() {
    const advice = move.wasAsked
      ? t("The seat moves once the whole announcement has been heard.")
      : t("Choose the seats that move to this screen. Everyone will be told.");
    return h(
      "div.stack",
      h("p.hint", { role: "status" }, advice),
      h("div.options", { "data-kind": "seat" }, playing().view.seats.map(option)),
      task.fault && remark(task.fault),
      button(
        ".big",
        { off: move.picks.length === 0, onClick: () => task.run(send) },
        t("Move to this screen"),
      ),
    );
  }

  const appliesWhile = () =>
    move.picks.length === 0 || move.picks.some((seat) => !own().seats.includes(seat));
  showPanel({ title: () => t("Move a seat"), appliesWhile, content });
}

export function moveButton() {
  const { seats, state } = playing().view;
  const isPossible = state !== "seating" && own().seats.length < seats.length;
  return isPossible && button(".plain", { onClick: showMove }, icon("phone"), t("Move a seat"));
}

/**
 * What is said during a pause, for a table that plays by captions. It must learn of a seat that moves.
 * @param {View} view
 */
export function announcement(view) {
  return view.seats.length > 0 && !view.audible && h("p.hint", view.line);
}
