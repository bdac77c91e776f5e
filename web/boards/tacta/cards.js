// Drawing TACTA's cards. The table's y runs up and a picture's down, so points are mirrored here.
import { ART, placed, sign } from "../art.js";
import { points, svg } from "../dom.js";

/** @type {(point: App.Point) => App.Point} */
export const mirrored = ([x, y]) => [x, -y];

/** @param {App.Point[]} corners @param {App.Attributes} [attributes] */
export const polygon = (corners, attributes) =>
  svg("polygon", { points: points(corners.map(mirrored)), ...attributes });

/** @type {(corners: App.Point[]) => App.Point} */
export const middle = (corners) => {
  const [x, y] = corners.reduce(([x1, y1], [x2, y2]) => [x1 + x2, y1 + y2]);
  return [x / corners.length, y / corners.length];
};

/**
 * A deck's card in the table's coordinates.
 * @param {App.TactaCardFace} face @param {App.TactaPose} pose
 */
export function posed(face, { x, y, rotation, flipped }) {
  const [cos, sin] = [Math.cos, Math.sin].map((wave) => wave((rotation * Math.PI) / 4));
  /** @type {(point: App.Point) => App.Point} */
  const place = ([across, up]) => {
    const side = flipped ? -across : across;
    return [x + side * cos - up * sin, y + side * sin + up * cos];
  };
  return {
    ...face,
    frame: face.frame.map(place),
    border: face.border.map(place),
    shapes: face.shapes.map((shape) => ({
      name: shape.name,
      polygon: shape.polygon.map(place),
      dots: shape.dots.map(place),
    })),
  };
}

/** @param {App.TactaShape & { state?: string }} shape */
function drawShape({ polygon: corners, dots, state }) {
  const name = state === "exposed" ? "exposed dot" : "dot";
  const discs = dots.map((dot) => placed(mirrored(dot), 5.6, sign(name), ["dot", state]));
  return [
    polygon(corners, { class: ["shape", dots.length > 0 && "dotted"] }),
    state !== "covered" && discs,
  ];
}

/**
 * The suit around the value, over the colour's mark. All stay upright.
 * @param {App.TactaCardFace | App.TactaLaidCard} card
 */
function drawEmblem({ frame, suit, value, colour }) {
  if (!colour || !suit) return null;
  const [seat, { outline, size }] = [ART.seats[colour], ART.suits[suit]];
  return placed(mirrored(middle(frame)), 1.3, [
    sign("suit", { ...seat, outline, size: value < 10 ? size : 0.75 * size, words: value }),
    placed([0, 17], 4.2, sign("mark", seat)),
  ]);
}

/** @param {App.TactaCardFace | App.TactaLaidCard} card @param {App.Child} [style] */
export function drawCard(card, style) {
  return svg(
    "g",
    { class: ["card", card.colour ?? "starting", style] },
    polygon(card.border, { class: "paper" }),
    card.shapes.map(drawShape),
    polygon(card.frame, { class: "frame" }),
    drawEmblem(card),
  );
}

/** A deck's card as a picture of its own. @param {App.TactaCardFace} face */
export function cardPicture(face) {
  const [width, height] = [0, 1].map((axis) => 2 * Math.abs(face.border[0][axis]));
  const viewBox = `${-width / 2} ${-height / 2} ${width} ${height}`;
  const label = `${face.colour} ${face.suit} ${face.value}`;
  return svg("svg", { viewBox, class: "face", role: "img", "aria-label": label }, drawCard(face));
}
