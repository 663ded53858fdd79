// @ts-check
// The score sheet, on which the revealed cards are entered. Every screen shares the one sheet.

import { page, playing } from "../../state.js";
import { can, command, tell } from "../../transport/commands.js";
import { classNames, h } from "../../widgets/dom.js";
import { toggle } from "../../widgets/fields.js";
import { askFirst, closePanel, showPanel } from "../../widgets/panels.js";
import { button, icon } from "../../widgets/parts.js";
import { optionButtons, portraitOf, roleOf } from "../../widgets/question.js";
import { say, t } from "../../words.js";
import { scoreRow } from "./standings.js";

/**
 * Marks the sheet as it was when the finger came down. If another phone has answered since, nothing is marked.
 * @param {"answer" | "back" | "clear" | "record"} action
 */
async function mark(action, value = "", question = "") {
  const { table, sheet } = page.roomAtTouch ?? playing();
  if (!sheet) return false;
  const { done } = await tell("sheet", { action, value, question, table, revision: sheet.revision });
  return Boolean(done);
}

/** @param {number | null} seat */
function holderName(seat) {
  return seat === null ? t("Centre") : say(playing().view.standings[seat].who);
}

/**
 * @param {SheetQuestion} question
 * @param {() => void} [afterwards]
 */
function answers(question, afterwards) {
  return optionButtons(question, {
    layout: question.kind === "card" ? "tiles" : "row",
    picks: question.answer ? [question.answer] : null,
    onPick(id) {
      mark("answer", id, question.id);
      afterwards?.();
    },
  });
}

/** @param {string} id Of a question that has been answered. */
function askAgain(id) {
  const find = () => page.room?.sheet?.questions.find((each) => each.id === id);
  showPanel({
    appliesWhile: find,
    title: () => say(find()?.text),
    content() {
      const question = find();
      return question && answers(question, closePanel);
    },
  });
}

/** @param {Sheet} sheet */
function startOver({ revision }) {
  const isUnchanged = () => page.room?.sheet?.revision === revision;
  askFirst(t("Clear the whole sheet?"), t("Start over"), () => mark("clear"), isUnchanged);
}

/** @param {SheetQuestion} question */
function answerRow(question) {
  const chosen = question.options.find(({ id }) => id === question.answer);
  if (!chosen) return null;
  const label = say(question.label);
  const text = say(chosen.label);
  const props = { "aria-label": t("{label}: {text}", { label, text }), onClick: () => askAgain(question.id) };
  return button(".plain.answer", props, h("small", label), text);
}

function showAnswers() {
  showPanel({
    appliesWhile: () => page.room?.sheet,
    title: () => t("What should be corrected?"),
    content: () => h("div.answers", page.room?.sheet?.questions.map(answerRow)),
  });
}

/**
 * A card that has been placed. A tap moves it.
 * @param {Sheet} sheet
 * @param {SheetQuestion} question The one that placed it.
 */
function cardToken({ questions, out }, { id, seat, card, answer, options }) {
  const others = options.filter((option) => option.id !== answer);
  const isRinged = questions.some((each) => each.card === card && each.answer === "yes");
  const who = holderName(seat);
  const props = {
    key: card,
    class: classNames(card && out.includes(card) && "out", isRinged && "ringed"),
    "aria-label": t("Move {name} ({who}) to the other side", { name: say(roleOf(card)?.name), who }),
    onClick: () => (others.length === 1 ? mark("answer", others[0].id, id) : askAgain(id)),
  };
  return button(".token", props, portraitOf(card), h("span", who));
}

/**
 * The places, each with the cards that lie there.
 * @param {Sheet} sheet
 * @param {boolean} isPlacing A place is being asked for. A tap on one then answers, since the eye is there.
 */
function board(sheet, isPlacing) {
  const placed = sheet.questions.filter((each) => each.kind === "place" && each.answer);
  const fields = sheet.places.map(({ id, label }) => {
    const onClick = (/** @type {{target: Element}} */ { target }) =>
      target.closest("button") || mark("answer", id);
    const asControl = isPlacing ? { class: "open", "data-control": true, onClick } : {};
    const tokens = placed.filter(({ answer }) => answer === id).map((question) => cardToken(sheet, question));
    const props = { "data-place": id, "aria-label": say(label), ...asControl };
    return h("section.field", props, h("h2", say(label)), h("div", tokens));
  });
  return [
    h("div.fields", { class: playing().roles.length <= 6 && "few" }, fields),
    placed.length > 0 && h("p.hint", t("Tap a card to move it to the other side.")),
  ];
}

/**
 * The points that a finished sheet comes to, with a switch for each yes-or-no answer.
 * @param {Sheet} sheet
 */
function review(sheet) {
  const { questions, scores } = sheet;
  const switches = questions
    .filter(({ kind }) => kind === "yes-no")
    .map(({ id, label, answer }) =>
      toggle(say(label), answer === "yes", (on) => mark("answer", on ? "yes" : "no", id)),
    );
  const rows = scores.map(({ card, points, reason }, seat) => {
    const place = placeOf(sheet, card);
    const where = place && h("span.where", { "data-place": place.id }, say(place.label));
    const name = h("span.scorer", h("b", holderName(seat)), h("small", say(roleOf(card)?.name)));
    return scoreRow([portraitOf(card), h("span.middle", name), where, h("b.points", `+${points}`)], reason);
  });
  return h("section.card.review", h("ol.scores", rows), switches);
}

/**
 * Where a card has been said to lie.
 * @param {Sheet} sheet
 * @param {string | null} card
 */
function placeOf({ questions, places }, card) {
  const answer = questions.find((each) => each.kind === "place" && each.card === card)?.answer;
  return places.find(({ id }) => id === answer);
}

/**
 * Everyone's entry so far, and whose comes next.
 * @param {Sheet} sheet
 * @param {SheetQuestion} open
 */
function entries(sheet, open) {
  const chips = playing().view.standings.map(({ who }, seat) => {
    const card = sheet.questions.find((each) => each.kind === "card" && each.seat === seat)?.answer ?? null;
    const props = {
      "data-place": placeOf(sheet, card)?.id,
      "aria-current": seat === open.seat ? "step" : null,
    };
    return h("li", props, portraitOf(card), h("span", say(who)));
  });
  return h("ol.entered", chips);
}

/**
 * Each place with all the cards that are left, so that one tap says both which card and where.
 * @param {Sheet} sheet
 * @param {SheetQuestion} open
 */
function cardsInPlaces({ places }, open) {
  const fields = places.map((place) => {
    const tiles = open.options.map(({ id, label }) => {
      const props = {
        "aria-label": t("{label}: {text}", { label: say(place.label), text: say(label) }),
        onClick: () => mark("answer", `${id},${place.id}`, open.id),
      };
      return button(".tile", props, portraitOf(id), h("span", say(label)));
    });
    const props = { "data-place": place.id, "aria-label": say(place.label) };
    return h("section.field", props, h("h2", say(place.label)), h("div", tiles));
  });
  return h("div.fields.offering", { key: "answers", class: open.options.length > 8 && "many" }, fields);
}

/**
 * The middle and the bottom of the screen while a round is scored.
 * @param {Sheet} sheet
 */
export function scoreSheet(sheet) {
  const open = sheet.questions.find(({ answer }) => !answer);
  const isBlank = open === sheet.questions[0];
  const prompt = open && h("h2.prompt", { "aria-live": "polite" }, portraitOf(open.card), say(open.text));
  const inOneTap = open?.kind === "card" && sheet.places.length > 0;
  const middle = h(
    "div.leaves",
    { key: "sheet", "data-about": sheet.revision, class: open ? "entering" : "reviewing" },
    inOneTap
      ? [entries(sheet, open), prompt, cardsInPlaces(sheet, open)]
      : [!open && review(sheet), board(sheet, open?.kind === "place")],
  );
  const next = open
    ? [prompt, answers(open)]
    : button(".big", { onClick: () => mark("record") }, t("Score the round"));
  const bottom = h(
    "div.remote.bar",
    { key: "answers", "data-about": sheet.revision },
    inOneTap ? h("p.hint", t("Tap the card, on the side where it is.")) : h("div.stack", next),
    h(
      "div.links",
      button(".link", { off: isBlank, onClick: () => mark("back") }, icon("back"), t("Back")),
      button(".link", { off: isBlank, onClick: showAnswers }, t("Change one")),
      button(".link", { off: isBlank, onClick: () => startOver(sheet) }, t("Start over")),
      can("cancel-correction") &&
        button(".link", { onClick: () => command("cancel-correction") }, t("Cancel the correction")),
    ),
  );
  return [middle, bottom];
}
