// Line drawings for TACTICA's cards, 24 units square about the origin.
import { svg } from "../dom.js";

const ICONS = {
  foot: "M-3 3 8-8M8-8H4M8-8V-4M-7-1 1 7M-4 4-8 8",
  crossbow: "M0-9V9M-9 0Q0-11 9 0L0 3ZM-2-7 0-10 2-7",
  archer: "M-6-8Q11-11 8 6ZM-8 8 7-7M-8 4-4 4-4 8",
  champion: "M0-9 8-6V0Q8 6 0 10Q-8 6-8 0V-6ZM0-4V5M-4-1H4",
  crown: "M-8 7-10-5-4 0 0-8 4 0 10-5 8 7Z",
  dragon: "M0 9Q-2 2-10 3Q-8-2-10-8Q-3-6 0-1Q3-6 10-8Q8-2 10 3Q2 2 0 9ZM0-1V-8",
  horse: "M-4 9Q-4 3 0-1L-6 2-9-1-2-8-1-10Q9-6 7 9Z",
  disengage: "M8 0H-8M-3-6-9 0-3 6M8-7V7",
  press: "M-8-7-1 0-8 7M1-7 8 0 1 7",
  saved: "M0-9 8-6V0Q8 6 0 10Q-8 6-8 0V-6ZM-4 0-1 3 4-3",
  spy: "M-10 0Q0-11 10 0Q0 11-10 0ZM0-2A2 2 0 1 0 0 2A2 2 0 1 0 0-2",
  rout: "M-6 10V-9M-6-8H8L4-3 8 2H-6",
};

/** A card of another set gets its initials. */
export function drawIcon(key, name) {
  return Object.hasOwn(ICONS, key)
    ? svg("path", { d: ICONS[key], class: "glyph" })
    : svg("text", { y: 5, class: "initials" }, [...name].slice(0, 2).join(""));
}

export const iconPicture = (key, name) =>
  svg(
    "svg",
    { viewBox: "-12 -12 24 24", class: "icon", "aria-hidden": "true" },
    drawIcon(key, name),
  );
