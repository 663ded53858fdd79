// The script that is being edited. Its text is all there is: the list is the room's reading of that text.
// A draft is kept in this browser from its first change until it is saved or thrown away.

import { form, isPlayable } from "../choice.js";
import { ask } from "../link.js";
import { recall, remember } from "../memory.js";
import { complain, redraw, show } from "../state.js";

// Checking a long game takes a phone some seconds, and a new line may first need its voice fetched.
const PATIENCE_MS = 10 * 60 * 1000;
const UNDOS = 50;

/** `draft` is {game, file, title, version, opened, text, view, typing}. `file` is null until a new rule is saved. */
export const editor = { draft: null, rows: null, fault: null, past: [], unkept: false, reloaded: true };

const slot = (game, file) => `draft-${JSON.stringify([game, file])}`;

export function isChanged(draft = editor.draft) {
  return Boolean(draft) && draft.text !== draft.opened;
}

export function keptDraft(file) {
  const kept = recall(slot(form.game.name, file));
  return isChanged(kept) ? kept : null;
}

export function keep(changes) {
  const draft = Object.assign(editor.draft, changes);
  remember(slot(draft.game, draft.file), draft);
  editor.unkept = recall(slot(draft.game, draft.file))?.text !== draft.text;
}

/** A rule that is being mended may be what keeps the table from being played. */
export function choice() {
  return isPlayable() ? form.plan.choice : { ...form.plan?.choice, game: form.game.name, rules: [] };
}

export function askAbout(route, more = {}) {
  const { file, text } = editor.draft;
  return ask(`script-${route}`, { choice: choice(), file, text, ...more }, PATIENCE_MS);
}

export async function openDraft(file, title, kept = keptDraft(file)) {
  const found = kept ?? (await ask("script-open", { choice: choice(), file }));
  if (found.fault) return complain(found.fault);
  const draft = kept ?? { game: form.game.name, file, title, opened: found.text, view: "list", ...found };
  Object.assign(editor, { draft, rows: null, fault: null, past: [] });
  remember("editing", slot(draft.game, file));
  keep({});
  show(null);
  scrollTo(0, 0);
  await list();
}

/** After a reload, once the chooser knows its table again. */
export function reopen() {
  if (!editor.reloaded || !form.offers || !(form.plan || form.fault)) return;
  editor.reloaded = false;
  const kept = form.offers.owner && recall(recall("editing"));
  if (kept?.game === form.game.name) queueMicrotask(() => openDraft(kept.file, kept.title, kept));
}

export function close() {
  if (!isChanged()) forget();
  remember("editing", null);
  editor.draft = null;
  show(null);
  scrollTo(0, 0);
}

export function forget() {
  remember(slot(editor.draft.game, editor.draft.file), null);
}

export async function list() {
  const { draft } = editor;
  const asked = draft.text;
  const { rows = null, fault = null } = await askAbout("show");
  if (editor.draft !== draft || draft.text !== asked) return;
  Object.assign(editor, { rows, fault });
  redraw();
}

/** Returns the room's answer, which may be a `warning` or a `fault` in place of the edit. */
export async function apply(edit) {
  const { draft } = editor;
  const asked = draft.text;
  const answer = await askAbout("show", { edit });
  if (answer.rows && editor.draft === draft && draft.text === asked) {
    editor.past = [...editor.past.slice(-UNDOS), asked];
    editor.rows = answer.rows;
    keep({ text: answer.text, typing: null });
  }
  return answer;
}

export function undo() {
  keep({ text: editor.past.pop(), typing: null });
  return relist();
}

/** The rows are of an older text, so none may be tapped meanwhile. */
export async function relist() {
  const at = scrollY;
  Object.assign(editor, { rows: null, fault: null });
  redraw();
  await list();
  scrollTo(0, at);
}
