// The way into the editor: a new house rule, or one of the owner's own scripts.

import { form, settled } from "../choice.js";
import { h } from "../dom.js";
import { ask } from "../link.js";
import { button, icon } from "../parts.js";
import { complain, show } from "../state.js";
import { say, t } from "../words.js";
import { choice, keptDraft, openDraft } from "./draft.js";

function entry(file, title, label) {
  const note = keptDraft(file) && h("small", {}, t("Has changes that are not saved"));
  const onclick = () => openDraft(file, title);
  return button(".plain", { onclick }, icon(file ? "pencil" : "plus"), h("span", {}, label, note));
}

async function pick() {
  await settled();
  const { files, fault } = await ask("scripts", choice());
  if (fault) return complain(fault);
  if (files.length === 0) return openDraft(null, null);
  show({
    title: () => t("Change the rules"),
    content: () =>
      h(
        "div.stack",
        {},
        files.map(({ file, title }) => entry(file, title, say(title) || file)),
        entry(null, null, t("A new house rule")),
      ),
  });
}

export function changeTheRules() {
  return form.game && button(".plain", { onclick: pick }, icon("pencil"), t("Change the rules"));
}
