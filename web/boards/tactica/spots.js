// The hexes that can be tapped, or reached by the arrow keys.
import { svg } from "../dom.js";
import { groupBy } from "../groups.js";
import { unitName, wallName } from "./details.js";
import { RADIUS, hexName, hexagon } from "./field.js";

/**
 * `reach` is that of the picked unit. It is shown where the unit has no orders to move.
 * @param {import("./field.js").Field} field @param {App.TacticaView} view
 * @param {import("./selection.js").Selection} chosen @param {App.TacticaReach} [reach]
 */
export function drawSpots(field, view, chosen, reach) {
  /** @type {Map<string, { hex: App.Hex, style: string, label: string }>} */
  const spots = new Map(); // By name. Later entries win.
  /** @param {App.Hex} hex @param {string} style @param {string} label */
  const add = (hex, style, label) => spots.set(hexName(hex), { hex, style, label });
  const { aimed } = chosen;
  if (aimed.length === 0) {
    for (const { hex } of reach?.hexes ?? []) add(hex, "reach", `In reach: ${hexName(hex)}`);
  }
  for (const wall of view.walls) add(wall.hex, "plain", wallName(view, wall));
  for (const unit of view.units) {
    const isReady = aimed.length === 0 && chosen.canAct(unit.hex);
    add(unit.hex, isReady ? "ready" : "plain", unitName(view, unit));
  }
  for (const [name, [order]] of groupBy(aimed, ({ hex }) => hexName(hex))) {
    const label = chosen.orderByTap(order.hex)
      ? order.label
      : `Choose ${spots.get(name)?.label ?? name}`;
    const style =
      order.kind === "attack" ? "open hostile" : spots.has(name) ? "open on-piece" : "open";
    add(order.hex, style, label);
  }
  const drawn = [...spots].map(([name, { hex, style, label }]) => {
    const attributes = {
      class: ["spot", style],
      role: "button",
      tabindex: -1,
      "aria-label": label,
    };
    const shape = svg("polygon", { points: hexagon(RADIUS - 2) });
    const spot = field.at(hex, { ...attributes, "data-key": name }, shape);
    return Object.assign(spot, { hex, centre: field.centre(hex) });
  });
  drawn.sort(({ centre: [x1, y1] }, { centre: [x2, y2] }) => y1 - y2 || x1 - x2);
  return drawn;
}

/** @type {(element: Element | null) => App.HexSpot | null | undefined} */
export const spotAround = (element) => element?.closest(".spot");

/**
 * Left and right go through the spots in reading order, so that every one can be reached.
 * @param {Element} overlay @param {Element} from @param {App.Point} direction
 */
export function spotBeside(overlay, from, [across, down]) {
  const spots = /** @type {App.HexSpot[]} */ ([...overlay.children]);
  const now = spots.findIndex((spot) => spot === from);
  if (now < 0) return spots.find((spot) => spot.matches(".open, .ready")) ?? spots[0];
  if (across !== 0) return spots.at((now + across) % spots.length);
  const [x, y] = spots[now].centre;
  /** @param {App.HexSpot} spot */
  const distance = ({ centre }) => Math.hypot(centre[0] - x, centre[1] - y);
  const beyond = spots.filter(({ centre }) => (centre[1] - y) * down > 0);
  return beyond.sort((one, other) => distance(one) - distance(other))[0];
}
