// @ts-check
// The first screen: which game, for whom, and how. Each of its cards has a file in this folder.

import { remember } from "../../memory.js";
import { announce, page } from "../../state.js";
import { device } from "../../transport/transport.js";
import { appBrowserNotice, lockNotice } from "../../widgets/browser-notices.js";
import { h } from "../../widgets/dom.js";
import { chipGroup } from "../../widgets/fields.js";
import { button, chip, clauses, icon, notice, portrait, progress } from "../../widgets/parts.js";
import { languageName, languages, narration, say, t } from "../../words.js";
import { HistoryCard } from "../history/history.js";
import { BoardsCard } from "./boards.js";
import { chooseNarration, form, pickGame, replan } from "./choice.js";
import { DeckCard } from "./deck.js";
import { damagedEvenings, EveningsCard } from "./evenings.js";
import { PeopleCard, PointsCard } from "./players.js";
import { RulesCard } from "./rules.js";
import { SettingsCard } from "./settings.js";
import { SoundCard } from "./sound.js";
import { StartBar } from "./start.js";
import { YourOwnCard } from "./your-own.js";

/** @param {{room: ChoosingRoom}} props */
export function Chooser({ room }) {
  const { offers, plan } = form;
  const noSpeaker = t(
    "The laptop has no speaker, so a game would show captions only. Connect one, or play the track on this phone.",
  );
  return h(
    "div.chooser",
    header(),
    h(
      "div.leaves",
      appBrowserNotice(),
      lockNotice(),
      device().chooserTop?.(),
      room.trouble && notice(room.trouble, "trouble"),
      !room.audible && notice(noSpeaker, "silent"),
      offers?.settings_warnings.map((message) => notice(message)),
      h(
        "div.columns",
        h("div.stack", offers && [h(EveningsCard, { offers }), gameList(offers)]),
        h("div.stack", !plan && !form.fault && progress(), tableCards(room)),
      ),
      offers && damagedEvenings(offers),
    ),
    h(StartBar),
  );
}

/**
 * The cards that set the chosen game up.
 * @param {ChoosingRoom} room
 */
function tableCards(room) {
  const { offers, plan } = form;
  return [
    offers && h(PeopleCard),
    plan && [h(BoardsCard, { plan }), h(DeckCard, { plan }), h(PointsCard, { plan })],
    offers && h(RulesCard, { offers }),
    plan && h(SettingsCard, { plan }),
    offers && h(HistoryCard, { isOwner: offers.owner }),
    offers?.owner && h(YourOwnCard),
    plan && h(SoundCard, { room, plan }),
    plan && offers && device().chooserEnd?.(offers.games, form.game),
  ];
}

/** @param {string} code */
function languageChip(code) {
  const choose = async () => {
    const spoken = narration();
    page.language = code;
    remember("language", code);
    if (form.offers) replan();
    const wanted = narration();
    if ((await device().mustKeepLanguage?.(form.game, spoken, wanted)) && narration() === wanted) {
      chooseNarration(spoken);
      announce(t("With no network, the voice stays in {language}.", { language: languageName(spoken) }));
    }
  };
  return chip(languageName(code), page.language === code, choose, { lang: code });
}

function header() {
  const chips = chipGroup(t("Language"), languages().reverse().map(languageChip));
  return h(
    "header.cover",
    chips,
    h("h1", t("What shall we play tonight?")),
    // Whoever has an evening to carry on knows this, and needs the room.
    !form.offers?.evenings.length &&
      h("p", clauses(t("A voice hosts your table game, so nobody has to sit out."))),
  );
}

/** @param {Offers} offers */
function gameList({ games }) {
  return h("div.games", { role: "group", "aria-label": t("Game") }, games.map(gameButton));
}

/** @param {Game} game */
function gameButton(game) {
  const [picture, needs] = game.needs_box ? ["cards", t("Needs its box")] : ["phone", t("No box needed")];
  return button(
    ".game",
    { "aria-pressed": game.name === form.game.name, onClick: () => pickGame(game) },
    portrait({ art: game.art, name: game.title }),
    h(
      "span",
      h("b", say(game.title)),
      h("small", clauses(say(game.about))),
      h(
        "small.needs",
        h("span", t("{span} players", { span: game.players })),
        h("span", icon(picture), needs),
        device().gameMark?.(game),
      ),
    ),
  );
}
