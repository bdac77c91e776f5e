// A picture that pans and zooms by mouse, touch and keyboard. It fits its content until it is moved.
import { button, fill, html, rootOf, svg } from "./dom.js";

const DRAG_PIXELS = 6;
const ZOOM_STEP = 1.3;
const PAN = 60; // Pixels.
const NEWS_MS = 6000;
const FINGER_PIXELS = 24; // The smallest target that WCAG allows.
const MAX_SCALE = 6;
const MARGIN_PIXELS = 6;
const STRIP_PIXELS = 38; // The caption and the buttons, which fitting leaves clear.
/** @type {Record<string, App.Point>} */
const ARROWS = {
  ArrowLeft: [PAN, 0],
  ArrowRight: [-PAN, 0],
  ArrowUp: [0, PAN],
  ArrowDown: [0, -PAN],
};

/** @param {MouseEvent} one @param {MouseEvent} other */
export const apart = (one, other) =>
  Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);

/** @param {App.Point[]} corners @param {number} margin */
function boxAround(corners, margin) {
  const [xs, ys] = [0, 1].map((axis) => corners.map((corner) => corner[axis]));
  return {
    left: Math.min(...xs) - margin,
    top: Math.min(...ys) - margin,
    right: Math.max(...xs) + margin,
    bottom: Math.max(...ys) + margin,
  };
}

export class Viewport {
  /** For what a narrow screen must keep in sight. */
  caption = html("div", { class: "caption", "aria-hidden": "true" });
  /**
   * Given a press, it may give something to drag instead of panning.
   * @type {(press: PointerEvent) => App.Carried | null}
   */
  grab = () => null;
  /** @type {App.Carried | null} */
  #held = null;
  #content = { left: 0, top: 0, right: 1, bottom: 1 };
  /** @type {{ x: number, y: number, scale: number } | null} */
  #camera = null; // Once the player has moved it.
  /** @type {Map<number, PointerEvent>} */
  #pointers = new Map();
  #dragging = false;
  #isByFinger = false;
  #news = html("p", { class: "news", role: "alert" });
  #newsTimer = 0;
  #strip;

  /** @param {string} label @param {App.Child[]} layers */
  constructor(label, ...layers) {
    this.picture = /** @type {SVGSVGElement} */ (
      svg("svg", { role: "group", "aria-label": label, tabindex: 0 }, layers)
    );
    // They have keys of their own, so Tab passes them by.
    /** @type {(text: string, name: string, act: () => void) => HTMLElement} */
    const tool = (text, name, act) => button(text, act, { "aria-label": name, tabindex: -1 });
    this.#strip = html(
      "div",
      { class: "strip" },
      this.caption,
      tool("+", "Zoom in", () => this.#zoom(ZOOM_STEP)),
      tool("−", "Zoom out", () => this.#zoom(1 / ZOOM_STEP)),
      tool("Fit", "Fit", () => this.fit()),
    );
    this.element = html("div", { class: "viewport" }, this.picture, this.#strip, this.#news);
    new ResizeObserver(() => this.#apply()).observe(this.element);
    const on = this.picture.addEventListener.bind(this.picture);
    on("pointerdown", (event) => this.#press(event));
    on("pointermove", (event) => this.#drag(event));
    on("pointerup", (event) => this.#release(event));
    on("pointercancel", (event) => this.#release(event));
    on("pointerleave", (event) => this.#release(event));
    on("click", (event) => this.#dragging && event.stopImmediatePropagation(), { capture: true });
    on("wheel", (event) => this.#wheel(event), { passive: false });
  }

  /**
   * What fitting shows: these points, with a margin.
   * @param {App.Point[]} corners @param {number} margin
   */
  frame(corners, margin) {
    this.#content = boxAround(corners, margin);
    this.#apply();
  }

  /** @param {HTMLElement} tool */
  addButton(tool) {
    this.#strip.append(tool);
  }

  /** Shows some words over the picture for a moment. @param {string} text */
  announce(text) {
    fill(this.#news, text);
    clearTimeout(this.#newsTimer);
    this.#newsTimer = setTimeout(() => fill(this.#news), NEWS_MS);
  }

  /** Whether the last press was a finger's, and so long a stretch too small for it. @param {number} length */
  isTooFine(length) {
    return this.#isByFinger && length * this.#current().scale < FINGER_PIXELS;
  }

  /** @param {MouseEvent} event */
  isUnder({ clientX, clientY }) {
    return this.element.contains(rootOf(this.element).elementFromPoint(clientX, clientY));
  }

  fit() {
    this.#camera = null;
    this.#apply();
  }

  /** Pans to a point if it is out of sight. @param {App.Point} point */
  reveal([x, y]) {
    const box = this.picture.viewBox.baseVal;
    const inSight = x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height;
    if (this.#camera && !inSight) this.#look({ ...this.#camera, x, y });
  }

  /** @param {MouseEvent} event @returns {App.Point} */
  pointAt({ clientX, clientY }) {
    const point = new DOMPoint(clientX, clientY);
    const { x, y } = point.matrixTransform(this.picture.getScreenCTM()?.inverse());
    return [x, y];
  }

  /** Whether the key was one of the viewport's. @param {KeyboardEvent} event */
  key({ key, shiftKey }) {
    if (shiftKey && key in ARROWS) this.#pan(...ARROWS[key]);
    else if (key === "+" || key === "=") this.#zoom(ZOOM_STEP);
    else if (key === "-") this.#zoom(1 / ZOOM_STEP);
    else if (key === "0") this.fit();
    else return false;
    return true;
  }

  /** @param {ReturnType<typeof boxAround>} box */
  #fitted({ left, top, right, bottom }) {
    /** @param {number} pixels */
    const room = (pixels) => Math.max(pixels - 2 * MARGIN_PIXELS, 1);
    const across = room(this.element.clientWidth) / (right - left);
    const down = room(this.element.clientHeight - STRIP_PIXELS) / (bottom - top);
    const scale = Math.min(across, down);
    return { x: (left + right) / 2, y: (top + bottom - STRIP_PIXELS / scale) / 2, scale };
  }

  #current() {
    return this.#camera ?? this.#fitted(this.#content);
  }

  /** @param {{ x: number, y: number, scale: number }} camera */
  #look(camera) {
    this.#camera = camera;
    this.#apply();
  }

  #apply() {
    const { x, y, scale } = this.#current();
    const [width, height] = [this.element.clientWidth / scale, this.element.clientHeight / scale];
    this.picture.setAttribute("viewBox", `${x - width / 2} ${y - height / 2} ${width} ${height}`);
  }

  /** @param {number} across @param {number} down */
  #pan(across, down) {
    const { x, y, scale } = this.#current();
    this.#look({ x: x - across / scale, y: y - down / scale, scale });
  }

  /** @param {number} factor @param {MouseEvent} [around] */
  #zoom(factor, around) {
    const { x, y, scale } = this.#current();
    const zoomed = Math.min(
      Math.max(scale * factor, this.#fitted(this.#content).scale / 3),
      MAX_SCALE,
    );
    const [fixedX, fixedY] = around ? this.pointAt(around) : [x, y];
    const kept = scale / zoomed;
    this.#look({ x: fixedX + (x - fixedX) * kept, y: fixedY + (y - fixedY) * kept, scale: zoomed });
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    // Until the player turns to this board, the wheel scrolls the page around it.
    if (!event.ctrlKey && !rootOf(this.element).activeElement) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    this.#zoom(Math.exp(-pixels / 500), event);
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (event.button !== 0) return;
    this.#isByFinger = event.pointerType === "touch";
    // A second finger makes it a pinch, whatever the first was on, and never a tap.
    if (this.#dragging) this.#held?.cancel();
    this.#dragging = this.#pointers.size > 0;
    this.#held = this.#dragging ? null : this.grab(event);
    this.#pointers.set(event.pointerId, event);
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const last = this.#pointers.get(event.pointerId);
    if (!last) return;
    if (!this.#dragging && apart(event, last) < DRAG_PIXELS) return;
    // Captured only now, or a plain click would not reach what it is on.
    this.picture.setPointerCapture(event.pointerId);
    if (!this.#dragging) this.#held?.start?.();
    this.#dragging = true;
    this.#pointers.set(event.pointerId, event);
    const other = [...this.#pointers.values()].find((pointer) => pointer !== event);
    if (this.#held) this.#held.move(event);
    else if (other) this.#zoom(apart(event, other) / Math.max(apart(last, other), 1), other);
    else this.#pan(event.clientX - last.clientX, event.clientY - last.clientY);
  }

  /** @param {PointerEvent} event */
  #release(event) {
    if (!this.#pointers.delete(event.pointerId)) return;
    const held = this.#dragging && this.#held;
    this.#held = null;
    if (held && event.type === "pointerup") held.drop(event);
    else if (held) held.cancel();
  }
}
