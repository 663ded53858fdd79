// @ts-check
// What the deck's roles do, during a game. It stands beside the screen, so that no question or countdown is covered.
//
// It is drawn from the public list of roles alone, and so is the same on every screen.

import { computed, signal } from "../../../vendor/preact.js";
import { isDark, page, playing } from "../../state.js";
import { h } from "../../widgets/dom.js";
import { catchBack } from "../../widgets/panels.js";
import { toolButton } from "../../widgets/parts.js";
import { roleList } from "../../widgets/roles.js";
import { t } from "../../words.js";

const isOpen = signal(false);

function close() {
  isOpen.value = false;
}

/**
 * Changes when the screen may pass to someone else, who must not see which role was being read, and when the
 * table is asked something new. Nothing secret changes it, or the guide's closing would tell the neighbours.
 */
const occasion = computed(() => {
  const { table, view, own } = page.room ?? {};
  const passesRound = isDark() || (own?.seats.length ?? 0) > 1;
  const holder = passesRound && [view?.private_turn, view?.screen, own?.viewer];
  return JSON.stringify([table, view?.round, isDark(), holder, view?.question?.id]);
});

occasion.subscribe(close);
addEventListener("popstate", close);
addEventListener("keydown", ({ key }) => key === "Escape" && close());

function toggle() {
  isOpen.value = !isOpen.value;
  if (isOpen.value) catchBack();
}

export function guideButton() {
  if (playing().roles.length === 0) return null;
  const attributes = { class: "guide-button", "aria-expanded": isOpen.value };
  return toolButton(isOpen.value ? "close" : "book", t("What they do"), toggle, attributes);
}

/** @param {{room: PlayingRoom}} props */
export function Guide({ room }) {
  if (!isOpen.value) return null;
  return h("aside.guide", { "aria-label": t("What they do"), tabindex: 0 }, roleList(room.roles));
}
