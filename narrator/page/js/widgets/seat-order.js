// @ts-check
// A numbered list of players. Its order is changed by dragging a number, by tapping two, or with the arrow keys.

import { useLayoutEffect, useRef, useSignal } from "../../vendor/preact.js";
import { t } from "../words.js";
import { drawn, h } from "./dom.js";
import { button, icon, iconButton } from "./parts.js";

/** How far a finger may wander and still be tapping. */
const WANDER_PX = 8;
/** A drag this near to the edge of what can be seen scrolls the list. */
const EDGE_PX = 56;
const SCROLL_PX = 8;
/** @type {Record<string, number>} */
const STEPS = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };

/**
 * @template T
 * @param {T[]} list
 * @param {number} from
 * @param {number} to
 */
function moved(list, from, to) {
  const rest = list.filter((_, at) => at !== from);
  return [...rest.slice(0, to), list[from], ...rest.slice(to)];
}

/**
 * Scrolls the panel or the page a little if `y` is at its edge, and the list goes on beyond that.
 * @param {HTMLElement} list
 * @param {number} y
 */
function scrollAtEdge(list, y) {
  const dialog = list.closest("dialog");
  const top = dialog?.querySelector("header")?.getBoundingClientRect().bottom ?? 0;
  const bottom = (dialog ?? document).querySelector("footer")?.getBoundingClientRect().top ?? innerHeight;
  const box = list.getBoundingClientRect();
  if (y < top + EDGE_PX && box.top < top) (dialog ?? window).scrollBy(0, -SCROLL_PX);
  if (y > bottom - EDGE_PX && box.bottom > bottom) (dialog ?? window).scrollBy(0, SCROLL_PX);
}

/**
 * Follows a pointer until it lifts, or until the function that this returns is called.
 * @param {HTMLElement} list
 * @param {PointerEvent} down
 * @param {(place: number) => void} onOver Told which place is nearest, once the pointer has really moved.
 * @param {(isDropped: boolean) => void} onEnd
 */
function followDrag(list, down, onOver, onEnd) {
  const listening = new AbortController();
  let pointer = /** @type {PointerEvent | null} */ (null);

  function showPlace() {
    if (!pointer) return;
    // The rows are all equally high.
    const [{ top, height }, rows] = [list.getBoundingClientRect(), list.children.length];
    onOver(Math.max(0, Math.min(rows - 1, Math.floor(((pointer.clientY - top) / height) * rows))));
  }

  function onFrame() {
    if (listening.signal.aborted) return;
    if (pointer) scrollAtEdge(list, pointer.clientY);
    showPlace();
    requestAnimationFrame(onFrame);
  }

  /** @param {PointerEvent} event */
  function onPointer(event) {
    if (event.pointerId !== down.pointerId) return;
    if (event.type !== "pointermove") {
      listening.abort();
      onEnd(event.type === "pointerup");
    } else if (
      pointer ||
      Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > WANDER_PX
    ) {
      pointer = event;
      showPlace();
    }
  }

  for (const type of /** @type {const} */ (["pointermove", "pointerup", "pointercancel"]))
    addEventListener(type, onPointer, { signal: listening.signal });
  requestAnimationFrame(onFrame);
  return () => listening.abort();
}

/**
 * @template {string | number} Player
 * @param {object} props
 * @param {Player[]} props.players By seat.
 * @param {(players: Player[]) => void} props.onChange
 * @param {(player: Player) => string} props.nameOf
 * @param {(player: Player) => Content} [props.extra] Goes beside a name.
 */
export function SeatOrder({ players, onChange, nameOf, extra }) {
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  const gesture = useRef({ stop: () => {}, hasDragged: false }).current;
  const drag = useSignal(/** @type {{from: number, to: number} | null} */ (null));
  /** The seat whose number has been tapped, and waits for a second tap. */
  const lifted = useSignal(/** @type {number | null} */ (null));
  const news = useSignal("");
  // Both are about seats by their numbers, which any change may have given to others.
  useLayoutEffect(
    () => () => {
      gesture.stop();
      drag.value = null;
      lifted.value = null;
    },
    [players.join("\n")],
  );

  /** @type {(from: number, to: number) => Promise<void>} */
  const move = async (from, to) => {
    lifted.value = null;
    if (to === from || to < 0 || to >= players.length) return;
    news.value = t("{name} is in seat {number}.", { name: nameOf(players[from]), number: to + 1 });
    onChange(moved(players, from, to));
    await drawn();
    list.current?.children[to]?.querySelector("button")?.focus();
  };

  /** @type {(from: number, event: PointerEvent) => void} */
  const startDrag = (from, event) => {
    if (!list.current || !event.isPrimary || event.button) return;
    const onOver = (/** @type {number} */ to) => {
      gesture.hasDragged = true;
      if (drag.value?.to !== to) drag.value = { from, to };
    };
    gesture.hasDragged = false;
    gesture.stop = followDrag(list.current, event, onOver, (isDropped) => {
      const to = drag.value?.to;
      drag.value = null;
      if (isDropped && to !== undefined) move(from, to);
    });
  };

  /** @type {(seat: number, event?: MouseEvent) => void} */
  const tap = (seat, event) => {
    if (event?.detail && gesture.hasDragged) return;
    if (lifted.value === null) lifted.value = seat;
    else move(lifted.value, seat);
  };

  /** @type {(seat: number, event: KeyboardEvent) => void} */
  const press = (seat, event) => {
    if (!(event.key in STEPS)) return;
    event.preventDefault();
    move(seat, seat + STEPS[event.key]);
  };

  // During a drag only the rows' `order` changes: moving an element would take it from under the finger.
  const shown = drag.value ? moved(players, drag.value.from, drag.value.to) : players;
  const rows = players.map((player, seat) => {
    const [name, number] = [nameOf(player), shown.indexOf(player) + 1];
    const handle = {
      "aria-label": t("Move {name}, in seat {number}", { name, number }),
      "aria-pressed": seat === (drag.value?.from ?? lifted.value),
      onPointerDown: (/** @type {PointerEvent} */ event) => startDrag(seat, event),
      onKeyDown: (/** @type {KeyboardEvent} */ event) => press(seat, event),
      onClick: (/** @type {MouseEvent | undefined} */ event = undefined) => tap(seat, event),
    };
    const remove = () => onChange(players.filter((each) => each !== player));
    return h(
      "li",
      { key: player, style: { order: number } },
      button(".handle", handle, icon("grip"), number),
      h("span.seated", name),
      extra?.(player),
      iconButton("close", t("Take {name} off the table", { name }), remove),
    );
  });
  return [
    h("ol.seat-order", { ref: list, "aria-label": t("Seats, clockwise") }, rows),
    players.length > 1 && h("p.hint", t("Drag a name by its number to change seats.")),
    h("p.unseen", { role: "status" }, news.value),
  ];
}
