// @ts-check
// The screen of a game while eyes are open: its heading, the line, the timer and the remote.

import { can, command } from "../../transport/commands.js";
import { device } from "../../transport/transport.js";
import { h } from "../../widgets/dom.js";
import { button, iconButton, line, progress, toolButton } from "../../widgets/parts.js";
import { t } from "../../words.js";
import { openQuestion } from "./ballot.js";
import { board, seatName } from "./board.js";
import { backButton } from "./corrections.js";
import { cardFace, cover, dealLine, isBehindCover, putDown } from "./cover.js";
import { ending } from "./ending.js";
import { facts } from "./facts.js";
import { guideButton } from "./guide.js";
import { lookBackButton } from "./looking-back.js";
import { captionsButton, pauseButtons, showMenu } from "./menu.js";
import { announcement } from "./moving.js";
import { notices } from "./notices.js";
import { ownSeat } from "./own.js";
import { pad } from "./pad.js";
import { remote } from "./remote.js";
import { deck, scenery } from "./scene.js";
import { seating, whoIsBack } from "./seating.js";
import { scoreSheet } from "./sheet.js";
import { results, showStandings, standingsStrip } from "./standings.js";
import { bigTimer } from "./timer.js";
import { voteCard } from "./vote.js";
import { isWatching, waitingToWatch } from "./watching.js";

/** @param {{room: PreparingRoom}} props */
export function Preparing({ room }) {
  return h(
    "div.play",
    h("div.stage", h("h1.line", room.title), progress(room.progress)),
    h("div.remote", button(".plain", { onClick: () => command("quit") }, t("Cancel"))),
  );
}

/** @param {{room: PlayingRoom}} props */
export function Play({ room }) {
  const { view } = room;
  if (isBehindCover()) return pad(view, iconButton("close", t("Close"), putDown));
  const scrolls = room.sheet || isBetweenRounds(view) || ["over", "seating"].includes(view.state);
  const [middle, bottom] = middleAndBottom(room);
  return h(
    "div.play",
    { key: "play", class: scrolls && "scrolls", "data-state": view.state, "data-scene": room.scene },
    heading(room),
    !scrolls && [standingsStrip(view), board(view), facts(view)],
    notices(view, view.round === room.first_round && view.phase === 0 ? room.notes : []),
    middle,
    !room.sheet && scenery(),
    cover(view),
    bottom,
    cardFace(view),
  );
}

/** @param {View} view */
function isBetweenRounds(view) {
  return view.phase === null && view.standings.some((row) => row.card);
}

/**
 * What fills the middle of the screen, and the buttons under the thumb.
 * @param {PlayingRoom} room
 */
function middleAndBottom({ view, sheet }) {
  if (sheet) return scoreSheet(sheet);
  if (view.state === "seating") return isWatching() ? waitingToWatch(view) : seating(view);
  const buttons = remote(view, isBetweenRounds(view));
  if (view.state === "over") return [ending(view), buttons];
  if (isBetweenRounds(view) && view.state !== "paused") return [results(view), buttons];
  return [stage(view), buttons];
}

/**
 * Where the game has got to: the script's own count, such as the day, or else the round.
 * @param {View} view
 */
function whereabouts({ display, round, players }) {
  if (!display.counter) return t("Round {round} · {players} players", { round, players });
  return t("{counter} · {players} players", { counter: display.counter, players });
}

/**
 * The stage while someone has the floor. Their name stays, whatever the narrator says meanwhile.
 * @param {View} view
 * @param {number} speaker
 */
function speech(view, speaker) {
  const { next_speaker: next } = view.display;
  const isMine = speaker === ownSeat();
  const after =
    next === ownSeat() ? t("You are next") : next && t("Next: {seat}", { seat: seatName(view, next) });
  return h(
    "div.stage",
    { key: "stage" },
    line(isMine ? t("You have the floor") : t("{seat} is speaking", { seat: seatName(view, speaker) }), 20),
    bigTimer(view),
    after && h("p.up-next", after),
    // With captions only, someone must read out the timer's warnings.
    !view.audible && h("p.up-next", view.line),
    voteCard(view),
    !ownSeat() && can("go-on") && backButton(),
  );
}

/** @param {PlayingRoom} room */
function heading({ view }) {
  const { title, phase } = view;
  const phases = view.phases.map((name, at) => {
    const props = { class: at < (phase ?? 0) && "past", "aria-current": at === phase ? "step" : null };
    return h("li", props, h("span", name));
  });
  return h(
    "header.heading",
    h("h1", h("span", title), h("small", whereabouts(view))),
    phase !== null && h("ol.phases", { "aria-label": t("Phases") }, phases),
    view.standings.length > 0 && toolButton("star", t("Standings"), showStandings),
    lookBackButton(),
    guideButton(),
    toolButton("menu", t("Menu"), showMenu),
  );
}

/** @param {View} view */
function stage(view) {
  if (view.state === "paused") {
    return h(
      "div.stage",
      { key: "paused" },
      line(t("Paused")),
      announcement(view),
      view.gathering ? whoIsBack(view) : bigTimer(view),
      h("div.stack", pauseButtons()),
    );
  }
  if (view.state === "lost") {
    const advice = device().alert?.() || t("Go on with captions, for someone to read out");
    return h("div.stage", { key: "lost" }, line(advice, 0), captionsButton());
  }
  if (view.state === "discussing" && view.display.speaker) return speech(view, view.display.speaker);
  const [cards, vote] = [deck(view), voteCard(view)];
  const sharesTheStage = view.count || view.clock !== null || view.question || cards || vote;
  return h(
    "div.stage",
    { key: "stage", tabindex: view.question ? null : 0 },
    line(dealLine(view) || view.line, sharesTheStage ? 36 : undefined),
    view.question ? openQuestion(view, view.question) : bigTimer(view),
    cards,
    vote,
    !ownSeat() && can("go-on") && !view.question && backButton(),
  );
}
