// @ts-check
// Naming and saving the draft, or deleting its file, and going back to the chooser.

import { signals } from "../../signals.js";
import { announce, complain } from "../../state.js";
import { drawn, h } from "../../widgets/dom.js";
import { input } from "../../widgets/fields.js";
import { askFirst, openPanel, showPanel } from "../../widgets/panels.js";
import { button, progress, remark } from "../../widgets/parts.js";
import { t } from "../../words.js";
import { change, fetchOffers, form, pickGame, settledChoice, switchRules } from "../chooser/choice.js";
import { askWhoseVoice } from "../recording/voices.js";
import { askAboutDraft, closeAndDiscard, editor, findFileAgain, isOpen, openDraft, revert } from "./draft.js";
import { titleOf } from "./files.js";
import { discard } from "./stored-drafts.js";

/**
 * Sets the table up to play what was saved, as the editor showed it.
 * @param {SavedScript} saved
 */
async function chooseSaved({ rule, game, replaces, timings }) {
  const stored = editor.open;
  // Nothing is left to save, even if the page is reloaded before the chooser is back.
  if (stored) discard(stored);
  await fetchOffers();
  const ownGame = form.offers?.games.find(({ name }) => name === game);
  if (ownGame) pickGame(ownGame);
  for (const name of replaces) switchRules({ [name]: false });
  // What was set in the chooser would win over the times that were just saved.
  const settings = Object.entries(form.wish.settings).filter(([name]) => !timings.includes(name));
  change({ settings: Object.fromEntries(settings) });
  if (form.game.rules.some(({ name }) => name === rule)) switchRules({ [rule]: true });
  if (stored && editor.open === stored) closeAndDiscard();
  announce(t("Saved"));
  await drawn();
  document.querySelector(`[data-key="${CSS.escape(`rule-${rule}`)}"]`)?.scrollIntoView({ block: "center" });
  // A phone may have no voice for new words, and the table cannot start without one.
  if ((await settledChoice()) && form.plan?.voice?.required && !openPanel()) askWhoseVoice();
}

export function deleteFile() {
  const draft = openDraft();
  askFirst(t("Delete “{name}”?", { name: titleOf(draft) }), t("Delete"), async () => {
    const { rule, fault } = await askAboutDraft("script-delete", { version: draft.version });
    if (fault) return complain(fault);
    closeAndDiscard();
    announce(t("Deleted"));
    const rules = { ...form.wish.rules };
    delete rules[rule];
    change({ rules });
    await fetchOffers();
  });
}

/** Saves the draft. A panel asks for a name if it needs one, and says what went wrong. */
export function save() {
  const draft = openDraft();
  const saving = signals({
    needsName: !draft.file,
    name: "",
    isBusy: false,
    hasConflict: false,
    fault: /** @type {Message | undefined} */ (undefined),
  });

  /** @returns {Promise<void>} */
  async function send() {
    Object.assign(saving, { isBusy: true, fault: undefined });
    const { file, version } = draft;
    const target = saving.needsName ? { file: null, title: saving.name, copy_of: file } : { version };
    const reply = await askAboutDraft("script-save", target);
    if (reply.file) return chooseSaved(reply);
    if (reply.changed_elsewhere) await findFileAgain(draft);
    if (!isOpen(draft)) return;
    // The file was only renamed, and the draft has followed it.
    if (draft.file !== file) return send();
    Object.assign(saving, {
      isBusy: false,
      fault: reply.fault,
      hasConflict: Boolean(reply.changed_elsewhere),
    });
    showPanel(panel);
  }

  function nameForm() {
    const label = t("Name this house rule");
    const hint = t(
      "Yours plays in its place. The other file is kept, and switched off with any rule that builds on it.",
    );
    return [
      h("p", label),
      input("input.title", {
        "aria-label": label,
        placeholder: t("Our family's night"),
        maxlength: 40,
        autocomplete: "off",
        autofocus: true,
        enterkeyhint: "done",
        value: saving.name,
        onEnter: send,
        onText(text) {
          saving.name = text;
        },
      }),
      draft.file && editor.onDisk !== "gone" && h("p.hint", hint),
      button(".big", { onClick: send }, t("Save")),
    ];
  }

  function conflict() {
    const askForName = () => Object.assign(saving, { needsName: true, hasConflict: false });
    const isGone = editor.onDisk === "gone";
    const why = isGone
      ? t("This file is no longer here, so nothing was saved.")
      : t("This file was changed somewhere else after you opened it, so nothing was saved.");
    return [
      remark(why),
      button(".big", { onClick: askForName }, t("Save mine under a new name")),
      !isGone && button(".plain", { onClick: revert }, t("Throw mine away, and open that one")),
    ];
  }

  function content() {
    if (saving.isBusy) return h("div.stack.editing", progress(null, t("Checking and saving…")));
    const question = saving.hasConflict ? conflict() : saving.needsName && nameForm();
    return h("div.stack.editing", question, saving.fault && remark(saving.fault));
  }

  /** @type {import("../../widgets/panels.js").Panel} */
  const panel = { look: "asks", title: () => t("Save"), content };
  showPanel(panel);
  if (!saving.needsName) send();
}
