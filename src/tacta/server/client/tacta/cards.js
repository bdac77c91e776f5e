// Drawing TACTA's cards. The table's y runs up and a picture's down, so points are mirrored here.
import { points, svg } from "../dom.js";

// A drop, a cross, a star, a heart, a moon and a bolt, for those who cannot tell the colours apart.
const MARKS = {
  blue: "M0-1.1C.3-.6 .75-.2 .75 .25A.75 .75 0 0 1-.75 .25C-.75-.2-.3-.6 0-1.1Z",
  green: "M-.32-1H.32V-.32H1V.32H.32V1H-.32V.32H-1V-.32H-.32Z",
  orange: "M0-1.1 .3-.38 1.05-.32 .47 .18 .66 .93 0 .52-.66 .93-.47 .18-1.05-.32-.3-.38Z",
  pink: "M0 1C-1.7-.2-.7-1.4 0-.5C.7-1.4 1.7-.2 0 1Z",
  purple: "M.7-.72A1 1 0 1 0 .7 .72A.76 .76 0 1 1 .7-.72Z",
  red: "M.45-1.15-.8 .2H-.12L-.45 1.15 .8-.2H.12Z",
};
const SUITS = {
  circle: "M0-13A13 13 0 1 0 0 13A13 13 0 1 0 0-13Z",
  square: "M-11.5-11.5h23v23h-23Z",
  triangle: "M0-18 16 10H-16Z",
};

export const mirrored = ([x, y]) => [x, -y];

export const polygon = (corners, attributes) =>
  svg("polygon", { points: points(corners.map(mirrored)), ...attributes });

export const middle = (corners) =>
  [0, 1].map((axis) => corners.reduce((sum, corner) => sum + corner[axis], 0) / corners.length);

/** A deck's card in the table's coordinates. */
export function posed(face, { x, y, rotation, flipped }) {
  const [cos, sin] = [Math.cos, Math.sin].map((wave) => wave((rotation * Math.PI) / 4));
  const place = ([across, up]) => {
    const side = flipped ? -across : across;
    return [x + side * cos - up * sin, y + side * sin + up * cos];
  };
  return {
    ...face,
    frame: face.frame.map(place),
    border: face.border.map(place),
    shapes: face.shapes.map((shape) => ({
      polygon: shape.polygon.map(place),
      dots: shape.dots.map(place),
    })),
  };
}

function drawShape({ polygon: corners, dots, state }) {
  const discs = dots.map(([cx, y]) => svg("circle", { cx, cy: -y, r: 5.6, class: ["dot", state] }));
  return [
    polygon(corners, { class: ["shape", dots.length > 0 && "dotted"] }),
    state !== "covered" && discs,
  ];
}

// The suit around the value, over the colour's mark. All stay upright.
function drawEmblem({ frame, suit, value, colour }) {
  return svg(
    "g",
    { transform: `translate(${mirrored(middle(frame))})`, class: "emblem" },
    svg("path", { d: SUITS[suit], class: "suit" }),
    svg("text", { y: 5.5 }, value),
    svg("path", { d: MARKS[colour], transform: "translate(0 22) scale(5.5)", class: "mark" }),
  );
}

export function drawCard(card, style) {
  return svg(
    "g",
    { class: ["card", card.colour ?? "starting", style] },
    polygon(card.border, { class: "paper" }),
    card.shapes.map(drawShape),
    polygon(card.frame, { class: "frame" }),
    card.colour && drawEmblem(card),
  );
}

/** A deck's card as a picture of its own. */
export function cardPicture(face) {
  const [width, height] = [0, 1].map((axis) => 2 * Math.abs(face.border[0][axis]));
  const viewBox = `${-width / 2} ${-height / 2} ${width} ${height}`;
  const label = `${face.colour} ${face.suit} ${face.value}`;
  return svg("svg", { viewBox, class: "face", role: "img", "aria-label": label }, drawCard(face));
}

export const markPicture = (colour) =>
  svg(
    "svg",
    { viewBox: "-1.2 -1.2 2.4 2.4", class: "icon", "aria-hidden": "true" },
    svg("path", { d: MARKS[colour], class: "mark" }),
  );
