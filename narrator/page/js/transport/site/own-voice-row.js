// @ts-check
// The switch for the phone's own voice, which says names and new lines.

import { useLayoutEffect, useRef } from "../../../vendor/preact.js";
import { h } from "../../widgets/dom.js";
import { toggle } from "../../widgets/fields.js";
import { NARRATED, narration, t } from "../../words.js";
import { bestVoice, ownVoice, voicedLanguages, wantOwnVoice } from "./voices.js";

export function ownVoiceSwitch() {
  const label = t("This device's voice says names and new lines");
  return toggle(label, ownVoice.isWanted, wantOwnVoice, bestVoice(narration())?.name);
}

/** @param {{onChange: () => void}} props It is called when a voice arrives, fails or is switched. */
export function OwnVoiceRow({ onChange }) {
  const languages = String(voicedLanguages());
  const before = useRef(languages);
  useLayoutEffect(() => {
    if (before.current !== languages) onChange();
    before.current = languages;
  }, [languages]);
  const lacking = t(
    "This device has no voice of its own for this language. Players are called by seat, and new lines must be recorded.",
  );
  return [NARRATED.some(bestVoice) && ownVoiceSwitch(), !bestVoice(narration()) && h("p.hint", lacking)];
}
