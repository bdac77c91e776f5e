// The types that the boards' and the client's files share. A JSDoc comment names one, or one of the schema's, as
// `App.State`, with no import.
import type * as V1 from "../assets/schema/v1.js";
import type art from "./boards/art_data.js";
import type { Ask, BoardProperties } from "./boards/boards.js";
import type { dialogsIn } from "./boards/dialogs.js";
import type { Viewport } from "./boards/viewport.js";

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

/** What a board, and the client's session, add to a state. */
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

export type Verdict = Omit<V1.ReviewedMoveDict, "move" | "best"> & { move: Advised; best: Advised };
export type Advised = V1.TactaMove | V1.TacticaOrder;

/** A move or an order to play. */
export type Choice = { notation: string; moves?: unknown[] };

/** What an element does for the board inside it. */
export interface Host extends ReturnType<typeof dialogsIn> {
  /** The element's properties. */
  given: Readonly<BoardProperties>;
  /** Several are played one after the other. */
  play(...choices: Choice[]): void;
  /** Undefined if there is nobody to ask, or that fails. */
  ask(...question: Parameters<Ask>): Promise<unknown>;
  picked(): void;
  redraw(): void;
}

/** Either game's board. It is given only its own game's states, events and moves. */
export interface Board {
  viewport: Viewport;
  /** What stands under the line of whose move it is. */
  dock: HTMLElement[];
  summary: HTMLElement;
  /** Another game is about to be shown. */
  reset(): void;
  show(state: State): void;
  /** The events have changed, and these are to be animated. */
  hear(fresh: GameEvent[]): void;
  suggest(hint: BoardProperties["hint"]): HTMLElement | SVGElement | null;
  /** Where the focus waits for the next order. */
  start(): HTMLElement | SVGElement;
  /** Whether the key was one of the board's. */
  key(event: KeyboardEvent): boolean;
  prompt(): string;
  interlude?(): string | undefined;
}

export interface BoardClass {
  new (host: Host): Board;
  game: string;
  style: string;
  summaryTitle: string;
}

export interface Lesson<Of = State> {
  name: string;
  text: string;
  /** Whether the game has this rule at all. */
  applies?(state: Of): boolean;
  when(state: Of): boolean;
}

/** What a new player of one game is told. */
export interface Course {
  LESSONS: Lesson[];
  KEYS: Record<string, string>;
}
