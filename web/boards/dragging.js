// Dragging a card out of the hand.
import { html, targetOf } from "./dom.js";
import { apart } from "./viewport.js";

const START_PIXELS = 18; // Less is a tap with an unsteady finger.

/**
 * Lets each of `holder`'s elements that match `selector` be dragged, with its picture.
 * @param {HTMLElement} holder @param {string} selector
 * @param {(source: HTMLElement) => App.Carried} grab
 */
export function dragFrom(holder, selector, grab) {
  /** @type {{ press: PointerEvent, source: HTMLElement, carried?: App.Carried } | null} */
  let held = null;
  let wasDragged = false;
  const picture = html("div", { class: "dragged" });

  holder.addEventListener("pointerdown", (press) => {
    const source = /** @type {HTMLElement?} */ (targetOf(press).closest(selector));
    if (held || !source || press.button !== 0) return;
    held = { press, source };
    source.setPointerCapture(press.pointerId);
  });
  holder.addEventListener("pointermove", (event) => {
    const frame = holder.closest(".frame");
    if (held?.press.pointerId !== event.pointerId || !frame) return;
    if (!held.carried) {
      if (apart(event, held.press) < START_PIXELS) return;
      holder.setPointerCapture(event.pointerId); // The card itself may be drawn anew.
      picture.replaceChildren(held.source.querySelector("svg")?.cloneNode(true) ?? "");
      frame.append(picture);
      held.carried = grab(held.source);
      held.carried.start?.();
    }
    const { x, y } = frame.getBoundingClientRect();
    Object.assign(picture.style, { left: `${event.clientX - x}px`, top: `${event.clientY - y}px` });
    held.carried.move(event);
  });
  /** @param {PointerEvent} event */
  const release = (event) => {
    if (held?.press.pointerId !== event.pointerId) return;
    const { carried } = held;
    [held, wasDragged] = [null, Boolean(carried)];
    setTimeout(() => (wasDragged = false));
    picture.remove();
    if (event.type === "pointerup") carried?.drop(event);
    else carried?.cancel();
  };
  for (const name of /** @type {const} */ (["pointerup", "pointercancel", "pointerleave"]))
    holder.addEventListener(name, release);
  holder.addEventListener("click", (event) => wasDragged && event.stopPropagation(), true);
}
