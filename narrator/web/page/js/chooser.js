// The first screen: which game, for whom, and how.

import { tell } from "./api.js";
import { change, changeTable, chosen, form, pickGame, settled } from "./choice.js";
import { deckField } from "./deck.js";
import { h } from "./dom.js";
import { settingField, stepper, toggle } from "./fields.js";
import { remember } from "./memory.js";
import { button, clauses, icon, notice, portrait } from "./parts.js";
import { page, redraw } from "./state.js";
import { takeAlong } from "./track.js";
import { length, say, seatName, t } from "./words.js";

// With a voice of the user's choosing, the sound check may first have to fetch and run it.
const VOICING_MS = 10 * 60 * 1000;
const EMBLEMS = new Map([
  ["cheese", "thief"],
  ["animals", "wolf"],
]);

export function chooser() {
  const { shelf, plan } = form;
  const game = shelf?.games.find(({ name }) => name === form.choice.game);
  return h(
    "div.chooser",
    { key: "chooser" },
    cover(),
    h(
      "div.leaves",
      {},
      page.room.trouble && notice(say(page.room.trouble), "trouble"),
      !page.room.audible && notice(noSound(), "silent"),
      shelf &&
        h(
          "div.games",
          { key: "games", role: "group", "aria-label": t("Game", "遊戲") },
          shelf.games.map(gameCard),
        ),
      shelf?.evenings.length > 0 && evenings(shelf.evenings),
      plan && [players(plan), plan.roles.length > 0 && deckField(), plan.can_score && scoring()],
      game && (game.rules.length > 0 || plan?.can_teach) && houseRules(game),
      plan?.settings.length > 0 && settings(plan),
      plan && sound(),
      shelf?.broken.map((words, at) =>
        notice(t("Could not be read: ", "讀不懂這份腳本：") + say(words), `broken-${at}`),
      ),
    ),
    startBar(),
  );
}

function noSound() {
  return t(
    "The laptop has no speaker, so a game would show captions only. Connect one, or play the track on this phone.",
    "電腦找不到喇叭，遊戲只會顯示字幕。請接上喇叭，或改用這支手機播放音檔。",
  );
}

function cover() {
  const language = (code, name) => {
    const onclick = () => {
      page.language = code;
      remember("language", code);
      form.choice ? change({}) : redraw();
    };
    return button(".chip", { lang: code, "aria-pressed": page.language === code, onclick }, name);
  };
  return h(
    "header.cover",
    {},
    h(
      "div.chips",
      { role: "group", "aria-label": t("Language", "語言") },
      language("zh-TW", "中文"),
      language("en", "English"),
    ),
    h("h1", {}, t("What shall we play tonight?", "今晚玩什麼？")),
  );
}

function gameCard(game) {
  return button(
    ".game",
    { "aria-pressed": game.name === form.choice.game, onclick: () => pickGame(game) },
    portrait({ id: EMBLEMS.get(game.name), name: game.title }),
    h("span", {}, h("b", {}, say(game.title)), h("small", {}, clauses(say(game.about)))),
    h("i", {}, game.players, h("small", {}, t("players", "人"))),
  );
}

function evenings(saved) {
  const row = ({ evening, saved, rounds, names, totals }) => {
    const when = new Date(saved * 1000).toLocaleString(page.language, { month: "short", day: "numeric" });
    const points = totals.map((total, seat) =>
      h("span", {}, `${names[seat] || seatName(seat)} `, h("b", {}, total)),
    );
    return h(
      "div.row",
      {},
      h(
        "div",
        {},
        h("p.totals", {}, points),
        h("small", {}, `${when} · ${t(`rounds scored: ${rounds}`, `玩了 ${rounds} 局`)}`),
      ),
      button(".plain", { onclick: () => tell("resume", { evening }) }, t("Resume", "接著玩")),
    );
  };
  return h(
    "section.card",
    { key: "evenings" },
    h("h2", {}, t("Not finished yet", "還沒玩完")),
    saved.map(row),
  );
}

function players(plan) {
  const [[fewest, most], count, label] = [
    plan.players,
    form.choice.players ?? plan.choice.players,
    t("Players", "人數"),
  ];
  const to = (players) => players >= fewest && players <= most && (() => changeTable({ players }));
  return h(
    "section.card.players",
    { key: "players" },
    h("h2", {}, label),
    stepper(label, h("output", {}, count), to(count - 1), to(count + 1)),
  );
}

function scoring() {
  const { score, names, players } = form.choice;
  const seats = [...Array(players).keys()];
  const name = (seat) =>
    h("input.name", {
      "aria-label": seatName(seat),
      placeholder: seatName(seat),
      maxlength: 30,
      autocomplete: "off",
      value: names[seat] ?? "",
      oninput: (event) =>
        change({
          names: seats.map((at) => (at === seat ? event.target.value : (form.choice.names[at] ?? ""))),
        }),
    });
  return h(
    "section.card",
    { key: "scoring" },
    h("h2", {}, t("Points", "計分")),
    toggle(t("The narrator keeps the score", "由主持人計分"), score, (on) => change({ score: on })),
    score &&
      h(
        "p.hint",
        {},
        t("Everyone's name in seat order, or none at all.", "照座位順序填上每個人的名字，也可以都不填。"),
      ),
    score && h("div.names", {}, seats.map(name)),
  );
}

function houseRules(game) {
  const rules = form.choice.rules ?? [];
  const rule = ({ name, title, about }) =>
    toggle(
      say(title),
      rules.includes(name),
      (on) => changeTable({ rules: on ? [...rules, name] : rules.filter((other) => other !== name) }),
      say(about),
    );
  return h(
    "section.card",
    { key: "rules" },
    h("h2", {}, t("House rules", "自訂規則")),
    form.plan?.can_teach &&
      toggle(t("Explain the game first", "先講解怎麼玩"), form.choice.teach, (teach) => change({ teach })),
    game.rules.map(rule),
  );
}

function settings(plan) {
  const changed = Object.keys(form.choice.settings).length;
  return h(
    "details.card",
    { key: "settings" },
    h(
      "summary",
      {},
      h(
        "h2",
        {},
        t("Timings and options", "時間與選項"),
        changed > 0 && h("span.count", {}, t(`${changed} changed`, `改了 ${changed} 項`)),
      ),
      icon("down"),
    ),
    plan.settings.map(settingField),
    h(
      "div.links",
      {},
      button(
        ".link",
        { off: !changed, onclick: () => change({ settings: {} }) },
        t("Usual timings and options", "全部恢復預設"),
      ),
    ),
  );
}

function sound() {
  const { checking, volume } = page.room;
  const label = t("Laptop volume", "電腦音量");
  const slider = { type: "range", min: 10, max: 150, step: 10, value: volume, "aria-label": label };
  return h(
    "section.card",
    { key: "sound" },
    h("h2", {}, t("Sound", "聲音")),
    h(
      "p.hint",
      {},
      t("In a game, the voice comes from the laptop's speaker.", "遊戲進行時，聲音會從電腦的喇叭出來。"),
    ),
    h(
      "div.row",
      {},
      icon("speaker"),
      h("input", { ...slider, onchange: (event) => tell("volume", { volume: Number(event.target.value) }) }),
      h("b", {}, `${volume}%`),
    ),
    h(
      "div.stack",
      {},
      button(
        ".plain",
        { off: checking, onclick: checkSound },
        icon("speaker"),
        checking ? t("Listen…", "播放中…") : t("Sound check", "試聽"),
      ),
      button(
        ".plain",
        { off: Boolean(form.fault), onclick: async () => (await settled()) && takeAlong(chosen()) },
        icon("download"),
        t("Take it along as an MP3", "做成 MP3 帶著走"),
      ),
    ),
  );
}

async function checkSound() {
  await tell("sound-check", { language: page.language }, VOICING_MS);
  if (!page.room.audible) document.querySelector("[data-key=silent]")?.scrollIntoView({ block: "center" });
}

function startBar() {
  const { plan, fault } = form;
  const lengths = plan?.length != null && [
    plan.night > 0 && h("span", {}, icon("moon"), t("Night ", "夜晚 "), h("b", {}, length(plan.night))),
    h(
      "span",
      {},
      t("a round, about ", "一局大約 "),
      length(Math.max(60, Math.round(plan.length / 60) * 60)),
      t("", "鐘"),
    ),
  ];
  return h(
    "footer.bar",
    {},
    h(
      "div",
      { role: "status" },
      fault
        ? h("p.fault", {}, say(fault))
        : [plan?.cautions?.map((words) => h("p.fault", {}, say(words))), h("p.lengths", {}, lengths)],
    ),
    button(
      ".big",
      { off: !plan || Boolean(fault), onclick: async () => (await settled()) && tell("start", chosen()) },
      t("Start", "開始"),
    ),
  );
}
