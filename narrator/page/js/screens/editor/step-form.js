// @ts-check
// The state of the panel in which one step is changed or added.

import { newTask, signals } from "../../signals.js";
import { drawn } from "../../widgets/dom.js";
import { closePanel, openPanel } from "../../widgets/panels.js";
import { t } from "../../words.js";
import { apply, askAboutDraft, openDraft, updateDraft } from "./draft.js";

/** @typedef {{action: string, kind?: string, typed?: string, sure?: boolean}} StepEdit */

/** What is typed for one step, and what Python said to it. The typing outlasts a stray tap, and a reload. */
export class StepForm {
  /**
   * @param {number} row The step's index in the list.
   * @param {string} name Its id, which outlasts a change to the list.
   * @param {string} action
   * @param {{kind: string, typed: string}} initial
   */
  constructor(row, name, action, initial) {
    this.row = row;
    this.about = `${action} ${name || row}`;
    this.initial = initial;
    const { typing } = openDraft();
    // Format 1 of a draft had the step's index first. The lists have changed since, so the words go to whichever step is opened.
    const hasLostItsStep = typing?.about.replace(/^\d+ /, "") === action;
    const fits = hasLostItsStep && (action !== "change" || typing?.kind === initial.kind);
    const { kind, typed } = typing && (typing.about === this.about || fits) ? typing : initial;
    this.task = newTask();
    this.state = signals({
      kind,
      typed,
      /** An edit that Python makes only if the user insists, and the words that it suggests instead. */
      doubt: /** @type {{warning: Message, suggestion?: string, edit: StepEdit} | undefined} */ (undefined),
    });
  }

  get isChanged() {
    return this.state.typed !== this.initial.typed;
  }

  /** Whether the latest request was refused, or met with a warning. */
  get hasObjection() {
    return Boolean(this.task.fault || this.state.doubt);
  }

  /** @param {string} typed */
  type(typed, kind = this.state.kind) {
    Object.assign(this.state, { kind, typed, doubt: undefined });
    this.task.fault = undefined;
    updateDraft({ typing: this.isChanged ? { about: this.about, kind, typed } : null });
  }

  /**
   * Makes the edit, and closes the panel if it went through.
   * @param {StepEdit} edit
   */
  send(edit) {
    const panel = openPanel();
    return this.whileBusy(async () => {
      const { rows, fault, warning, suggestion } = await apply({ row: this.row, ...edit });
      if (rows && openPanel() === panel) closePanel();
      this.state.doubt = warning ? { warning, suggestion, edit } : undefined;
      return fault;
    });
  }

  /** Has the typed words spoken. */
  hear() {
    return this.whileBusy(async () => {
      const edit = { row: this.row, action: "change", typed: this.state.typed };
      const { done, fault } = await askAboutDraft("script-hear", { edit });
      return fault ?? (done ? undefined : t("No speaker is free to play it."));
    });
  }

  /** @param {() => Promise<Message | undefined>} work */
  async whileBusy(work) {
    await this.task.run(work);
    await drawn();
    // On a small phone, a question or a refusal would be below the panel's edge.
    if (this.hasObjection) document.querySelector("dialog .remark")?.scrollIntoView({ block: "nearest" });
  }
}
