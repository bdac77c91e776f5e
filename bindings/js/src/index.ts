import { optionsOf } from "./arguments.js";
import * as engine from "./engine.js";
import { TactaError } from "./errors.js";
import { instantiate } from "./native.js";

export type { Content, Seed } from "./arguments.js";
export type { BatchOptions, BatchResult, BatchSearch, Choices, Leaves, Numbers } from "./batch.js";
export type { Bot, ChoiceOf, MoveOf, RandomOptions, Search, SearchOptions } from "./bots.js";
export type { CardSet } from "./card_set.js";
export { FormatError, IllegalMoveError, MatchError, OptionError, TactaError } from "./errors.js";
export type { Game, MoveLike } from "./game.js";
export type { Hex, HexLike, Layout } from "./geometry.js";
export type { Field, Grid, GridOptions, Obstacles, Path } from "./grid.js";
export type { Match } from "./match.js";
export type { NetworkOptions, OnnxNetwork, OnnxSession, OnnxTensorClass } from "./onnx.js";
export type { Requests, Summary, Thought } from "./requests.js";
export type { Analysis, RankedMove, ReviewedMove } from "./searching.js";
export type { AnyGame, GameOptions, PositionOptions } from "./starting.js";
export type { Joint, Placement, Table, TableOptions } from "./table.js";
export type { PoseLike, Tacta } from "./tacta.js";
export type { Tactica, TargetLike, UnitLike } from "./tactica.js";
export type { Thinking, ThinkingOptions } from "./thinking.js";
export type * from "./v1.js";

export type Engine = typeof engine;

export interface LoadOptions {
  /** In place of the engine inside this module: where "tacta.wasm" is, or its content. */
  wasm?: URL | string | BufferSource | WebAssembly.Module;
}

declare const WASM: string; // From bundle.mjs: tacta.wasm, gzipped, in base64.

let loading: Promise<Engine> | null = null;

async function contentOf(place: URL | string): Promise<BufferSource> {
  const files = globalThis.process?.getBuiltinModule?.("node:fs/promises");
  if (files && !/^https?:/.test(`${place}`)) return (await files.readFile(place)) as BufferSource;
  const response = await fetch(place);
  if (!response.ok) throw new Error(`${place} gave the status ${response.status}`);
  return response.arrayBuffer(); // Unlike streaming, this needs no particular Content-Type.
}

async function unpacked(base64: string): Promise<BufferSource> {
  const zlib = globalThis.process?.getBuiltinModule?.("node:zlib"); // It starts sooner in Node.
  if (zlib) return zlib.gunzipSync(Buffer.from(base64, "base64")) as BufferSource;
  const letters = atob(base64);
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = letters.charCodeAt(at);
  const unzipped = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(unzipped).arrayBuffer();
}

async function moduleOf(wasm: LoadOptions["wasm"]): Promise<WebAssembly.Module> {
  if (wasm instanceof WebAssembly.Module) return wasm;
  const isPlace = wasm instanceof URL || typeof wasm === "string";
  const content = isPlace ? await contentOf(wasm) : (wasm ?? (await unpacked(WASM)));
  return WebAssembly.compile(content).catch((error) => {
    if (!/^\s*</.test(new TextDecoder().decode(content))) throw error;
    throw new Error(`a web page came in its place; check ${isPlace ? wasm : "its address"}`);
  });
}

async function start(wasm: LoadOptions["wasm"]): Promise<Engine> {
  try {
    await instantiate(await moduleOf(wasm));
    return engine;
  } catch (error) {
    loading = null;
    throw new TactaError(`tacta.wasm cannot be loaded: ${(error as Error).message}`, "not_loaded");
  }
}

/** Starts the engine. Every call on one thread gives the same one. */
export async function load(options?: LoadOptions): Promise<Engine> {
  const { wasm } = optionsOf(options, ["wasm"]);
  return (loading ??= start(wasm));
}
