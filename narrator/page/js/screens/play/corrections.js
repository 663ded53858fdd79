// @ts-check
// Taking something back: an ended discussion, Play again, the answer to a question, or any round's score.

import { page } from "../../state.js";
import { can, command } from "../../transport/commands.js";
import { h } from "../../widgets/dom.js";
import { closePanel, showPanel } from "../../widgets/panels.js";
import { button, icon } from "../../widgets/parts.js";
import { answerButtons, asChoice } from "../../widgets/question.js";
import { say, t } from "../../words.js";
import { commandForOthers } from "./confirming.js";

function offered() {
  return page.room?.view?.corrections ?? [];
}

/**
 * @param {string} name
 * @param {object} [details]
 */
function commandAndClose(name, details) {
  command(name, details);
  closePanel();
}

/**
 * Names a result together with its present answer.
 * @param {Correction} correction
 */
function nameOf({ round, question, picks }) {
  return `correct ${round} ${question} ${picks}`;
}

/** @param {Correction} correction */
function controls(correction) {
  const { round, question, prompt, picks } = correction;
  if (!prompt)
    return button(".big", { onClick: () => commandAndClose("undo", { round }) }, t("Open its score sheet"));
  const correct = (/** @type {string[]} */ ids) => {
    closePanel();
    const warning = t("Change what the players answered? Everyone will be told.");
    commandForOthers("correct", warning, { round, question, choice: asChoice(prompt, ids) });
  };
  const chosen = picks.map((at) => prompt.options[at].id);
  return answerButtons(prompt, nameOf(correction), correct, chosen);
}

/** @param {Correction} correction */
function showCorrection(correction) {
  showPanel({
    // It closes if another phone has made the correction meanwhile.
    appliesWhile: () => offered().map(nameOf).includes(nameOf(correction)),
    title: () => t("Correct a result"),
    content: () => h("div.stack", h("p", say(correction.label)), controls(correction)),
  });
}

function showCorrections() {
  if (offered().length === 1) return showCorrection(offered()[0]);
  const row = (/** @type {Correction} */ each) =>
    button(".plain", { onClick: () => showCorrection(each) }, say(each.label));
  showPanel({
    appliesWhile: () => offered().length > 0,
    title: () => t("What should be corrected?"),
    content: () => h("div.stack", offered().map(row)),
  });
}

export function correctButton() {
  return (
    offered().length > 0 &&
    button(".plain", { onClick: showCorrections }, icon("pencil"), t("Correct a result"))
  );
}

/** The button that takes back the end of a discussion, or Play again, while that is possible. */
export function backButton() {
  const name = ["back-to-discussion", "back-to-result"].find(can);
  if (!name) return null;
  const label = name === "back-to-discussion" ? t("Back to the discussion") : t("Back to the last result");
  return button(".plain", { onClick: () => commandAndClose(name) }, icon("back"), label);
}
