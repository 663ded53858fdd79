// @ts-check
// The chooser's card for the spoken language, the voice, the volume and the sound check.

import { useLayoutEffect, useState } from "../../../vendor/preact.js";
import { tell } from "../../transport/commands.js";
import { device } from "../../transport/transport.js";
import { h } from "../../widgets/dom.js";
import { chipRow, input } from "../../widgets/fields.js";
import { button, chip, icon } from "../../widgets/parts.js";
import { languageName, NARRATED, narration, t } from "../../words.js";
import { voiceField } from "../recording/voices.js";
import { chooseNarration, isPlayable, replan, settledChoice } from "./choice.js";

/** @param {string} code */
function narrationChip(code) {
  return chip(languageName(code), narration() === code, () => chooseNarration(code), { lang: code });
}

/** @param {{volume: number}} props */
function VolumeRow({ volume }) {
  const onChange = (/** @type {{currentTarget: HTMLInputElement}} */ event) =>
    tell("volume", { volume: Number(event.currentTarget.value) });
  const range = { type: "range", min: 10, max: 150, step: 10, value: String(volume) };
  const slider = input("input", { ...range, "aria-label": device().volumeLabel(), onChange });
  return h("div.row", icon("speaker"), slider, h("b", `${volume}%`));
}

/** @param {{room: ChoosingRoom}} props */
function SoundCheckButton({ room: { audible, checking } }) {
  const [wasChecked, setChecked] = useState(false);
  // Word that there is no speaker comes with the room, before or after the sound check's own reply.
  useLayoutEffect(() => {
    if (!wasChecked || audible) return;
    setChecked(false);
    document.querySelector("[data-key=silent]")?.scrollIntoView({ block: "center" });
  }, [wasChecked, audible]);
  const onClick = async () => {
    await tell("sound-check", { language: narration() });
    setChecked(true);
  };
  return button(
    ".plain",
    { off: checking, onClick },
    icon("speaker"),
    checking ? t("Listen…") : t("Sound check"),
  );
}

/** @param {{room: ChoosingRoom, plan: Plan}} props */
export function SoundCard({ room, plan }) {
  const track = plan.can_record && device().trackButton?.(settledChoice, !isPlayable());
  return h(
    "section.card",
    { key: "sound" },
    h("h2", t("Sound")),
    h("p.hint", device().speakerHint()),
    chipRow(t("Spoken language"), NARRATED.map(narrationChip)),
    voiceField(plan),
    device().ownVoiceRow?.(replan),
    h(VolumeRow, { volume: room.volume }),
    h("div.stack", h(SoundCheckButton, { room }), track),
  );
}
