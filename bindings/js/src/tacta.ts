// TACTA: card placement by matching edge shapes.
import { whole } from "./arguments.js";
import { Game } from "./game.js";
import type * as v1 from "./v1.js";

/** A pose, in which `rotation` and `flipped` may be left out. */
export type PoseLike = Pick<v1.TactaPose, "x" | "y"> & Partial<v1.TactaPose>;

export class Tacta extends Game<{
  move: v1.TactaMove;
  view: v1.TactaView;
  event: v1.TactaEvent;
  options: v1.TactaOptions;
  position: v1.TactaPosition;
}> {
  readonly name = "tacta";

  /** The visible dots of each seat's colour, earlier rounds included. */
  get scores(): number[] {
    return this._query("scores");
  }

  /** The top and bottom cards of a seat's deck; null if it is empty. */
  outerCards(seat: number): [v1.TactaCardFace, v1.TactaCardFace] | null {
    const faces = this._query<[v1.TactaCardFace, v1.TactaCardFace]>("outer_cards", {
      seat: whole("seat", seat, 0),
    });
    return faces[0] && faces;
  }

  /** The move that lays that card at `pose`, or an `IllegalMoveError` that says why not. */
  placement(end: v1.TactaEnd, pose: PoseLike): v1.TactaMove {
    return this.move(this._query<string>("placement", { end, pose }));
  }

  /** That card's legal placement nearest to a dragged pose; null if it has none. */
  nearestPlacement(end: v1.TactaEnd, pose: PoseLike): v1.TactaMove | null {
    const notation = this._query<string | null>("nearest_placement", { end, pose });
    return notation === null ? null : this.move(notation);
  }
}
