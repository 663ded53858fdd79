// @ts-check
// Taking a seat before the deal, and waiting for the screens to come back after a restart.

import { page } from "../../state.js";
import { asScreen, can, command, tell } from "../../transport/commands.js";
import { lockNotice } from "../../widgets/browser-notices.js";
import { h } from "../../widgets/dom.js";
import { askFirst } from "../../widgets/panels.js";
import { button } from "../../widgets/parts.js";
import { seatLabel } from "../../widgets/question.js";
import { t } from "../../words.js";
import { own, seatOption } from "./own.js";
import { seatCode } from "./seat-code.js";
import { watchButton } from "./watching.js";

/** @param {Seat} seat */
function askToTakeOver({ number, label }) {
  const take = () => tell("seats", asScreen({ seats: [number], move: true }));
  const isSeating = () => page.room?.view?.state === "seating";
  askFirst(t("Another screen has {seat}. Take it?", { seat: label }), t("Yes"), take, isSeating);
}

/** @param {Seat} seat */
function seatButton(seat) {
  const isMine = own().seats.includes(seat.number);
  const isOthers = seat.taken && !isMine;
  const onClick = () =>
    isOthers ? askToTakeOver(seat) : tell("seats", asScreen({ seats: [seat.number], leave: isMine }));
  const status = seat.taken ? t("taken") : t("free");
  return button(
    ".plain",
    { "aria-pressed": isMine, class: isOthers && "taken", onClick },
    seatLabel(seatOption(seat.number)),
    h("small", isMine ? t("this screen") : status),
  );
}

/** @param {number} count How many seats this screen has. */
function seatingAdvice(count) {
  if (count === 0) return t("With a phone each, everyone scans the same code. Seats go clockwise.");
  if (count === 1) return t("This phone is yours alone. Keep this page open, and turn auto-lock off.");
  return t("{count} players will share this screen. Tap a seat again to give it up.", { count });
}

/**
 * The middle and the bottom of the screen while players take their seats.
 * @param {View} view
 */
export function seating(view) {
  const free = view.seats.filter(({ taken }) => !taken).map(({ number }) => number);
  const share = () => tell("seats", asScreen({ seats: free }));
  const startLabel =
    free.length > 0 ? t("Seats still free: {count}", { count: free.length }) : t("Everyone is seated. Start");
  return [
    h(
      "div.leaves.seating",
      { key: "seating" },
      lockNotice(),
      h("p.line.long", t("Tap your seat")),
      h("div.stack", h("div.options", { "data-kind": "seat" }, view.seats.map(seatButton))),
      h("p.hint", { role: "status" }, seatingAdvice(own().seats.length)),
      seatCode(),
    ),
    h(
      "div.remote.low",
      { key: "seated" },
      h(
        "div.pair",
        button(".plain", { off: free.length === 0, onClick: share }, t("The rest share this screen")),
        own().seats.length === 0 && watchButton(),
      ),
      button(".big", { off: !can("go-on"), onClick: () => command("go-on") }, startLabel),
    ),
  ];
}

/**
 * After a restart: which seats have their screens again.
 * @param {View} view
 */
export function whoIsBack({ seats }) {
  const back = seats.filter(({ away }) => !away).length;
  const rows = seats.map(({ label, away }) =>
    h(
      "li",
      { class: away && "away" },
      h("span", label),
      h("small", away ? t("not back yet") : t("back again")),
    ),
  );
  return h(
    "div.gathering",
    h("p.hint", { role: "status" }, t("{count} of {all} are back", { count: back, all: seats.length })),
    h("ul", { tabindex: 0 }, rows),
  );
}
