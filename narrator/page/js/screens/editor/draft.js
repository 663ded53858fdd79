// @ts-check
// The script that is being edited. Its text is all there is: the list of steps is Python's reading of that text.
// A draft is kept in this browser from its first change until it is saved or thrown away.

import { computed } from "../../../vendor/preact.js";
import { signals } from "../../signals.js";
import { complain, page } from "../../state.js";
import { ask } from "../../transport/transport.js";
import { drawn } from "../../widgets/dom.js";
import { closePanel } from "../../widgets/panels.js";
import { form, rulesOn } from "../chooser/choice.js";
import { discard, fileOf, hasWork, lastOpen, markOpen, store } from "./stored-drafts.js";

/** @typedef {import("./stored-drafts.js").Draft} Draft */
/** @typedef {import("./stored-drafts.js").StoredDraft} StoredDraft */
/** @typedef {"same" | "changed" | "gone"} OnDisk What has become of a draft's file since it was opened. */

const UNDOS = 50;

export const editor = signals({
  /** The draft that is open. Its own properties are signals too. */
  open: /** @type {StoredDraft | null} */ (null),
  onDisk: /** @type {OnDisk} */ ("same"),
  rows: /** @type {StepRow[] | null} */ (null),
  /** Why the text cannot be listed. */
  fault: /** @type {Message | null} */ (null),
  /** The texts that Undo goes back to, the latest last. */
  past: /** @type {string[]} */ ([]),
  /** False if the browser would not store the draft. */
  isStored: true,
});

/** The open draft, for code that runs only while there is one. */
export function openDraft() {
  return /** @type {StoredDraft} */ (editor.open).draft;
}

/** @param {Draft} draft */
export function isOpen(draft) {
  return editor.open?.draft === draft;
}

/**
 * Changes the open draft, and stores it.
 * @param {Partial<Draft>} changes
 */
export function updateDraft(changes) {
  if (!editor.open) return;
  Object.assign(editor.open.draft, changes);
  editor.isStored = store(editor.open);
}

/** The table as it is chosen, even if it cannot be played: a rule that is being mended may be the cause. */
export function chosenTable() {
  return { ...form.plan?.choice, game: form.game.name, rules: rulesOn() };
}

/**
 * Sends a request about the open draft, with its text.
 * @template {string} Route
 * @param {Route} route
 * @param {object} [more]
 */
export function askAboutDraft(route, more) {
  const { file, text } = openDraft();
  return ask(route, { choice: chosenTable(), file, text, ...more });
}

/**
 * @param {StoredDraft} stored
 * @param {OnDisk} onDisk
 */
async function edit(stored, onDisk) {
  const open = { ...stored, draft: signals({ typing: null, ...stored.draft }) };
  Object.assign(editor, { open, onDisk, rows: null, fault: null, past: [] });
  updateDraft({});
  closePanel();
  scrollTo(0, 0);
  await list();
}

/**
 * Opens a script as its file now is, or with null a new house rule. Returns false if that failed.
 * @param {string | null} file
 * @param {string[] | null} title
 * @param {StoredDraft} [replaced] A draft to throw away, once the file has opened.
 */
export async function openFile(file, title, replaced) {
  const { text, version, fault } = await ask("script-open", { choice: chosenTable(), file });
  if (fault) {
    complain(fault);
    return false;
  }
  if (replaced) discard(replaced);
  const view = replaced?.draft.view ?? "list";
  const draft = { game: form.game.name, file, title, version, opened: text, text, view };
  await edit({ name: null, draft, seen: null }, "same");
  return true;
}

/**
 * Finds out what has become of a draft's file. If it was renamed, the draft takes the new name.
 * @param {Draft} draft
 * @returns {Promise<OnDisk>} "same" too if Python cannot be asked, since saving asks again.
 */
async function findFile(draft) {
  if (!draft.file) return "same";
  const { files } = await ask("scripts", chosenTable());
  if (!files) return "same";
  const found = fileOf(draft, files);
  if (!found) return "gone";
  Object.assign(draft, { game: form.game.name, file: found.file, title: found.title });
  return found.version === draft.version ? "same" : "changed";
}

/**
 * Looks for a draft's file again, after a sign that it is not as it was.
 * @param {Draft} draft
 */
export async function findFileAgain(draft) {
  const onDisk = await findFile(draft);
  if (!isOpen(draft)) return;
  editor.onDisk = onDisk;
  updateDraft({});
}

/**
 * Goes on with a stored draft. One with no work in it gives way to its file as that now is.
 * @param {StoredDraft} stored
 */
export async function resume(stored) {
  const { draft } = stored;
  const onDisk = await findFile(draft);
  if (hasWork(draft)) return edit(stored, onDisk);
  if (onDisk !== "gone" && (await openFile(draft.file, draft.title, stored))) return;
  discard(stored);
  markOpen(null);
}

// After a reload, the draft that was open comes back once the chooser knows its table again.
const stopWaiting = computed(() => Boolean(form.offers && (form.plan || form.fault))).subscribe((isKnown) => {
  if (!isKnown) return;
  stopWaiting();
  const stored = form.offers?.owner ? lastOpen() : null;
  if (stored?.draft.game === form.game.name) resume(stored);
});

// A list that could not be fetched is asked for again when the link is back.
computed(() => page.link === "live").subscribe((isLive) => {
  if (isLive && editor.open && editor.fault) relist();
});

/** Leaves the editor. A draft with work in it stays stored. */
export function close() {
  if (editor.open && !hasWork(editor.open.draft)) discard(editor.open);
  markOpen(null);
  closePanel();
  editor.open = null;
  scrollTo(0, 0);
}

/** Leaves the editor, and removes its draft: that has been saved, or is not wanted. */
export function closeAndDiscard() {
  if (editor.open) discard(editor.open);
  close();
}

/** Throws the draft away for the file as it now is. If that cannot be opened, the draft stays. */
export async function revert() {
  const stored = editor.open;
  if (!stored) return;
  const { draft } = stored;
  await findFile(draft);
  if (!(await openFile(draft.file, draft.title, stored))) await findFileAgain(draft);
}

async function list() {
  const draft = openDraft();
  const asked = draft.text;
  const { rows = null, fault = null } = await askAboutDraft("script-show");
  if (isOpen(draft) && draft.text === asked) Object.assign(editor, { rows, fault });
}

/**
 * Makes an edit to one step. Returns Python's reply, which may have a `warning` or a `fault` in place of rows.
 * @param {object} edit
 */
export async function apply(edit) {
  const draft = openDraft();
  const asked = draft.text;
  const reply = await askAboutDraft("script-show", { edit });
  if (reply.rows && isOpen(draft) && draft.text === asked) {
    editor.past = [...editor.past.slice(-UNDOS), asked];
    editor.rows = reply.rows;
    updateDraft({ text: reply.text, typing: null });
  }
  return reply;
}

export function undo() {
  updateDraft({ text: editor.past.at(-1), typing: null });
  editor.past = editor.past.slice(0, -1);
  return relist();
}

/** Lists the steps again. The rows are of an older text, so they are taken away meanwhile. */
export async function relist() {
  const scrolled = scrollY;
  Object.assign(editor, { rows: null, fault: null });
  await list();
  await drawn();
  scrollTo(0, scrolled);
}
