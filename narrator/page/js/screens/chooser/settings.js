// @ts-check
// The chooser's card for a script's timings and options.

import { h } from "../../widgets/dom.js";
import { chipRow, input, stepper, toggle } from "../../widgets/fields.js";
import { button, chip, icon } from "../../widgets/parts.js";
import { duration, say, t } from "../../words.js";
import { change, changeFromPlan, form } from "./choice.js";

const SECONDS_WHEN_NO_LONGER_OPEN = 180;

/**
 * The change to the wish that gives a setting this value. One that is left at its default follows the house rules.
 * @param {string} name
 * @param {string | number} typed
 */
export function withSetting(name, typed) {
  const settings = { ...form.wish.settings, [name]: String(typed) };
  const field = form.plan?.settings.find((each) => each.name === name);
  if (settings[name] === "" || settings[name] === field?.default) delete settings[name];
  return { settings };
}

/**
 * How far − and + move a time of this length.
 * @param {number} seconds
 */
function stepSize(seconds) {
  if (seconds < 1) return 0.1;
  if (seconds < 3) return 0.5;
  if (seconds < 15) return 1;
  return seconds < 60 ? 5 : 30;
}

/**
 * The number that a field takes when "No limit" is switched off.
 * @param {SettingField} field
 */
function limitedValue(field) {
  return field.default === "open" ? SECONDS_WHEN_NO_LONGER_OPEN : Number(field.default);
}

/**
 * The value after one tap on − or +.
 * @param {SettingField} field
 * @param {1 | -1} sign
 */
function stepped(field, sign) {
  if (field.value === "open") return limitedValue(field);
  const [least, most] = field.range;
  const value = Number(field.value);
  const next = value + sign * (field.kind === "seconds" ? stepSize(value + sign * 0.01) : 1);
  return Math.min(most, Math.max(least, Math.round(next * 100) / 100));
}

/**
 * What − or + does, or undefined if it can do nothing.
 * @param {SettingField} field
 * @param {1 | -1} sign
 */
function stepAction(field, sign) {
  if (field.value === null || stepped(field, sign) === Number(field.value)) return undefined;
  return () => {
    // A box that has the focus keeps what was typed in it.
    /** @type {HTMLElement | null} */ (document.querySelector(".amount:focus"))?.blur();
    changeFromPlan(({ settings }) => {
      const latest = settings.find(({ name }) => name === field.name);
      return latest?.value ? withSetting(field.name, stepped(latest, sign)) : {};
    });
  };
}

/**
 * A row for a number or a time. Only Python reads what was typed, and `field.value` is what it made of that.
 * @param {SettingField} field
 * @param {string} typed
 * @param {(typed: string | number) => void} set
 */
function amountRow(field, typed, set) {
  const label = say(field.label);
  const isOpen = field.value === "open";
  const box = input("input.amount", {
    "aria-label": label,
    "aria-invalid": field.value === null,
    inputmode: "decimal",
    maxlength: 12,
    value: typed === "open" ? "" : typed,
    placeholder: field.default === "open" || isOpen ? "∞" : limitedValue(field),
    onText: (text) => set(text.trim()),
  });
  const isObvious = field.value === null || isOpen || (typed === field.value && Number(field.value) < 60);
  const unit =
    field.kind === "seconds" && h("small", isObvious ? t("seconds") : duration(Number(field.value)));
  const toggleLimit = () => set(isOpen ? limitedValue(field) : "open");
  const noLimit = chip(t("No limit"), isOpen, toggleLimit, {
    "aria-label": t("No limit: {label}", { label }),
  });
  return h(
    "div.row",
    h("span", label, unit, field.may_be_open && noLimit),
    stepper(label, box, stepAction(field, -1), stepAction(field, 1)),
  );
}

/** @param {SettingField} field */
function settingRow(field) {
  const value = form.wish.settings[field.name] ?? field.default;
  const set = (/** @type {string | number} */ typed) => change(withSetting(field.name, typed));
  if (field.kind === "switch")
    return toggle(say(field.label), value === "yes", (on) => set(on ? "yes" : "no"));
  if (field.kind !== "choice") return amountRow(field, value, set);
  const chips = field.choices.map(({ id, label }) => chip(say(label), id === value, () => set(id)));
  return chipRow(say(field.label), chips);
}

/** The button that goes back to the usual settings, and then offers to undo that. */
function clearButton() {
  const cleared = form.clearedSettings;
  if (cleared) return button(".link", { onClick: () => change({ settings: cleared }) }, t("Put mine back"));
  const clear = () => {
    const { settings } = form.wish;
    change({ settings: {} });
    form.clearedSettings = settings;
  };
  return button(".link", { onClick: clear }, t("Usual timings and options"));
}

/** @param {{plan: Plan}} props */
export function SettingsCard({ plan }) {
  if (plan.settings.length === 0) return null;
  const others = plan.settings.filter(({ main }) => !main);
  const main = plan.settings.filter((field) => field.main);
  const changed = others.filter(({ name }) => name in plan.choice.settings).length;
  const count = changed > 0 && h("span.count", t("{changed} changed", { changed }));
  const isChanged = Object.keys(plan.choice.settings).length > 0;
  const title = h("h2", t("Timings and options"), main.length === 0 && count);
  const summary = main.length > 0 ? [h("span", t("More timings and options")), count] : title;
  return h(
    "section.card",
    { key: "settings" },
    main.length > 0 && [title, main.map(settingRow)],
    others.length > 0 &&
      h(
        "details",
        { class: main.length > 0 && "more" },
        h("summary", summary, icon("down")),
        others.map(settingRow),
      ),
    (isChanged || form.clearedSettings) && h("div.links", clearButton()),
  );
}
