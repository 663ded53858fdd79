// @ts-check
// The buttons at the bottom of a game's screen. Each keeps its place, so that the slower of two taps never lands
// on something else.

import { page, playing } from "../../state.js";
import { can, command } from "../../transport/commands.js";
import { h } from "../../widgets/dom.js";
import { closePanel, openPanel, showPanel } from "../../widgets/panels.js";
import { button, icon } from "../../widgets/parts.js";
import { t } from "../../words.js";
import { commandForOthers } from "./confirming.js";
import { backButton, correctButton } from "./corrections.js";
import { passOnButton } from "./cover.js";
import { quitButton } from "./menu.js";
import { ownSeat } from "./own.js";
import { playersButton } from "./players.js";
import { isWatching } from "./watching.js";

/**
 * @param {string} name The command's.
 * @param {string} picture
 * @param {string} label
 */
function commandKey(name, picture, label) {
  return button(".key", { off: !can(name), onClick: () => command(name) }, icon(picture), label);
}

function skipQuestionKey() {
  const onClick = () => commandForOthers("go-on", t("Skip this question for everyone? They will be told."));
  return button(".key", { onClick }, icon("skip"), t("Skip the question"));
}

/** @param {View} view */
function endLabel({ display }) {
  return display.speaker ? t("End this speech") : t("End the discussion");
}

function showTableButtons() {
  // A button that asks first has put a panel of its own in this one's place.
  const onClick = () => openPanel() === panel && closePanel();
  /** @type {import("../../widgets/panels.js").Panel} */
  const panel = {
    appliesWhile: () => page.room?.view && !["over", "paused"].includes(page.room.view.state),
    title: () => t("For the whole table"),
    content() {
      const { view } = playing();
      return h("div.stack", { onClick }, tableRemote(view, false), can("go-on") && backButton());
    },
  };
  showPanel(panel);
}

/**
 * A player's or a watcher's phone has only what is theirs to press. The table's buttons are in a panel.
 * @param {View} view
 */
function ownRemote(view) {
  const goOn = (/** @type {string} */ label) => button(".big", { onClick: () => command("go-on") }, label);
  const isSpeaking = view.state === "discussing" && view.display.speaker === ownSeat();
  const isHeld = view.state === "holding" && can("go-on") && !isWatching();
  return h(
    "div.remote.slim.own",
    { key: "own" },
    commandKey("pause", "pause", t("Pause")),
    button(".key", { onClick: showTableButtons }, icon("remote"), t("Table")),
    isSpeaking && goOn(t("I have finished")),
    isHeld && (passOnButton(view) || goOn(t("Go on"))),
  );
}

/**
 * @param {View} view
 * @param {boolean} isBetweenRounds
 */
export function remote(view, isBetweenRounds) {
  const isOwn = (ownSeat() || isWatching()) && !["over", "paused", "lost"].includes(view.state);
  return isOwn ? ownRemote(view) : tableRemote(view, isBetweenRounds);
}

/**
 * @param {View} view
 * @param {boolean} isBetweenRounds
 */
function tableRemote(view, isBetweenRounds) {
  const goOn = () => command("go-on");
  if (view.state === "over") {
    return h(
      "div.remote",
      { key: "over" },
      button(".big", { onClick: goOn }, t("Play again")),
      h("div.pair", playersButton(), correctButton(), quitButton()),
    );
  }
  const pause = commandKey("pause", "pause", t("Pause"));
  const again = commandKey("again", "again", t("Again"));
  // The answers need the room.
  if (view.state === "asking") {
    return h(
      "div.remote.slim",
      { key: "asking" },
      pause,
      again,
      can("go-on") ? skipQuestionKey() : backButton(),
    );
  }
  const skip = commandKey("skip", "skip", t("Skip"));
  const moreTime = commandKey("more-time", "hourglass", t("+30 s"));
  const label = view.state === "discussing" ? endLabel(view) : t("Go on");
  return h(
    "div.remote",
    { key: "remote", class: (view.seats.length > 0 || isBetweenRounds) && "low" },
    h("div.keys", pause, again, skip, moreTime),
    (isBetweenRounds && correctButton()) ||
      (!can("go-on") && backButton()) ||
      passOnButton(view) ||
      button(".big", { off: !can("go-on"), onClick: goOn }, label),
  );
}
