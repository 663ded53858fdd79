// @ts-check
// Form controls: text boxes, switches, steppers and rows of chips.

import { useLayoutEffect, useRef } from "../../vendor/preact.js";
import { t } from "../words.js";
import { h } from "./dom.js";
import { iconButton } from "./parts.js";

/** @typedef {{currentTarget: HTMLInputElement}} FieldEvent */
/** @typedef {{value: string, onText?: (text: string) => unknown, onEnter?: () => unknown, [attribute: string]: unknown}} InputProps */

/** @param {{selector: string} & InputProps} props */
function Input({ selector, value, onText, onEnter, ...attributes }) {
  const ref = useRef(/** @type {HTMLInputElement | null} */ (null));
  const showValue = () => {
    if (ref.current && ref.current !== document.activeElement) ref.current.value = value;
  };
  useLayoutEffect(showValue);
  const onInput = (/** @type {FieldEvent} */ event) => onText?.(event.currentTarget.value);
  const onKeyDown = (/** @type {KeyboardEvent & FieldEvent} */ event) => {
    // The Enter that picks a word in Zhuyin is not for the page. Safari tells that only by the key's code.
    const isComposing = event.isComposing || event.keyCode === 229;
    if (event.key !== "Enter" || isComposing || event.repeat || event.currentTarget.type !== "text") return;
    event.preventDefault();
    if (onEnter) onEnter();
    // That puts a phone's keyboard away.
    else event.currentTarget.blur();
  };
  return h(selector, { ...attributes, ref, onInput, onKeyDown, onBlur: showValue });
}

/**
 * An <input> or <textarea>. It shows `value`, except while it has the focus: what is being typed is left alone.
 * @param {string} selector Such as "input.name".
 * @param {InputProps} props
 */
export function input(selector, props) {
  return h(Input, { selector, ...props });
}

/** @param {{isOn: boolean, set: (isOn: boolean) => unknown}} props */
function Switch({ isOn, set }) {
  const latest = useRef(isOn);
  latest.current = isOn;
  const onChange = async (/** @type {FieldEvent} */ { currentTarget }) => {
    if ((await set(currentTarget.checked)) === false) currentTarget.checked = latest.current;
  };
  return h("input.switch", { type: "checkbox", role: "switch", checked: isOn, onChange });
}

/**
 * A row with a switch.
 * @param {string} label
 * @param {boolean} isOn
 * @param {(isOn: boolean) => unknown} set If it resolves to false, the switch goes back.
 * @param {string} [about]
 */
export function toggle(label, isOn, set, about) {
  return h("label.row", h("span", label, about && h("small", about)), h(Switch, { isOn, set }));
}

/**
 * A value between − and +. At the end of its range, `less` or `more` is undefined.
 * @param {string} label
 * @param {Content} value
 * @param {(() => unknown) | undefined} less
 * @param {(() => unknown) | undefined} more
 */
export function stepper(label, value, less, more) {
  return h(
    "div.stepper",
    { role: "group", "aria-label": label },
    iconButton("minus", t("Less: {label}", { label }), less),
    value,
    iconButton("plus", t("More: {label}", { label }), more),
  );
}

/**
 * @param {string} label For a screen reader.
 * @param {Content} chips
 */
export function chipGroup(label, chips) {
  return h("div.chips", { role: "group", "aria-label": label }, chips);
}

/**
 * A row with a label, and chips to choose between.
 * @param {string} label
 * @param {Content} chips
 */
export function chipRow(label, chips) {
  return h("div.row.wraps", h("span", label), chipGroup(label, chips));
}
