// One game on the site. Its methods answer as the server's routes of the same names do.
import { Refusal } from "../refusal.js";
import { botMove, hintFor, reviewOf, tacta } from "./thinking.js";

const PREFIX = "tacta:local:";
const FORMAT = 1;
const STAND_IN = { level: 5 };
// These draw no card and show none of another side's, so taking one back teaches nothing.
const HARMLESS = ["landmark", "muster", "place", "train", "select", "move", "stay", "attack"];

const rooms = new Map();
addEventListener("storage", ({ key }) => rooms.get(key?.slice(PREFIX.length))?.announce());

const botSeat = (bot) => bot && { kind: "search", seconds: 0, ...bot };
const stageOf = (game) => (game.name === "tactica" ? `${game.toMove} ${game.phase}` : game.ply);
const namesIn = (game) =>
  Array.from({ length: game.players }, (_, seat) => game.tags[`seat ${seat}`] ?? null);

function resumed(text) {
  const game = /^\s*{/.test(text) ? tacta.loadGame(text) : tacta.fromCode(text);
  if (game.history.length < game.ply)
    return tacta.fromPosition(game.name, game.toPosition(), { seed: game.seed });
  delete game.tags.resigned;
  return game;
}

export function contentsOf({ cards, save }) {
  if (cards !== undefined) {
    const tables = tacta.CardSet.load(cards).toDict();
    return { game: tables.game, card_set: tables };
  }
  const game = resumed(save);
  return { game: game.name, options: game.options, ply: game.ply, names: namesIn(game) };
}

export class Room {
  #id;
  #text = null; // As last read or written. Another tab may have changed it since.
  #stored;
  #game;
  #harmlessFrom;
  #watchers = new Set();
  #thinking = null; // An AbortController.

  static create({
    game: name,
    options: { seed, card_set: cards, ...options } = {},
    resume,
    bots,
    names,
  }) {
    const cardSet = cards && tacta.CardSet.fromDict(cards);
    const game = resume ? resumed(resume) : tacta.newGame(name, { ...options, cardSet }, seed);
    const id = [...crypto.getRandomValues(new Uint32Array(2))]
      .map((word) => word.toString(16))
      .join("");
    const seats = [...Array(game.players).keys()];
    const people = seats.filter((seat) => !bots?.[seat]);
    new Room(id).#store(game, {
      format: FORMAT,
      bots: seats.map((seat) => botSeat(bots?.[seat] ?? null)),
      names: seats.map((seat) => names?.[seat]?.trim() || null),
      people,
      resigned: [],
      revision: 0,
      firstPly: game.ply,
      movedAt: Date.now() / 1000,
    });
    const tokens = seats.map((seat) => (people.includes(seat) ? `${seat}` : null));
    return { id, tokens, invitations: seats.map(() => null) };
  }

  static open(id) {
    const room = rooms.get(id) ?? new Room(id);
    room.#read();
    return room;
  }

  static remove(id) {
    localStorage.removeItem(PREFIX + id);
    rooms.delete(id);
  }

  constructor(id) {
    this.#id = id;
    rooms.set(id, this);
  }

  get revision() {
    return this.#stored.revision;
  }

  /** Bots play only while somebody watches. Returns a way to stop. */
  watch(onChange) {
    this.#watchers.add(onChange);
    this.announce();
    return () => (this.#watchers.delete(onChange), this.announce());
  }

  announce() {
    setTimeout(() => {
      if (this.#watchers.size === 0 || localStorage.getItem(PREFIX + this.#id) === null)
        return this.#thinking?.abort();
      this.#read();
      for (const watcher of [...this.#watchers]) watcher();
      this.#playBot();
    });
  }

  events(seat, since) {
    return this.#game.events(seat, since);
  }

  state(seat, { ply, advice }) {
    const [game, stored] = [this.#at(ply), this.#stored];
    const outcome = game === this.#game && this.#resignation;
    const canMove =
      game === this.#game && seat !== null && seat === this.#mover && !stored.bots[seat];
    const ended = outcome ? { to_move: null, outcome } : {};
    return {
      id: this.#id,
      game: game.name,
      seat,
      ply: game.ply,
      latest_ply: this.#game.ply,
      to_move: outcome ? null : game.toMove,
      view: { ...game.view(seat), ...ended },
      moves: canMove ? game.legalMoves() : [],
      setup: { game: game.name, options: game.options, bots: stored.bots, invite: false },
      players: stored.names.map((name, seat) => ({
        name,
        invited: false,
        resigned: stored.resigned.includes(seat),
      })),
      revision: stored.revision,
      moved_at: stored.movedAt,
      take_back_from: this.#takeBackFrom(seat),
      advice:
        advice && game.name === "tactica"
          ? game._query("advice", { seat: canMove ? seat : null })
          : undefined,
    };
  }

  play(seat, { ply, move, order }) {
    this.#requireTurn(seat, ply);
    return this.#advance(
      order === undefined ? [this.#game.move(move)] : this.#game.order(order).moves,
    );
  }

  takeBack(seat, { ply, to }) {
    this.#requirePlayer(ply);
    if (!(to >= (this.#takeBackFrom(seat) ?? Infinity) && to < ply && this.#at(to).toMove === seat))
      throw new Refusal("not_allowed", "this seat cannot go back to that ply");
    return this.#amend({}, this.#at(to));
  }

  name(seat, { name }) {
    return this.#amend({ names: this.#stored.names.with(seat, name.trim() || null) });
  }

  handOver(seat, { bot }, changes = {}) {
    if (this.#stored.resigned.includes(seat))
      throw new Refusal("not_allowed", "this seat has resigned");
    return this.#amend({ bots: this.#stored.bots.with(seat, botSeat(bot)), ...changes });
  }

  resign(seat) {
    return this.handOver(seat, { bot: STAND_IN }, { resigned: [...this.#stored.resigned, seat] });
  }

  hint(seat) {
    this.#requireTurn(seat);
    return hintFor(this.#game);
  }

  snap(seat, { end, pose }) {
    this.#requireTurn(seat);
    return { ply: this.#game.ply, move: this.#game.nearestPlacement(end, pose) };
  }

  outlook(_seat, { unit, ply }) {
    const war = this.#at(ply);
    const targets = war.targets(unit);
    const forecasts = targets.map((target) => war.forecast(unit, target));
    return { ply: war.ply, reach: war.reach(unit), targets, forecasts };
  }

  review() {
    return reviewOf(this.#game);
  }

  record() {
    const [game, { names, resigned }] = [this.#game.copy(), this.#stored];
    for (const [seat, name] of names.entries()) if (name) game.tags[`seat ${seat}`] = name;
    if (resigned.length > 0) game.tags.resigned = resigned.join(" ");
    return JSON.parse(game.save());
  }

  /** The outcome, if every team but one has resigned. */
  get #resignation() {
    const { resigned } = this.#stored;
    const [winners, other] = this.#game.teams.filter(
      (team) => !team.every((seat) => resigned.includes(seat)),
    );
    return other ? null : { winners, reason: "resigned" };
  }

  get #mover() {
    return this.#resignation ? null : this.#game.toMove;
  }

  #at(ply) {
    if ((ply ?? this.#game.ply) === this.#game.ply) return this.#game;
    if (ply > this.#game.ply) throw new Refusal("no_such_ply", "the game has not come so far");
    return this.#game.at(ply);
  }

  #takeBackFrom(seat) {
    const { bots, people, firstPly } = this.#stored;
    if (seat === null || this.#mover === null || bots[seat]) return null;
    if (people.length === 1) return firstPly;
    return seat === this.#mover ? this.#harmlessFrom : null;
  }

  #requirePlayer(ply = this.#game.ply) {
    if (ply !== this.#game.ply) throw new Refusal("stale_ply", "the game has moved on");
    if (this.#mover === null) throw new Refusal("game_over", "the game is over");
  }

  #requireTurn(seat, ply) {
    this.#requirePlayer(ply);
    if (seat !== this.#mover) throw new Refusal("not_your_turn", "another seat is to move");
  }

  #advance(moves) {
    const [game, earliest] = [this.#game.copy(), this.#harmlessFrom];
    for (const move of moves) game.play(move);
    const isHarmless =
      moves.every(({ kind }) => HARMLESS.includes(kind)) && stageOf(game) === stageOf(this.#game);
    this.#store(game, { ...this.#stored, movedAt: Date.now() / 1000 });
    if (isHarmless) this.#harmlessFrom = earliest;
    return { ply: game.ply, to_move: game.toMove };
  }

  #amend(changes, game = this.#game) {
    this.#requirePlayer();
    const earliest = Math.min(this.#harmlessFrom, game.ply);
    this.#store(game, { ...this.#stored, ...changes, revision: this.revision + 1 });
    this.#harmlessFrom = earliest;
    return { revision: this.revision };
  }

  async #playBot() {
    const bot = this.#stored.bots[this.#mover];
    if (!bot || (this.#thinking && !this.#thinking.signal.aborted)) return;
    const { signal } = (this.#thinking = new AbortController());
    const move = await botMove(bot, this.#game, signal).catch((error) => {
      if (!signal.aborted) throw error;
    });
    if (!signal.aborted) this.#read();
    if (!signal.aborted) this.#advance([move]);
  }

  /** It is stored before it counts. */
  #store(game, stored) {
    const text = JSON.stringify({ ...stored, code: game.toCode() });
    localStorage.setItem(PREFIX + this.#id, text);
    this.#become(text, stored, game);
    this.announce();
  }

  #read() {
    const text = localStorage.getItem(PREFIX + this.#id);
    if (text === null) throw new Refusal("no_such_game", "this browser has no such game");
    if (text === this.#text) return;
    try {
      const stored = JSON.parse(text);
      if (stored.format !== FORMAT) throw new Error("it comes from a newer release");
      this.#become(text, stored, tacta.fromCode(stored.code));
    } catch (error) {
      throw new Refusal("damaged_game", `the stored game cannot be read: ${error.message}`);
    }
  }

  #become(text, stored, game) {
    [this.#text, this.#stored, this.#game, this.#harmlessFrom] = [text, stored, game, game.ply];
    this.#thinking?.abort();
  }
}
