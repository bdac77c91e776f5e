// The types of `import "tacta/boards"`.
import type * as v1 from "./v1.js";

export interface MoveDetail {
  /** The notation of a move, or of a whole order. */
  move: string;
  /** The seat that chose it. */
  seat: number;
  /** The ply of the state in which it was chosen. */
  ply: number;
  /** True for the later attacks of a joint one, which the player has chosen all at once. */
  continues: boolean;
}

/** Each question's parameters and answer. They are those of a match's requests. */
export interface Questions {
  snap: [v1.SnapRequest & { seat: number }, v1.Snap];
  unit: [{ unit: number; ply: number }, v1.UnitOutlook];
}

/** An answer of undefined leaves the board to do without. */
export type Ask = (
  ...question: { [Name in keyof Questions]: [Name, Questions[Name][0]] }[keyof Questions]
) => unknown;

export interface BoardProperties {
  /** What to draw. The board offers its `moves`, and in TACTICA the orders of its `advice`. */
  state: v1.GameState | null;
  /** What to point out, until the state changes: notation, or a move or order of a hint or review. */
  hint: string | v1.TactaMove | v1.TacticaMove | v1.TacticaOrder | null;
  /** That seat's events so far, or the latest of them. The board animates and recounts them. */
  events: readonly (v1.TactaEvent | v1.TacticaEvent)[];
  /** Lets the board ask where a free card fits, and what a unit can reach. It may be async. */
  ask: Ask | null;
  /** Words in place of the line that says whose move it is. */
  message: string | null;
  /** TACTICA: the seat whose walls are nearest the bottom. By default it is the state's. */
  bottom: number | null;
}

export interface BoardEventMap extends HTMLElementEventMap {
  /** The player has chosen a move. The board plays nothing itself. */
  move: CustomEvent<MoveDetail>;
  /** The player has picked up, aimed or put back a card or a unit. */
  pick: Event;
}

export interface Board extends HTMLElement, BoardProperties {
  /** The scores or armies. A button of the board shows it, unless you put it on your page. */
  readonly summary: HTMLElement;
  addEventListener<Name extends keyof BoardEventMap>(
    type: Name,
    listener: (this: Board, event: BoardEventMap[Name]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...given: Parameters<EventTarget["addEventListener"]>): void;
  removeEventListener<Name extends keyof BoardEventMap>(
    type: Name,
    listener: (this: Board, event: BoardEventMap[Name]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(...given: Parameters<EventTarget["removeEventListener"]>): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "tacta-board": Board;
    "tactica-board": Board;
  }
}
