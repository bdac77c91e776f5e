// Building elements. Text only ever becomes text nodes, so a card set's names cannot be markup.
const SETTLE_MS = 350;

/** @type {(children: App.Child[]) => (Node | string)[]} */
const present = (children) =>
  children.flatMap((child) => {
    if (Array.isArray(child)) return present(child);
    return child || child === 0 ? [child instanceof Node ? child : String(child)] : [];
  });

/** The element that an event happened on, even inside a board. @param {Event} event */
export const targetOf = (event) => /** @type {Element} */ (event.composedPath()[0]);

/** The document or the board that an element is part of. @param {Element} element */
export const rootOf = (element) => /** @type {Document | ShadowRoot} */ (element.getRootNode());

/** @type {(parent: Element, selector: string) => HTMLElement | SVGElement | null} */
export const find = (parent, selector) => parent.querySelector(selector);

/**
 * @template {Element} Built
 * @param {Built} element @param {App.Attributes} attributes @param {App.Child[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined || value === false) continue;
    if (typeof value === "function")
      element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    else if (name === "class") element.setAttribute(name, present([value]).join(" "));
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...present(children));
  return element;
}

/**
 * `class` can be a list. Children can be nested lists; null and false are left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {App.Attributes} attributes @param {App.Child[]} children
 */
export const html = (tag, attributes = {}, ...children) =>
  build(document.createElement(tag), attributes, children);

/** @type {(tag: string, attributes?: App.Attributes, ...children: App.Child[]) => SVGElement} */
export const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/**
 * @param {string} label @param {(event: MouseEvent) => unknown} onclick
 * @param {App.Attributes} attributes
 */
export const button = (label, onclick, attributes = {}) =>
  html("button", { type: "button", "data-key": label, onclick, ...attributes }, label);

/**
 * A button that plays. The second click of a double click was meant for what stood here before.
 * @param {string} label @param {() => unknown} act @param {App.Attributes} [attributes]
 */
export const commit = (label, act, attributes) =>
  button(label, (event) => event.detail < 2 && act(), attributes);

/**
 * Gives a way to make an element deaf to clicks for a moment: they were aimed at what it was.
 * @param {HTMLElement} element @param {(target: Element) => unknown} isExempt
 */
export function settler(element, isExempt = () => false) {
  /** @type {number | undefined} */
  let timer;
  /** @param {Event} event */
  const swallow = (event) =>
    element.hasAttribute("aria-disabled") &&
    !isExempt(targetOf(event)) &&
    event.stopImmediatePropagation();
  element.addEventListener("click", swallow, { capture: true });
  return () => {
    element.setAttribute("aria-disabled", "true");
    clearTimeout(timer);
    timer = setTimeout(() => element.removeAttribute("aria-disabled"), SETTLE_MS);
  };
}

/**
 * Replaces the children. The focus stays with the element that has the same `data-key`.
 * @param {Element} parent @param {App.Child[]} children
 */
export function fill(parent, ...children) {
  const focused = rootOf(parent).activeElement;
  const key = parent.contains(focused) && focused?.getAttribute("data-key");
  parent.replaceChildren(...present(children));
  if (key) find(parent, `[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
}

/** @param {App.Point[]} corners */
export const points = (corners) => corners.map(([x, y]) => `${x},${y}`).join(" ");

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string[]} words */
export const listed = (words) => new Intl.ListFormat("en-GB").format(words);
