// @ts-check
// The chooser's card for the owner: the ways to make a game one's own.

import { h } from "../../widgets/dom.js";
import { t } from "../../words.js";
import { editButton } from "../editor/files.js";
import { sharingButtons } from "../recording/sharing.js";
import { recordButton } from "../recording/voices.js";
import { wordsButtons } from "./own-words.js";

export function YourOwnCard() {
  return h(
    "section.card",
    { key: "your-own" },
    h("h2", t("Make it your own")),
    h("div.stack", wordsButtons(), editButton(), recordButton(), sharingButtons()),
  );
}
