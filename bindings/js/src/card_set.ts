import { type Content, bytesOf, optionsOf, whole, word, wrongType } from "./arguments.js";
import { Freeable, type Kind } from "./handles.js";
import { integer, json } from "./native.js";
import type { GameName } from "./v1.js";

const KIND: Kind = { noun: "card set", free: "tacta_cards_free" };

/** A checked, immutable card set. */
export class CardSet extends Freeable {
  private constructor(make: () => number) {
    super(KIND, make);
  }

  /** The cards that come with a game, by default of the newest version. */
  static builtin(name: GameName, options?: { version?: number }): CardSet {
    const { version } = optionsOf(options, ["version"]);
    if (version === undefined)
      return new CardSet(() => integer("tacta_cards_builtin", word("name", name)));
    return CardSet.fromDict({ game: name, base: "builtin", version: whole("version", version, 1) });
  }

  /** From a file's content: TOML, or JSON if it starts with "{". */
  static load(content: Content): CardSet {
    return CardSet.fromDict(content as object);
  }

  /** From the tables that its file would hold. */
  static fromDict(tables: object): CardSet {
    const bytes = bytesOf("card set", tables);
    return new CardSet(() => integer("tacta_cards_load", bytes, bytes.length));
  }

  /** The message of every mistake in a file's content, as `tacta cards --check` prints them. */
  static mistakes(content: Content): string[] {
    const bytes = bytesOf("card set", content);
    return json("tacta_cards_mistakes", bytes, bytes.length);
  }

  get game(): GameName {
    return this.toDict().game;
  }

  get name(): string {
    return this.toDict().name;
  }

  /** A copy of its tables, to change and hand to `fromDict`. */
  toDict(): { game: GameName; name: string; version: number; [table: string]: unknown } {
    return json("tacta_cards_json", this._pointer);
  }
}

/** @internal */
export function cardsOf(cards: unknown): number | null {
  if (cards === undefined || cards === null) return null;
  if (!(cards instanceof CardSet)) throw wrongType("cardSet", "a CardSet", cards);
  return cards._pointer;
}
