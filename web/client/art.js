// The colours and signs of art.json, from which Python draws its pictures too.
import { svg } from "./dom.js";

/** @type {App.Art} */
export const ART = await (await fetch(new URL("art.json", import.meta.url))).json();

// The palette becomes CSS variables, and each seat and side a class that sets --seat.
const colours = new CSSStyleSheet();
for (const [name, colour] of Object.entries(ART.palette))
  colours.insertRule(`:root { --${name}: ${colour} }`);
for (const [name, { colour }] of Object.entries(ART.seats))
  colours.insertRule(`.${name} { --seat: ${colour} }`);
for (const [seat, { colour }] of ART.sides.entries())
  colours.insertRule(`.side-${seat} { --seat: ${colour} }`);
document.adoptedStyleSheets = [colours];

/**
 * A sign around the origin. Each "$blank" in it is filled from `given` or the palette.
 * @param {keyof typeof ART.signs} name @param {Record<string, string | number>} given
 */
export function sign(name, given = {}) {
  /** @type {typeof given} */
  const blanks = { ...ART.palette, ...given };
  /** @param {string | number} value */
  const filled = (value) =>
    typeof value === "string" && value[0] === "$" ? blanks[value.slice(1)] : value;
  return ART.signs[name].map((layer) => {
    const entries = Object.entries(layer).map(([key, value]) => [key, filled(value)]);
    const { tag, text, ...attributes } = Object.fromEntries(entries);
    return svg(tag, attributes, text);
  });
}

/** @type {(at: number[], scale: number, children: App.Child, style?: App.Child) => SVGElement} */
export const placed = ([x, y], scale, children, style) =>
  svg("g", { transform: `translate(${x} ${y}) scale(${scale})`, class: style }, children);

/**
 * A sign as a picture of its own, as large as a letter.
 * @param {App.Child} children @param {number} radius
 */
export function iconOf(children, radius) {
  const viewBox = [-radius, -radius, 2 * radius, 2 * radius].join(" ");
  return svg("svg", { viewBox, class: "icon", "aria-hidden": "true" }, children);
}

/**
 * What tells a seat or a side apart without its colour.
 * @param {{ colour: string, mark: string }} player
 */
export const markPicture = (player) => iconOf(sign("mark", player), 1.2);
