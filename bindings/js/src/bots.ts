// Bots, analysis and review. Each uses only what the seat to move knows.
import {
  type Seed,
  inSnakeCase,
  jsonOf,
  nameOf,
  optionsOf,
  seedOf,
  wrongType,
} from "./arguments.js";
import { OptionError } from "./errors.js";
import { type Game, type MoveLike, notationOf, pointerOf } from "./game.js";
import type { Analysis, Recipe, ReviewedMove } from "./searching.js";
import { analysing, chosen, finished, reviewing, withBot } from "./searching.js";
import { Thinking, type ThinkingOptions } from "./thinking.js";
import type { BotKind, TacticaOrder } from "./v1.js";

/** The type of a game's moves. */
export type MoveOf<G extends Game> = ReturnType<G["move"]>;

/** What a review judges: TACTA's moves, or TACTICA's whole orders. */
export type ChoiceOf<G extends Game> = G extends { name: "tactica" } ? TacticaOrder : MoveOf<G>;

/** A move takes `seconds` or `iterations`, whichever runs out first; with neither, 0.1 s. */
export interface SearchOptions {
  seconds?: number;
  iterations?: number;
  /** In place of a budget: an opponent for people, from 1, whom a beginner can beat, to 10. */
  level?: number;
  /** What it plays for in TACTICA. */
  goal?: "war" | "battles";
  memoryMb?: number;
}

export interface RandomOptions {
  /** "engaged" makes TACTICA fight. */
  policy?: "uniform" | "engaged";
}

/** With one seed, it chooses as Python's bot does. */
export class Bot {
  /** @internal */
  _recipe: Recipe;
  #choices = 0;

  /** @internal */
  constructor(recipe: Recipe) {
    withBot(recipe, () => {}); // The core checks the options.
    this._recipe = recipe;
  }

  /** Goes on as if it had been made with this seed. */
  reseed(seed?: Seed): void {
    [this._recipe, this.#choices] = [{ ...this._recipe, seed: seedOf(seed) }, 0];
  }

  /** Picks a move on this thread, and does not play it. */
  choose<G extends Game>(game: G): MoveOf<G> {
    const action = chosen(this._recipe, pointerOf(game), this.#choices);
    this.#choices += 1;
    return game.move(action) as MoveOf<G>;
  }

  /** The same without holding up this thread. */
  async think<G extends Game>(game: G, options?: { signal?: AbortSignal }): Promise<MoveOf<G>> {
    optionsOf(options, ["signal"]).signal?.throwIfAborted();
    return this.choose(game);
  }
}

/** The bot that searches. */
export class Search extends Bot {
  override async think<G extends Game>(game: G, options?: { signal?: AbortSignal }) {
    pointerOf(game);
    if (game.legalActions().length < 2) return super.think(game, options);
    return (await this.start(game, optionsOf(options, ["signal"]))).best;
  }

  /** Ranked moves and the expected line. Each of `moves` is tried as often as the best. */
  analyse<G extends Game>(game: G, moves: readonly MoveLike[] = []): Analysis<MoveOf<G>> {
    return finished(analysing<MoveOf<G>>(this._recipe, pointerOf(game), notations(game, moves)));
  }

  /** The same in a worker. The game is free to change meanwhile. */
  start<G extends Game>(
    game: G,
    options?: ThinkingOptions<Analysis<MoveOf<G>>> & { moves?: readonly MoveLike[] },
  ): Thinking<Analysis<MoveOf<G>>> {
    const { moves = [], ...watching } = optionsOf(options, ["moves", "signal", "onUpdate"]);
    pointerOf(game);
    if (game.isOver) this.choose(game); // It throws.
    const job = { recipe: this._recipe, save: game.save(), studied: notations(game, moves) };
    return new Thinking({ kind: "analysis", ...job }, watching);
  }
}

function notations(game: Game, moves: readonly MoveLike[]): string[] {
  if (!Array.isArray(moves)) throw wrongType("moves", "a list of moves", moves);
  return moves.map((move) => {
    game._check(move); // Here, and not in a worker.
    return notationOf("move", typeof move === "number" ? game.move(move) : move);
  });
}

/** Without a seed, it draws one. */
export function newBot(name: "search", options?: SearchOptions, seed?: Seed): Search;
export function newBot(name: "random", options?: RandomOptions, seed?: Seed): Bot;
export function newBot(name: BotKind, options?: Record<string, never>, seed?: Seed): Bot;
export function newBot(name: BotKind, options?: object, seed?: Seed): Bot {
  const given = inSnakeCase(optionsOf(options));
  if ((given.threads ?? 1) !== 1) throw new OptionError("threads: a search has one in JavaScript");
  const recipe = { name: nameOf("name", name), options: jsonOf(given), seed: seedOf(seed) };
  return new (recipe.name === "search" ? Search : Bot)(recipe);
}

function reviewer(search?: Search): Recipe {
  search ??= newBot("search", { iterations: 1000 }, 0);
  if (!(search instanceof Search)) throw wrongType("search", 'a bot of the kind "search"', search);
  return search._recipe;
}

/** A verdict on each move of the history that had an alternative. It names secret moves too. */
export function review<G extends Game>(game: G, search?: Search): ReviewedMove<ChoiceOf<G>>[] {
  return finished(reviewing<ChoiceOf<G>>(reviewer(search), pointerOf(game)));
}

/** The same in a worker. The verdicts come in the order of the moves. */
export function startReview<G extends Game>(
  game: G,
  options?: ThinkingOptions<ReviewedMove<ChoiceOf<G>>[]> & { search?: Search },
): Thinking<ReviewedMove<ChoiceOf<G>>[]> {
  const { search, ...watching } = optionsOf(options, ["search", "signal", "onUpdate"]);
  pointerOf(game);
  const job = { recipe: reviewer(search), save: game.save(), studied: [] };
  return new Thinking({ kind: "review", ...job }, watching);
}
