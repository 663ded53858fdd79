// @ts-check
// The panels for one step: its words or its time, adding another beside it, and removing it.

import { h } from "../../widgets/dom.js";
import { input, stepper } from "../../widgets/fields.js";
import { closePanel, showPanel } from "../../widgets/panels.js";
import { button, chip, icon, remark } from "../../widgets/parts.js";
import { duration, say, t } from "../../words.js";
import { editor } from "./draft.js";
import { StepForm } from "./step-form.js";

/** @type {Record<string, {icon: string, name: () => string, isSpoken?: boolean}>} */
export const KINDS = {
  say: { icon: "speaker", isSpoken: true, name: () => t("A line") },
  resume: { icon: "pause", isSpoken: true, name: () => t("Said only after a pause") },
  ask: { icon: "cards", isSpoken: true, name: () => t("A question for the table") },
  sound: { icon: "bell", name: () => t("A sound") },
  wait: { icon: "hourglass", name: () => t("Silence") },
  countdown: { icon: "hourglass", name: () => t("Countdown") },
  timer: { icon: "hourglass", name: () => t("Time to talk") },
  hold: { icon: "pause", name: () => t("Wait for a tap") },
};
/** The kinds of step that can be added, each with what its field starts as. */
const ADDABLE = { say: "", wait: "3", countdown: "5", hold: "15" };

/**
 * A step's words, in which the blanks stand out, or else its kind and its time.
 * @param {StepRow} step
 */
export function describe({ kind, words, blanks, seconds }) {
  if (KINDS[kind].isSpoken) {
    return words
      .split(/(«[^«»]*»)/)
      .map((part) => (blanks.includes(part) ? h("mark", part.slice(1, -1)) : part));
  }
  if (!seconds || kind === "hold") return KINDS[kind].name();
  return [KINDS[kind].name(), " ", h("b", seconds === "open" ? t("No limit") : duration(Number(seconds)))];
}

function wordsBox() {
  return /** @type {HTMLTextAreaElement} */ (document.querySelector("dialog textarea"));
}

/**
 * @param {StepForm} form
 * @param {string[]} blanks
 */
function wordsField(form, blanks) {
  const { typed } = form.state;
  const insert = (/** @type {string} */ blank) => {
    const box = wordsBox();
    box.setRangeText(blank, box.selectionStart, box.selectionEnd, "end");
    form.type(box.value);
  };
  const missing = blanks
    .filter((blank) => !typed.includes(blank))
    .map((blank) => button(".chip", { onClick: () => insert(blank) }, `+ ${blank}`));
  const hint = t(
    "What is between « and » is only an example. The narrator says the right number or name in its place.",
  );
  return [
    input("textarea", {
      rows: 4,
      maxlength: 900,
      "aria-label": t("What to say"),
      value: typed,
      onText: (text) => form.type(text),
    }),
    blanks.length > 0 && h("p.hint", hint),
    missing.length > 0 && h("div.chips", missing),
  ];
}

/**
 * How far − and + move a time of this length.
 * @param {number} seconds
 */
function stepSize(seconds) {
  if (seconds < 20) return 1;
  return seconds < 60 ? 5 : 30;
}

/**
 * @param {StepForm} form
 * @param {Partial<StepRow>} step
 * @param {() => unknown} submit
 */
function timeField(form, { may_be_open, timing, shared = 1 }, submit) {
  const { typed, kind } = form.state;
  const label = t("Seconds");
  const isOpen = typed === "open";
  const seconds = Number(typed) || 0;
  const add = (/** @type {number} */ more) => form.type(String(Math.round((seconds + more) * 100) / 100));
  const down = stepSize(seconds - 0.001);
  const box = input("input.seconds", {
    inputmode: "decimal",
    "aria-label": label,
    value: isOpen ? "" : typed,
    onEnter: () => form.task.isBusy || submit(),
    onText: (text) => form.type(text),
  });
  const noLimit = chip(t("No limit"), isOpen, () => form.type(isOpen ? "180" : "open"));
  return [
    h(
      "div.row",
      h("span", label, timing && h("small", say(timing))),
      stepper(label, box, seconds > down ? () => add(-down) : undefined, () => add(stepSize(seconds))),
    ),
    may_be_open && h("div.chips", noLimit),
    shared > 1 &&
      h("p.hint", t("This time is used in {count} places, and changes in all of them.", { count: shared })),
    kind === "hold" && h("p.hint", t("The narrator waits for a tap. This time is used only in an MP3.")),
  ];
}

/**
 * Python's refusal, or its warning with the ways to go on.
 * @param {StepForm} form
 */
function objection(form) {
  const { doubt } = form.state;
  const { fault, isBusy } = form.task;
  if (!doubt) return fault && remark(fault);
  const { warning, suggestion = "", edit } = doubt;
  const insist = () => form.send({ ...edit, sure: true });
  const accept = () => {
    // On an iPhone the box still has the focus, and so would keep what was typed.
    wordsBox().value = suggestion;
    form.type(suggestion);
    form.send({ ...edit, typed: suggestion });
  };
  const insistLabel = edit.action === "remove" ? t("Remove it anyway") : t("Change it anyway");
  return remark(warning, [
    suggestion &&
      button(".plain", { off: isBusy, onClick: accept }, t("Use “{words}”", { words: suggestion })),
    button(".link", { off: isBusy, onClick: insist }, insistLabel),
  ]);
}

/**
 * @param {StepForm} form
 * @param {string} label
 * @param {() => unknown} onClick
 */
function mainButtons(form, label, onClick) {
  const { typed, kind } = form.state;
  const off = form.task.isBusy || !typed.trim();
  return h(
    "div.pair",
    KINDS[kind].isSpoken &&
      button(".plain", { off, onClick: () => form.hear() }, icon("speaker"), t("Hear it")),
    button(".big", { off, onClick }, label),
  );
}

/**
 * @param {StepRow} step
 * @param {number} at
 * @param {"before" | "after"} action
 */
function showNewStep(step, at, action) {
  const form = new StepForm(at, step.name, action, { kind: "say", typed: "" });

  function content() {
    const { kind, typed } = form.state;
    const add = () => form.send({ action, kind, typed });
    const chips = Object.entries(ADDABLE).map(([each, initial]) =>
      chip(KINDS[each].name(), each === kind, () => each === kind || form.type(initial, each)),
    );
    return h(
      "div.stack.editing",
      h("div.chips", chips),
      kind === "say" && wordsField(form, []),
      kind !== "say" && kind !== "hold" && timeField(form, {}, add),
      mainButtons(form, t("Add"), add),
      objection(form),
    );
  }

  showPanel({ look: "asks", title: () => (action === "after" ? t("Add after") : t("Add before")), content });
}

/**
 * @param {StepRow} step
 * @param {number} at Its index in the list.
 */
export function showStep(step, at) {
  const form = new StepForm(at, step.name, "change", { kind: step.kind, typed: step.seconds ?? step.words });
  const sendChange = () => form.send({ action: "change", typed: form.state.typed });

  /** @param {"before" | "after"} action */
  async function add(action) {
    // Words that were typed and not yet kept go in first.
    if (form.isChanged) await sendChange();
    if (editor.open && !form.hasObjection) showNewStep(step, at, action);
  }

  /**
   * @param {string} action
   * @param {string} picture
   * @param {string} label
   */
  function actionButton(action, picture, label) {
    const onClick = () => (action === "before" || action === "after" ? add(action) : form.send({ action }));
    return (
      step.actions.includes(action) &&
      button(".plain", { off: form.task.isBusy, onClick }, icon(picture), label)
    );
  }

  function fields() {
    if (!step.actions.includes("change")) return step.kind !== "sound" && h("p", describe(step));
    const finish = form.isChanged ? sendChange : closePanel;
    return [
      step.seconds ? timeField(form, step, finish) : wordsField(form, step.blanks),
      mainButtons(form, t("Done"), finish),
    ];
  }

  function content() {
    return h(
      "div.stack.editing",
      fields(),
      step.actions.length === 0 &&
        remark(t("This comes from another house rule, and can be changed only there.")),
      h(
        "div.others",
        actionButton("before", "plus", t("Add before")),
        actionButton("after", "plus", t("Add after")),
        actionButton("remove", "close", t("Remove")),
        actionButton("restore", "again", t("Put it back")),
      ),
      objection(form),
    );
  }

  showPanel({ look: "asks", title: KINDS[step.kind].name, content });
}
