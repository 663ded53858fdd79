// @ts-check
// Adding a table's own words to one of the game's lists. They become a house rule, which is switched on.

import { signal } from "../../../vendor/preact.js";
import { newTask } from "../../signals.js";
import { announce, complain } from "../../state.js";
import { ask } from "../../transport/transport.js";
import { h } from "../../widgets/dom.js";
import { input } from "../../widgets/fields.js";
import { closePanel, showPanel } from "../../widgets/panels.js";
import { button, icon, remark } from "../../widgets/parts.js";
import { t } from "../../words.js";
import { fetchOffers, form, settledChoice, switchRules } from "./choice.js";

/** What was typed and not saved, by game and list, so that closing the panel loses nothing. */
const unsaved = /** @type {Map<string, string>} */ (new Map());

/** @param {string} list */
async function showWords(list) {
  const choice = await settledChoice();
  const { text, version, example, fault } = await ask("words-open", { choice, list });
  if (fault) return complain(fault);
  const key = `${form.game.name} ${list}`;
  const draft = signal(unsaved.get(key) ?? text);
  const saving = newTask();

  async function save() {
    const reply = await ask("words-save", { choice, list, text: draft.value, version });
    if (reply.fault) return reply.fault;
    unsaved.delete(key);
    await fetchOffers();
    switchRules({ [reply.rule]: reply.count > 0 });
    closePanel();
    announce(t("Saved"));
  }

  const content = () =>
    h(
      "div.stack.editing",
      h("p.hint", t("One on each line, like this: {example}. Yours come up before ours.", { example })),
      input("textarea", {
        rows: 8,
        "aria-label": t("Our own words"),
        value: draft.value,
        onText(typed) {
          draft.value = typed;
          unsaved.set(key, typed);
        },
      }),
      saving.fault && remark(saving.fault),
      button(".big", { off: saving.isBusy, onClick: () => saving.run(save) }, t("Save")),
    );
  showPanel({ title: () => t("Our own words"), content });
}

/** A button for each of the chosen game's lists. */
export function wordsButtons() {
  const lists = form.plan?.lists ?? [];
  return lists.map((list) => {
    const label = lists.length > 1 ? t("Add your own words: {list}", { list }) : t("Add your own words");
    return button(".plain", { onClick: () => showWords(list) }, icon("plus"), label);
  });
}
