// @ts-check
// The prompter: the panel that shows a table's lines, one at a time, for someone to read out.

import { announce, complain, page } from "../../state.js";
import { ask } from "../../transport/transport.js";
import { elementById, h } from "../../widgets/dom.js";
import { fileButton } from "../../widgets/files.js";
import { askFirst, showPanel } from "../../widgets/panels.js";
import { button, clauses, icon, notice, remark } from "../../widgets/parts.js";
import { t } from "../../words.js";
import { fetchOffers } from "../chooser/choice.js";
import { hasMicrophone } from "./microphone.js";
import { overview } from "./overview.js";
import { RecordingSession } from "./session.js";

const PARTS = {
  required: () => t("Needed before you can start"),
  night: () => t("The night"),
  day: () => t("The rest of the round"),
  seldom: () => t("Seldom heard: pauses and reminders"),
  keyboard: () => t("Only for games in the terminal"),
};

/**
 * @param {RecordingSession} session
 * @param {number} at
 */
function goTo(session, at) {
  session.goTo(at);
  elementById("panel").scrollTo(0, 0);
}

/** @param {RecordingSession} session */
function whyNoMicrophone(session) {
  if (!hasMicrophone()) {
    return remark(
      t(
        "A browser allows the microphone only on HTTPS, or on the laptop itself. Record each line with your voice memo app, and choose its file.",
      ),
    );
  }
  return remark(
    t(
      "The microphone was refused, or there is none. Allow it in the browser's settings, or choose a sound file.",
    ),
    button(".link", { onClick: () => session.record() }, t("Try again")),
  );
}

/** @param {RecordingSession} session */
function controls(session) {
  const { stop } = session.state;
  const off = session.task.isBusy;
  if (stop) return button(".big.live", { key: "stop", onClick: stop }, t("Recording. Tap to stop"));
  const chooseFile = (/** @type {string} */ classes) =>
    fileButton(classes, t("Choose a sound file"), (file) => session.takeFile(file), off);
  const record = (/** @type {string} */ classes, /** @type {string} */ label) =>
    session.canRecord
      ? button(classes, { off, onClick: () => session.record() }, icon("microphone"), label)
      : chooseFile(classes);
  const listen = button(".plain", { off, onClick: () => session.listen() }, icon("play"), t("Listen"));
  if (session.take) {
    return [
      button(".big", { key: "keep", off, onClick: () => session.keep() }, icon("tick"), t("Keep, and go on")),
      h("div.pair", listen, record(".plain", t("Retake"))),
    ];
  }
  const next = button(
    ".plain",
    { off, onClick: () => goTo(session, session.following) },
    icon("skip"),
    t("Next line"),
  );
  return [
    record(".big", session.line.recorded ? t("Retake") : t("Record")),
    h("div.pair", session.line.playable && listen, next),
    session.canRecord && chooseFile(".link"),
  ];
}

/** @param {VoiceLine} line */
function hintFor({ text, within, line, was }) {
  if (was) return t("Record again. It used to say: {was}", { was });
  if (line.counted) return t("A count: say it in less than a second.");
  return within === text ? "" : t("A piece of: {within}", { within });
}

/** @param {RecordingSession} session */
function currentLine(session) {
  const { line } = session;
  const { lines, at } = session.state;
  const { fault } = session.task;
  const ofPart = lines.filter(({ part }) => part === line.part);
  const hint = hintFor(line);
  const caption = h("p.caption", { lang: line.line.language }, clauses(line.text));
  return [
    h("p.hint", `${PARTS[line.part]()} · ${ofPart.indexOf(line) + 1} / ${ofPart.length}`),
    h("div.cue", { "aria-live": "polite" }, caption, hint && h("p.hint", hint)),
    // Given the signal itself, Preact updates only this attribute.
    h("progress.level", { max: 1, value: session.level, "aria-hidden": true }),
    h("div.stack.controls", { "data-about": at }, controls(session)),
    h("div", { role: "alert" }, fault && notice(fault)),
    !session.canRecord && whyNoMicrophone(session),
  ];
}

/** @param {string} voice */
function deleteVoice(voice) {
  const remove = () =>
    ask("voice-remove", { voice }).then(({ fault }) => {
      if (fault) complain(fault);
      else announce(t("Deleted"));
      return fetchOffers();
    });
  askFirst(t("Delete “{voice}” and all its takes?", { voice }), t("Delete"), remove);
}

/** @param {{session: RecordingSession}} props */
function Prompter({ session }) {
  const { lines, at } = session.state;
  const off = session.task.isBusy;
  const counted = lines.filter(({ part }) => part !== "keyboard");
  const done = counted.filter(({ recorded }) => recorded).length;
  const rows = lines.map(({ text, recorded, was, part }, index) => {
    const props = {
      "aria-current": index === at || null,
      "data-recorded": recorded || null,
      off,
      onClick: () => goTo(session, index),
    };
    const status = recorded ? icon("tick") : was && h("small", t("Record again"));
    const note = part === "keyboard" && h("small.note", PARTS.keyboard());
    return h("li", button(".row", props, h("span", text, note), status));
  });
  return h(
    "div.stack.prompter",
    h("div.stack", session.line ? currentLine(session) : overview(session)),
    h(
      "details",
      h("summary.link", t("Recorded: {done} of {all}. See every line", { done, all: counted.length })),
      h("ol", rows),
      button(".link", { off, onClick: () => deleteVoice(session.voice) }, t("Delete this voice")),
    ),
  );
}

/**
 * @param {Replies["voice-lines"]} reply
 * @param {Choice} choice
 */
export function showPrompter({ voice, lines }, choice) {
  const session = new RecordingSession(voice, lines, choice);
  showPanel({
    title: () => voice,
    content: () => h(Prompter, { session }),
    onClose() {
      session.close();
      if (page.room?.stage === "choosing") fetchOffers();
    },
  });
}
