// Drawing the field: terrain, walls, landmarks and units, and passing effects on top.
import { fill, points, svg } from "../dom.js";
import { drawIcon } from "./icons.js";

export const RADIUS = 30;
const WIDTH = RADIUS * Math.sqrt(3);
const EFFECT_MS = 1400;
const STEP_MS = 160;
const WALL = "M-19 15V-15H-11V-9H-4V-15H4V-9H11V-15H19V15Z";
const BRICKS = "M-19-1H19M-19 7H19M-7-1V7M7-1V7M0 7V15M0-9V-1";
const LANDMARKS = {
  high: "M-20 13-5-17 3-2 8-9 20 13Z",
  low: "M-19 1C-19-12-4-15 5-11S21-7 19 4 4 16-5 13-19 10-19 1Z",
};
const LANDMARK_DETAILS = {
  high: "M-5-17-11-5-6-7-2-3 1-6Z",
  low: "M-11-2q4-4 8 0t8 0M-5 6q4-4 8 0t8 0",
};
const SPIRE = "M-11 17-6-5 0-21 6-5 11 17Z";

export const sameHex = (one, other) => one?.[0] === other[0] && one?.[1] === other[1];

export const hexName = ([row, column]) => `${String.fromCharCode(97 + column)}${row + 1}`;

export const hexagon = (radius) =>
  points(
    Array.from({ length: 6 }, (_, corner) => {
      const angle = (corner * Math.PI) / 3;
      return [radius * Math.sin(angle), radius * Math.cos(angle)].map((length) =>
        length.toFixed(1),
      );
    }),
  );

export const badge = (x, y, text, style) =>
  svg(
    "g",
    { class: ["badge", style], transform: `translate(${x} ${y})` },
    svg("circle", { r: 8 }),
    svg("text", { y: 4 }, text),
  );

export class Field {
  #ground = svg("g", { "aria-hidden": "true" });
  #units = svg("g", { "aria-hidden": "true" });
  #effects = svg("g", { class: "effects" });
  /** For what the player can click, between the ground and the units. */
  overlay = svg("g");
  /** For marks under the units, and over them. */
  rings = svg("g", { class: "effects" });
  notes = svg("g", { class: "effects" });
  layers = [this.#ground, this.overlay, this.rings, this.#units, this.notes, this.#effects];
  centres = [];
  #sign = 1;
  #drawnGround = null;
  #paths = new Map(); // By unit: how it got to where the next view shows it.

  centre([row, column]) {
    return [this.#sign * WIDTH * (column + (row % 2) / 2), this.#sign * 1.5 * RADIUS * row];
  }

  at(hex, attributes, ...children) {
    return svg("g", { transform: `translate(${this.centre(hex)})`, ...attributes }, children);
  }

  line(hexes, style) {
    return svg("polyline", { points: points(hexes.map((hex) => this.centre(hex))), class: style });
  }

  /** `casualties` are the units and walls that Resolution would remove. */
  show(view, casualties) {
    // The viewer's walls are at the bottom.
    const home = view.walls.find((wall) => wall.seat === view.seat);
    if (home) this.#sign = home.hex[0] < (view.board.rows - 1) / 2 ? -1 : 1;
    const { board, landmarks, walls, spires } = view;
    const ground = JSON.stringify([this.#sign, board, landmarks, walls, spires]);
    if (ground !== this.#drawnGround) this.#drawGround(view);
    this.#drawnGround = ground;
    const doomed = new Set([...(casualties?.captured ?? []), ...(casualties?.routed ?? [])]);
    fill(
      this.#units,
      view.units.map((unit) => this.#drawUnit(unit, doomed.has(unit.id))),
      view.walls.map(
        ({ hex, damage }) =>
          damage > 0 && this.at(hex, { class: "effects" }, badge(-17, -15, damage, "damage")),
      ),
    );
  }

  #drawGround(view) {
    const cells = view.board.terrain.flatMap((levels, row) =>
      levels.flatMap((level, column) => (level ? [{ hex: [row, column], level }] : [])),
    );
    this.centres = cells.map(({ hex }) => this.centre(hex));
    fill(
      this.#ground,
      cells.map(({ hex, level }) =>
        this.at(
          hex,
          { class: ["cell", level] },
          svg("polygon", { points: hexagon(RADIUS - 0.8) }),
          svg("text", { y: 22 }, hexName(hex)),
        ),
      ),
      view.landmarks.map(({ hex, level }) =>
        this.at(
          hex,
          { class: ["landmark", level] },
          svg("path", { d: LANDMARKS[level] }),
          svg("path", { d: LANDMARK_DETAILS[level], class: "detail" }),
        ),
      ),
      view.walls.map(({ hex, seat }) =>
        this.at(
          hex,
          { class: ["wall", `side-${seat}`] },
          svg("polygon", { points: hexagon(RADIUS - 2) }),
          svg("path", { d: WALL }),
          svg("path", { d: BRICKS, class: "detail" }),
        ),
      ),
      view.spires.map(({ hex, seat, sacrifices }) =>
        this.at(
          hex,
          { class: ["spire", `side-${seat}`] },
          svg("path", { d: SPIRE }),
          badge(14, 10, sacrifices),
        ),
      ),
    );
  }

  #drawUnit(unit, isDoomed) {
    const stars = svg("text", { y: -19, class: "stars" }, "★".repeat(unit.training));
    const token = this.at(
      unit.hex,
      { class: ["unit", `side-${unit.seat}`, unit.acted && "spent", isDoomed && "doomed"] },
      svg("circle", { r: 20, class: ["token", unit.effects.length > 0 && "enchanted"] }),
      svg("g", { transform: "translate(0 -2) scale(1.1)" }, drawIcon(unit.card, unit.name)),
      stars,
      badge(-14, 15, unit.offence, "offence"),
      badge(14, 15, unit.defence, "defence"),
      unit.damage > 0 && badge(17, -14, unit.damage, "damage"),
    );
    const path = this.#paths.get(unit.id);
    if (path && sameHex(path.at(-1), unit.hex)) {
      this.#paths.delete(unit.id);
      const steps = path
        .map((hex) => this.centre(hex))
        .map(([x, y]) => ({ transform: `translate(${x}px, ${y}px)` }));
      if (!matchMedia("(prefers-reduced-motion)").matches)
        token.animate(steps, STEP_MS * path.length);
    }
    return token;
  }

  animate(event) {
    const side = `side-${event.seat}`;
    const word = (hex, text) => this.at(hex, {}, svg("text", { class: "word" }, text));
    if (event.type === "moved") this.#paths.set(event.unit, event.path);
    const effect = {
      moved: () => this.line(event.path, ["trail", side]),
      retreated: () => [
        this.line(event.path, ["trail", side]),
        word(event.path.at(-1), "Retreats"),
      ],
      attacked: () => [
        this.line([event.hex, event.target_hex], "strike"),
        word(event.target_hex, `−${event.damage}`),
      ],
      captured: () => word(event.hex, "Captured"),
      routed: () => word(event.hex, "Routed"),
      rescued: () => word(event.hex, "Rescue"),
      trained: () => word(event.hex, "Trained"),
      wall_destroyed: () => word(event.hex, "Wall falls"),
    }[event.type];
    if (!effect) return;
    const passing = svg("g", { class: "passing" }, effect());
    this.#effects.append(passing);
    setTimeout(() => passing.remove(), EFFECT_MS);
  }
}
