// @ts-check
// Choosing a recorded voice, and beginning or going on with one.

import { useState } from "../../../vendor/preact.js";
import { ask } from "../../transport/transport.js";
import { h } from "../../widgets/dom.js";
import { chipRow, input } from "../../widgets/fields.js";
import { showPanel } from "../../widgets/panels.js";
import { button, chip, icon, notice, remark } from "../../widgets/parts.js";
import { languageName, t } from "../../words.js";
import { chooseNarration, chooseVoice, form, isPlayable, replan, settledChoice } from "../chooser/choice.js";

/** The name of the recorded voice that the plan uses, or "" for the usual one. */
export function voiceInUse() {
  return form.plan?.voice?.voice ?? form.plan?.choice.voice ?? "";
}

/** @param {string} name */
function voiceChip(name) {
  return chip(name || t("Usual voice"), voiceInUse() === name, () => {
    chooseVoice(name);
    replan();
  });
}

/**
 * Says how much of the table the voice has recorded.
 * @param {VoiceCoverage} coverage
 */
function coverageText({ lines, missing, unused, required, has_night }) {
  if (!missing) return t("Every line of this table is recorded.");
  if (has_night && !required) {
    return t("The night is recorded. Other lines, in the usual voice: {count}.", { count: missing + unused });
  }
  const text = t("Not recorded yet: {missing} of {lines} lines. The usual voice says those.", {
    missing,
    lines,
  });
  const waiting = t("Takes that wait for the rest of their set: {unused}.", { unused });
  return unused > 0 ? `${text} ${waiting}` : text;
}

/** @param {VoiceCoverage} coverage */
function coverageNote(coverage) {
  if (!coverage.language) return h("p.hint", { role: "status" }, coverageText(coverage));
  const values = { voice: coverage.voice, language: languageName(coverage.language) };
  return remark(
    t("“{voice}” was recorded in {language}.", values),
    button(".link", { onClick: () => chooseNarration(coverage.language) }, t("Play in {language}", values)),
  );
}

/**
 * The chooser's row of voices.
 * @param {Plan} plan
 */
export function voiceField({ voice }) {
  const names = form.offers?.voices ?? [];
  return h(
    "div.item",
    names.length > 0 && chipRow(t("Voice"), ["", ...names].map(voiceChip)),
    voice?.voice && coverageNote(voice),
  );
}

export function recordButton() {
  const count = form.plan?.voice?.required;
  const label = count ? t("Record the new lines ({count})", { count }) : t("Record your own voice");
  return button(".plain", { off: !isPlayable(), onClick: askWhoseVoice }, icon("microphone"), label);
}

function WhoseVoice() {
  const [typed, setTyped] = useState("");
  const [fault, setFault] = useState(/** @type {Message | null | undefined} */ (null));

  /** @param {string} voice */
  async function begin(voice) {
    // Most visits record nothing, so they do not load the prompter.
    const [{ showPrompter }, choice] = await Promise.all([import("./prompter.js"), settledChoice()]);
    const reply = choice && (await ask("voice-lines", { voice, choice }));
    if (choice && reply?.lines) showPrompter(reply, choice);
    else setFault(reply ? reply.fault : form.fault);
  }

  const beginNew = () => begin(typed.trim() || t("My voice"));
  const label = t("A name for a new voice");
  const hint = t(
    "Read the lines in any accent or language. You can stop at any time, and nothing is sent to anyone.",
  );
  return h(
    "div.stack.whose",
    h("p.hint", hint),
    form.offers?.voices.map((name) =>
      button(".plain", { onClick: () => begin(name) }, t("Go on with “{name}”", { name })),
    ),
    input("input.name", {
      "aria-label": label,
      placeholder: label,
      maxlength: 40,
      autocomplete: "off",
      enterkeyhint: "go",
      value: typed,
      onEnter: beginNew,
      onText: setTyped,
    }),
    button(".big", { onClick: beginNew }, t("Begin")),
    fault && notice(fault),
  );
}

/** Asks which voice to record, and then opens the prompter. */
export function askWhoseVoice() {
  showPanel({ title: () => t("Record your own voice"), content: WhoseVoice });
}
