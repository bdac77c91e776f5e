import { optionsOf } from "./arguments.js";
import * as engine from "./engine.js";
import { TactaError } from "./errors.js";
import { instantiate } from "./native.js";

export type { Content, Seed } from "./arguments.js";
export type { Bot, ChoiceOf, MoveOf, RandomOptions, Search, SearchOptions } from "./bots.js";
export type { CardSet } from "./card_set.js";
export { FormatError, IllegalMoveError, OptionError, TactaError } from "./errors.js";
export type { Game, MoveLike } from "./game.js";
export type { Hex, HexLike, Layout } from "./geometry.js";
export type { Field, Grid, GridOptions, Obstacles, Path } from "./grid.js";
export type { Analysis, RankedMove, ReviewedMove } from "./searching.js";
export type { AnyGame, GameOptions, PositionOptions } from "./starting.js";
export type { Joint, Placement, Table, TableOptions } from "./table.js";
export type { PoseLike, Tacta } from "./tacta.js";
export type { Tactica, TargetLike, UnitLike } from "./tactica.js";
export type { Thinking, ThinkingOptions } from "./thinking.js";
export type * from "./v1.js";

export type Engine = typeof engine;

export interface LoadOptions {
  /** Where "tacta.wasm" is, or its content, if it does not lie beside this module. */
  wasm?: URL | string | BufferSource | WebAssembly.Module;
}

let loading: Promise<Engine> | null = null;

async function contentOf(place: URL | string): Promise<BufferSource> {
  const files = globalThis.process?.getBuiltinModule?.("node:fs/promises");
  if (files && !/^https?:/.test(`${place}`)) return (await files.readFile(place)) as BufferSource;
  const response = await fetch(place);
  if (!response.ok) throw new Error(`${place} gave the status ${response.status}`);
  return response.arrayBuffer(); // Unlike streaming, this needs no particular Content-Type.
}

async function start(wasm: NonNullable<LoadOptions["wasm"]>): Promise<Engine> {
  try {
    const given = wasm instanceof URL || typeof wasm === "string" ? await contentOf(wasm) : wasm;
    await instantiate(
      given instanceof WebAssembly.Module ? given : await WebAssembly.compile(given),
    );
    return engine;
  } catch (error) {
    loading = null;
    throw new TactaError(`tacta.wasm cannot be loaded: ${(error as Error).message}`, "not_loaded");
  }
}

/** Starts the engine. Every call on one thread gives the same one. */
export async function load(options?: LoadOptions): Promise<Engine> {
  const { wasm = new URL("./tacta.wasm", import.meta.url) } = optionsOf(options, ["wasm"]);
  return (loading ??= start(wasm));
}
