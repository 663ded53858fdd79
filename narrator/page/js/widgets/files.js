// @ts-check
// Files that come in and go out: a button that asks for one, and the ways to hand over one that the page has made.

import { useLayoutEffect, useMemo, useState } from "../../vendor/preact.js";
import { t } from "../words.js";
import { h } from "./dom.js";
import { button, icon } from "./parts.js";

const DOWNLOAD_MS = 5 * 60 * 1000;

/**
 * Asks for a file of any kind. If it were told a kind, a phone would grey out files that it does not know as that.
 * @param {(file: File) => unknown} onChosen
 */
function pickFile(onChosen) {
  // Safari forgets an input that is not in the page, so this one lies outside all that is drawn again.
  document.getElementById("picker")?.remove();
  const picker = Object.assign(document.createElement("input"), { id: "picker", type: "file", hidden: true });
  picker.onchange = () => {
    const file = picker.files?.[0];
    picker.remove();
    if (file) onChosen(file);
  };
  document.body.append(picker);
  picker.click();
}

/**
 * @param {string} classes
 * @param {string} label
 * @param {(file: File) => unknown} onChosen
 */
export function fileButton(classes, label, onChosen, off = false) {
  return button(classes, { off, onClick: () => pickFile(onChosen) }, label);
}

/**
 * The phone's share sheet if it has one, and a download.
 * @param {{file: File}} props
 */
function SavedFile({ file }) {
  const address = useMemo(() => URL.createObjectURL(file), []);
  // A download may still be reading the file when the panel closes.
  useLayoutEffect(() => () => void setTimeout(() => URL.revokeObjectURL(address), DOWNLOAD_MS), []);
  const [outcome, setOutcome] = useState("");
  const [canShare, setCanShare] = useState(() => Boolean(navigator.canShare?.({ files: [file] })));
  const share = async () => {
    try {
      await navigator.share({ files: [file] });
      setOutcome(t("Sent"));
    } catch (error) {
      // Chrome offers to share any file, and then refuses the kinds that it does not know.
      if (/** @type {Error} */ (error).name === "AbortError") return;
      setCanShare(false);
      setOutcome(t("This browser cannot share that kind of file. Download it, and send it from there."));
    }
  };
  const onClick = () => setOutcome(t("Look for it in this browser's downloads."));
  const link = { href: address, download: file.name, onClick };
  return [
    canShare && button(".big", { onClick: share }, t("Share…")),
    h(canShare ? "a.plain" : "a.big", link, icon("download"), t("Download {file}", { file: file.name })),
    h("p.hint", { role: "status" }, outcome),
    // A page that came over plain HTTP has no share sheet, but a long press on a picture offers one.
    file.type.startsWith("image/") && [
      h("img.preview", { src: address, alt: t("Recap") }),
      h("p.hint", t("On a phone, you can also press and hold the picture to save or send it.")),
    ],
  ];
}

/**
 * The ways to hand over a file with these contents.
 * @param {BlobPart} contents
 * @param {string} name
 */
export function savedFile(contents, name, type = "application/octet-stream") {
  const file = new File([contents], name, { type });
  return h(SavedFile, { key: file, file });
}
