// @ts-check
// State that the page follows. A component that reads it is drawn again when it changes.

import { signal } from "../vendor/preact.js";

/**
 * An object with a signal behind each property. Assign a property to change it: a change inside a list or an
 * object that it holds is not noticed.
 * @template {object} T
 * @param {T} initial
 * @returns {T}
 */
export function signals(initial) {
  const state = { ...initial };
  for (const [name, value] of Object.entries(initial)) {
    const held = signal(value);
    Object.defineProperty(state, name, {
      get: () => held.value,
      set: (changed) => {
        held.value = changed;
      },
    });
  }
  return state;
}

/**
 * Makes a function that returns the signals for a subject, such as one asking of a question. They outlast the
 * component that shows them, and start again from `initial` when the subject changes.
 * @template {object} T
 * @param {T} initial
 * @returns {(subject: string) => T}
 */
export function signalsBySubject(initial) {
  let latest = { subject: "", state: signals(initial) };
  return (subject) => {
    if (subject !== latest.subject) latest = { subject, state: signals(initial) };
    return latest.state;
  };
}

/** The state of a form's request: whether one is under way, and what went wrong with the latest. */
export function newTask() {
  const task = signals({ isBusy: false, fault: /** @type {Message | undefined} */ (undefined) });
  /**
   * Does the work, unless some is under way. Returns whether it was done without a fault.
   * @param {() => Promise<Message | undefined>} work Returns what went wrong, if anything did.
   */
  async function run(work) {
    if (task.isBusy) return false;
    Object.assign(task, { isBusy: true, fault: undefined });
    try {
      task.fault = await work();
    } finally {
      task.isBusy = false;
    }
    return !task.fault;
  }
  return Object.assign(task, { run });
}
