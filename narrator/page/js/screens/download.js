// @ts-check
// The question before the laptop downloads the voice model, and then its progress.
// It has a <dialog> of its own, so that a panel with typed words in it stays open underneath.

import { useLayoutEffect } from "../../vendor/preact.js";
import { page } from "../state.js";
import { ask } from "../transport/transport.js";
import { elementById, h } from "../widgets/dom.js";
import { button, iconButton, progress } from "../widgets/parts.js";
import { say, t } from "../words.js";

const dialog = /** @type {HTMLDialogElement} */ (elementById("download"));

/** @param {boolean | null} agreed With null, the system's voice stands in only this once. */
function answer(agreed) {
  ask("download", { agreed });
}

dialog.addEventListener("cancel", (event) => {
  event.preventDefault();
  answer(null);
});

/** @param {Message} question */
function questionAndAnswers(question) {
  return h(
    "div.stack",
    h("p", say(question)),
    h(
      "div.pair",
      button(".plain", { onClick: () => answer(false) }, t("No, thanks")),
      button(".big", { onClick: () => answer(true) }, t("Download")),
    ),
  );
}

/** @param {Progress | undefined} news */
function progressAndStop(news) {
  return h("div.stack", progress(news), button(".plain", { onClick: () => answer(null) }, t("Not now")));
}

/** The contents of the <dialog>, which it also opens and closes. */
export function DownloadDialog() {
  const download = page.link === "live" ? page.room?.download : null;
  useLayoutEffect(() => {
    if (!download) dialog.close();
    else if (!dialog.open) dialog.showModal();
  });
  if (!download) return null;
  const { question } = download;
  return h(
    "div.panel",
    { "data-about": question ? say(question) : "" },
    h(
      "header",
      h("h2", { id: "download-title" }, t("The narrator's voice")),
      question && iconButton("close", t("Not now"), () => answer(null)),
    ),
    question ? questionAndAnswers(question) : progressAndStop(download.progress),
  );
}
