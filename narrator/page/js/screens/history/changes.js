// @ts-check
// What the owner can do to the record: delete a game, rename or merge a player, and move it all as a file.

import { useState } from "../../../vendor/preact.js";
import { ask } from "../../transport/transport.js";
import { h } from "../../widgets/dom.js";
import { input } from "../../widgets/fields.js";
import { fileButton, savedFile } from "../../widgets/files.js";
import { askInPlace, button, notice } from "../../widgets/parts.js";
import { say, t } from "../../words.js";
import { refreshRoster } from "../chooser/choice.js";
import { base64Of, bytesOf } from "../recording/samples.js";

const MOST_MEGABYTES = 48;

/**
 * A hook for a change that is confirmed in place, since a second panel would close the list.
 * @param {string} route
 * @param {() => unknown} onChange
 */
function useChange(route, onChange) {
  const [message, setMessage] = useState(/** @type {Content} */ (null));
  const clear = () => setMessage(null);
  /** @type {(question: string, label: string, body: object) => void} */
  const confirm = (question, label, body) => {
    const send = async () => {
      const { fault } = await ask(route, body);
      setMessage(fault && notice(fault));
      if (!fault) onChange();
    };
    setMessage(askInPlace(question, label, send, clear));
  };
  return { message, confirm, clear };
}

/** @param {{id: string, onChange: () => unknown}} props */
export function DeleteGame({ id, onChange }) {
  const { message, confirm } = useChange("history-delete", onChange);
  const onClick = () => confirm(t("Delete this game from the record for good?"), t("Delete"), { game: id });
  return message ?? button(".link", { onClick }, t("Delete this game"));
}

/** @param {{name: string, names: string[], onChange: () => unknown}} props */
export function RenamePlayer({ name, names, onChange }) {
  const { message, confirm, clear } = useChange("history-rename", () => {
    refreshRoster();
    onChange();
  });
  const [typed, setTyped] = useState("");
  const onText = (/** @type {string} */ text) => {
    setTyped(text);
    clear();
  };
  const rename = () => {
    const body = { old: name, new: typed.trim() };
    if (!body.new) return;
    const question = t(
      "Call {old} {new} in every past game? If {new} has games too, the two become one player for good.",
      body,
    );
    confirm(question, names.includes(body.new) ? t("Merge") : t("Rename"), body);
  };
  const label = t("New name, or a player to merge with");
  const box = { type: "text", value: typed, maxLength: 30, onText, onEnter: rename };
  return [
    h("label.stack", h("small", label), input("input.name", box)),
    message ?? button(".plain", { off: !typed.trim(), onClick: rename }, t("Rename or merge")),
  ];
}

/** @param {{onChange: () => unknown}} props */
export function MoveRecord({ onChange }) {
  const [result, setResult] = useState(/** @type {Content} */ (null));
  const save = async () => {
    const { file, name, fault } = await ask("history-save");
    setResult(fault ? notice(fault) : savedFile(bytesOf(file), name));
  };
  const open = async (/** @type {File} */ chosen) => {
    if (chosen.size > MOST_MEGABYTES * 1e6)
      return setResult(notice(t("That file is not a record of games that Narrator saved.")));
    const file = await base64Of(chosen).catch(() => "");
    const { news, fault } = await ask("history-open", { file });
    setResult(fault ? notice(fault) : h("p", { role: "status" }, say(news)));
    onChange();
  };
  return h(
    "section.stack",
    h("p.hint", t("To keep a backup or move to another device, save the record here and open it there.")),
    h(
      "div.pair",
      button(".plain", { onClick: save }, t("Save the record")),
      fileButton(".plain", t("Open a record"), open),
    ),
    result,
  );
}
