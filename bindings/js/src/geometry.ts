// The functions of hexes that know no map.
import { numberOf, optionsOf, whole, word, wrongType } from "./arguments.js";
import * as native from "./native.js";

export type Hex = [row: number, column: number];
/** A hex, or its name such as "f3". */
export type HexLike = readonly [row: number, column: number] | string;
/** Which rows are shifted right, or which columns of flat-topped hexes down; or `[r, q]`. */
export type Layout = "odd-r" | "even-r" | "odd-q" | "even-q" | "axial";

export interface InLayout {
  /** The default is "odd-r". */
  layout?: Layout;
}

/** @internal */
export function pairOf(name: string, hex: HexLike): Int32Array {
  if (typeof hex === "string") return Int32Array.from(fromName(hex));
  if (hex?.length !== 2) throw wrongType(name, '[row, column] or a name such as "f3"', hex);
  return Int32Array.of(whole(name, hex[0]), whole(name, hex[1]));
}

const layoutOf = (options?: InLayout) =>
  word("layout", optionsOf(options, ["layout"]).layout ?? "odd-r");

/** The number of steps between two hexes on open ground. */
export function distance(a: HexLike, b: HexLike, options?: InLayout): number {
  return Number(
    native.long("tacta_hex_distance", layoutOf(options), pairOf("a", a), pairOf("b", b)),
  );
}

/** The six adjacent hexes, in the order of `ring`. Some may lie outside your map. */
export function neighbours(hex: HexLike, options?: InLayout): Hex[] {
  return ring(hex, 1, options);
}

/** The hexes just `radius` steps away, clockwise from the east; with flat tops, south-east. */
export function ring(centre: HexLike, radius: number, options?: InLayout): Hex[] {
  const given = [layoutOf(options), pairOf("centre", centre), whole("radius", radius, 0)];
  return native.hexes("tacta_hex_ring", ...given);
}

/** The straightest chain of adjacent hexes, both ends included; the same in both directions. */
export function line(start: HexLike, goal: HexLike, options?: InLayout): Hex[] {
  const ends = [pairOf("start", start), pairOf("goal", goal)];
  return native.hexes("tacta_hex_line", layoutOf(options), ...ends);
}

/** The same hex in another layout. */
export function convert(hex: HexLike, source: Layout, target: Layout): Hex {
  const layouts = [word("source", source), word("target", target)];
  return native.hex("tacta_hex_convert", ...layouts, pairOf("hex", hex));
}

/** A hex's centre, with [0, 0] at the origin. `size` is from the centre to a corner. */
export function toPixel(hex: HexLike, size = 1, options?: InLayout): [x: number, y: number] {
  const given = [layoutOf(options), pairOf("hex", hex), numberOf("size", size)];
  return native.point("tacta_hex_to_pixel", ...given);
}

/** The hex that holds a point: the inverse of `toPixel`. */
export function fromPixel(
  point: readonly [x: number, y: number],
  size = 1,
  options?: InLayout,
): Hex {
  const place = Float64Array.of(numberOf("x", point?.[0]), numberOf("y", point?.[1]));
  return native.hex("tacta_hex_from_pixel", layoutOf(options), place, numberOf("size", size));
}

/** A hex as TACTICA writes it: [2, 5] is "f3". */
export function toName(hex: HexLike): string {
  return native.text("tacta_hex_to_name", pairOf("hex", hex));
}

export function fromName(name: string): Hex {
  return native.hex("tacta_hex_from_name", word("name", name));
}
