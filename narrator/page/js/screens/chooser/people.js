// @ts-check
// Choosing a table's people by name: in the chooser, and between rounds.

import { useRef, useState } from "../../../vendor/preact.js";
import { h } from "../../widgets/dom.js";
import { chipGroup, input } from "../../widgets/fields.js";
import { askInPlace, button, chip, icon, remark } from "../../widgets/parts.js";
import { SeatOrder } from "../../widgets/seat-order.js";
import { t } from "../../words.js";
import { addNames, forgetName, roster } from "./roster.js";

/** More names than this wait behind "Show all", or are found by typing. */
const MOST_SHOWN = 24;
const SEPARATORS = /[,，、]/;

/** @param {string} name */
function folded(name) {
  return name.normalize("NFKC").trim().toLowerCase();
}

/**
 * @typedef {object} PeopleProps
 * @property {() => string[]} seated Gives the names by seat, as they are at that moment.
 * @property {(names: string[]) => void} onChange
 * @property {string[]} [others] Offered before the roster's names.
 * @property {boolean} [mayForget]
 * @property {(name: string) => Content} [extra] Goes beside a seated name.
 */

/**
 * Seats typed names at once, since a site's Python may still be starting. The roster's answer then corrects them.
 * @param {string[]} typed
 * @param {PeopleProps} props
 */
async function seatTyped(typed, { seated, onChange }) {
  const waiting = typed.filter((name) => !seated().includes(name));
  onChange([...new Set([...seated(), ...waiting])]);
  const added = await addNames(typed);
  const corrected = seated().map((name) => (waiting.includes(name) ? added[typed.indexOf(name)] : name));
  onChange([...new Set(corrected.filter(Boolean))]);
}

/** @param {PeopleProps} props */
export function People(props) {
  const { seated, onChange, others = [], mayForget, extra } = props;
  const form = useRef(/** @type {HTMLElement | null} */ (null));
  const [typed, setTyped] = useState("");
  const [showsAll, showAll] = useState(false);
  const [isForgetting, setForgetting] = useState(false);
  const [toForget, setToForget] = useState("");
  const known = [...new Set([...others, ...roster.names.map(({ name }) => name)])];
  const matching = known.filter((name) => folded(name).includes(folded(typed)));
  const offered = showsAll ? matching : matching.slice(0, MOST_SHOWN);

  function clearBox() {
    const box = form.current?.querySelector("input");
    setTyped("");
    if (box) box.value = "";
  }

  function add() {
    const names = typed.split(SEPARATORS).map((name) => name.trim());
    clearBox();
    if (names.some(Boolean)) seatTyped(names.filter(Boolean), props);
  }

  /** @param {string} name */
  function nameChip(name) {
    if (toForget === name)
      return askInPlace(t("Forget {name}?", { name }), t("Forget"), forget, () => setToForget(""));
    if (isForgetting) {
      const onClick = () => setToForget(name);
      return button(".chip", { key: name, "aria-label": t("Forget {name}", { name }), onClick }, name);
    }
    const isSeated = seated().includes(name);
    const toggle = () => {
      clearBox();
      onChange(isSeated ? seated().filter((each) => each !== name) : [...seated(), name]);
    };
    return chip(name, isSeated, toggle, { key: name });
  }

  function forget() {
    setToForget("");
    onChange(seated().filter((each) => each !== toForget));
    forgetName(toForget);
  }

  function switchMode() {
    setForgetting(!isForgetting);
    setToForget("");
  }

  const box = {
    type: "text",
    "aria-label": t("Type a name"),
    placeholder: t("Type a name"),
    autocomplete: "off",
    enterkeyhint: "enter",
    maxlength: 200,
    value: typed,
    onText: setTyped,
    onEnter: add,
  };
  return h(
    "div.people",
    { ref: form, class: isForgetting && "forgetting" },
    h(
      "div.adding",
      input("input.name", box),
      // It is never off: a button that had only just come on would ignore the tap that follows the typing.
      button(".plain", { onClick: add }, icon("plus"), t("Add")),
    ),
    roster.warning && remark(roster.warning),
    isForgetting && h("p.hint", t("Tap a name to forget it. Past games keep it.")),
    offered.length > 0 && chipGroup(t("Names that are remembered"), offered.map(nameChip)),
    h(
      "div.links",
      offered.length < matching.length &&
        button(".link", { onClick: () => showAll(true) }, t("Show all {count}", { count: matching.length })),
      mayForget &&
        (known.length > 0 || isForgetting) &&
        button(".link", { onClick: switchMode }, isForgetting ? t("Done") : t("Forget a name…")),
    ),
    h(SeatOrder, { players: seated(), onChange, nameOf: String, extra }),
  );
}
