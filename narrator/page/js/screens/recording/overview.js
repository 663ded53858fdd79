// @ts-check
// The prompter's first and last screen: how much there is to record, and hearing the night once it is done.

import { device } from "../../transport/transport.js";
import { h } from "../../widgets/dom.js";
import { closePanel } from "../../widgets/panels.js";
import { button, clauses, icon, notice } from "../../widgets/parts.js";
import { t } from "../../words.js";
import { saveBundle } from "./sharing.js";

/** @typedef {import("./session.js").RecordingSession} RecordingSession */
/** @typedef {{label: string, parts: VoiceLine["part"][], left: VoiceLine[]}} Portion */

// What a line takes besides saying it. docs/performance.md has the measurement.
const SECONDS_PER_TAKE = 4;

/**
 * The portions that can be recorded, smallest first, each with its lines that have no take yet.
 * @param {VoiceLine[]} lines
 * @returns {Portion[]}
 */
function portionsLeft(lines) {
  /** @type {(label: string, ...parts: VoiceLine["part"][]) => Portion} */
  const portion = (label, ...parts) => {
    return { label, parts, left: lines.filter(({ part, recorded }) => parts.includes(part) && !recorded) };
  };
  const growing = [
    portion(t("Just the new lines"), "required"),
    portion(t("Just the night"), "required", "night"),
    portion(t("The whole game"), "required", "night", "day", "seldom"),
  ];
  return growing.filter(({ left }, index) => left.length > (growing[index - 1]?.left.length ?? 0));
}

/**
 * @param {RecordingSession} session
 * @param {Portion} portion
 * @param {boolean} isFirst
 */
function portionButton(session, { label, parts, left }, isFirst) {
  const seconds = left.reduce((sum, line) => sum + line.seconds + SECONDS_PER_TAKE, 0);
  const size = t("Lines: {count} · about {minutes} min", {
    count: left.length,
    minutes: Math.max(1, Math.round(seconds / 60)),
  });
  const props = { key: label, off: session.task.isBusy, onClick: () => session.begin(parts) };
  return button(isFirst ? ".big" : ".plain", props, h("span", label, h("small", size)));
}

/**
 * @param {RecordingSession} session
 * @param {string} words
 */
function nightPlaying(session, words) {
  const caption = h("p.caption", { lang: session.state.lines[0].line.language }, clauses(words));
  return [
    h("p.hint", t("Your night, with its long silences cut short")),
    h("div.cue", caption),
    button(".big", { key: "hush", onClick: () => session.goTo(-1) }, t("Stop listening")),
  ];
}

/**
 * @param {Portion[]} portions
 * @param {boolean} hasNight Whether every line of the night has a take.
 */
function heading(portions, hasNight) {
  if (portions.length === 0) return t("Every line of this table is recorded.");
  return hasNight ? t("The night is recorded.") : t("How much will you record?");
}

/** @param {RecordingSession} session */
function offerToSave({ voice }) {
  const risk = t("This browser may clear your recordings. Save them as a file to be safe.");
  return [
    device().mayLoseFiles?.() && notice(risk),
    button(
      ".plain",
      { key: "save", onClick: () => saveBundle(voice) },
      icon("download"),
      t("Save as a file"),
    ),
  ];
}

/** @param {RecordingSession} session */
export function overview(session) {
  const { lines, hearing } = session.state;
  const { fault, isBusy: off } = session.task;
  if (hearing !== null) return nightPlaying(session, hearing);
  const night = lines.filter(({ in_night }) => in_night);
  const hasNight = night.length > 0 && night.every(({ recorded }) => recorded);
  // A take that came with a site is not in the user's own files.
  const canHear = hasNight && night.every(({ playable }) => playable);
  const portions = portionsLeft(lines);
  const hint = portions.length > 0 && t("The usual voice says the rest. You can go on another day.");
  const hear = { key: "hear", off, onClick: () => session.hearNight() };
  const isAllDone = portions.length === 0 && !canHear;
  return [
    h("div.cue", h("p.caption", heading(portions, hasNight)), hint && h("p.hint", hint)),
    canHear && button(".big", hear, icon("play"), t("Hear my night")),
    portions.map((portion, index) => portionButton(session, portion, index === 0 && !canHear)),
    lines.some(({ playable }) => playable) && offerToSave(session),
    lines.some(({ recorded }) => recorded) &&
      button(isAllDone ? ".big" : ".plain", { key: "done", onClick: closePanel }, t("Done")),
    h("div", { role: "alert" }, fault && notice(fault)),
  ];
}
