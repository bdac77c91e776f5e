// Checking arguments. WebAssembly would turn a wrong number into another without a word.
import { OptionError } from "./errors.js";

/** From 0 to 2⁶⁴ − 1. A string of digits or a bigint holds those that a number cannot. */
export type Seed = string | bigint | number;
/** What a file holds. */
export type Content = string | Uint8Array | ArrayBuffer;

type CamelCase<Key> = Key extends `${infer Head}_${infer Tail}`
  ? `${Head}${Capitalize<CamelCase<Tail>>}`
  : Key;
/** The same keys in camel case. */
export type InCamelCase<T> = { [Key in keyof T as CamelCase<Key>]: T[Key] };

export function wrongType(name: string, wanted: string, value: unknown): TypeError {
  return new TypeError(`${name}: expected ${wanted}, got ${value === null ? value : typeof value}`);
}

export function numberOf(name: string, value: unknown): number {
  if (typeof value !== "number") throw wrongType(name, "a number", value);
  return value;
}

export function whole(name: string, value: unknown, least = -(2 ** 31)): number {
  const number = numberOf(name, value);
  if (number === (number | 0) && number >= least) return number;
  throw new OptionError(`${name}: expected a whole number from ${least} to 2³¹ − 1, got ${number}`);
}

export function word(name: string, value: unknown): string {
  if (typeof value !== "string") throw wrongType(name, "a string", value);
  return value;
}

/** A game's or a bot's name as the core reads it, whatever its letter case and outer spaces. */
export const nameOf = (name: string, value: unknown) => word(name, value).trim().toLowerCase();

export function seedOf(seed: Seed | null | undefined): bigint {
  if (seed === null || seed === undefined) return crypto.getRandomValues(new BigUint64Array(1))[0];
  const digits = typeof seed === "number" && !Number.isSafeInteger(seed) ? "" : `${seed}`.trim();
  if (/^\d{1,20}$/.test(digits) && BigInt(digits) < 2n ** 64n) return BigInt(digits);
  throw new OptionError("seed: expected 0 to 2⁶⁴ − 1, and as a string or bigint from 2⁵³ on");
}

export const jsonOf = (value: unknown): string =>
  JSON.stringify(value ?? null, (key, item) => {
    if (typeof item === "number" && !Number.isFinite(item))
      throw new OptionError(`${key || "value"}: expected a finite number, got ${item}`);
    // JSON would drop these without a word.
    if (typeof item === "function" || typeof item === "symbol" || item instanceof Map)
      throw new OptionError(`${key || "value"}: nothing here takes a function, a symbol or a Map`);
    return item instanceof Set || item instanceof Int32Array ? [...item] : item;
  });

/** An object is taken as JSON that has been parsed. */
export function bytesOf(name: string, content: Content | object): Uint8Array {
  if (content instanceof Uint8Array || content instanceof ArrayBuffer)
    return new Uint8Array(content);
  if (typeof content === "string") return new TextEncoder().encode(content);
  if (typeof content === "object" && content !== null) return bytesOf(name, jsonOf(content));
  throw wrongType(name, "a string, bytes or an object", content);
}

const isPlain = (table: object) => !Object.getPrototypeOf(Object.getPrototypeOf(table) ?? table);

/** Refuses a key that is not among the `known`, if they are given. */
export function optionsOf<T extends object>(options: T | null | undefined, known?: string[]): T {
  options ??= {} as T;
  if (typeof options !== "object" || Array.isArray(options))
    throw wrongType("options", "an object", options);
  // Such as a signal, a URL or a card set, given without its key.
  if (!isPlain(options) && Object.keys(options).length === 0)
    throw new TypeError(`options: expected a plain object, got ${options.constructor.name}`);
  const unknown = known && Object.keys(options).find((key) => !known.includes(key));
  if (unknown) throw new OptionError(`${unknown}: not an option; there are ${known.join(", ")}`);
  return options;
}

const renamed = (table: object, rename: (key: string) => string) =>
  Object.fromEntries(Object.entries(table).map(([key, value]) => [rename(key), value]));

export const inSnakeCase = (table: object): Record<string, unknown> =>
  renamed(table, (key) => key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`));

export const inCamelCase = <T>(table: object): T =>
  renamed(table, (key) => key.replace(/_(.)/g, (_, letter) => letter.toUpperCase())) as T;
