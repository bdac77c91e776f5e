// The types that the client's files share. A JSDoc comment names one, or one of the schema's, as
// `App.State`, with no import.
import type * as V1 from "../assets/schema/v1.js";
import type art from "./client/art.json" with { type: "json" };
import type { Viewport } from "./client/game/viewport.js";

export * from "../assets/schema/v1.js";
export type { Session } from "./client/game/session.js";
export as namespace App;

export type Art = typeof art;
export type Hex = V1.TacticaHex;
export type Point = [x: number, y: number];
export type Child = Node | string | number | boolean | null | undefined | Child[];
/** A function listens to the event that its name gives, as `onclick` does. */
export type Attributes = Record<string, Child | ((event: never) => unknown)>;
export type GameEvent = V1.TactaEvent | V1.TacticaEvent;
export type Move = V1.TactaMove | V1.TacticaMove;

/** A game that exists has every option filled in. */
export type FullSetup =
  | { game: "tacta"; options: Required<V1.TactaOptions> }
  | { game: "tactica"; options: Required<V1.TacticaOptions> };

/** What the session adds to the back end's state. */
interface AtThisScreen {
  /** The seat that may act here now. */
  actor: number | null;
  /** How many moves the actor has, with those that a covered hand hides. */
  choices?: number;
  isCovered?: boolean;
}
export type TactaState = V1.TactaGameState & AtThisScreen;
export type TacticaState = V1.TacticaGameState & AtThisScreen & { advice: V1.Advice };
export type State = TactaState | TacticaState;

export type Placement = V1.TactaMove & { pose: V1.TactaPose; end: V1.TactaEnd };
/** TACTA's placements that cover one shape, or that lie free at one point. */
export interface Spot {
  key: string;
  centre: Point;
  moves: Placement[];
  card?: V1.TactaLaidCard;
  shape?: V1.TactaLaidShape;
}
/** A card of TACTICA that the player holds, and its place in the hand. */
export type HeldCard = { key: string; place?: number; isDragged?: boolean };
export type HexSpot = SVGElement & { hex: Hex; centre: Point };

/** Something that is dragged over a viewport. */
export interface Carried {
  start?(): unknown;
  move(event: PointerEvent): unknown;
  drop(event: PointerEvent): unknown;
  cancel(): unknown;
}

export type Verdict = Omit<V1.ReviewedMoveDict, "move" | "best"> & { move: Move; best: Move };

/** Either game's board. It is given only its own game's states, events and moves. */
export interface Board {
  viewport: Viewport;
  details: HTMLElement;
  controls: HTMLElement;
  summary: HTMLElement;
  show(state: State): void;
  animate(event: GameEvent): void;
  recap(events: GameEvent[]): void;
  suggest(hint: V1.Hint): void;
  point(move: Move): void;
  /** Whether the key was one of the board's. */
  key(event: KeyboardEvent): boolean;
  prompt(): string;
  /** The classes of the event's line in the log, or null to leave it out. */
  logStyle(event: GameEvent): string | string[] | null;
  interlude?(): string | undefined;
}

export interface Lesson<Of = State> {
  name: string;
  text: string;
  when(state: Of): boolean;
}

/** A board's static `course`. */
export interface Course {
  LESSONS: Lesson[];
  KEYS: Record<string, string>;
}
