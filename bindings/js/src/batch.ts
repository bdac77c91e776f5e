// A search of many games, judged by the caller's network.
import { type Seed, inSnakeCase, jsonOf, optionsOf, seedOf, wrongType } from "./arguments.js";
import { type Game, pointerOf } from "./game.js";
import { Freeable, type Kind } from "./handles.js";
import { array, integer, run } from "./native.js";

export interface BatchOptions {
  /** For each game. */
  iterations: number;
  seed?: Seed;
  /** Samples each move, as self-play needs, instead of taking the best. */
  explore?: boolean;
  /** The most leaves in a batch, unless there are more games than that. By default 256. */
  batchSize?: number;
  memoryMb?: number;
}

/** The legal moves of all leaves, end to end. */
export interface Choices {
  actions: Int32Array;
  /** A row of the game's `numFeatures` for each move. */
  features: Float32Array;
  /** Leaf `i` has the moves from `offsets[i]` up to `offsets[i + 1]`. */
  offsets: Int32Array;
  /** The leaf of each move. */
  rows: Int32Array;
}

/** Positions that wait for a judgement, each as its mover sees it. The arrays are yours. */
export interface Leaves {
  length: number;
  /** A row of the game's `observationShape` for each leaf. */
  observations: Int16Array;
  toMove: Int32Array;
  choices: Choices;
}

/** What a `BatchSearch` found for each game. */
export interface BatchResult {
  /** The action to play. */
  actions: Int32Array;
  /** The mover's expected return, from −1 to 1. */
  values: Float32Array;
  /** The length of each game's row in `legal` and `weights`. */
  width: number;
  /** The legal actions, padded with −1. */
  legal: Int32Array;
  /** The improved policy over them, to train on. */
  weights: Float32Array;
}

/** What a network answers in. */
export type Numbers = Float32Array | Float64Array | readonly number[];

const KIND: Kind = { noun: "search", free: "tacta_batch_free" };
const OPTIONS = ["iterations", "seed", "explore", "batchSize", "memoryMb"];

function counted(name: string, given?: Numbers | null): [Float32Array | null, number] {
  if (given === null || given === undefined) return [null, 0];
  const isList = Array.isArray(given) && given.every((item) => typeof item === "number");
  if (!isList && !(given instanceof Float32Array || given instanceof Float64Array))
    throw wrongType(name, "a Float32Array or a list of numbers", given);
  return [given instanceof Float32Array ? given : Float32Array.from(given), given.length];
}

/** Searches many games at once for a network of yours: `ask`, `tell`, and at the end `result`. */
export class BatchSearch extends Freeable {
  #cells: number;
  #features: number;

  /** The games are live, and have the same options. With one seed, it chooses as Python's does. */
  constructor(games: readonly Game[], options: BatchOptions) {
    super(KIND, () => {
      if (!Array.isArray(games)) throw wrongType("games", "a list of games", games);
      const { seed, ...rest } = optionsOf(options, OPTIONS);
      const pointers = Int32Array.from(games, pointerOf);
      const json = jsonOf(inSnakeCase(rest));
      return integer("tacta_batch_new", pointers, pointers.length, json, seedOf(seed));
    });
    this.#cells = games[0].observationShape.reduce((size, side) => size * side);
    this.#features = games[0].numFeatures;
  }

  /** The positions that wait for a judgement, from all the games; null at the end. */
  ask(): Leaves | null {
    const batch = this._pointer;
    const length = integer("tacta_batch_ask", batch);
    if (length === 0) return null;
    return {
      length,
      observations: array(Int16Array, this.#cells, "tacta_batch_observations", batch),
      toMove: array(Int32Array, 1, "tacta_batch_to_move", batch),
      choices: {
        actions: array(Int32Array, 1, "tacta_batch_actions", batch),
        features: array(Float32Array, this.#features, "tacta_batch_features", batch),
        offsets: array(Int32Array, 1, "tacta_batch_offsets", batch),
        rows: array(Int32Array, 1, "tacta_batch_rows", batch),
      },
    };
  }

  /**
   * Answers the last leaves. Null leaves a part to the built-in judgement.
   *
   * `priors` has a weight, not a logit, for each move. `values` go from −1 to 1: one for each
   * leaf's mover, or one for each leaf and seat, clockwise from the mover.
   */
  tell(priors?: Numbers | null, values?: Numbers | null): void {
    const answers = [...counted("priors", priors), ...counted("values", values)];
    run("tacta_batch_tell", this._pointer, ...answers);
  }

  /** The moves to play and the targets to train on, once `ask` has given null. */
  result(): BatchResult {
    const batch = this._pointer;
    return {
      actions: array(Int32Array, 1, "tacta_batch_result_actions", batch),
      values: array(Float32Array, 1, "tacta_batch_result_values", batch),
      width: integer("tacta_batch_result_width", batch),
      legal: array(Int32Array, 1, "tacta_batch_result_legal", batch),
      weights: array(Float32Array, 1, "tacta_batch_result_weights", batch),
    };
  }
}
