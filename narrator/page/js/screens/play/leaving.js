// @ts-check
// Taking out of the game a player who must go home.

import { playing } from "../../state.js";
import { can } from "../../transport/commands.js";
import { h } from "../../widgets/dom.js";
import { showPanel } from "../../widgets/panels.js";
import { button, icon } from "../../widgets/parts.js";
import { seatButtons } from "../../widgets/question.js";
import { t } from "../../words.js";
import { seatName } from "./board.js";
import { confirm } from "./confirming.js";

/** @param {number} seat */
function askToTakeOut(seat) {
  const player = seatName(playing().view, seat);
  const question = t("Take {player} out of this game? Everyone will be told, and it cannot be undone.", {
    player,
  });
  confirm("take-out", question, t("Take them out"), { choice: seat });
}

function Leavers() {
  const { view } = playing();
  const options = view.may_leave.map((seat) => ({ id: String(seat), label: seatName(view, seat) }));
  return h("div.stack", seatButtons(options, askToTakeOut));
}

function showLeavers() {
  showPanel({ title: () => t("Who must go home?"), appliesWhile: () => can("take-out"), content: Leavers });
}

export function leaveButton() {
  return (
    can("take-out") && button(".plain", { onClick: showLeavers }, icon("door"), t("Someone must go home"))
  );
}
