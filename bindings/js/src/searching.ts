// Searches as steps, so that the same code runs at once or, in a worker, between messages.
import { inCamelCase } from "./arguments.js";
import { integer, json, release, run } from "./native.js";
import type { TacticaOrder } from "./v1.js";

/** A move that a search tried. */
export interface RankedMove<Move> {
  move: Move;
  /** In TACTICA, the whole action that starts with `move`. */
  order: TacticaOrder | null;
  visits: number;
  /** The mover's expected return, from -1 to 1. */
  value: number;
  /** In TACTA, its expected lead in dots. */
  margin: number | null;
}

/** Where a war stands. Both are null in TACTA. */
interface Stage {
  battle: number | null;
  turn: number | null;
}

export interface Analysis<Move> extends Stage {
  seat: number;
  best: Move;
  /** In TACTICA, the whole action that starts with `best`. */
  order: TacticaOrder | null;
  /** The expected return after `best`. */
  value: number;
  /** Best first. */
  moves: RankedMove<Move>[];
  /** The expected line, on one guess at the hidden cards. */
  line: { seat: number; move: Move }[];
  iterations: number;
  seconds: number;
  /** In bytes. */
  memory: number;
}

/** A verdict on a move, or in TACTICA on a whole order, by what its seat knew then. */
export interface ReviewedMove<Move> extends Stage {
  /** The game's `ply` before the move. */
  ply: number;
  seat: number;
  move: Move;
  best: Move;
  /** The seat's expected return after `move`, from -1 to 1. */
  value: number;
  /** How much more it could have expected after `best`, from 0 to 2. */
  loss: number;
  /** In TACTA, the same in dots. */
  marginLoss: number | null;
}

/** @internal A bot as plain data, which a worker can be sent. */
export interface Recipe {
  name: string;
  options: string;
  seed: bigint;
}

/** @internal Each step gives a way to ask what has been found so far. The last gives the result. */
export type Steps<Found> = Generator<() => Found, Found>;

/** @internal */
export function withBot<T>({ name, options, seed }: Recipe, use: (bot: number) => T): T {
  const bot = integer("tacta_bot_new", name, options, seed);
  try {
    return use(bot);
  } finally {
    release("tacta_bot_free", bot);
  }
}

/** @internal */
export function chosen(recipe: Recipe, game: number, earlierChoices: number): number {
  return withBot(recipe, (bot) => {
    run("tacta_js_bot_skip", bot, BigInt(earlierChoices));
    return integer("tacta_bot_choose", bot, game);
  });
}

function* searching<T, SoFar>(
  recipe: Recipe,
  game: number,
  studied: string[],
  report: (search: number) => T,
  soFar: (search: number) => SoFar,
): Generator<() => SoFar, T> {
  const given = [game, JSON.stringify(studied)];
  const search = withBot(recipe, (bot) => integer("tacta_js_search_new", bot, ...given));
  try {
    do yield () => soFar(search);
    while (integer("tacta_js_search_advance", search));
    return report(search);
  } finally {
    release("tacta_js_search_free", search);
  }
}

function analysisOf<Move>(search: number): Analysis<Move> {
  const found = json<Analysis<Move>>("tacta_js_search_analysis", search);
  const { move: best, order, value } = found.moves[0];
  return { ...found, best, order, value };
}

/** @internal */
export const analysing = <Move>(recipe: Recipe, game: number, studied: string[]) =>
  searching(recipe, game, studied, analysisOf<Move>, analysisOf<Move>);

/** @internal */
export function* reviewing<Move>(recipe: Recipe, game: number): Steps<ReviewedMove<Move>[]> {
  const verdicts: ReviewedMove<Move>[] = [];
  const verdictOf = (search: number) => json<object>("tacta_js_search_verdict", search);
  const choices = json<{ ply: number; notation: string }[]>("tacta_js_choices_made", game);
  for (const { ply, notation } of choices) {
    const then = integer("tacta_game_at", game, ply);
    try {
      const verdict = yield* searching(recipe, then, [notation], verdictOf, () => verdicts);
      verdicts.push(inCamelCase(verdict));
    } finally {
      release("tacta_game_free", then);
    }
  }
  return verdicts;
}

/** @internal */
export function finished<Found>(steps: Steps<Found>): Found {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
