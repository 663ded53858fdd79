// @ts-check
// Hearing a player's name before the game, and picking another reading for it.

import { signal } from "../../../vendor/preact.js";
import { newTask } from "../../signals.js";
import { sendTap } from "../../transport/commands.js";
import { ask } from "../../transport/transport.js";
import { h } from "../../widgets/dom.js";
import { chipRow } from "../../widgets/fields.js";
import { showPanel } from "../../widgets/panels.js";
import { button, chip, icon, remark } from "../../widgets/parts.js";
import { t } from "../../words.js";
import { setReading, withReading } from "./roster.js";

/**
 * Says a name, and shows the sounds that its characters can have.
 * @param {string} name
 * @param {Choice} choice
 * @param {() => void} onPick
 */
export function showName(name, choice, onPick) {
  const characters = signal(/** @type {NameCharacter[]} */ ([]));
  const saying = newTask();
  const request = () => ({ name: withReading(name), choice });

  /** The laptop says one thing at a time, so a reading that is picked meanwhile follows. */
  async function hear() {
    const body = request();
    const wasSaid = await saying.run(async () => {
      const { done, fault } = await sendTap("name-hear", body);
      return done ? undefined : (fault ?? t("The speaker is busy, or none is connected."));
    });
    if (wasSaid && body.name !== withReading(name)) await hear();
  }

  async function refresh() {
    const body = request();
    const reply = await ask("name-readings", body);
    if (reply.characters && body.name === withReading(name)) characters.value = reply.characters;
  }

  /** @param {string} reading The bare name is read as usual. */
  async function pick(reading) {
    await setReading(reading);
    onPick();
    refresh();
    hear();
  }

  /** @param {NameCharacter["sounds"][number]} sound */
  function soundChip({ zhuyin, pinyin, like, chosen, name: reading }) {
    const example = like && t("as in {character}", { character: like });
    const label = [h("b", zhuyin), ` ${pinyin} ${example}`];
    return chip(label, chosen, () => pick(reading));
  }

  function content() {
    return h(
      "div.stack.readings",
      characters.value.length > 0 && h("p.hint", t("If it sounds wrong, pick another reading.")),
      characters.value.map(({ character, sounds }) => chipRow(character, sounds.map(soundChip))),
      saying.fault && remark(saying.fault),
      button(
        ".plain",
        { off: saying.isBusy, onClick: hear },
        icon("speaker"),
        saying.isBusy ? t("Listen…") : t("Play it again"),
      ),
      withReading(name) !== name &&
        button(".link", { onClick: () => pick(name) }, t("Read it the usual way")),
    );
  }

  showPanel({ title: () => name, content });
  refresh();
  hear();
}
