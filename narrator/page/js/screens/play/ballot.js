// @ts-check
// A question that everyone hears. It is the whole table's, or it goes to the phones of its owner or its voters.
// Then anyone can still answer it by hand, after saying that they mean to.

import { signalsBySubject } from "../../signals.js";
import { playing } from "../../state.js";
import { asScreen, can, tell } from "../../transport/commands.js";
import { h } from "../../widgets/dom.js";
import { button } from "../../widgets/parts.js";
import { answerButtons, asChoice, isOfNumbers, optionButtons } from "../../widgets/question.js";
import { listed, say, t } from "../../words.js";
import { commandForOthers, confirm } from "./confirming.js";
import { putDown } from "./cover.js";
import { isOut, own, ownSeat, seatOption } from "./own.js";
import { isWatching } from "./watching.js";

/**
 * What this screen has done about one question, and has not sent.
 * @typedef {{pick: string | null, isChanging: boolean, isByHand: boolean}} Ballot
 */
const ballotFor = signalsBySubject(
  /** @type {Ballot} */ ({ pick: null, isChanging: false, isByHand: false }),
);

/**
 * @param {ScriptQuestion} question
 * @param {Ballot} ballot
 */
function byHandButton({ owner }, ballot) {
  const onClick = () => {
    ballot.isByHand = true;
  };
  return button(".plain", { onClick }, owner ? t("Answer for them") : t("Enter the result by hand"));
}

/**
 * Says why some players who are still in the game are not on offer.
 * @param {ScriptQuestion} question
 */
function whyNot({ barred }) {
  const reasons = barred.filter(({ id }) => !isOut(Number(id))).map(({ label }) => say(label));
  return [...new Set(reasons)].map((reason) => h("p.why", reason));
}

/**
 * Says why this phone's owner has no ballot.
 * @param {ScriptQuestion} question
 */
function whyNoVote({ voters, volunteers }) {
  const seat = ownSeat();
  if (!seat || volunteers || voters.includes(seat)) return null;
  return h("p.why", isOut(seat) ? t("You are out, so you have no vote.") : t("You have no vote this time."));
}

/**
 * The question as this screen's own seats are asked it. Nothing is sent before a second tap.
 * @param {ScriptQuestion} question
 * @param {Ballot} ballot
 * @param {string} about
 */
function ownQuestion(question, ballot, about) {
  const send = async (/** @type {string[]} */ picks) => {
    const answer = picks.join(",") || "nobody";
    const { done } = await tell("answer", asScreen({ question: question.id, answer }));
    if (!done) return;
    Object.assign(ballot, { pick: null, isChanging: false });
    putDown();
  };
  if (question.kind === "seats")
    return [answerButtons(question, `own ${about}`, send), byHandButton(question, ballot)];
  const picks = ballot.pick ? [ballot.pick] : [];
  const onPick = (/** @type {string} */ id) => {
    ballot.pick = id;
  };
  // It is never off: a button that has just come on would ignore a quick voter.
  const sendButton = button(
    ".big",
    { class: !ballot.pick && "idle", onClick: () => ballot.pick && send(picks) },
    question.owner || question.volunteers ? t("Confirm") : t("Cast my vote"),
  );
  return [
    optionButtons(question, { layout: isOfNumbers(question) ? "grid" : "column", picks, onPick }),
    whyNot(question),
    h("div.pair.pinned", !question.owner && byHandButton(question, ballot), sendButton),
  ];
}

/**
 * The options with these ids, in words.
 * @param {ScriptQuestion} question
 * @param {string[]} picks
 */
function labelOf({ options }, picks) {
  return listed(options.filter(({ id }) => picks.includes(id)).map(({ label }) => say(label)));
}

/**
 * What to ask before an answer by hand takes the place of the players' own.
 * @param {View} view
 * @param {ScriptQuestion} question
 * @param {string[]} picks
 */
function byHandWarning({ voted }, question, picks) {
  const { owner, volunteers } = question;
  if (owner) {
    const names = { seat: seatOption(owner).label, answer: labelOf(question, picks) };
    return t("Answer “{answer}” for {seat}? Everyone will be told.", names);
  }
  if (voted.length > 0 && !volunteers) {
    return t("Throw away the votes on the phones ({count} so far)? Everyone will be told.", {
      count: voted.length,
    });
  }
  return t("Answer for the players who have phones? Everyone will be told.");
}

/**
 * The question as one for the whole table. Volunteers who have answered for themselves are not on offer.
 * @param {View} view
 * @param {ScriptQuestion} question
 */
function byHand(view, question) {
  const options = question.options.filter(
    ({ id }) => !(question.volunteers && view.voted.includes(Number(id))),
  );
  const choose = (/** @type {string[]} */ picks) =>
    commandForOthers("choose", byHandWarning(view, question, picks), { choice: asChoice(question, picks) });
  return answerButtons({ ...question, options }, `${view.turn} ${question.id} ${options.length}`, choose);
}

/**
 * What a screen shows once it has answered, or if it has no say.
 * @param {View} view
 * @param {ScriptQuestion} question
 * @param {Ballot} ballot
 */
function waiting({ voted }, question, ballot) {
  const waitingFor = (/** @type {string} */ seats) => h("p.tally", t("Waiting for: {seats}", { seats }));
  const silent = question.voters.filter((seat) => !voted.includes(seat)).map(String);
  const awaited = waitingFor(question.owner ? seatOption(question.owner).label : listed(silent));
  if (isWatching()) return awaited;
  if (question.owner) return [awaited, byHandButton(question, ballot)];
  const changeLabel = question.volunteers ? t("Change my answer") : t("Change my vote");
  const countLabel = question.volunteers ? t("Stop waiting") : t("Count the votes");
  const change = () => {
    ballot.isChanging = true;
  };
  const count = () =>
    confirm("count-votes", t("Go on without an answer from {seats}?", { seats: listed(silent) }), countLabel);
  const { question: asked, ballots } = own();
  const answer =
    asked?.kind === "yes-no" && !question.secret && ballots[0] && labelOf(asked, [ballots[0].choice]);
  return [
    answer && h("p.tally", t("Your answer: {answer}", { answer })),
    whyNoVote(question),
    awaited,
    h(
      "div.pair",
      asked && button(".plain", { onClick: change }, changeLabel),
      byHandButton(question, ballot),
      button(".plain", { off: !can("count-votes"), onClick: count }, countLabel),
    ),
  ];
}

/**
 * The question that the table is being asked, as this screen may answer it.
 * @param {View} view
 * @param {ScriptQuestion} question
 */
export function openQuestion(view, question) {
  const { voters, volunteers } = question;
  const mine = own();
  if (isWatching() && !view.needs_confirming.includes("choose")) return null;
  // Round one shared screen, hands are quicker, unless someone has picked it up to vote.
  const usesBallots = voters.length > 0 && !volunteers && (mine.viewer || view.voted.length > 0);
  if (!view.needs_confirming.includes("choose") && !usesBallots) return byHand(view, question);

  const about = `${playing().table} ${view.round} ${question.id} ${playing().own?.viewer}`;
  const ballot = ballotFor(about);
  if (ballot.isByHand) {
    const onClick = () => {
      ballot.isByHand = false;
    };
    const back = button(".link", { onClick }, t("Leave it to the phones"));
    return h("div.stack.ballot", { key: "by-hand" }, back, byHand(view, question));
  }
  const counts = { count: view.voted.length, all: voters.length };
  const tally = volunteers
    ? t("{count} of {all} have answered", counts)
    : t("{count} of {all} have voted", counts);
  const asked = mine.ballots.length === 0 || ballot.isChanging ? mine.question : null;
  return h(
    "div.stack.ballot",
    { key: "ballot", "data-about": about },
    voters.length > 0 && h("p.tally", { role: "status" }, tally),
    asked ? ownQuestion(asked, ballot, about) : waiting(view, question, ballot),
  );
}
