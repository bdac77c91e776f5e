// A match's requests, for this thread and for a worker.
import { jsonOf, seedOf } from "./arguments.js";
import { MatchError } from "./errors.js";
import { integer, json, release } from "./native.js";
import type * as v1 from "./v1.js";

type Nothing = Record<string, never>;
type Optional<T> = { [Key in keyof T]?: T[Key] | null };
/** Without a seat, a spectator asks. */
type Viewer<More = unknown> = Optional<{ seat: number } & More>;
type Seated<More = unknown> = { seat: number } & More;
type AnyPly<Body> = Omit<Body, "ply"> & { ply?: number };
/** A save, its text, or a code. */
type Recorded = { record: v1.GameRecord | string };

/** A bot's choice, to be sent as "play_thought" once `seconds` have passed. */
export interface Thought {
  seat: number;
  ply: number;
  taken_back: number;
  seed: string;
  /** Null for a bot of the kind "custom", whose move you supply. */
  move: string | null;
  seconds: number;
}

/** What a program that stores a match needs after a change. */
export interface Summary extends v1.Played {
  bot_is_next: boolean;
  moves: string[];
  redraws: v1.Redraw[];
  match: v1.RecordedSeats;
}

/** Each request's parameters and result. */
export interface Requests {
  new: [v1.GameRequest, v1.GameState];
  open: [Recorded & { match?: Partial<v1.RecordedSeats> }, v1.GameState];
  inspect: [Recorded, v1.FileContents];
  state: [
    Viewer<{ ply: number; advice: boolean; id: string; moved_at: number; invited: number[] }>,
    v1.GameState,
  ];
  play: [Seated<AnyPly<v1.MoveRequest>>, v1.Played];
  advance: [Viewer, v1.GameState];
  think: [Nothing, Thought];
  play_thought: [Thought, v1.Played];
  events: [Viewer<{ since: number; index: number; plies: number }>, v1.EventLog];
  hint: [Seated, v1.Hint];
  take_back: [Seated<AnyPly<v1.TakeBackRequest>>, v1.Changed];
  resign: [Seated<{ error?: string }>, v1.Changed];
  name: [Seated<v1.NameRequest>, v1.Changed];
  hand_over: [Seated<v1.HandOverRequest>, v1.Changed];
  touch: [Nothing, v1.Changed];
  record: [Viewer, v1.GameRecord];
  code: [Viewer, string];
  review: [Viewer, v1.Review];
  snap: [Seated<v1.SnapRequest>, v1.Snap];
  unit: [Viewer<{ ply: number }> & { unit: number }, v1.UnitOutlook];
  forecast: [Viewer<{ ply: number }>, v1.TacticaCasualties];
  choose: [{ position: object; seconds?: number | null }, { move: string }];
  has_begun: [Seated, boolean];
  summary: [{ since?: number }, Summary];
}

/** @internal */
export const emptyMatch = (): number => integer("tacta_match_new", seedOf(null));

/** @internal */
export const messageOf = (method: string, params: unknown): string =>
  jsonOf({ jsonrpc: "2.0", id: 0, method, params });

/** @internal */
export function send<Result>(match: number, message: string): Result {
  type Reply = { result: Result; error?: { data: v1.ErrorReply } };
  const { result, error } = json<Reply>("tacta_match_request", match, message);
  if (error) throw new MatchError(error.data.message, error.data.code, error.data);
  return result;
}

/** @internal The result of the last of these messages, sent to a match of their own. */
export function sendAll(messages: string[]): unknown {
  const match = emptyMatch();
  try {
    return messages.map((message) => send(match, message)).at(-1);
  } finally {
    release("tacta_match_free", match);
  }
}
