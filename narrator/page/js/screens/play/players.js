// @ts-check
// The panel in which players join, leave and change seats between rounds.

import { newTask, signals } from "../../signals.js";
import { page, playing } from "../../state.js";
import { command, sendTap } from "../../transport/commands.js";
import { ask } from "../../transport/transport.js";
import { h } from "../../widgets/dom.js";
import { chipGroup } from "../../widgets/fields.js";
import { closePanel, showPanel } from "../../widgets/panels.js";
import { button, icon } from "../../widgets/parts.js";
import { SeatOrder } from "../../widgets/seat-order.js";
import { say, t } from "../../words.js";
import { People } from "../chooser/people.js";
import { fetchRoster } from "../chooser/roster.js";

/**
 * The seats of a table with no names. Its people go by their numbers, and newcomers by negative ones.
 * @param {{people: Person[], seated: number[], onChange: (seated: number[]) => void}} props
 */
function NumberedPeople({ people, seated, onChange }) {
  const nameOf = (/** @type {number} */ number) => {
    const person = people.find((each) => each.number === number);
    if (!person) return t("A new player");
    return person.is_here ? t("Before: {name}", { name: say(person.who) }) : say(person.who);
  };
  /** @type {(label: string, number: number) => Content} */
  const addChip = (label, number) =>
    button(".chip", { key: label, onClick: () => onChange([...seated, number]) }, `+ ${label}`);
  const absent = people.filter(({ number }) => !seated.includes(number));
  return h(
    "div.people",
    chipGroup(t("Who joins?"), [
      addChip(t("A new player"), Math.min(0, ...seated) - 1),
      absent.map(({ number }) => addChip(nameOf(number), number)),
    ]),
    h(SeatOrder, { players: seated, onChange, nameOf }),
  );
}

function showPlayers() {
  const room = playing();
  const { table, view } = room;
  const { people } = view;
  const hasNames = Boolean(people[0].name);
  const before = people.filter(({ is_here }) => is_here).map(({ name, number }) => name || number);
  const draft = signals({ seated: before, deck: /** @type {Message | null} */ (null) });
  const task = newTask();
  const request = () => ({
    table,
    players: draft.seated.map((each) => (Number(each) < 0 && !hasNames ? null : each)),
  });

  /** @param {(string | number)[]} seated */
  async function onChange(seated) {
    draft.seated = seated;
    const { deck, fault } = await ask("players-plan", request());
    if (draft.seated !== seated) return;
    draft.deck = deck;
    task.fault = fault;
  }

  async function send() {
    const { done, fault } = await sendTap("players", request());
    if (!done) return fault ?? t("Someone else has changed the table, or the round has begun.");
    const isSame = draft.seated.join("\n") === before.join("\n");
    if (isSame && view.state === "over") command("go-on", {}, room);
    closePanel();
  }

  function content() {
    const { seated, deck } = draft;
    const others = people.map(({ name }) => name);
    return h(
      "div.stack",
      view.standings.length > 0 &&
        h("p.hint", t("Points stay with each person, even if they leave and come back.")),
      hasNames
        ? h(People, { seated: () => draft.seated, onChange, others })
        : h(NumberedPeople, { people, seated, onChange }),
      h(
        "footer.decision",
        h("p", { role: "status", class: task.fault && "refused" }, say(task.fault ?? deck)),
        // A refusal leaves it on, so that a request which was only late can be sent again.
        button(
          ".big",
          { off: task.isBusy, onClick: () => task.run(send) },
          t("Play on with these {count}", { count: seated.length }),
        ),
      ),
    );
  }

  // A round's set-up runs on into the round, which would close this panel.
  const pausing = view.state === "playing" ? command("pause") : null;
  async function onClose() {
    const wasPausedHere = (await pausing)?.done;
    const now = page.room;
    if (wasPausedHere && now?.table === table && now.view?.state === "paused") command("resume", {}, now);
  }

  if (hasNames) fetchRoster();
  const appliesWhile = () => page.room?.view?.people.length;
  showPanel({ title: () => t("Who plays the next round?"), appliesWhile, onClose, content });
}

/** The button that opens the panel, whenever players can change. */
export function playersButton() {
  const isPossible = playing().view.people.length > 0;
  return isPossible && button(".plain", { onClick: showPlayers }, icon("people"), t("Change players"));
}
