// TACTICA: a war of three battles on a hex board.
import { optionsOf, whole } from "./arguments.js";
import { Game, type MoveLike, notationOf, succeeds } from "./game.js";
import type { HexLike } from "./geometry.js";
import { json, run } from "./native.js";
import type * as v1 from "./v1.js";

/** A unit, its id or its hex. */
export type UnitLike = v1.TacticaUnit | number | HexLike;
/** A hex means the wall there, if the attackers could strike one, and else the unit. */
export type TargetLike = UnitLike | v1.TacticaWall | v1.TacticaTarget;

type Stage = Pick<v1.TacticaView, "battle" | "turn" | "phase" | "decision">;

function named(piece: TargetLike | undefined): unknown {
  const { id, unit, hex } = (piece ?? {}) as { id?: number; unit?: number; hex?: unknown };
  return id ?? unit ?? hex ?? piece;
}

export class Tactica extends Game<{
  move: v1.TacticaMove;
  view: v1.TacticaView;
  event: v1.TacticaEvent;
  options: v1.TacticaOptions;
  position: v1.TacticaPosition;
}> {
  readonly name = "tactica";

  /** From 1. */
  get battle(): number {
    return this._query<Stage>("stage").battle;
  }

  /** Of this battle, from 1; 0 during its set-up. */
  get turn(): number {
    return this._query<Stage>("stage").turn;
  }

  get phase(): v1.TacticaPhase {
    return this._query<Stage>("stage").phase;
  }

  /** What the seat to move is being asked; null once the war is over. */
  get decision(): v1.TacticaDecision | null {
    return this._query<Stage>("stage").decision;
  }

  /** The whole actions of the seat to move, such as each unit with each destination. */
  legalOrders(): v1.TacticaOrder[] {
    return json("tacta_game_legal_orders", this._pointer);
  }

  /** The legal order that this names, or an `IllegalMoveError` that says why there is none. */
  order(order: v1.TacticaOrder | string): v1.TacticaOrder {
    return json("tacta_game_order", this._pointer, notationOf("order", order));
  }

  isLegalOrder(order: v1.TacticaOrder | string): boolean {
    return succeeds(() => this.order(order));
  }

  /** @internal */
  override _check(move: MoveLike): void {
    if (typeof move === "number") this.move(move);
    else if (!succeeds(() => this.move(move))) this.order(notationOf("move", move));
  }

  /** Plays all the moves of an order such as "move f3-f5", or none. */
  playOrder(order: v1.TacticaOrder | string): void {
    run("tacta_game_play_order", this._pointer, notationOf("order", order));
  }

  /** The units on the field: all of them, or one seat's. */
  units(seat?: number): v1.TacticaUnit[] {
    if (seat === undefined) return this.view(null).units;
    return this.view(whole("seat", seat, 0)).units.filter((unit) => unit.seat === seat);
  }

  /** A unit as it stands now, or an `OptionError` if there is none. */
  unit(unit: UnitLike): v1.TacticaUnit {
    const id = this._query("unit", { unit: named(unit) });
    return this.units().find((each) => each.id === id)!;
  }

  unitAt(hex: HexLike): v1.TacticaUnit | null {
    const [row, column] = this._query<v1.TacticaHex>("hex", { hex });
    return this.units().find((unit) => unit.hex[0] === row && unit.hex[1] === column) ?? null;
  }

  /** The hexes where a unit's move could end, with the cost and path of each. */
  reach(unit: UnitLike): v1.TacticaReach {
    return this._query("reach", { unit: named(unit) });
  }

  /** The enemy units and walls that a unit could attack from where it stands, or from `at`. */
  targets(unit: UnitLike, options?: { at?: HexLike }): v1.TacticaTarget[] {
    return this._query("targets", { ...optionsOf(options, ["at"]), unit: named(unit) });
  }

  /** Who would fall at Resolution, as things stand. */
  forecast(): v1.TacticaCasualties;
  /** The same after one more attack, with each modifier, as if the unit stood on `at`. */
  forecast(unit: UnitLike, target: TargetLike, options?: { at?: HexLike }): v1.TacticaForecast;
  forecast(unit?: UnitLike, target?: TargetLike, options?: { at?: HexLike }) {
    const attack = { ...optionsOf(options, ["at"]), unit: named(unit), target: named(target) };
    return this._query<v1.TacticaCasualties>("forecast", attack);
  }

  /** The same for several attackers at once. `at` has a hex, or null, for each of them. */
  jointForecast(
    units: Iterable<UnitLike>,
    target: TargetLike,
    options?: { at?: readonly (HexLike | null)[] },
  ): v1.TacticaJointForecast {
    const attack = {
      ...optionsOf(options, ["at"]),
      units: [...units].map(named),
      target: named(target),
    };
    return this._query("joint_forecast", attack);
  }

  /** In a counter window of Combat: what the card changes, if it stands and if it does not. */
  counterForecast(): v1.TacticaStake[] {
    return this._query("counter_forecast");
  }
}
