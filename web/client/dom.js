// Building elements. Text only ever becomes text nodes, so a card set's names cannot be markup.
const NOTICE_MS = 6000;
const SETTLE_MS = 350;

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined || value === false) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "class") element.setAttribute(name, present([value]).join(" "));
    else element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...present(children));
  return element;
}

/** `class` can be a list. Children can be nested lists; null and false are left out. */
export const html = (tag, attributes = {}, ...children) =>
  build(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const button = (label, onclick, attributes = {}) =>
  html("button", { type: "button", "data-key": label, onclick, ...attributes }, label);

/** A button that plays. The second click of a double click was meant for what stood here before. */
export const commit = (label, act, attributes) =>
  button(label, (event) => event.detail < 2 && act(), attributes);

/** Gives a way to make an element deaf to clicks for a moment: they were aimed at what it was. */
export function settler(element, isExempt = () => false) {
  let timer;
  const swallow = (event) =>
    element.hasAttribute("aria-disabled") &&
    !isExempt(event.target) &&
    event.stopImmediatePropagation();
  element.addEventListener("click", swallow, { capture: true });
  return () => {
    element.setAttribute("aria-disabled", "true");
    clearTimeout(timer);
    timer = setTimeout(() => element.removeAttribute("aria-disabled"), SETTLE_MS);
  };
}

/** Replaces the children. The focus stays with the element that has the same `data-key`. */
export function fill(parent, ...children) {
  const key = parent.contains(document.activeElement) && document.activeElement.dataset.key;
  parent.replaceChildren(...present(children));
  if (key) parent.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
}

export const points = (corners) => corners.map(([x, y]) => `${x},${y}`).join(" ");

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const listed = (words) => new Intl.ListFormat("en-GB").format(words);

let noticeTimer;

export function notify(message, tone = "trouble") {
  const notice = document.getElementById("notice");
  notice.className = tone;
  notice.textContent = capital(message);
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => notice.replaceChildren(), NOTICE_MS);
}

/** Runs something that asks the back end. A failure is shown, and gives undefined. */
export async function attempt(action) {
  try {
    return await action();
  } catch (error) {
    if (!error.code) throw error;
    notify(error.message);
  }
}
