// @ts-check
// Saving the table's own rules and voice as a file, and opening one. The user does any sending.

import { signal } from "../../../vendor/preact.js";
import { ask } from "../../transport/transport.js";
import { h } from "../../widgets/dom.js";
import { fileButton, savedFile } from "../../widgets/files.js";
import { closePanel, showPanel } from "../../widgets/panels.js";
import { button, notice, progress } from "../../widgets/parts.js";
import { say, t } from "../../words.js";
import { chooseVoice, fetchOffers, isPlayable, settledChoice } from "../chooser/choice.js";
import { base64Of, bytesOf } from "./samples.js";
import { offerToPlay } from "./shared-table.js";
import { voiceInUse } from "./voices.js";

const MOST_MEGABYTES = 64;

/**
 * Opens a panel that shows a progress bar until the work is done, and then its result.
 * @param {string} title
 * @param {() => Promise<Content>} work
 */
async function showResult(title, work) {
  const result = signal(/** @type {Content} */ (progress()));
  showPanel({ title: () => title, content: () => h("div.stack", result.value) });
  result.value = await work();
}

/** @param {string} [voiceName] */
async function pack(voiceName) {
  const body = { choice: await settledChoice(), voice: voiceName ?? voiceInUse() };
  const { file, name, scripts, voice, fault } = await ask("bundle-save", body);
  if (fault) return notice(fault);
  const hint = t(
    "Keep it as a backup, or send it to another phone or laptop and choose “Open a file” there.",
  );
  return [
    scripts.length > 0 && h("p", t("House rules: {names}", { names: scripts.join(", ") })),
    voice && h("p", t("Voice: {voice}", { voice })),
    h("p.hint", hint),
    savedFile(bytesOf(file), name),
  ];
}

/** @param {string} [voiceName] The voice to pack, if it is not the table's. */
export function saveBundle(voiceName) {
  showResult(t("Save as a file"), () => pack(voiceName));
}

/** @param {File} file */
async function unpack(file) {
  if (file.size > MOST_MEGABYTES * 1e6) {
    return notice(t("That file is over {most} MB, so Narrator did not save it.", { most: MOST_MEGABYTES }));
  }
  const data = await base64Of(file).catch(() => "");
  const { news, scripts, voice, table, fault } = await ask("bundle-open", { file: data });
  if (voice) chooseVoice(voice);
  await fetchOffers();
  if (fault) return notice(fault);
  return [
    news.map((message) => h("p", say(message))),
    (table && offerToPlay(table)) ?? [
      scripts.length > 0 && h("p.hint", t("To play with a house rule, choose its game and switch it on.")),
      button(".big", { onClick: closePanel }, t("Done")),
    ],
  ];
}

export function sharingButtons() {
  return h(
    "div.pair",
    button(".plain", { off: !isPlayable(), onClick: () => saveBundle() }, t("Save as a file")),
    fileButton(".plain", t("Open a file"), (file) => showResult(t("Open a file"), () => unpack(file))),
  );
}
