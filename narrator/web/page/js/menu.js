// What is needed only now and then during a game.

import { can, command } from "./api.js";
import { h } from "./dom.js";
import { stepper } from "./fields.js";
import { confirm } from "./panels.js";
import { button, icon } from "./parts.js";
import { page, show } from "./state.js";
import { takeAlong } from "./track.js";
import { t } from "./words.js";

export function resumeButton() {
  return button(".big", { onclick: () => command("resume") }, icon("play"), t("Resume", "繼續播放"));
}

function asksFirst(name, picture, label, question, yes = label) {
  return can(name) && button(".plain", { onclick: () => confirm(name, question, yes) }, icon(picture), label);
}

export function restartButton() {
  return asksFirst(
    "restart",
    "cards",
    t("Deal again", "重新發牌"),
    t("Deal again and restart the round?", "重新發牌，這一局重來？"),
  );
}

export function undoButton() {
  const question = t("Take back the last round's points?", "取消上一局的分數？");
  return asksFirst("undo", "again", t("Undo last round", "更正上一局"), question, t("Take back", "取消分數"));
}

export function quitButton() {
  return asksFirst(
    "quit",
    "door",
    t("End game", "結束遊戲"),
    t("End this game for everyone?", "要結束這場遊戲嗎？"),
  );
}

export function volumeRow() {
  const label = t("Laptop volume", "電腦音量");
  const step = (name) => can(name) && (() => command(name));
  return h(
    "div.row",
    {},
    h("span", {}, label),
    stepper(label, h("output", {}, `${page.room.view.volume}%`), step("softer"), step("louder")),
  );
}

export function showMenu() {
  const track = () =>
    button(
      ".plain",
      { onclick: () => takeAlong() },
      icon("download"),
      t("Take it along as an MP3", "做成 MP3 帶著走"),
    );
  show({
    title: () => t("Menu", "選單"),
    content: () => h("div.stack", {}, volumeRow(), track(), undoButton(), restartButton(), quitButton()),
  });
}
