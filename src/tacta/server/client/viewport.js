// A picture that pans and zooms by mouse, touch and keyboard. It fits its content until it is moved.
import { button, html, svg } from "./dom.js";

export const DRAG_PIXELS = 6;
const ZOOM_STEP = 1.3;
const PAN_PIXELS = 60;
const MAX_SCALE = 6;
const MARGIN_PIXELS = 6;
const STRIP_PIXELS = 38; // The caption and the buttons, which fitting leaves clear.
const ARROWS = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

export class Viewport {
  /** For what a narrow screen must keep in sight. */
  caption = html("div", { class: "caption", "aria-hidden": "true" });
  #content = { left: 0, top: 0, right: 1, bottom: 1 };
  #camera = null; // {x, y, scale}, once the player has moved it.
  #pointers = new Map();
  #dragging = false;

  constructor(label, ...layers) {
    this.picture = svg("svg", { role: "group", "aria-label": label }, layers);
    this.element = html(
      "div",
      { class: "viewport" },
      this.picture,
      html(
        "div",
        { class: "strip" },
        this.caption,
        button("+", () => this.#zoom(ZOOM_STEP), { "aria-label": "Zoom in" }),
        button("−", () => this.#zoom(1 / ZOOM_STEP), { "aria-label": "Zoom out" }),
        button("Fit", () => this.fit()),
      ),
    );
    new ResizeObserver(() => this.#apply()).observe(this.element);
    const on = (type, handle, options) => this.picture.addEventListener(type, handle, options);
    on("pointerdown", (event) => this.#press(event));
    on("pointermove", (event) => this.#drag(event));
    for (const type of ["pointerup", "pointercancel", "pointerleave"]) {
      on(type, (event) => this.#pointers.delete(event.pointerId));
    }
    on("click", (event) => this.#dragging && event.stopImmediatePropagation(), { capture: true });
    on("wheel", (event) => this.#wheel(event), { passive: false });
  }

  /** What fitting shows: these points, with a margin. */
  frame(corners, margin) {
    const [xs, ys] = [0, 1].map((axis) => corners.map((corner) => corner[axis]));
    this.#content = {
      left: Math.min(...xs) - margin,
      top: Math.min(...ys) - margin,
      right: Math.max(...xs) + margin,
      bottom: Math.max(...ys) + margin,
    };
    this.#apply();
  }

  fit() {
    this.#camera = null;
    this.#apply();
  }

  /** Pans to a point if it is out of sight. */
  reveal([x, y]) {
    const box = this.picture.viewBox.baseVal;
    const inSight = x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height;
    if (this.#camera && !inSight) this.#look({ ...this.#camera, x, y });
  }

  pointAt({ clientX, clientY }) {
    const point = new DOMPoint(clientX, clientY);
    const { x, y } = point.matrixTransform(this.picture.getScreenCTM().inverse());
    return [x, y];
  }

  /** Whether the key was one of the viewport's. */
  key({ key, shiftKey }) {
    if (shiftKey && key in ARROWS) this.#pan(...ARROWS[key].map((sign) => sign * PAN_PIXELS));
    else if (key === "+" || key === "=") this.#zoom(ZOOM_STEP);
    else if (key === "-") this.#zoom(1 / ZOOM_STEP);
    else if (key === "0") this.fit();
    else return false;
    return true;
  }

  #fitted() {
    const { left, top, right, bottom } = this.#content;
    const room = (pixels) => Math.max(pixels - 2 * MARGIN_PIXELS, 1);
    const across = room(this.element.clientWidth) / (right - left);
    const down = room(this.element.clientHeight - STRIP_PIXELS) / (bottom - top);
    const scale = Math.min(across, down);
    return { x: (left + right) / 2, y: (top + bottom - STRIP_PIXELS / scale) / 2, scale };
  }

  #current() {
    return this.#camera ?? this.#fitted();
  }

  #look(camera) {
    this.#camera = camera;
    this.#apply();
  }

  #apply() {
    const { x, y, scale } = this.#current();
    const [width, height] = [this.element.clientWidth / scale, this.element.clientHeight / scale];
    this.picture.setAttribute("viewBox", `${x - width / 2} ${y - height / 2} ${width} ${height}`);
  }

  #pan(across, down) {
    const { x, y, scale } = this.#current();
    this.#look({ x: x - across / scale, y: y - down / scale, scale });
  }

  #zoom(factor, around) {
    const { x, y, scale } = this.#current();
    const zoomed = Math.min(Math.max(scale * factor, this.#fitted().scale / 3), MAX_SCALE);
    const [fixedX, fixedY] = around ? this.pointAt(around) : [x, y];
    const kept = scale / zoomed;
    this.#look({ x: fixedX + (x - fixedX) * kept, y: fixedY + (y - fixedY) * kept, scale: zoomed });
  }

  #wheel(event) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    this.#zoom(Math.exp(-pixels / 500), event);
  }

  #press(event) {
    if (this.#pointers.size === 0) this.#dragging = false;
    if (event.button === 0 && !event.defaultPrevented) this.#pointers.set(event.pointerId, event);
  }

  #drag(event) {
    const last = this.#pointers.get(event.pointerId);
    if (!last) return;
    const apart = (one, other) =>
      Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
    if (!this.#dragging && apart(event, last) < DRAG_PIXELS) return;
    // Captured only now, or a plain click would not reach what it is on.
    this.#dragging = true;
    this.picture.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, event);
    const other = [...this.#pointers.values()].find((pointer) => pointer !== event);
    if (other) this.#zoom(apart(event, other) / Math.max(apart(last, other), 1), other);
    else this.#pan(event.clientX - last.clientX, event.clientY - last.clientY);
  }
}
