// The site's games, in IndexedDB. Each change is one transaction, so tabs cannot overwrite each other.
import { openDB } from "idb";
import { Refusal } from "../client/refusal.js";

const FORMAT = 2;
const OLD_PREFIX = "tacta:local:"; // Format 1 is in localStorage, until the game next changes.
const LONGEST_NAME = 40;

/**
 * `code` holds the whole match. In format 1 it holds only the game, and `seats` has the rest.
 * @typedef {{ code: string, movedAt: number, seats?: Partial<App.RecordedSeats> }} Stored
 */

const otherTabs = new BroadcastChannel("tacta games");
/** Has an event, named by a game's id, whenever any tab changes that game. */
export const changes = new EventTarget();
otherTabs.onmessage = ({ data: id }) => changes.dispatchEvent(new Event(id));

/**
 * It connects each time, as a browser may drop an idle connection.
 * @template {IDBTransactionMode} Mode @template Result
 * @param {Mode} mode
 * @param {(games: import("idb").IDBPObjectStore<unknown, ["games"], "games", Mode>) => Promise<Result>} work
 */
async function inTransaction(mode, work) {
  let database;
  try {
    database = await openDB("tacta", 1, { upgrade: (fresh) => fresh.createObjectStore("games") });
    const { store, done } = database.transaction("games", mode);
    return (await Promise.all([work(store), done]))[0];
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    throw new Refusal("storage_failed", "this browser's storage is full or switched off");
  } finally {
    database?.close();
  }
}

/** @param {string} text @returns {Stored} */
function fromFirstFormat(text) {
  const { code, movedAt, bots, names: whole, people, resigned, revision } = JSON.parse(text);
  const names = whole.map(
    (/** @type {string?} */ name) => name && [...name].slice(0, LONGEST_NAME).join(""),
  );
  return { code, movedAt, seats: { bots, names, people, resigned, revision, takebacks: true } };
}

/** @param {unknown} cause */
export const damaged = (cause) =>
  new Refusal("damaged_game", `the stored game cannot be read: ${Object(cause).message ?? cause}`);

/** @param {string} id @param {Stored & { format: number }} [entry] @returns {Stored} */
function checked(id, entry) {
  if (entry?.format === FORMAT) return entry;
  if (entry) throw damaged("it comes from a newer release");
  const old = localStorage.getItem(OLD_PREFIX + id);
  if (old === null) throw new Refusal("no_such_game", "this browser has no such game");
  try {
    return fromFirstFormat(old);
  } catch (error) {
    throw damaged(error);
  }
}

/** @param {string} id */
function announce(id) {
  localStorage.removeItem(OLD_PREFIX + id);
  otherTabs.postMessage(id);
  changes.dispatchEvent(new Event(id));
}

export const storedIds = async () =>
  (await inTransaction("readonly", (games) => games.getAllKeys())).map(String);

/** @param {string} id */
export const read = (id) =>
  inTransaction("readonly", async (games) => checked(id, await games.get(id)));

/** @param {string} id @param {Stored} stored */
export async function add(id, stored) {
  await inTransaction("readwrite", (games) => games.add({ format: FORMAT, ...stored }, id));
}

/** Nothing is changed if `change` throws. @param {string} id @param {(old: Stored) => Stored} change */
export async function update(id, change) {
  await inTransaction("readwrite", async (games) =>
    games.put({ format: FORMAT, ...change(checked(id, await games.get(id))) }, id),
  );
  announce(id);
}

/** @param {string} id */
export async function remove(id) {
  await inTransaction("readwrite", (games) => games.delete(id));
  announce(id);
}
