// The interface that both games share.
import { type Seed, bytesOf, jsonOf, seedOf, whole, word, wrongType } from "./arguments.js";
import { CardSet } from "./card_set.js";
import { IllegalMoveError } from "./errors.js";
import { Freeable, type Kind } from "./handles.js";
import { array, integer, json, long, run, text } from "./native.js";
import type { GameName, OutcomeView } from "./v1.js";

/** The types of one game's data. */
export interface GameData {
  move: { notation: string };
  view: { outcome: OutcomeView | null };
  event: object;
  options: object;
  position: object;
}

/** A move, an action, an order or notation. The rules, not the types, say whether it fits. */
export type MoveLike = { readonly notation: string } | number | string;

interface Setup<Options> {
  options: Options;
  teams: number[][];
  max_plies: number;
  observation_shape: number[];
  observation_version: number;
  num_features: number;
}

const NOBODY = -1;

/** @internal */
export function loaded(save: Parameters<typeof bytesOf>[1]): number {
  const bytes = bytesOf("save", save);
  return integer("tacta_game_load", bytes, bytes.length);
}

const KIND: Kind = { noun: "game", free: "tacta_game_free" };

const viewer = (seat: number | null) => (seat === null ? NOBODY : whole("seat", seat, 0));

/** @internal */
export function notationOf(name: string, move: unknown): string {
  const notation = (move as { notation?: unknown } | null)?.notation ?? move;
  if (typeof notation !== "string") throw wrongType(name, `the ${name} or its notation`, move);
  return notation;
}

/** @internal */
export function succeeds(check: () => unknown): boolean {
  try {
    check();
    return true;
  } catch (error) {
    if (error instanceof IllegalMoveError) return false;
    throw error;
  }
}

/** A game in progress: a `Tacta` or a `Tactica`. Seats count from 0, and null is a spectator. */
export abstract class Game<Data extends GameData = GameData> extends Freeable {
  abstract readonly name: GameName;
  #tags: Record<string, string> | null = null;
  #numFeatures?: number;

  /** @internal */
  constructor(make: () => number) {
    if (typeof make !== "function") throw new TypeError("a game comes from newGame(name)");
    super(KIND, make);
  }

  get players(): number {
    return integer("tacta_game_players", this._pointer);
  }

  /** The number of moves played. */
  get ply(): number {
    return integer("tacta_game_ply", this._pointer);
  }

  /** Null once the game is over. */
  get toMove(): number | null {
    const seat = integer("tacta_game_to_move", this._pointer);
    return seat === NOBODY ? null : seat;
  }

  get isOver(): boolean {
    return this.toMove === null;
  }

  /** Null until the game is over. */
  get outcome(): Data["view"]["outcome"] {
    return this.isOver ? this.view(null).outcome : null;
  }

  /** The seats of each team. Without teams, each seat is its own. */
  get teams(): number[][] {
    return this.#setup().teams;
  }

  /** For `newGame` or the server, without the card set and the seed. */
  get options(): Required<Data["options"]> {
    return this.#setup().options;
  }

  get cardSet(): CardSet {
    return CardSet.fromDict(JSON.parse(this.save()).card_set);
  }

  /** In digits. It gives away every hidden card. */
  get seed(): string {
    return JSON.parse(this.save()).seed;
  }

  /** The moves played, secret ones included. */
  get history(): Data["move"][] {
    return json("tacta_game_history", this._pointer);
  }

  /** Your own text, such as players' names. Copies, saves and codes keep it. */
  get tags(): Record<string, string> {
    const store = (tags: object) => (run("tacta_game_set_tags", this._pointer, jsonOf(tags)), true);
    return (this.#tags ??= new Proxy(
      json<Record<string, string>>("tacta_game_tags", this._pointer),
      {
        set: (tags, key: string, value) =>
          store({ ...tags, [key]: word(key, value) }) && Reflect.set(tags, key, value),
        deleteProperty: (tags, key) =>
          store({ ...tags, [key]: undefined }) && Reflect.deleteProperty(tags, key),
      },
    ));
  }

  set tags(tags: Record<string, string>) {
    run("tacta_game_set_tags", this._pointer, jsonOf(tags));
    this.#tags = null;
  }

  /** A hash of the position. */
  get key(): bigint {
    return long("tacta_game_key", this._pointer);
  }

  /** A hash of what a seat knows about the position. */
  informationKey(seat: number | null): bigint {
    return long("tacta_game_information_key", this._pointer, viewer(seat));
  }

  /** Every action is below this. */
  get numActions(): number {
    return integer("tacta_game_num_actions", this._pointer);
  }

  get maxPlies(): number {
    return this.#setup().max_plies;
  }

  /** The moves of the seat to move, in the order of their actions. */
  legalMoves(): Data["move"][] {
    return json("tacta_game_legal_moves", this._pointer);
  }

  /** The same as integers, which is far quicker. */
  legalActions(): Int32Array {
    return array(Int32Array, 1, "tacta_game_legal_actions", this._pointer);
  }

  /** The legal move that this names, or an `IllegalMoveError` that says why there is none. */
  move(move: MoveLike): Data["move"] {
    return typeof move === "number"
      ? json("tacta_game_move", this._pointer, whole("action", move))
      : json("tacta_game_move_notation", this._pointer, notationOf("move", move));
  }

  isLegal(move: MoveLike): boolean {
    return succeeds(() => this._check(move));
  }

  /** @internal It throws what `play` would. */
  _check(move: MoveLike): void {
    this.move(move);
  }

  /** An illegal move throws an `IllegalMoveError`, and changes nothing. */
  play(move: MoveLike): void {
    if (typeof move === "number") run("tacta_game_play", this._pointer, whole("action", move));
    else run("tacta_game_play_notation", this._pointer, notationOf("move", move));
  }

  undo(): void {
    run("tacta_game_undo", this._pointer);
  }

  /** All that a seat may know. */
  view(seat: number | null): Data["view"] {
    return json("tacta_game_view", this._pointer, viewer(seat));
  }

  /** What the moves from ply `since` on did, as a seat saw it. The set-up comes with 0. */
  events(seat: number | null, since = 0): Data["event"][] {
    return json("tacta_game_events", this._pointer, viewer(seat), whole("since", since, 0));
  }

  /** What a seat may know, as a flat array of `observationShape`. */
  observation(seat: number): Int16Array {
    return array(Int16Array, 1, "tacta_game_observation", this._pointer, whole("seat", seat, 0));
  }

  get observationShape(): number[] {
    return this.#setup().observation_shape;
  }

  get observationVersion(): number {
    return this.#setup().observation_version;
  }

  /** What each of `legalActions()` would do: rows of `numFeatures`, end to end. */
  actionFeatures(): Float32Array {
    return array(Float32Array, this.numFeatures, "tacta_game_action_features", this._pointer);
  }

  get numFeatures(): number {
    return (this.#numFeatures ??= this.#setup().num_features);
  }

  copy(): this {
    return this.#another(() => integer("tacta_game_copy", this._pointer));
  }

  /** An independent game as it was at that ply. */
  at(ply: number): this {
    return this.#another(() => integer("tacta_game_at", this._pointer, whole("ply", ply, 0)));
  }

  /** A fresh game with the same options and cards. */
  rematch(seed?: Seed | null): this {
    return this.#another(() => integer("tacta_game_rematch", this._pointer, seedOf(seed)));
  }

  /** A game with all that a seat cannot know drawn anew. Its history starts here. */
  resample(seat: number | null, seed?: Seed | null): this {
    return this.#another(() =>
      integer("tacta_game_resample", this._pointer, viewer(seat), seedOf(seed)),
    );
  }

  /** The whole game, secrets included, for `loadGame` or Python's `tacta.from_json`. */
  save(): string {
    return text("tacta_game_save", this._pointer);
  }

  /** The whole game, secrets included, as one line that is safe in a URL, for `fromCode`. */
  toCode(): string {
    return text("tacta_game_code", this._pointer);
  }

  /**
   * The state for `fromPosition`, with no history or seed. By default it is whole, secrets included.
   * For a seat, or for a spectator with null, it has only what they know, and "?" marks the rest.
   */
  toPosition(seat?: number | null): Data["position"] {
    if (seat === undefined) return json("tacta_game_position", this._pointer);
    return json("tacta_game_position_for", this._pointer, viewer(seat));
  }

  /** @internal */
  _query<Answer>(question: string, given?: object): Answer {
    return json("tacta_game_query", this._pointer, question, given ? jsonOf(given) : null);
  }

  #setup(): Setup<Required<Data["options"]>> {
    return json("tacta_game_setup", this._pointer);
  }

  #another(make: () => number): this {
    return new (this.constructor as new (make: () => number) => this)(make);
  }
}

/** @internal */
export function pointerOf(game: unknown): number {
  if (!(game instanceof Game)) throw wrongType("game", "a game", game);
  return game._pointer;
}
