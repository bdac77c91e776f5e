// What this browser keeps across reloads: its seats in each game, and its player's habits.
const PREFIX = "tacta:game:";
const HABITS = "tacta:habits";
const unsaved = new Map(); // For a browser that refuses storage: it lasts as long as the tab.

/** @param {string} key */
function read(key) {
  try {
    return unsaved.get(key) ?? JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null; // Storage is off, or the entry is not ours.
  }
}

/** @param {string} key @param {object} entry */
function write(key, entry) {
  try {
    localStorage.setItem(key, JSON.stringify(entry));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, entry);
  }
}

/**
 * What is kept for one game. Its line in the list of games is here too, once it has been opened.
 * @typedef {object} OwnParts
 * @property {string} id
 * @property {(string | null)[]} tokens
 * @property {(string | null)[]} invitations
 * @property {number[]} marks The plies at which the player acted.
 * @property {string[]} unasked The prompts that they waived.
 * @property {Record<number, number>} [resignations] By seat, the ply at which one was first seen.
 * @property {string[]} [learnt] The lessons that this game has taught.
 * @property {Record<string, string>} [joining] The token offered for each invitation.
 * @property {string} [accepted] The invitation that gave this browser its seat.
 * @typedef {OwnParts & Partial<ReturnType<typeof import("./describe.js").summaryOf>>} Holdings
 * @typedef {{ name: string, learnt: string[] }} Habits
 */

/** @type {(id: string) => Holdings} */
export const holdings = (id) => ({
  id,
  tokens: [],
  invitations: [],
  marks: [],
  unasked: [],
  ...read(PREFIX + id),
});

/** @param {string} id @param {Partial<Holdings>} changes */
export const remember = (id, changes) =>
  write(PREFIX + id, { time: Date.now(), ...holdings(id), ...changes });

/** @param {string} id */
export const isKeptForGood = (id) => !unsaved.has(PREFIX + id);

/** @param {string} id */
export function discard(id) {
  if (!unsaved.delete(PREFIX + id)) localStorage.removeItem(PREFIX + id);
}

export function knownGames() {
  const keys = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) keys.add(key);
  } catch {
    // Storage is off.
  }
  return [...keys]
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => holdings(key.slice(PREFIX.length)));
}

/** @returns {Habits} */
export const habits = () => ({ name: "", learnt: [], ...read(HABITS) });

/** @param {Partial<Habits>} changes */
export const keepHabits = (changes) => write(HABITS, { ...habits(), ...changes });
