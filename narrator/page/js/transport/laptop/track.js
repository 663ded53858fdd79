// @ts-check
// A table's MP3, which the laptop makes, to download or to play here with captions.

import { signal, useState } from "../../../vendor/preact.js";
import { isDark } from "../../state.js";
import { h } from "../../widgets/dom.js";
import { openPanel, showPanel } from "../../widgets/panels.js";
import { button, clauses, icon, notice, progress } from "../../widgets/parts.js";
import { t } from "../../words.js";
import { ask } from "../transport.js";

const POLL_MS = 400;

/**
 * The text of the last line that has begun, which stays up through its countdown.
 * @param {HTMLAudioElement} audio
 */
function captionOf({ textTracks, currentTime }) {
  const cues = /** @type {VTTCue[]} */ ([...(textTracks[0].cues ?? [])]);
  const begun = cues.filter((cue) => cue.startTime <= currentTime);
  return begun.at(-1)?.text.replaceAll("&amp;", "&") ?? "";
}

/** @param {Track} track */
function Player({ track, title, whole, notices }) {
  const [caption, setCaption] = useState("");
  const address = `api/tracks/${track}`;
  const onTimeUpdate = (/** @type {{currentTarget: HTMLAudioElement}} */ event) =>
    setCaption(captionOf(event.currentTarget));
  const hint = whole
    ? t("One round, from start to finish. It does not wait for the table.")
    : t(
        "Only the start of the game, up to the first result that you would enter. It does not wait for the table.",
      );
  return h(
    "div.track",
    h("p.caption", clauses(caption || title)),
    h(
      "audio",
      { controls: true, preload: "metadata", src: `${address}/audio`, "aria-label": title, onTimeUpdate },
      h("track", { kind: "metadata", default: true, src: `${address}/captions` }),
    ),
    h("p.hint", hint),
    notices.map((message) => notice(message)),
    h("a.big", { href: `${address}/audio`, download: "" }, icon("download"), t("Download MP3")),
  );
}

/** @param {Choice | null} choice With null, the track is of the table in play. */
async function showTrack(choice) {
  const news = signal(/** @type {Reply<"tracks"> | null} */ (null));
  /** @type {import("../../widgets/panels.js").Panel} */
  const panel = {
    title: () => t("Take it along"),
    look: "dim",
    // What other phones do never stops it. If it is silent, it gives way to the night and its long press.
    staysOpen: () => !isDark() || document.querySelector("audio")?.paused === false,
    content() {
      if (news.value?.fault) return notice(news.value.fault);
      if (news.value?.ready) return h(Player, news.value);
      return progress(news.value?.progress, t("Making the track"));
    },
  };
  showPanel(panel);
  news.value = await ask("tracks", { choice });
  const { track } = news.value;
  while (openPanel() === panel && !news.value.ready && !news.value.fault) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    const latest = await ask(`tracks/${track}`);
    // A phone that was locked meanwhile just asks again.
    if (latest.status !== 0) news.value = latest;
  }
}

/** @type {NonNullable<import("../transport.js").Device["trackButton"]>} */
export function trackButton(choose, off) {
  const onClick = async () => {
    const choice = choose ? await choose() : null;
    if (choice || !choose) showTrack(choice);
  };
  return button(".plain", { off, onClick }, icon("download"), t("Take it along as an MP3"));
}
