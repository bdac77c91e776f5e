// Where a card can go: its placements, grouped by the shape that they cover.
import { svg } from "../dom.js";
import { groupBy } from "../groups.js";
import { middle, mirrored, polygon } from "./cards.js";

const MARK_RADIUS = 13;
const TAP_REACH = 100; // A finger is wider than a shape on a large table.

/** @param {App.Point} one @param {App.Point} other */
const apart = ([x1, y1], [x2, y2]) => Math.hypot(x1 - x2, y1 - y2);

/** @param {App.TactaMove} move @returns {move is App.Placement} */
export const isPlacement = (move) => move.pose !== null;

/** @param {App.Placement} move */
export const spotKey = (move) =>
  move.target_card === null
    ? `${move.pose.x},${move.pose.y}`
    : `${move.target_card} ${move.target_shape}`;

/** @param {App.TactaMove[]} moves @param {App.TactaEnd} end */
const placementsOf = (moves, end) => moves.filter(isPlacement).filter((move) => move.end === end);

/**
 * Clockwise round the table.
 * @param {App.TactaState} state @param {App.TactaEnd} end
 */
export function spotsOf({ moves, view }, end) {
  /** @type {App.Spot[]} */
  const spots = [...groupBy(placementsOf(moves, end), spotKey)].map(([key, moves]) => {
    const [{ target_card: number, target_shape: name, pose }] = moves;
    const card = number === null ? undefined : view.cards[number];
    const shape = card?.shapes.find((shape) => shape.name === name);
    return { key, card, shape, moves, centre: shape ? middle(shape.polygon) : [pose.x, pose.y] };
  });
  /** @param {App.Spot} spot */
  const bearing = ({ centre }) => Math.atan2(...centre);
  return spots.sort((one, other) => bearing(one) - bearing(other));
}

/**
 * Shapes can overlap, so a point means the spot whose mark is nearest.
 * @param {App.Spot[]} spots @param {App.Point} point
 */
export function spotNear(spots, point) {
  /** @param {App.Spot} spot */
  const distance = ({ centre }) => apart(centre, point);
  const near = spots.filter((spot) => distance(spot) < TAP_REACH);
  return near.sort((one, other) => distance(one) - distance(other)).at(0);
}

/**
 * The listed placement of that card that is nearest to a pose.
 * @param {App.TactaState} state @param {App.TactaEnd} end @param {App.TactaPose} pose
 */
export function nearestOf({ moves }, end, { x, y }) {
  /** @param {App.Placement} move */
  const distance = ({ pose }) => apart([pose.x, pose.y], [x, y]);
  return placementsOf(moves, end)
    .sort((one, other) => distance(one) - distance(other))
    .at(0);
}

/**
 * No mark reaches another, and none hides the card beneath.
 * @param {App.Spot} spot @param {App.Spot[]} spots @param {number} cardCount
 * @param {boolean} isChosen
 */
export function drawSpot(spot, spots, cardCount, isChosen) {
  const gaps = spots
    .filter((other) => other !== spot)
    .map(({ centre }) => apart(centre, spot.centre));
  // The table is drawn smaller as it grows.
  const full = MARK_RADIUS * Math.min(1 + cardCount / 12, 2.2);
  const r = Math.min(full, ...gaps.map((gap) => gap / 2));
  const [cx, cy] = mirrored(spot.centre);
  const dots = spot.shape?.dots.length ?? 0;
  return svg(
    "g",
    { class: ["spot", isChosen && "taken"], "data-spot": spot.key },
    isChosen && spot.shape && polygon(spot.shape.polygon),
    svg("circle", { cx, cy, r: dots > 0 ? r : Math.min(r, 0.6 * full) }),
    dots > 0 && svg("text", { x: cx, y: cy, dy: ".36em", "font-size": 1.4 * r }, dots),
  );
}
