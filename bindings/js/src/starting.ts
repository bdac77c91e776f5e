// The ways to come by a game.
import * as check from "./arguments.js";
import type { Content, InCamelCase, Seed } from "./arguments.js";
import { type CardSet, cardsOf } from "./card_set.js";
import { FormatError } from "./errors.js";
import { loaded } from "./game.js";
import { integer, json } from "./native.js";
import { Tacta } from "./tacta.js";
import { Tactica } from "./tactica.js";
import type * as v1 from "./v1.js";

/** Either game. Its `name` tells which. */
export type AnyGame = Tacta | Tactica;

/** Python's options, in camel case or as the schema spells them. */
export type GameOptions<Options> = Options & InCamelCase<Options> & { cardSet?: CardSet | null };

export interface PositionOptions {
  /** It deals what the position leaves open. */
  seed?: Seed | null;
  /** In place of the position's own. */
  cardSet?: CardSet | null;
}

function adopted(pointer: number): AnyGame {
  const { game: name } = json<{ game: v1.GameName }>("tacta_game_setup", pointer);
  return new (name === "tacta" ? Tacta : Tactica)(() => pointer);
}

/** Without a seed, it draws one. */
export function newGame(name: "tacta", options?: GameOptions<v1.TactaOptions>, seed?: Seed): Tacta;
export function newGame(
  name: "tactica",
  options?: GameOptions<v1.TacticaOptions>,
  seed?: Seed,
): Tactica;
export function newGame(
  name: v1.GameName,
  options?: GameOptions<Pick<v1.TactaOptions, "players" | "first">>,
  seed?: Seed,
): AnyGame;
export function newGame(name: v1.GameName, options?: object, seed?: Seed): AnyGame {
  const { card_set: cards, ...rest } = check.inSnakeCase(check.optionsOf(options));
  const given = [check.word("name", name), check.jsonOf(rest), cardsOf(cards), check.seedOf(seed)];
  return adopted(integer("tacta_game_new", ...given));
}

/** A game from `save()`, or from Python's `to_json()` or `save()`. */
export function loadGame(save: Content | v1.GameRecord): AnyGame {
  return adopted(loaded(save));
}

/** A game from `toCode()`. */
export function fromCode(code: string): AnyGame {
  return adopted(integer("tacta_game_from_code", check.word("code", code)));
}

/** A game that starts from a position, or a `FormatError` that says why it is impossible. */
export function fromPosition(
  name: "tacta",
  position: v1.TactaPosition,
  options?: PositionOptions,
): Tacta;
export function fromPosition(
  name: "tactica",
  position: v1.TacticaPosition,
  options?: PositionOptions,
): Tactica;
export function fromPosition(name: v1.GameName, position: object, options?: PositionOptions) {
  const { seed, cardSet } = check.optionsOf(options, ["seed", "cardSet"]);
  if (typeof position !== "object" || !position)
    throw check.wrongType("position", "an object", position);
  const wanted = check.nameOf("name", name);
  // TACTICA's positions do not name their game, but all have sides.
  const { sides, game = sides ? "tactica" : wanted } = position as Record<string, unknown>;
  if (check.nameOf("position.game", `${game}`) !== wanted)
    throw new FormatError(`position: it is of ${game}, not ${name}`);
  const bytes = check.bytesOf("position", { ...position, game: wanted });
  const given = [bytes, bytes.length, cardsOf(cardSet), check.seedOf(seed)];
  return adopted(integer("tacta_game_from_position", ...given));
}
