// @ts-check
// The way into the editor: a new house rule, one of the owner's own scripts, or a draft that was not saved.

import { complain } from "../../state.js";
import { ask } from "../../transport/transport.js";
import { h } from "../../widgets/dom.js";
import { showPanel } from "../../widgets/panels.js";
import { button, icon } from "../../widgets/parts.js";
import { say, t } from "../../words.js";
import { form, settledChoice } from "../chooser/choice.js";
import { chosenTable, openFile, resume } from "./draft.js";
import { fileOf, unsavedDrafts } from "./stored-drafts.js";

/** @typedef {import("./stored-drafts.js").StoredDraft} StoredDraft */
/** @typedef {{file: string | null, title: string[] | null}} Named */

/** @param {Named} script */
export function titleOf({ file, title }) {
  return say(title) || file || t("A new house rule");
}

/**
 * @param {Named} script
 * @param {() => void} onClick
 * @param {string} [note]
 */
function entry(script, onClick, note) {
  const label = h("span", titleOf(script), note && h("small", note));
  return button(".plain", { onClick }, icon(script.file ? "pencil" : "plus"), label);
}

/**
 * A button for the script or, if it has drafts, one for each. Two tabs may each have left one.
 * @param {Named} script
 * @param {StoredDraft[]} drafts
 */
function entries(script, drafts) {
  if (drafts.length === 0) return entry(script, () => openFile(script.file, script.title));
  return drafts.map((stored, at) => {
    const note =
      drafts.length > 1
        ? t("Draft {number}, not saved", { number: at + 1 })
        : t("Has changes that are not saved");
    return entry(script, () => resume(stored), note);
  });
}

/** The drafts for the chosen game, and those whose own game has gone, which no other list would have. */
function draftsHere() {
  const offered = form.offers?.games.map(({ name }) => name) ?? [];
  return unsavedDrafts().filter(
    ({ draft }) => draft.game === form.game.name || !offered.includes(draft.game),
  );
}

/** Asks what to edit, or opens the editor at once if there is only one thing. */
async function chooseScript() {
  await settledChoice();
  const { files, fault } = await ask("scripts", chosenTable());
  if (fault) return complain(fault);
  const drafts = draftsHere();
  const ofNewRules = drafts.filter(({ draft }) => !draft.file && draft.game === form.game.name);
  const ofFile = (/** @type {Named | null} */ script) =>
    drafts.filter(({ draft }) => fileOf(draft, files) === script);
  const strays = ofFile(null).filter((stored) => !ofNewRules.includes(stored));
  if (files.length === 0 && strays.length === 0 && ofNewRules.length <= 1) {
    return ofNewRules.length > 0 ? resume(ofNewRules[0]) : openFile(null, null);
  }
  showPanel({
    title: () => t("Change the rules"),
    content: () =>
      h(
        "div.stack",
        files.map((script) => entries(script, ofFile(script))),
        strays.map((stored) =>
          entry(stored.draft, () => resume(stored), t("A draft whose file is no longer here")),
        ),
        entries({ file: null, title: null }, ofNewRules),
      ),
  });
}

export function editButton() {
  return button(".plain", { onClick: chooseScript }, icon("pencil"), t("Change the rules"));
}
