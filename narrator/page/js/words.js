// @ts-check
// The interface's text. It is written in English, and Python's catalogues have the other languages.

import { recall } from "./memory.js";
import { page } from "./state.js";

const RETRY_MS = 700;
export const NARRATED = ["zh-TW", "en"];

/** @type {Record<string, Record<string, string>>} */
let catalogues = { en: {} };

/**
 * Takes the translations that are given, or else fetches them, and tries again until they arrive.
 * @param {typeof catalogues} [given]
 */
export async function loadCatalogues(given) {
  try {
    catalogues = given ?? (await (await fetch("api/words")).json());
  } catch {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    await loadCatalogues();
  }
}

export function languages() {
  return Object.keys(catalogues);
}

/**
 * The language to show the page in. This phone's own choice comes first, whatever language is spoken.
 * @param {Room} [room]
 */
export function preferredLanguage(room) {
  const ofBrowser = languages().find((code) => code.split("-")[0] === navigator.language.split("-")[0]);
  const spoken = room?.view?.language ?? room?.language;
  // In the chooser, the laptop's language for the table outranks the one that the phone was set up in.
  const guesses = room?.stage === "choosing" ? [spoken, ofBrowser] : [ofBrowser, spoken];
  return [recall("language"), room?.interface, ...guesses].find((code) => languages().includes(code)) ?? "en";
}

/**
 * The language to play in: as chosen on this phone, else the recorded voice's, the settings file's or the page's.
 * @returns {string}
 */
export function narration() {
  const wanted = [page.narration, page.voiceLanguage, recall("language"), page.room?.language, page.language];
  return wanted.find((code) => NARRATED.includes(code)) ?? "en";
}

/** @param {string} code */
export function languageName(code) {
  return code === "zh-TW" ? "中文" : new Intl.DisplayNames(code, { type: "language" }).of(code);
}

/**
 * Translates an English message, and fills in its {blanks}.
 * @param {string} message
 * @param {Record<string, unknown>} values
 */
export function t(message, values = {}) {
  const translated = catalogues[page.language]?.[message] ?? message;
  return translated.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * The text of a message from Python, in the page's language.
 * @param {Message | null | undefined} message
 */
export function say(message) {
  if (!Array.isArray(message)) return message ?? "";
  return message[languages().indexOf(page.language)] ?? message[0];
}

/**
 * A length of time in words, such as "2 min 30 s".
 * @param {number} seconds
 */
export function duration(seconds) {
  const minutes = Math.floor(seconds / 60);
  const rest = Math.round((seconds % 60) * 100) / 100;
  const parts = [];
  if (minutes) parts.push(t("{minutes} min", { minutes }));
  if (rest || !minutes) parts.push(t("{seconds} s", { seconds: rest }));
  return parts.join(" ");
}

/**
 * Names as a list in the page's language.
 * @param {string[]} names
 */
export function listed(names) {
  return new Intl.ListFormat(page.language).format(names);
}
