// A network in the caller's ONNX runtime. src/tacta/bots/_onnx.py makes the same checks.
import { optionsOf, wrongType } from "./arguments.js";
import { type BatchOptions, BatchSearch, type Leaves } from "./batch.js";
import type { MoveOf } from "./bots.js";
import { FormatError, OptionError } from "./errors.js";
import type { Game } from "./game.js";

type Shape = readonly (number | string)[];

/** What a model declares of an input or an output. */
export interface OnnxDeclaration {
  readonly name: string;
  readonly type?: string;
  readonly shape?: Shape;
}

/** What is used of onnxruntime-web's `InferenceSession`. */
export interface OnnxSession {
  readonly inputMetadata: readonly OnnxDeclaration[];
  readonly outputMetadata: readonly OnnxDeclaration[];
  run(
    feeds: object,
    options: object,
  ): Promise<Record<string, { data: unknown; dims: readonly number[] }>>;
}

/** Its class `Tensor`. */
export type OnnxTensorClass = new (data: Float32Array, dims: readonly number[]) => object;

/** As in Python's `Search`, whose `batchSize` is 32 by default. */
export type NetworkOptions = Omit<BatchOptions, "explore">;

// Each tensor's type and dimensions, for `n` positions with `m` moves in all.
type Known = Record<string, [type: string, ...sides: string[]]>;
const INPUTS: Known = {
  observations: ["float32", "n", "cells"],
  features: ["float32", "m", "features"],
  rows: ["int64", "m"],
};
const OUTPUTS: Known = { logits: ["float32", "m"], values: ["float32", "n"] };
const MAX_VALUE = 1.001; // A runtime's tanh may overshoot.

const shown = (shape: Shape) =>
  `(${shape.map((side) => (side === "" ? "?" : side)).join(", ")}${shape.length === 1 ? "," : ""})`;

const misfit = (words: string) => new OptionError(`model: ${words}`);

function check(side: string, tensors: readonly OnnxDeclaration[], known: Known): void {
  const refusal = (words: string) => new FormatError(`model: expected ${words}`);
  const [names, found] = [Object.keys(known), tensors.map(({ name }) => name)];
  if (found.length === 0 || found.some((name) => !names.includes(name)))
    throw refusal(`${side} among ${names.join(", ")}; got ${found.join(", ") || "none"}`);
  for (const { name, type = "no tensor", shape = [] } of tensors) {
    const [kind, ...wanted] = known[name];
    if (type !== kind) throw refusal(`${name} of type ${kind}, got ${type}`);
    if (shape.length > 0 && (shape.length !== wanted.length || typeof shape[0] === "number"))
      throw refusal(`${name} of shape ${shown(wanted)} for any ${wanted[0]}, got ${shown(shape)}`);
  }
}

/** In doubles, so that Python rounds to the same priors. */
function priorsOf(logits: Float32Array, offsets: Int32Array): Float32Array {
  const wrong = logits.find((logit) => !Number.isFinite(logit));
  if (wrong !== undefined) throw misfit(`expected finite logits, got ${wrong}`);
  const priors = new Float32Array(logits.length);
  for (let leaf = 0; leaf + 1 < offsets.length; leaf++) {
    const row = new Float64Array(logits.subarray(offsets[leaf], offsets[leaf + 1]));
    const highest = row.reduce((one, other) => Math.max(one, other));
    const weights = row.map((logit) => Math.exp(logit - highest));
    const sum = weights.reduce((one, other) => one + other);
    weights.forEach((weight, move) => (priors[offsets[leaf] + move] = weight / sum));
  }
  return priors;
}

function valuesOf(values: Float32Array): Float32Array {
  const wrong = values.find((value) => !(Math.abs(value) <= MAX_VALUE));
  if (wrong !== undefined) throw misfit(`expected values from -1 to 1, got ${wrong}`);
  return values.map((value) => Math.min(1, Math.max(-1, value)));
}

/** A network from an ONNX file, in a session of your own. The model is as for Python's. */
export class OnnxNetwork {
  #session: OnnxSession;
  #Tensor: new (data: never, dims: readonly number[]) => object;

  /** For example, `new OnnxNetwork(await ort.InferenceSession.create(url), ort.Tensor)`. */
  constructor(session: OnnxSession, Tensor: OnnxTensorClass) {
    if (!Array.isArray(session?.inputMetadata))
      throw wrongType("session", "an InferenceSession of onnxruntime 1.22 or later", session);
    if (typeof Tensor !== "function") throw wrongType("Tensor", "onnxruntime's class", Tensor);
    check("inputs", session.inputMetadata, INPUTS);
    check("outputs", session.outputMetadata, OUTPUTS);
    [this.#session, this.#Tensor] = [session, Tensor];
  }

  /** Searches as Python's `Search(network=...)` does. The game is free to change meanwhile. */
  async choose<G extends Game>(game: G, options: NetworkOptions): Promise<MoveOf<G>> {
    const known = ["iterations", "seed", "batchSize", "memoryMb"];
    const { batchSize = 32, ...rest } = optionsOf(options, known);
    const search = new BatchSearch([game], { ...rest, batchSize });
    const own = game.copy();
    try {
      const legal = own.legalActions();
      if (legal.length === 1) return own.move(legal[0]) as MoveOf<G>;
      for (let leaves; (leaves = search.ask());) search.tell(...(await this.judge(leaves)));
      return own.move(search.result().actions[0]) as MoveOf<G>;
    } finally {
      search.free(); // Older browsers lack what `using` needs.
      own.free();
    }
  }

  /** The priors and values, as `BatchSearch.tell` takes them. */
  async judge(leaves: Leaves): Promise<[priors: Float32Array | null, values: Float32Array | null]> {
    if (!leaves?.choices) throw wrongType("leaves", "what BatchSearch.ask gives", leaves);
    const outputs = await this.#run(leaves);
    const output = (name: string, size: number) => {
      if (!outputs[name]) return null;
      const { data, dims } = outputs[name];
      if (dims.length === 1 && dims[0] === size) return data as Float32Array;
      const wanted = `${shown(OUTPUTS[name].slice(1))} = ${shown([size])}`;
      throw misfit(`expected ${name} of shape ${wanted}, got ${shown(dims)}`);
    };
    const logits = output("logits", leaves.choices.rows.length);
    const values = output("values", leaves.length);
    return [logits && priorsOf(logits, leaves.choices.offsets), values && valuesOf(values)];
  }

  async #run({ length, observations, choices: { features, rows } }: Leaves) {
    const feeds: Record<string, object> = {};
    const fed = this.#session.inputMetadata.map(({ name, shape = [] }) => {
      const [source, count] =
        name === "features" ? [features, rows.length] : [observations, length];
      const dims = name === "rows" ? [rows.length] : [count, source.length / count];
      if (typeof shape[1] === "number" && shape[1] !== dims[1]) {
        const [wanted, found] = [dims, shape].map((sides) => shown([INPUTS[name][1], sides[1]]));
        const cause = "the model is for another game, or other options or cards";
        throw misfit(`expected ${name} of shape ${wanted}, got ${found}: ${cause}`);
      }
      // Always a copy, since a runtime in a worker takes the array away.
      const data = name === "rows" ? BigInt64Array.from(rows, BigInt) : new Float32Array(source);
      feeds[name] = new this.#Tensor(data as never, dims);
      return `${name} ${shown(dims)}`;
    });
    try {
      return await this.#session.run(feeds, { logSeverityLevel: 4 }); // Errors are thrown.
    } catch (error) {
      const cause = error instanceof Error ? error.message : error;
      throw misfit(`expected a model that runs on ${fed.join(", ")}: ${cause}`);
    }
  }
}
