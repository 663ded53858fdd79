// Naming and saving the draft, or deleting its file, and going back to the chooser.

import { change, fetchOffers, form, settled, switchRule } from "../choice.js";
import { h } from "../dom.js";
import { askFirst } from "../panels.js";
import { button, progress, remark } from "../parts.js";
import { complain, page, redraw, show } from "../state.js";
import { askWhose } from "../takes/voices.js";
import { say, t } from "../words.js";
import { askAbout, close, editor, forget, openDraft } from "./draft.js";

async function play({ rule, timings }) {
  forget();
  editor.draft.opened = editor.draft.text;
  await fetchOffers();
  // What was set in the chooser would win over the times that were just saved.
  const settings = Object.entries(form.wish.settings).filter(([name]) => !timings.includes(name));
  change({ settings: Object.fromEntries(settings) });
  if (form.game.rules.some(({ name }) => name === rule)) switchRule(rule, true);
  close();
  document.querySelector(`[data-key="${CSS.escape(`rule-${rule}`)}"]`)?.scrollIntoView({ block: "center" });
  // A site has no voice for new words, and the table cannot start without one.
  if ((await settled()) && form.plan.voice?.required && !page.panel) askWhose();
}

export function remove() {
  const { file, version, title } = editor.draft;
  askFirst(t("Delete “{name}”?", { name: say(title) || file }), t("Delete"), async () => {
    const { rule, fault } = await askAbout("delete", { version });
    if (fault) return complain(fault);
    close();
    const { [rule]: _, ...rules } = form.wish.rules;
    change({ rules });
    await fetchOffers();
  });
}

export function save() {
  const { file, version, title } = editor.draft;
  const sheet = { naming: !file, name: "", busy: false, fault: null, elsewhere: false };

  async function send() {
    Object.assign(sheet, { busy: true, fault: null });
    redraw();
    const answer = await askAbout("save", sheet.naming ? { file: null, title: sheet.name } : { version });
    if (answer.file) return play(answer);
    Object.assign(sheet, { busy: false, fault: answer.fault, elsewhere: answer.changed_elsewhere });
    if (page.panel === panel) redraw();
    else show(panel);
  }

  function naming() {
    const oninput = ({ target }) => (sheet.name = target.value);
    const label = t("Name this house rule");
    const field = { key: "name", maxlength: 40, autocomplete: "off", placeholder: t("Our family's night") };
    return [
      h("p", {}, label),
      h("input.title", { ...field, "aria-label": label, value: sheet.name, oninput }),
      button(".big", { onclick: send }, t("Save")),
    ];
  }

  function elsewhere() {
    const apart = () => {
      Object.assign(sheet, { naming: true, elsewhere: false });
      redraw();
    };
    const theirs = () => {
      forget();
      openDraft(file, title);
    };
    return [
      remark(t("This file was changed somewhere else after you opened it, so nothing was saved.")),
      button(".big", { onclick: apart }, t("Save mine under a new name")),
      button(".plain", { onclick: theirs }, t("Throw mine away, and open that one")),
    ];
  }

  const panel = {
    asks: true,
    title: () => t("Save"),
    content: () =>
      h(
        "div.stack.editing",
        {},
        sheet.busy
          ? progress(null, t("Checking and saving…"))
          : [sheet.elsewhere ? elsewhere() : sheet.naming && naming(), sheet.fault && remark(say(sheet.fault))],
      ),
  };
  show(panel);
  if (!sheet.naming) send();
}
