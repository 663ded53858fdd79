// @ts-check
// The screen of a private turn. It is the same sheet of tiles for its owner and for everyone else.
//
// Only ink and hue differ. The ink is dark on lit paper, so that more or fewer words hardly change the light.

import { computed, effect } from "../../../vendor/preact.js";
import { signals } from "../../signals.js";
import { page } from "../../state.js";
import { asScreen, sendTap } from "../../transport/commands.js";
import { classNames, h } from "../../widgets/dom.js";
import { button } from "../../widgets/parts.js";
import { howMany, isComplete, seatLabel, toggled } from "../../widgets/question.js";
import { say, t } from "../../words.js";
import { guideButton } from "./guide.js";
import { isOut, own, ownSeat, seatOption } from "./own.js";
import { timerText } from "./timer.js";

/**
 * How many tiles stand in a row. It follows from the number of seats alone, so it is the same on every screen.
 * @param {View} view
 */
function columns({ seats }) {
  return seats.length > 14 ? 4 : 3;
}

/** Names the private turn, and whose it is on this screen. */
const turn = computed(() => `${page.room?.table} ${page.room?.view?.private_turn} ${own().viewer}`);
/** Names the question within that turn. */
const asking = computed(() => `${turn.value} ${own().question?.id}`);

const draft = signals({
  /** Null until something is tapped. */
  picks: /** @type {string[] | null} */ (null),
  refusal: "",
  /** The `turn` of this screen's last answer. */
  answeredIn: "",
});
// Answers are sent one at a time, so that the last tap wins.
let sending = Promise.resolve();

asking.subscribe(() => select(null));
effect(() => {
  if (!page.room?.view?.private_turn) draft.answeredIn = "";
});

/** @param {string[] | null} picks */
function select(picks) {
  draft.picks = picks;
  draft.refusal = "";
}

/**
 * Says on the sheet why something cannot be done. A banner would light up one phone.
 * @param {Message} why
 */
function refuse(why) {
  draft.refusal = say(why);
}

/**
 * Sends an answer or, if it is not `final`, only what is selected.
 * @param {ScriptQuestion} question
 * @param {string} answer
 */
function send(question, answer, final = true) {
  const sentFor = asking.value;
  const sentIn = turn.value;
  sending = sending.then(async () => {
    const { done, fault } = await sendTap("answer", asScreen({ question: question.id, answer, final }));
    if (fault && sentFor === asking.value) refuse(fault);
    if (done && final) draft.answeredIn = sentIn;
  });
}

/**
 * A vote can change until the time is up, so it needs no second tap.
 * @param {ScriptQuestion | null} question
 */
function isVote(question) {
  return question !== null && question.voters.length > 0 && question.kind !== "seats";
}

/**
 * The ids of the tiles that are selected: those tapped here, or else those that the host has for this seat.
 * @param {OwnView} mine
 */
function selected({ ballots, seats, viewer }) {
  const cast = ballots.find(({ seat }) => (viewer ? seat === viewer : seats.includes(seat)));
  return draft.picks ?? cast?.choice.split(",") ?? [];
}

/**
 * @param {OwnView} mine
 * @param {string} id
 */
function pick(mine, id) {
  const { question } = mine;
  const barred = question?.barred.find((each) => each.id === id);
  if (barred) return refuse(barred.label);
  if (question && isVote(question)) {
    select(null);
    return send(question, id);
  }
  const kept = question?.kind === "seats" ? selected(mine) : selected(mine).filter((each) => each === id);
  const picks = toggled(kept, id);
  select(picks);
  // What interrupts a speech must be meant, so it needs Confirm.
  if (question && !question.interrupts)
    send(question, isComplete(question, picks) ? picks.join(",") : "", false);
}

/** @param {OwnView} mine */
function confirm(mine) {
  const { question } = mine;
  const picks = selected(mine);
  if (!question) select([]);
  else if (isComplete(question, picks)) send(question, picks.join(",") || "nobody");
  else refuse(howMany(question));
}

/**
 * The tiles, filled up with blanks to whole rows. A seat keeps its tile whether or not it can be chosen.
 * @param {View} view
 * @param {OwnView} mine
 */
function tiles(view, mine) {
  const { question } = mine;
  const isOfSeats = !question || question.kind.startsWith("seat");
  const seats = isOfSeats ? view.seats.map(({ number }) => seatOption(number)) : [];
  const others = question?.options.filter(({ id }) => !seats.some((seat) => seat.id === id)) ?? [];
  const votes = isVote(question) ? mine.ballots : [];
  const buttons = [...seats, ...others].map((option) => {
    const voters = votes
      .filter(({ choice }) => choice.split(",").includes(option.id))
      .map(({ seat }) => seat);
    const props = {
      class: classNames(
        question?.barred.some(({ id }) => id === option.id) && "barred",
        isOfSeats && mine.marked.includes(Number(option.id)) && "marked",
      ),
      "aria-pressed": selected(mine).includes(option.id),
      "aria-description": isOfSeats && mine.marked.includes(Number(option.id)) ? t("With you") : null,
      // As text, each new vote would make the tap guard ignore the tile for a moment.
      "data-votes": voters.join(" ") || null,
      onClick: () => pick(mine, option.id),
    };
    return button("", props, isOfSeats ? seatLabel(option) : h("span", say(option.label)));
  });
  const cells = Math.ceil(Math.max(buttons.length, view.seats.length + 1) / columns(view)) * columns(view);
  return Array.from({ length: cells }, (_, at) => buttons[at] ?? h("span"));
}

/**
 * The paragraphs above the tiles.
 * @param {View} view
 * @param {OwnView} mine
 */
function wording(view, { lines, question }) {
  if (lines.length > 0 || question) return [...lines, say(question?.text)].filter(Boolean);
  if (!view.private_turn) return [view.line];
  if (draft.answeredIn === turn.value) return [t("Your answer is in. There is nothing more to choose.")];
  if (view.eyes_closed && isOut(ownSeat())) return [t("You are out of the game. Keep your eyes closed.")];
  if (view.eyes_closed) return [t("There is nothing for you to choose now. Wait for the next call.")];
  return [t("You have no power to use now.")];
}

/** @param {ScriptQuestion | null} question */
function advice(question) {
  if (!question) return null;
  if (isVote(question)) return t("You can change your vote until time is up.");
  if (question.interrupts) return t("Choose, then tap Confirm.");
  return t("Tap Confirm to go on. If time runs out, what is selected counts.");
}

/**
 * @param {View} view
 * @param {Content} exit A button that leads away from the pad, the same on every screen.
 */
export function pad(view, exit) {
  const mine = view.private_turn ? own() : { ...own(), lines: [], question: null, marked: [] };
  const hint = view.eyes_closed
    ? t("To pause, hold for 2 seconds")
    : mine.viewer && seatOption(mine.viewer).label;
  return h(
    "div.play.private",
    { key: "pad" },
    h("header", guideButton(), h("p.hint", hint), h("b", { role: "timer" }, timerText(view)), exit),
    h(
      "div.pad",
      { "data-about": asking.value },
      h(
        "div.told",
        { role: "status" },
        wording(view, mine).map((text) => h("p", text)),
        h("small", { class: draft.refusal && "refusal" }, draft.refusal || advice(mine.question)),
      ),
      h("div.cells", { style: { "--columns": columns(view) } }, tiles(view, mine)),
      button(".confirm", { onClick: () => confirm(mine) }, t("Confirm")),
    ),
  );
}
