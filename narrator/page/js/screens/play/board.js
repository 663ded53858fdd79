// @ts-check
// What the script's `display` puts above the line: its tracks, its notes and the board of seats.

import { classNames, h } from "../../widgets/dom.js";
import { picture } from "../../widgets/question.js";
import { t } from "../../words.js";
import { ownSeat } from "./own.js";

const SEATS_IN_A_ROW = 6;

/** @param {Space} space */
function space({ text, current, filled, art, result }) {
  const face = picture(art, result) ?? (result || text);
  return h("li", { class: filled && "filled", "aria-current": current ? "step" : null }, face);
}

/**
 * The first track is the large one.
 * @param {TrackView} track
 * @param {number} at
 */
function track({ label, spaces }, at) {
  const list = h("ol", { "aria-label": label }, spaces.map(space));
  return h("div.game-track", { class: at > 0 && "minor" }, h("span", { "aria-hidden": true }, label), list);
}

/**
 * A seat's number, with its name if it has one.
 * @param {View} view
 * @param {number} number
 */
export function seatName({ display }, number) {
  const name = display.seats[number - 1]?.name;
  return name ? `${number} ${name}` : t("Player {number}", { number });
}

/**
 * @param {Display} display
 * @param {BoardSeat} seat
 */
function seatTile({ speaker, next_speaker }, { number, name, out, badges }) {
  const [isSpeaking, isNext] = [number === speaker, number === next_speaker];
  const isMine = number === ownSeat();
  const status = isSpeaking ? t("speaking") : out ? t("out") : isNext ? t("next") : "";
  return h(
    "li",
    { class: classNames(out && "out", isSpeaking && "speaking", isNext && "next", isMine && "mine") },
    h("b", number),
    name && h("span.who", name),
    status && h("small", { class: name && "unseen" }, status),
    h(
      "span.badges",
      badges.map(({ art, label }) => picture(art, label) ?? h("abbr", { title: label }, [...label][0])),
    ),
  );
}

/** @param {Display} display */
function seatBoard(display) {
  const { length } = display.seats;
  if (length === 0) return null;
  const columns = Math.ceil(length / Math.ceil(length / SEATS_IN_A_ROW));
  const style = { "--columns": columns, "--wide-columns": length > 12 ? Math.ceil(length / 2) : length };
  const tiles = display.seats.map((seat) => seatTile(display, seat));
  return h("ol.seat-board", { "aria-label": t("Seats"), style }, tiles);
}

/** @param {View} view */
export function board({ display, phase }) {
  const notes = display.notes.map(({ text, colour }) => h("li", { "data-colour": colour || null }, text));
  const seats = phase !== 0 && seatBoard(display);
  if (!seats && notes.length + display.tracks.length === 0) return null;
  return h(
    "div.game-board",
    { key: "board" },
    seats,
    display.tracks.map(track),
    notes.length > 0 && h("ul.notes", notes),
  );
}
