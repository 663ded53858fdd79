// @ts-check
// The editor's text view: CodeMirror, which is fetched only when this is first opened, and the script's problems.

import { useLayoutEffect, useMemo, useRef } from "../../../vendor/preact.js";
import { signals } from "../../signals.js";
import { h } from "../../widgets/dom.js";
import { button, notice } from "../../widgets/parts.js";
import { say, t } from "../../words.js";
import { askAboutDraft, editor, updateDraft } from "./draft.js";

const QUIET_MS = 500;

let failedLoads = 0;

/** Fetches the bundle of tools/vendor/codemirror.js. Returns null if that failed. */
async function loadCodeMirror() {
  try {
    // A browser remembers that a module could not be fetched, unless its address is new.
    return await import(`../../../vendor/codemirror.js${failedLoads ? `?${failedLoads}` : ""}`);
  } catch {
    failedLoads += 1;
    return null;
  }
}

/** A CodeMirror editor for one draft, which has the text checked whenever the typing stops. */
class TextPane {
  /** @param {import("./stored-drafts.js").Draft} draft */
  constructor(draft) {
    this.draft = draft;
    this.findings = signals({
      /** Null until the text has been checked. */
      problems: /** @type {ScriptProblem[] | null} */ (null),
      fault: /** @type {Message | null} */ (null),
    });
    /** @type {any} The vendored bundle, which has no types. */
    this.library = null;
    /** @type {any} Its EditorView. */
    this.view = null;
    this.timer = 0;
    this.isChecking = false;
    this.isClosed = false;
  }

  /** @param {HTMLElement} host */
  async open(host) {
    this.library = await loadCodeMirror();
    if (this.isClosed) return;
    if (!this.library) {
      this.findings.fault = t("The text view could not be loaded. Check the network, and open it again.");
      return;
    }
    // In a shadow root its styles are made as objects. The page's policy would refuse a <style>.
    const root = host.attachShadow({ mode: "open" });
    this.view = this.library.openEditor(
      root,
      this.draft.text,
      t("The script's text"),
      this.onTyped.bind(this),
    );
    this.check();
  }

  close() {
    this.isClosed = true;
    clearTimeout(this.timer);
    this.view?.destroy();
  }

  /** @param {string} text */
  onTyped(text) {
    if (editor.past.length > 0) editor.past = [];
    updateDraft({ text });
    this.checkSoon();
  }

  checkSoon() {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.check(), QUIET_MS);
  }

  /** Has the text checked: one request at a time, and never while an input method is in the middle of a word. */
  async check() {
    if (this.isChecking || this.view.composing) return this.checkSoon();
    this.isChecking = true;
    const asked = this.draft.text;
    const { problems, fault = null } = await askAboutDraft("script-check");
    this.isChecking = false;
    if (this.isClosed || this.draft.text !== asked) return;
    if (this.view.composing) return this.checkSoon();
    Object.assign(this.findings, { problems: problems ?? null, fault });
    const marks = (problems ?? [])
      .filter(({ line }) => line > 0)
      .map((problem) => ({
        ...this.spanOf(problem),
        severity: problem.warning ? "warning" : "error",
        message: say(problem.words),
      }));
    this.library.showProblems(this.view, marks);
  }

  /**
   * The offsets in the text from a problem's column to the end of its line.
   * @param {ScriptProblem} problem
   */
  spanOf({ line, column }) {
    const { doc } = this.view.state;
    const { from, to, text } = doc.line(Math.max(1, Math.min(line, doc.lines)));
    // Python counts characters, and a browser UTF-16 units.
    const start = from + [...text].slice(0, Math.max(0, column - 1)).join("").length;
    return { from: start < to ? start : from, to };
  }

  /** @param {ScriptProblem} problem */
  goTo(problem) {
    this.view.dispatch({ selection: { anchor: this.spanOf(problem).from }, scrollIntoView: true });
    this.view.focus();
  }
}

/** @param {{draft: import("./stored-drafts.js").Draft}} props Give it a new key for each draft. */
export function TextView({ draft }) {
  const pane = useMemo(() => new TextPane(draft), []);
  const host = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    if (host.current) pane.open(host.current);
    return () => pane.close();
  }, []);
  const { problems, fault } = pane.findings;
  const rows = (problems ?? []).map((problem) => {
    const where = problem.line > 0 && h("b", t("Line {line}", { line: problem.line }), " ");
    const props = { class: problem.warning && "warning", onClick: () => pane.goTo(problem) };
    return h("li", button(".problem", props, where, say(problem.words)));
  });
  return [
    h("div.code", { ref: host }),
    h(
      "div",
      { role: "status" },
      fault && notice(fault),
      problems?.length === 0 && h("p.hint", t("No problems.")),
      rows.length > 0 && h("ul.stack", rows),
    ),
  ];
}
