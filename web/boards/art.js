// The colours and signs of art_data.js, from which Python draws its pictures too.
import DATA from "./art_data.js";
import { svg } from "./dom.js";

/**
 * The same, with a colour that a page can change.
 * @template {{ colour: string }} Coloured @param {Coloured} thing @param {string} name
 */
const themed = (thing, name) => ({ ...thing, colour: `var(--tacta-${name}, ${thing.colour})` });

/** @template {Record<string, { colour: string }>} Table @param {Table} table */
const allThemed = (table) =>
  /** @type {Table} */ (
    Object.fromEntries(Object.entries(table).map(([name, thing]) => [name, themed(thing, name)]))
  );

export const ART = {
  ...DATA,
  seats: allThemed(DATA.seats),
  terrain: allThemed(DATA.terrain),
  sides: DATA.sides.map((side, seat) => themed(side, `side-${seat}`)),
};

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
