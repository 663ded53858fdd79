// @ts-check
// The screen of a game while eyes are closed. It is nearly black, and a stray touch does nothing.

import { isSettling } from "../../input/gestures.js";
import { can } from "../../transport/commands.js";
import { h } from "../../widgets/dom.js";
import { button, icon, line } from "../../widgets/parts.js";
import { answerButtons, asChoice } from "../../widgets/question.js";
import { say, t } from "../../words.js";
import { confirm } from "./confirming.js";
import { guideButton } from "./guide.js";
import { captionsButton, pauseButtons, quitButton, volumeRow } from "./menu.js";
import { announcement } from "./moving.js";
import { notices } from "./notices.js";
import { pad } from "./pad.js";
import { scenery } from "./scene.js";
import { mySeatButton } from "./seat-code.js";
import { bigTimer } from "./timer.js";

/** @param {{room: PlayingRoom}} props */
export function Night({ room: { view, scene } }) {
  if (view.private_turn) return pad(view, mySeatButton() || twoTapButton("go-on", t("Go on")));
  const title = view.phase === null ? view.title : view.phases[view.phase];
  return h(
    "div.play",
    { key: "night", "data-state": view.state, "data-scene": scene },
    h("header.heading", h("h1", icon("moon"), title), guideButton()),
    notices(view),
    view.state === "paused"
      ? h("div.stage", { key: "paused" }, line(t("Paused. Keep your eyes closed.")), announcement(view))
      : h("div.stage", { key: "stage" }, view.state !== "lost" && [line(view.line), bigTimer(view)]),
    scenery(),
    mySeatButton(),
    h("div.remote", controls(view)),
  );
}

/** @param {View} view */
function controls(view) {
  if (view.state === "lost") return h("div.pair", captionsButton(), quitButton());
  if (view.state === "paused") {
    const hint = isSettling() ? t("Just paused. Wait a moment to resume.") : t("Or hold anywhere to resume");
    return [volumeRow(), pauseButtons(), h("p.hint", { role: "status" }, hint)];
  }
  return [
    view.question && questionInTheDark(view.question, view.turn),
    twoTapButton("more-time", t("+30 s")),
    twoTapButton("go-on", t("Go on")),
    can("pause") && h("p.hint", t("Hold anywhere to pause"), h("span.with-keys", t(", or press Space"))),
  ];
}

/**
 * A button for the command, if that can be given. It asks first, since going on could wake someone early.
 * @param {string} name
 * @param {string} label
 */
function twoTapButton(name, label) {
  return can(name) && button(".plain", { onClick: () => confirm(name, label, t("Yes")) }, label);
}

/**
 * @param {ScriptQuestion} question
 * @param {string} turn
 */
function questionInTheDark(question, turn) {
  const choose = (/** @type {string[]} */ picks) => {
    const labels = picks.map((id) => say(question.options.find((option) => option.id === id)?.label));
    confirm("choose", labels.join(", ") || say(question.text), t("Yes"), {
      choice: asChoice(question, picks),
    });
  };
  return answerButtons(question, `${turn} ${question.id}`, choose, []);
}
