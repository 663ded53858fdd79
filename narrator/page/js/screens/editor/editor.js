// @ts-check
// The editor's screen: the list of what will be said, or the file's text.

import { classNames, h } from "../../widgets/dom.js";
import { askFirst, useBack } from "../../widgets/panels.js";
import { button, chip, icon, iconButton, notice, progress } from "../../widgets/parts.js";
import { say, t } from "../../words.js";
import { form } from "../chooser/choice.js";
import { close, closeAndDiscard, editor, openDraft, relist, revert, undo, updateDraft } from "./draft.js";
import { titleOf } from "./files.js";
import { deleteFile, save } from "./saving.js";
import { describe, KINDS, showStep } from "./step.js";
import { hasWork } from "./stored-drafts.js";
import { TextView } from "./text.js";

/**
 * @param {StepRow} step
 * @param {number} at
 */
function stepRow(step, at) {
  const kind = KINDS[step.kind];
  const notes = [
    step.removed ? t("Removed") : step.changed && t("Changed"),
    step.unvoiced && t("Needs recording"),
    ["resume", "ask"].includes(step.kind) && kind.name(),
    ...step.notes.map(say),
  ].filter(Boolean);
  const classes = classNames(
    step.dark && "dark",
    step.changed && "changed",
    step.removed && "removed",
    !kind.isSpoken && "silent",
  );
  const text = h("span", h("span.words", describe(step)), notes.length > 0 && h("small", notes.join(" · ")));
  return h(
    "li",
    button(".step", { class: classes, onClick: () => showStep(step, at) }, icon(kind.icon), text),
  );
}

/**
 * A card for each run of steps in one phase.
 * @param {StepRow[]} steps
 */
function phaseCards(steps) {
  /** @type {{title: string, rows: Content[]}[]} */
  const phases = [];
  for (const [at, step] of steps.entries()) {
    const title = say(step.phase);
    if (phases.at(-1)?.title !== title) phases.push({ title, rows: [] });
    phases.at(-1)?.rows.push(stepRow(step, at));
  }
  return phases.map(({ title, rows }) => h("section.card", h("h2", title), h("ol", rows)));
}

function ListView() {
  const { rows, fault } = editor;
  if (fault) {
    return [
      notice(fault),
      button(".plain", { onClick: relist }, t("Try again")),
      button(".plain", { onClick: () => turnTo("text") }, t("Open the text view")),
    ];
  }
  if (!rows) return progress();
  return [
    h(
      "p.hint",
      t("This is what the narrator says. Tap a line or a time to change it. On blue, eyes are closed."),
    ),
    rows.some(({ unvoiced }) => unvoiced) &&
      notice(t("This device has no voice for new words. Save, and then record those lines before you play.")),
    phaseCards(rows),
  ];
}

/** @param {"list" | "text"} view */
function turnTo(view) {
  if (view === openDraft().view) return;
  updateDraft({ view });
  if (view === "list") relist();
}

function throwAway() {
  const act = editor.onDisk === "gone" ? closeAndDiscard : revert;
  askFirst(t("Throw away the changes that are not saved?"), t("Throw away"), act);
}

export function Editor() {
  useBack(close);
  const draft = openDraft();
  const { onDisk } = editor;
  const isList = draft.view === "list";
  const tabs = [
    chip(t("List"), isList, () => turnTo("list")),
    chip(t("Text"), !isList, () => turnTo("text")),
  ];
  const canSave = draft.text !== draft.opened || onDisk === "gone";
  return h(
    "div.editor",
    h(
      "div.leaves",
      h(
        "header",
        iconButton("back", t("Back"), close),
        h("h1", titleOf(draft), h("small", say(form.game.title))),
      ),
      h(
        "div.links",
        h("div.chips", tabs),
        hasWork(draft) || onDisk !== "same"
          ? button(".link", { key: "discard", onClick: throwAway }, t("Throw away"))
          : draft.file && button(".link", { key: "delete", onClick: deleteFile }, t("Delete this file")),
      ),
      onDisk === "gone" &&
        notice(t("This draft's file is no longer here. Save the draft under a new name to keep it.")),
      onDisk === "changed" &&
        notice(
          t("The file was changed somewhere else. This is your draft, which does not have those changes."),
        ),
      !editor.isStored && notice(t("This browser cannot keep a draft. Save before you leave this page.")),
      h("div.stack", isList ? h(ListView) : h(TextView, { key: draft, draft })),
    ),
    h(
      "footer.bar",
      isList && button(".plain", { off: editor.past.length === 0, onClick: undo }, icon("again"), t("Undo")),
      button(".big", { off: !canSave, onClick: save }, t("Save")),
    ),
  );
}
