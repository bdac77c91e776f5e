// Drawing the field: terrain, walls, landmarks and units, and passing effects on top.
import { ART, placed, sign } from "../art.js";
import { fill, points, svg } from "../dom.js";
import { drawIcon } from "./icons.js";

export const RADIUS = ART.radius;
export const WIDTH = RADIUS * Math.sqrt(3);
const EFFECT_MS = 1400;
const STEP_MS = 160;
/** @type {Partial<Record<App.TacticaEvent["type"], string>>} */
const WORDS = {
  captured: "Captured",
  routed: "Routed",
  rescued: "Rescue",
  trained: "Trained",
  wall_destroyed: "Wall falls",
};

/** @param {App.Hex | null | undefined} one @param {App.Hex | null} other */
export const sameHex = (one, other) =>
  Boolean(one && other && one[0] === other[0] && one[1] === other[1]);

/** @param {App.Hex} hex */
export const hexName = ([row, column]) => `${String.fromCharCode(97 + column)}${row + 1}`;

/** @param {number} radius */
export const hexagon = (radius) =>
  points(
    Array.from({ length: 6 }, (_, corner) => {
      const angle = (corner * Math.PI) / 3;
      return [radius * Math.sin(angle), radius * Math.cos(angle)];
    }),
  );

/**
 * @param {Exclude<keyof App.Art["badges"], "training">} name
 * @param {Record<string, string | number>} given
 */
const badge = (name, given) => placed(ART.badges[name], 1, sign(name, given));

/** @param {number} count */
function stars(count) {
  const [x, y] = ART.badges.training;
  return Array.from({ length: count }, (_, star) =>
    placed([x + 11 * (star - (count - 1) / 2), y], 1, sign("training")),
  );
}

export class Field {
  #ground = svg("g", { "aria-hidden": "true" });
  #units = svg("g", { "aria-hidden": "true" });
  #effects = svg("g", { class: "effects" });
  /** For what the player can click, between the ground and the units. */
  overlay = svg("g");
  /** For marks under the units, and over them. */
  rings = svg("g", { class: "effects" });
  notes = svg("g", { class: "effects" });
  #trails = svg("g", { class: "effects trails" });
  layers = [
    this.#ground,
    this.#trails,
    this.overlay,
    this.rings,
    this.#units,
    this.notes,
    this.#effects,
  ];
  /** @type {App.Point[]} */
  centres = [];
  #sign = 1;
  #drawnGround = "";
  /** @type {Map<number, App.Hex[]>} */
  #paths = new Map(); // By unit: how it got to where it is, or where the next view shows it.
  /** @type {Map<number, { token: SVGElement, hex: App.Hex }>} */
  #tokens = new Map();

  /** @param {App.Hex} hex @returns {App.Point} */
  centre([row, column]) {
    return [this.#sign * WIDTH * (column + (row % 2) / 2), this.#sign * 1.5 * RADIUS * row];
  }

  /** @param {App.Hex} hex @param {App.Attributes} attributes @param {App.Child[]} children */
  at(hex, attributes, ...children) {
    return svg("g", { transform: `translate(${this.centre(hex)})`, ...attributes }, children);
  }

  /** @param {App.Hex[]} hexes @param {App.Child} style */
  line(hexes, style) {
    return svg("polyline", { points: points(hexes.map((hex) => this.centre(hex))), class: style });
  }

  /**
   * `casualties` are the units and walls that Resolution would remove.
   * @param {App.TacticaView} view @param {number | null} viewer
   * @param {App.TacticaCasualties} casualties
   */
  show(view, viewer, casualties) {
    // The viewer's walls are at the bottom.
    const home = view.walls.find((wall) => wall.seat === viewer);
    if (home) this.#sign = home.hex[0] < (view.board.rows - 1) / 2 ? -1 : 1;
    const { board, landmarks, walls, spires } = view;
    const ground = JSON.stringify([this.#sign, board, landmarks, walls, spires]);
    if (ground !== this.#drawnGround) this.#drawGround(view);
    this.#drawnGround = ground;
    this.#tokens.clear();
    const doomed = new Set([...casualties.captured, ...casualties.routed]);
    fill(
      this.#units,
      view.units.map((unit) => this.#drawUnit(view, unit, doomed.has(unit.id))),
      view.walls.map(
        ({ hex, damage }) =>
          damage > 0 && this.at(hex, { class: "effects" }, badge("damage", { words: damage })),
      ),
    );
  }

  /** @param {App.TacticaView} view */
  #drawGround(view) {
    /** @type {{ hex: App.Hex, level: App.TacticaLevel }[]} */
    const cells = view.board.terrain.flatMap((levels, row) =>
      levels.flatMap((level, column) => (level ? [{ hex: [row, column], level }] : [])),
    );
    this.centres = cells.map(({ hex }) => this.centre(hex));
    fill(
      this.#ground,
      cells.map(({ hex, level }) =>
        this.at(hex, {}, sign("hex", { ...ART.terrain[level], words: hexName(hex) })),
      ),
      view.landmarks.map(({ hex, level }) =>
        this.at(
          hex,
          {},
          sign("landmark edge"),
          sign(level === "high" ? "high landmark" : "low landmark"),
        ),
      ),
      view.walls.map(({ hex, seat }) => this.at(hex, {}, sign("wall", ART.sides[seat]))),
      view.spires.map(({ hex, seat, sacrifices, needed }) =>
        this.at(hex, {}, sign("spire", { ...ART.sides[seat], words: `${sacrifices}/${needed}` })),
      ),
    );
  }

  /** @param {App.TacticaView} view @param {App.TacticaUnit} unit @param {boolean} isDoomed */
  #drawUnit(view, unit, isDoomed) {
    const side = ART.sides[unit.seat];
    const isSpent = view.phase === "movement" ? unit.moved : view.phase === "combat" && unit.acted;
    const token = this.at(
      unit.hex,
      { class: "unit" },
      isDoomed && svg("circle", { r: 24, class: "doomed" }),
      sign("unit", side),
      isSpent && sign("spent"),
      unit.effects.length > 0 && sign("effects"),
      placed([0, -2], 1.1, drawIcon(view, unit.card, ART.palette.background)),
      badge("side", side),
      stars(unit.training),
      badge("offence", { words: unit.offence }),
      badge("defence", { words: unit.defence }),
      unit.damage > 0 && badge("damage", { words: unit.damage }),
    );
    this.#tokens.set(unit.id, { token, hex: unit.hex });
    this.#walk(unit.id);
    return token;
  }

  /** It waits for both the event and the view, which come in either order. @param {number} unit */
  #walk(unit) {
    const [path, drawn] = [this.#paths.get(unit), this.#tokens.get(unit)];
    if (!path || !drawn || !sameHex(path.at(-1), drawn.hex)) return;
    this.#paths.delete(unit);
    const steps = path
      .map((hex) => this.centre(hex))
      .map(([x, y]) => ({ transform: `translate(${x}px, ${y}px)` }));
    if (!matchMedia("(prefers-reduced-motion)").matches)
      drawn.token.animate(steps, STEP_MS * path.length);
  }

  /** The ways that units went and struck in these events. @param {App.TacticaEvent[]} events */
  showTrails(events) {
    /** @param {App.TacticaEvent} event */
    const trail = (event) =>
      "path" in event
        ? this.line(event.path, ["trail", `side-${event.seat}`])
        : event.type === "attacked" &&
          this.line([event.hex, event.target_hex], ["strike", `side-${event.seat}`]);
    fill(this.#trails, events.map(trail));
  }

  /** @param {App.TacticaEvent} event */
  animate(event) {
    if (event.type === "moved") {
      this.#paths.set(event.unit, event.path);
      this.#walk(event.unit);
    }
    const effect = this.#drawEffect(event);
    if (!effect) return;
    const passing = svg("g", { class: "passing" }, effect);
    this.#effects.append(passing);
    setTimeout(() => passing.remove(), EFFECT_MS);
  }

  /** @param {App.TacticaEvent} event */
  #drawEffect(event) {
    /** @param {App.Hex} hex @param {string} text */
    const word = (hex, text) => this.at(hex, {}, svg("text", { class: "word" }, text));
    if (event.type === "retreated") return word(event.path[event.path.length - 1], "Retreats");
    if (event.type === "attacked")
      return [
        this.line([event.hex, event.target_hex], "strike"),
        word(event.target_hex, `−${event.damage}`),
      ];
    const text = WORDS[event.type];
    return text && "hex" in event && event.hex && word(event.hex, text);
  }
}
