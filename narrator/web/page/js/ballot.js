// An open vote: each screen's ballot, how many are in, and the result entered by hand instead.

import { can, tellAsScreen } from "./api.js";
import { putDown } from "./cover.js";
import { h } from "./dom.js";
import { own } from "./own.js";
import { confirm } from "./panels.js";
import { button, seatLabel } from "./parts.js";
import { page, redraw } from "./state.js";
import { t } from "./words.js";

let draft = { about: null };

function edit(changes) {
  Object.assign(draft, changes);
  redraw();
}

function paper(question) {
  const cast = async () => {
    const { done } = await tellAsScreen("answer", { question: question.id, answer: draft.pick });
    if (!done) return;
    edit({ pick: null, changing: false });
    putDown();
  };
  const option = (answer) =>
    button(
      ".plain",
      { "aria-pressed": draft.pick === answer.id, onclick: () => edit({ pick: answer.id }) },
      seatLabel(answer),
    );
  return [
    h("div.options", { "data-kind": "seat" }, question.options.map(option)),
    h(
      "div.pair.pinned",
      {},
      button(".plain", { onclick: () => edit({ byHand: true }) }, t("Enter the result by hand")),
      // It is never off: a button that has just come on would ignore a quick voter.
      button(
        ".big",
        { class: !draft.pick && "idle", onclick: () => draft.pick && cast() },
        t("Cast my vote"),
      ),
    ),
  ];
}

/** `byHand` draws the question as one for the whole table. */
export function ballot(view, byHand) {
  const { id, voters } = view.question;
  const { question, ballots, viewer } = own();
  if (!view.seats.length || !voters.length) return byHand();
  const about = `${page.room.table} ${view.round} ${id} ${page.room.own?.viewer}`;
  if (draft.about !== about) draft = { about, pick: null, changing: false, byHand: false };
  // Round one shared screen, hands are quicker.
  const onPhones = viewer || view.voted.length > 0 || voters.some((seat) => !view.seats[seat - 1].shared);
  if (!onPhones) return byHand();
  const back = button(".link", { onclick: () => edit({ byHand: false }) }, t("Back to the ballots"));
  if (draft.byHand) return h("div.stack.ballot", { key: "by-hand" }, back, byHand());
  const waiting = voters.filter((seat) => !view.voted.includes(seat));
  const tally = t("{count} of {all} have voted", { count: view.voted.length, all: voters.length });
  const count = () =>
    confirm("count-votes", t("Count without those who have not voted?"), t("Count the votes"));
  return h(
    "div.stack.ballot",
    { key: "ballot", "data-about": about },
    h("p.tally", { role: "status" }, tally),
    question && (!ballots.length || draft.changing)
      ? paper(question)
      : [
          h("p.tally", {}, t("Waiting for: {seats}", { seats: waiting.join(", ") })),
          h(
            "div.pair",
            {},
            question && button(".plain", { onclick: () => edit({ changing: true }) }, t("Change my vote")),
            button(".plain", { onclick: () => edit({ byHand: true }) }, t("Enter the result by hand")),
            button(".plain", { off: !can("count-votes"), onclick: count }, t("Count the votes")),
          ),
        ],
  );
}
