// @ts-check
// The public story of the game so far: each day's deaths, the sheriff and the votes. It is the same on every screen.

import { page, playing } from "../../state.js";
import { useReply } from "../../transport/transport.js";
import { h } from "../../widgets/dom.js";
import { showPanel } from "../../widgets/panels.js";
import { remark, toolButton } from "../../widgets/parts.js";
import { t } from "../../words.js";
import { voteTotals } from "./vote.js";

/** @param {Chapter} chapter */
function section({ title, happenings }) {
  const rows = happenings.map(({ line, vote }) =>
    vote ? h("div.card.vote-card", h("h4", vote.title), voteTotals(vote)) : h("p", line),
  );
  return h("section", { key: title }, title && h("h3", title), rows);
}

/** The story is asked for only while it is open, to keep the feed small. */
function Story() {
  const view = page.room?.view;
  const story = useReply("look-back", undefined, [view?.turn, view?.line], (reply, before) => ({
    ...reply,
    chapters: reply.chapters ?? before?.chapters ?? null,
  }));
  return h(
    "div.looking-back",
    { tabindex: 0 },
    story?.fault && remark(story.fault),
    story?.chapters?.length === 0 && h("p.hint", t("Nothing has happened yet.")),
    story?.chapters?.map(section).reverse(),
  );
}

function showStory() {
  showPanel({
    title: () => t("Look back"),
    appliesWhile: () => page.room?.view && page.room.view.state !== "over",
    content: Story,
  });
}

/** The button in the heading, once the set-up is over. */
export function lookBackButton() {
  const { can_look_back, view } = playing();
  if (!can_look_back || !view.phase) return null;
  return toolButton("past", t("Look back"), showStory);
}
