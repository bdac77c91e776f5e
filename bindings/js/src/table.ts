// TACTA's edge matching with no turns or decks.
import { inCamelCase, jsonOf, optionsOf, whole, word } from "./arguments.js";
import { CardSet, cardsOf } from "./card_set.js";
import { OptionError } from "./errors.js";
import { Freeable } from "./handles.js";
import { integer, json, run } from "./native.js";
import type { PoseLike } from "./tacta.js";
import type * as v1 from "./v1.js";

/** Where a card lies, or could lie. On a free spot it covers nothing. */
export interface Placement {
  /** With its colour, as in "blue:S4". */
  card: string;
  pose: v1.TactaPose;
  /** Its own shape that covers. */
  shape: string | null;
  /** The covered card's number, in the order laid: 0 is the starting card. */
  targetCard: number | null;
  targetShape: string | null;
  coveredColour: v1.TactaColour | null;
  coveredDots: number;
}

/** Which shape of a card covers which, as in a position's `laid`. */
export interface Joint {
  shape: string;
  target_card: number;
  target_shape: string;
  flipped?: boolean;
}

export interface TableOptions {
  cardSet?: CardSet | null;
  /** A width and a height. Without them, the table has no edge. */
  size?: readonly [number, number] | null;
}

const historyOf = (table: number) =>
  json<object[]>("tacta_table_history", table).map(inCamelCase<Placement>);

/** The starting card and whatever is laid on it: each card once, in any order. */
export class Table extends Freeable {
  #size: [number, number] | null;
  #cards?: object; // For copies, since the caller may free the card set.

  constructor(options?: TableOptions) {
    const { cardSet, size } = optionsOf(options, ["cardSet", "size"]);
    if (size && size.length !== 2) throw new OptionError("size: expected [width, height]");
    const [width, height] = size?.map((side) => whole("size", side, 1)) ?? [0, 0];
    const make = () => integer("tacta_table_new", cardsOf(cardSet), width, height);
    super({ noun: "table", free: "tacta_table_free" }, make);
    this.#size = size ? [width, height] : null;
    this.#cards = cardSet?.toDict();
  }

  get size(): [number, number] | null {
    return this.#size && [...this.#size];
  }

  /** The visible dots of each of the six colours. */
  get scores(): Record<v1.TactaColour, number> {
    return this.view().scores as Record<v1.TactaColour, number>;
  }

  /** The cards laid, in order: the first is card number 1. */
  get history(): Placement[] {
    return historyOf(this._pointer);
  }

  /** Every connection of a card such as "blue:S4", or else up to five free spots; none once laid. */
  placements(card: string): Placement[] {
    const found = json<object[]>("tacta_table_placements", this._pointer, word("card", card));
    return found.map(inCamelCase<Placement>);
  }

  /** The card's legal placement nearest to a dragged pose; null if it has none. */
  nearestPlacement(card: string, pose: PoseLike): Placement | null {
    const given = [this._pointer, word("card", card), jsonOf(pose)];
    const found = json<object | null>("tacta_table_nearest_placement", ...given);
    return found && inCamelCase<Placement>(found);
  }

  /** An illegal place, or a card already laid, throws an `IllegalMoveError`, and changes nothing. */
  lay(card: string, pose: PoseLike | Placement | Joint): Placement {
    const where = (pose as Placement | undefined)?.pose ?? pose;
    run("tacta_table_lay", this._pointer, word("card", card), jsonOf(where));
    return this.history.at(-1)!;
  }

  undo(): void {
    run("tacta_table_undo", this._pointer);
  }

  copy(): Table {
    const cardSet = this.#cards && CardSet.fromDict(this.#cards);
    const twin = new Table({ cardSet, size: this.#size });
    cardSet?.free();
    for (const { card, pose } of this.history)
      run("tacta_table_lay", twin._pointer, card, jsonOf(pose));
    return twin;
  }

  /** All that a frontend draws. */
  view(): v1.TactaTableView {
    return json("tacta_table_view", this._pointer);
  }

  /** The outlines and dots of a card that is not laid. */
  face(card: string): v1.TactaCardFace {
    return json("tacta_table_face", this._pointer, word("card", card));
  }
}
