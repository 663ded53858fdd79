// @ts-check
// What the page says and offers because it is alone on a phone.

import { page } from "../../state.js";
import { storage } from "../../storage.js";
import { h } from "../../widgets/dom.js";
import { closePanel, showPanel } from "../../widgets/panels.js";
import { button, clauses, icon, notice } from "../../widgets/parts.js";
import { narration, t } from "../../words.js";
import { tell } from "../commands.js";
import { isUnreachable } from "./clips.js";
import { boot } from "./link.js";
import { isReady, offline } from "./offline.js";
import { OfflineCard, readyMark, UpdateCard } from "./offline-cards.js";
import { OwnVoiceRow, ownVoiceSwitch } from "./own-voice-row.js";
import { StartingNote, startingProgress, whenReady } from "./starting.js";
import { store } from "./store.js";

const HEARD = "narrator-sound-heard";
const OWN_VOICE_HEARD = "narrator-own-voice-heard";

/** @returns {Record<string, string>} What is kept for this visit. A browser that refuses storage keeps nothing. */
function visitStorage() {
  try {
    return sessionStorage;
  } catch {
    return {};
  }
}

/**
 * Asks whether the sound can be heard, once in each visit, and again for the first table that needs the phone's own
 * voice. No page can tell that a phone is muted.
 * @param {() => void} start
 */
function beforeStart(start) {
  const usesOwnVoice = page.room?.uses_own_voice;
  const heard = usesOwnVoice ? [HEARD, OWN_VOICE_HEARD] : [HEARD];
  if (heard.every((key) => visitStorage()[key])) return start();
  const check = () => tell("sound-check", { language: narration() });
  const confirm = () => {
    for (const key of heard) visitStorage()[key] = "yes";
    closePanel();
    start();
  };
  showPanel({
    title: () => t("Can everyone hear it?"),
    content: () =>
      h(
        "div.stack",
        h("p", t("If not, turn the volume up and switch Silent mode off.")),
        h(
          "p.hint",
          t("Keep this page open during the game. A lock or a call pauses it, so Do Not Disturb helps."),
        ),
        usesOwnVoice && ownVoiceSwitch(),
        alert() && notice(alert()),
        button(".plain", { onClick: check }, icon("speaker"), t("Play it again")),
        button(".big", { onClick: confirm }, t("We hear it. Start")),
      ),
  });
  check();
}

function loading() {
  return [
    h("img.emblem", { src: "art/moon.svg", alt: "" }),
    h("h1", t("Narrator")),
    h("p", t("A voice hosts your table game, so nobody has to sit out.")),
    startingProgress(),
  ];
}

/** @param {import("./link.js").Failure} failure */
function stopped(failure) {
  const [cause, reloadLabel] = {
    unreachable: [t("Narrator could not be loaded. Check the network."), t("Try again")],
    unsupported: [
      t(
        "This browser cannot run Narrator. Update it, or open this link in a recent Safari, Chrome or Firefox.",
      ),
    ],
    elsewhere: [t("Narrator is now open in another tab."), t("Use it here")],
    broken: [t("Something went wrong, and Narrator has stopped. The evening is saved."), t("Try again")],
  }[failure];
  return [
    h("p.line.long", { role: "alert" }, clauses(cause)),
    failure === "broken" &&
      h("details", h("summary", t("For a bug report")), h("p.hint", boot.why.trim().split("\n").at(-1))),
    reloadLabel && button(".big", { onClick: () => location.reload() }, reloadLabel),
  ];
}

/** @type {NonNullable<import("../transport.js").Device["mustKeepLanguage"]>} */
async function mustKeepLanguage({ name }, spoken, wanted) {
  // A phone with one bar of signal says that it is online.
  return isReady(name, spoken) && !isReady(name, wanted) && (await store.published()) === undefined;
}

function alert() {
  if (isUnreachable.value && offline.outdated)
    return t("This site has changed since the page was opened. Update it to get this game's sounds.");
  if (isUnreachable.value) return t("A sound is not on this device yet. Connect to a network.");
  return page.room?.view?.state === "lost" ? t("Tap the screen to bring the sound back.") : "";
}

/** @type {import("../transport.js").Device} */
export const device = {
  volumeLabel: () => t("Volume"),
  speakerHint: () => t("The voice comes from this device, or from a speaker that it is connected to."),
  captionsOnlyNotice: () => t("Captions only, until this game is ended."),
  whenReady,
  beforeStart,
  ownVoiceRow: (onChange) => h(OwnVoiceRow, { onChange }),
  chooserTop: () => [h(StartingNote), h(UpdateCard)],
  chooserEnd: (games, chosen) => h(OfflineCard, { games, chosen }),
  gameMark: readyMark,
  mustKeepLanguage,
  mayLoseFiles: () => !storage.isPersistent,
  startScreen: () =>
    h("div.play", { key: "boot" }, h("div.stage", boot.failed ? stopped(boot.failed) : loading())),
  alert,
};
