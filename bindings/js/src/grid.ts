// A map, and the questions that it answers.
import { numberOf, optionsOf, whole, word, wrongType } from "./arguments.js";
import { OptionError } from "./errors.js";
import { type Hex, type HexLike, type InLayout, type Layout, pairOf } from "./geometry.js";
import { Freeable } from "./handles.js";
import { array, hexes, integer, route } from "./native.js";

/** A number for each hex, as `rows[row][column]`. */
export type Rows = readonly ArrayLike<number>[];

export interface GridOptions extends InLayout {
  level?: Rows;
  /** The least that a step between different levels costs. The default is 2. */
  climb?: number;
  /** The cost of single steps, one way, in place of the usual cost; 0 bars a step. */
  edges?: Iterable<readonly [from: HexLike, to: HexLike, cost: number]>;
}

/** For one query. A route may leave its start, whatever that is. */
export interface Obstacles {
  /** These cannot be entered. */
  blocked?: Iterable<HexLike>;
  /** These cannot be left. */
  stop?: Iterable<HexLike>;
}

/** A cheapest route, with both its ends. */
export interface Path {
  cost: number;
  hexes: Hex[];
}

const OBSTACLES = ["blocked", "stop"];
const NO_BUDGET = -1;

function cellsOf(name: string, rows: Rows, [height, width]: [number, number]): Int32Array {
  if (rows.length !== height || rows.some((row) => row?.length !== width))
    throw new OptionError(`${name}: expected ${height} rows of ${width} numbers`);
  const cells = new Int32Array(height * width);
  for (let at = 0; at < cells.length; at++) {
    const cell = numberOf(name, rows[Math.floor(at / width)][at % width]);
    if (Number.isFinite(cell) && !Number.isInteger(cell))
      throw new OptionError(`${name}: ${cell} is not whole; scale all, so that 0.2 becomes 2`);
    cells[at] = whole(name, cell);
  }
  return cells;
}

function listOf(name: string, list: Iterable<HexLike> = []): [Int32Array, number] {
  if (typeof list === "string" || !list?.[Symbol.iterator])
    throw wrongType(name, "a list of hexes", list);
  const pairs = Int32Array.from([...list].flatMap((hex) => [...pairOf(name, hex)]));
  return [pairs, pairs.length / 2];
}

const obstaclesOf = ({ blocked, stop }: Obstacles) => [
  ...listOf("blocked", blocked),
  ...listOf("stop", stop),
];

/** An immutable map of what it costs to enter each hex. A cost of 0 is blocked. */
export class Grid extends Freeable {
  readonly shape: readonly [rows: number, columns: number];
  readonly layout: Layout;

  constructor(cost: Rows, options?: GridOptions) {
    const known = ["level", "climb", "layout", "edges"];
    const { level, climb = 2, layout = "odd-r", edges = [] } = optionsOf(options, known);
    if (!Array.isArray(cost)) throw wrongType("cost", "a list of rows", cost);
    const shape: [number, number] = [cost.length, cost[0]?.length ?? 0];
    const steps = [...edges].flatMap(([from, to, price]) => [
      ...pairOf("edges", from),
      ...pairOf("edges", to),
      whole("edges", price, 0),
    ]);
    const given = [
      word("layout", layout),
      ...shape,
      cellsOf("cost", cost, shape),
      level ? cellsOf("level", level, shape) : null,
      whole("climb", climb, 0),
      Int32Array.from(steps),
      steps.length / 5,
    ];
    const make = () => integer("tacta_grid_new", ...given);
    super({ noun: "grid", free: "tacta_grid_free" }, make);
    [this.shape, this.layout] = [Object.freeze(shape), layout];
  }

  has(hex: HexLike): boolean {
    return pairOf("hex", hex).every((place, axis) => place >= 0 && place < this.shape[axis]);
  }

  /** The straightest of the cheapest routes, or null. `within` ends it that near the goal. */
  path(start: HexLike, goal: HexLike, options?: Obstacles & { within?: number }): Path | null {
    const { within = 0, ...obstacles } = optionsOf(options, ["within", ...OBSTACLES]);
    const given = [pairOf("start", start), pairOf("goal", goal), whole("within", within, 0)];
    given.push(...obstaclesOf(obstacles));
    return route("tacta_grid_path", this._pointer, ...given);
  }

  /** The cost from `start` to each hex, or -1. */
  distances(start: HexLike, obstacles?: Obstacles): Int32Array[] {
    return this.#ask(this.field([start], optionsOf(obstacles, OBSTACLES)), "cost");
  }

  /** The hexes that cost at most `budget` to reach, the start included, row by row. */
  reachable(start: HexLike, budget: number, obstacles?: Obstacles): Hex[] {
    const options = { ...optionsOf(obstacles, OBSTACLES), budget: whole("budget", budget, 0) };
    return this.#ask(this.field([start], options), "hexes");
  }

  /** Each hex's cost and route from the nearest source, or with `reverse` to it. */
  field(
    sources: Iterable<HexLike>,
    options?: Obstacles & { reverse?: boolean; budget?: number },
  ): Field {
    const { reverse, budget, ...obstacles } = optionsOf(options, [
      "reverse",
      "budget",
      ...OBSTACLES,
    ]);
    const most = BigInt(budget === undefined ? NO_BUDGET : whole("budget", budget, 0));
    const given = [...listOf("sources", sources), reverse ? 1 : 0, most, ...obstaclesOf(obstacles)];
    return new Field(this.shape, () => integer("tacta_grid_field", this._pointer, ...given));
  }

  /** The hexes within `radius` that have no opaque hex strictly between them and `origin`. */
  visible(origin: HexLike, radius: number, options: { opaque: Iterable<HexLike> }): Hex[] {
    const opaque = listOf("opaque", optionsOf(options, ["opaque"]).opaque);
    const given = [pairOf("origin", origin), whole("radius", radius, 0), ...opaque];
    return hexes("tacta_grid_visible", this._pointer, ...given);
  }

  #ask<Key extends "cost" | "hexes">(field: Field, key: Key): Field[Key] {
    try {
      return field[key];
    } finally {
      field.free();
    }
  }
}

/** The cheapest routes between some sources and every hex, from `Grid.field`. */
export class Field extends Freeable {
  #columns: number;
  #cost?: Int32Array[];

  /** @internal */
  constructor([, columns]: Grid["shape"], make: () => number) {
    super({ noun: "field", free: "tacta_field_free" }, make);
    this.#columns = columns;
  }

  /** As `cost[row][column]`; -1 where there is no way. */
  get cost(): Int32Array[] {
    const [field, width] = [this._pointer, this.#columns];
    if (this.#cost) return this.#cost;
    const cells = array(Int32Array, 1, "tacta_field_costs", field);
    const rowOf = (_: unknown, row: number) => cells.subarray(row * width, (row + 1) * width);
    return (this.#cost = Array.from({ length: cells.length / width }, rowOf));
  }

  /** Those that have a cost, row by row. */
  get hexes(): Hex[] {
    return hexes("tacta_field_hexes", this._pointer);
  }

  /** The route from the nearest source, or with `reverse` to it; null if there is no way. */
  path(hex: HexLike): Path | null {
    return route("tacta_field_path", this._pointer, pairOf("hex", hex));
  }
}
