// @ts-check
// A finished game's recap (復盤): everyone's card, and each night and vote. Its markup comes from core/app/recap_html.py.

import { useLayoutEffect, useRef, useSignal } from "../../../vendor/preact.js";
import { page } from "../../state.js";
import { ask } from "../../transport/transport.js";
import { h } from "../../widgets/dom.js";
import { savedFile } from "../../widgets/files.js";
import { showPanel } from "../../widgets/panels.js";
import { button, icon, notice, progress } from "../../widgets/parts.js";
import { t } from "../../words.js";
import { FillIn } from "./fill-in.js";
import { pictureOf } from "./picture.js";
import { dateOf } from "./recap-words.js";

/**
 * A part of the recap's sheet, as it stands in a panel of the page.
 * @type {(markup: Markup, recap: Recap) => Content}
 */
function partOfSheet(markup, recap) {
  if (typeof markup === "string") return markup;
  const [tag, attributes, children] = markup;
  if (tag === "time") return dateOf(recap.ended);
  if (tag === "use") return h(tag, { href: `art/roles.svg${attributes.href}` });
  const inside = children.map((child) => partOfSheet(child, recap));
  return h(tag === "h1" || tag === "h2" ? "h3" : tag, attributes, inside);
}

/** Such as `recap-2026-03-07-2140`, in this device's time. @param {Recap} recap */
function fileName({ ended }) {
  const local = new Date((ended - new Date(ended * 1000).getTimezoneOffset() * 60) * 1000);
  return `recap-${local.toISOString().slice(0, 16).replace("T", "-").replace(":", "")}`;
}

/** @param {{recap: Recap, sheet: {current: HTMLElement | null}}} props */
function SaveRecap({ recap, sheet }) {
  const result = useSignal(/** @type {Content} */ (null));
  const asPicture = async () => {
    result.value = progress();
    const picture = sheet.current && (await pictureOf(recap, sheet.current).catch(() => null));
    result.value = picture
      ? savedFile(picture, `${fileName(recap)}.png`, "image/png")
      : notice(t("This browser could not make the picture. Save it as a web page instead."));
  };
  const asPage = async () => {
    const body = { game: recap.id, language: page.language, date: dateOf(recap.ended) };
    const { html, fault } = await ask("history-html", body);
    result.value = fault ? notice(fault) : savedFile(html, `${fileName(recap)}.html`, "text/html");
  };
  return [
    h(
      "div.pair",
      button(".plain", { onClick: asPicture }, t("Save as a picture")),
      button(".plain", { onClick: asPage }, t("Save as a web page")),
    ),
    result.value,
  ];
}

/** @param {{id: string, fillsIn?: boolean, onChange?: () => unknown}} props */
export function GameRecap({ id, fillsIn = false, onChange }) {
  const found = useSignal(/** @type {Reply<"history-recap"> | null} */ (null));
  const isFillingIn = useSignal(fillsIn);
  const sheet = useRef(/** @type {HTMLElement | null} */ (null));
  const { language } = page;
  const load = async () => {
    found.value = await ask("history-recap", { game: id, language });
  };
  useLayoutEffect(() => void load(), [id, language]);
  const recap = found.value;
  if (!recap) return progress();
  if (recap.fault) return notice(recap.fault);
  const mayFillIn = recap.owner && recap.deck.length > 0;
  if (mayFillIn && isFillingIn.value) {
    const onDone = async (/** @type {boolean} */ hasChanged) => {
      if (hasChanged) await Promise.all([load(), onChange?.()]);
      isFillingIn.value = false;
    };
    return h(FillIn, { recap, onDone });
  }
  const fillIn = () => {
    isFillingIn.value = true;
  };
  const parts = recap.sheet.map((part) => partOfSheet(part, recap));
  const isFilledIn = recap.players.every(({ card }) => card);
  return h(
    "div.stack",
    { key: "recap" },
    recap.warning && notice(recap.warning),
    h(SaveRecap, { recap, sheet }),
    mayFillIn &&
      button(
        ".plain",
        { onClick: fillIn },
        icon("cards"),
        isFilledIn ? t("Change the cards") : t("Fill in the cards"),
      ),
    h("div.recap", { ref: sheet }, parts),
  );
}

/** Opens the recap of the game that has just ended at this table, if the record has it. */
export function recapButton() {
  const id = page.room?.past_game;
  const open = () =>
    showPanel({
      title: () => t("Recap"),
      appliesWhile: () => page.room?.past_game === id,
      content: () => h(GameRecap, { id }),
    });
  return id && button(".plain", { key: "recap", onClick: open }, icon("book"), t("Recap"));
}
