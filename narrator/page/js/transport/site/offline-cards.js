// @ts-check
// The chooser's cards on a site: which games are ready with no network, and the offer of a newer version.

import { useLayoutEffect } from "../../../vendor/preact.js";
import { askToKeepStorage } from "../../storage.js";
import { h } from "../../widgets/dom.js";
import { openPanel } from "../../widgets/panels.js";
import { button, icon, remark } from "../../widgets/parts.js";
import { languageName, narration, say, t } from "../../words.js";
import { boot } from "./link.js";
import { isReady, missingBytes, offline, stockUp, stockUpQuietly, update } from "./offline.js";

const IDLE_MS = 5000;

function notSaved() {
  return remark(t("It could not all be saved. Check the network and the free space."));
}

/**
 * How much of the game is stored, or a button that fetches the rest.
 * @param {Game} game
 * @param {number | string | undefined} download
 */
function readiness({ name, title }, download) {
  const bytes = missingBytes(name, narration());
  if (typeof download === "number")
    return h("progress", { "aria-label": say(title), max: bytes, value: download });
  if (bytes === undefined) return null;
  if (bytes === 0) return h("b", offline.opens ? t("Ready offline") : !offline.refused && t("Getting ready"));
  const onClick = () => {
    askToKeepStorage();
    stockUp(name, narration());
  };
  return button(".plain", { onClick }, icon("download"), `${Math.max(0.1, bytes / 1e6).toFixed(1)} MB`);
}

/** @param {Game} game */
function gameRow(game) {
  const title = say(game.title);
  const download = offline.downloads[`${game.name} ${narration()}`];
  return h(
    "div.item",
    { key: `offline-${game.name}` },
    h("div.row", { role: "group", "aria-label": title }, h("span", title), readiness(game, download)),
    download === "failed" && notSaved(),
  );
}

/**
 * A hook that stores the game once it has stayed chosen for a while. Python's files come first, and so do the
 * first sounds of a game whose Start has opened a panel.
 * @param {string} game
 * @param {string} language
 */
function useStockWhenIdle(game, language) {
  const isIdle = boot.started && !openPanel();
  useLayoutEffect(() => {
    if (!isIdle) return;
    const unchosen = new AbortController();
    const timer = setTimeout(() => stockUpQuietly(game, language, unchosen.signal), IDLE_MS);
    return () => {
      clearTimeout(timer);
      unchosen.abort();
    };
  }, [game, language, isIdle]);
}

/** @param {Game} game */
export function readyMark({ name }) {
  return isReady(name, narration()) && h("span", icon("tick"), t("Ready offline"));
}

/** @param {{games: Game[], chosen: Game}} props */
export function OfflineCard({ games, chosen }) {
  useStockWhenIdle(chosen.name, narration());
  const heading = h("h2", t("With no network"));
  if (!offline.possible) {
    const why = t(
      "It will not open offline, and the screen may sleep. That takes an https address, in a window that is not private.",
    );
    return h("section.card.offline", heading, h("p.hint", why));
  }
  const language = languageName(narration());
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  const howToInstall = t(
    "First choose Add to Home Screen in the browser's menu. Then open it from there to save games and to record: on an iPhone it starts empty.",
  );
  return h(
    "section.card.offline",
    heading,
    h("p.hint", t("Spoken in: {language}. A game that you play is saved here too.", { language })),
    offline.refused && notSaved(),
    games.map(gameRow),
    !isInstalled && h("p.hint", howToInstall),
  );
}

export function UpdateCard() {
  if (!offline.newer && !offline.outdated) return null;
  // A reload would only bring the stored version back.
  const isFetching = offline.opens && !offline.newer;
  const news = isFetching
    ? t("A new version is being fetched…")
    : t("A new version is ready. Saved evenings are kept.");
  const updateButton = button(".plain", { off: isFetching, onClick: update }, t("Update"));
  return h("section.card.update", h("div.row", h("span", news), updateButton));
}
