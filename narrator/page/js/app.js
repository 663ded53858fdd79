// @ts-check
// Starts the page, and draws whichever screen the room's state calls for.

import { batch, effect, options, render } from "../vendor/preact.js";
import { stayAwake } from "./input/awake.js";
import { listenForGestures } from "./input/gestures.js";
import { guardTaps, noteControls } from "./input/taps.js";
import { fetchOffers } from "./screens/chooser/choice.js";
import { Chooser } from "./screens/chooser/chooser.js";
import { DownloadDialog } from "./screens/download.js";
import { editor } from "./screens/editor/draft.js";
import { Editor } from "./screens/editor/editor.js";
import { Guide } from "./screens/play/guide.js";
import { Night } from "./screens/play/night.js";
import { Play, Preparing } from "./screens/play/play.js";
import { isDark, page } from "./state.js";
import { connect, device } from "./transport/transport.js";
import { elementById, h } from "./widgets/dom.js";
import { dismissPanel, PanelDialog } from "./widgets/panels.js";
import { BusyBar, line } from "./widgets/parts.js";
import { loadCatalogues, preferredLanguage, say, t } from "./words.js";

function Screen() {
  const { room } = page;
  if (page.link === "refused") {
    const expired = t("This link has expired. Scan the laptop's code again.");
    return h("div.play", { key: "expired" }, h("div.stage", { role: "alert" }, line(expired)));
  }
  if (!room) return device().startScreen?.();
  if (room.stage === "choosing") return editor.open ? h(Editor) : h(Chooser, { room });
  if (room.stage === "preparing") return h(Preparing, { room });
  return [h(isDark() ? Night : Play, { room }), h(Guide, { room })];
}

function alertText() {
  switch (page.link) {
    case "refused":
      return "";
    case "lost":
      return t("Reconnecting to the laptop…");
    case "gone":
      return t("The laptop does not answer. If Narrator was started again, scan its code again.");
    default:
      return say(page.alert) || device().alert?.();
  }
}

function Alert() {
  const text = alertText();
  const news = page.news && h("p.news", say(page.news));
  return [text ? h("p", text) : news, h(BusyBar)];
}

/** Sets what lies outside the components: the document's language, colours and title. */
function updateDocument() {
  const root = document.documentElement;
  root.lang = page.language;
  root.classList.toggle("night", isDark());
  root.classList.toggle("adrift", page.link === "lost" || page.link === "gone");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", isDark() ? "#000000" : "#151a3c");
  document.title = page.room?.view?.title ?? t("Narrator");
}

/**
 * Lets Preact draw all that has changed, and then shows the result to the tap guard.
 * @param {() => void} draw
 */
function drawAndNoteControls(draw) {
  const focused = document.querySelector("main :focus");
  const focusedInPanel = document.querySelector("dialog :focus");
  draw();
  // In the prompter, each press of a button brings others.
  if (focusedInPanel && !focusedInPanel.isConnected && !document.querySelector("dialog :focus")) {
    /** @type {HTMLElement | null} */ (document.querySelector("dialog[open] .big"))?.focus();
  }
  // Someone entering cards by keyboard should not have to tab back to each question.
  if (focused && !focused.isConnected) {
    /** @type {HTMLElement | null} */ (document.querySelector("[data-key=answers] button"))?.focus();
  }
  noteControls();
}

/** @param {Room} room */
function receive(room) {
  const before = page.room;
  const isNewScreen = room.stage !== before?.stage || room.table !== before.table;
  const changedInTheDark = isDark(room) && room.view?.state !== before?.view?.state;
  batch(() => {
    page.room = room;
    if (isNewScreen) page.news = null;
    if (!before) page.language = preferredLanguage(room);
    // At night, a panel left open would light up the table, and swallow the long press.
    if (isNewScreen || changedInTheDark || isDark(room) !== isDark(before)) dismissPanel();
  });
  if (isNewScreen) scrollTo(0, 0);
  if (isNewScreen && room.stage === "choosing") fetchOffers();
  stayAwake(room.stage !== "choosing");
}

/** @param {import("./transport/transport.js").Transport} transport */
export async function start(transport) {
  // Otherwise an iPhone's mute switch silences Web Audio.
  const session = Reflect.get(navigator, "audioSession");
  if (session) session.type = "playback";
  await loadCatalogues(transport.catalogues);
  page.language = preferredLanguage();
  guardTaps();
  listenForGestures();
  // Whoever comes back to the page may have been editing a script.
  addEventListener("focus", () => page.room?.stage === "choosing" && fetchOffers());
  connect(transport, receive);

  options.debounceRendering = (draw) => queueMicrotask(() => drawAndNoteControls(draw));
  effect(updateDocument);
  // A site has put a progress bar there.
  elementById("screen").replaceChildren();
  render(h(Screen), elementById("screen"));
  render(h(Alert), elementById("alerts"));
  render(h(PanelDialog), elementById("panel"));
  render(h(DownloadDialog), elementById("download"));
  noteControls();
}
