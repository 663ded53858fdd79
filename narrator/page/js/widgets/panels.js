// @ts-check
// The panel that slides over a screen. One is open at a time, in index.html's <dialog>.

import { effect, signal, useLayoutEffect, useMemo, useRef } from "../../vendor/preact.js";
import { page } from "../state.js";
import { t } from "../words.js";
import { elementById, h } from "./dom.js";
import { BusyBar, button, iconButton } from "./parts.js";

/**
 * @typedef {object} Panel
 * @property {() => string} title
 * @property {() => Content} content A component, which is drawn again when state that it reads changes.
 * @property {"asks" | "dim"} [look] A short question, or dark enough for a table with closed eyes.
 * @property {() => unknown} [appliesWhile] It closes once this is false, as when another phone has moved on.
 * @property {() => boolean} [staysOpen] True while it should outlast a change of screen.
 * @property {() => void} [onClose]
 */

const dialog = /** @type {HTMLDialogElement} */ (elementById("panel"));
const current = signal(/** @type {Panel | null} */ (null));

export function openPanel() {
  return current.value;
}

/** @param {Panel} panel */
export function showPanel(panel) {
  current.value = panel;
}

export function closePanel() {
  current.value = null;
}

/** Closes the panel because the screen behind it has changed, unless it asks to stay open. */
export function dismissPanel() {
  if (!current.value?.staysOpen?.()) closePanel();
}

effect(() => {
  const appliesWhile = current.value?.appliesWhile;
  if (appliesWhile && !appliesWhile()) closePanel();
  if (page.link === "refused") dismissPanel();
});
dialog.addEventListener("close", () => dialog.open || closePanel());
dialog.addEventListener("click", ({ target }) => {
  // A stray touch beside a track that is playing must not stop it.
  if (target === dialog && current.value?.look !== "dim") closePanel();
});

/** @type {(() => void) | null} Leaves the screen under the panels, if Back should do that. */
let leaveScreen = null;

// The phone's Back closes a panel or else such a screen, and does not leave the page.
addEventListener("popstate", () => (current.value ? closePanel() : leaveScreen?.()));

/**
 * Makes the phone's next Back a `popstate` on this page. Chrome skips an entry that was added without a tap, so a
 * screen and the panel over it each get theirs as they open.
 */
export function catchBack(depth = leaveScreen ? 2 : 1) {
  for (let at = history.state?.depth ?? 0; at < depth; at++) history.pushState({ depth: at + 1 }, "");
}

/**
 * A hook for a screen that the phone's Back leaves.
 * @param {() => void} leave
 */
export function useBack(leave) {
  useLayoutEffect(() => {
    leaveScreen = leave;
    catchBack(1);
    return () => {
      leaveScreen = null;
    };
  }, [leave]);
}

/** @param {Panel | null} panel */
function updateDialog(panel) {
  dialog.className = panel?.look ?? "";
  if (!panel) return dialog.close();
  catchBack();
  if (dialog.open)
    /** @type {HTMLElement | null} */ (
      dialog.querySelector("[autofocus]") ?? dialog.querySelector("button")
    )?.focus();
  else dialog.showModal();
}

/** The contents of the <dialog>, which it also opens and closes. */
export function PanelDialog() {
  const panel = current.value;
  const count = useRef(0);
  // Each panel has a number, so that the tap guard takes all its controls as new.
  const number = useMemo(() => ++count.current, [panel]);
  useLayoutEffect(() => {
    updateDialog(panel);
    return panel?.onClose;
  }, [panel]);
  if (!panel) return null;
  return h(
    "div.panel",
    { key: number, "data-about": number },
    h(
      "header",
      h("h2", { id: "panel-title" }, panel.title()),
      iconButton("close", t("Close"), closePanel),
      h(BusyBar),
    ),
    h(panel.content),
  );
}

/**
 * Asks before doing something that cannot be taken back.
 * @param {string} question
 * @param {string} label Of the button that does it.
 * @param {() => unknown} act
 * @param {() => unknown} [appliesWhile]
 */
export function askFirst(question, label, act, appliesWhile) {
  const agree = () => {
    act();
    closePanel();
  };
  showPanel({
    look: "asks",
    appliesWhile,
    title: () => question,
    content: () =>
      h(
        "div.pair",
        button(".plain", { onClick: closePanel }, t("Not now")),
        button(".big", { onClick: agree }, label),
      ),
  });
}
