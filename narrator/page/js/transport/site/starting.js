// @ts-check
// What the chooser shows of Python's start, and a tap on Start that comes before it.

import { form, settledChoice } from "../../screens/chooser/choice.js";
import { complain } from "../../state.js";
import { h } from "../../widgets/dom.js";
import { closePanel, openPanel, showPanel } from "../../widgets/panels.js";
import { progress } from "../../widgets/parts.js";
import { t } from "../../words.js";
import { boot, started } from "./link.js";

export function startingProgress() {
  const { done, total } = boot.progress;
  const percent = Math.floor((100 * done) / total);
  const news =
    done < total
      ? { what: t("Loading Narrator: {percent}%", { percent }), done, total }
      : { what: t("Starting Narrator…"), done: 0, total: 0 };
  return progress(news);
}

/** Shows how far Python has got, while something that was tapped waits for it. */
export function StartingNote() {
  return boot.isAwaited && !openPanel() && h("div.starting", startingProgress());
}

/**
 * What the chooser shows only once Python has answered. Switches and fields show a change at once.
 * @param {Choice} [choice]
 */
function tableOf(choice) {
  return JSON.stringify([choice?.players, choice?.roles, choice?.names.length]);
}

/**
 * Holds a tap on Start until Python is up. Its panel keeps the choice still, and closing that takes the tap back.
 * @type {NonNullable<import("../transport.js").Device["whenReady"]>}
 */
export async function whenReady() {
  if (boot.started) return true;
  const shown = tableOf(form.plan?.choice);
  /** @type {import("../../widgets/panels.js").Panel} */
  const panel = { title: () => t("The game will start in a moment"), content: startingProgress };
  showPanel(panel);
  const wasRight = await started;
  const choice = await settledChoice();
  if (openPanel() !== panel) return false;
  closePanel();
  if (!choice) return false;
  if (wasRight && tableOf(choice) === shown) return true;
  complain(t("The table has changed. Check it, and tap Start again."));
  return false;
}
