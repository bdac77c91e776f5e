// What this browser keeps across reloads: its seats in each game, and its player's habits.
const PREFIX = "tacta:game:";
const HABITS = "tacta:habits";
const unsaved = new Map(); // For a browser that refuses storage: it lasts as long as the tab.

function read(key) {
  try {
    return unsaved.get(key) ?? JSON.parse(localStorage.getItem(key));
  } catch {
    return null; // Storage is off, or the entry is not ours.
  }
}

function write(key, entry) {
  try {
    localStorage.setItem(key, JSON.stringify(entry));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, entry);
  }
}

/** `marks` are the plies at which the player acted, and `unasked` the prompts that they waived. */
export const holdings = (id) => ({
  id,
  tokens: [],
  invitations: [],
  marks: [],
  unasked: [],
  ...read(PREFIX + id),
});

export const remember = (id, changes) =>
  write(PREFIX + id, { time: Date.now(), ...holdings(id), ...changes });

export const isKeptForGood = (id) => !unsaved.has(PREFIX + id);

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

export const habits = () => ({ name: "", learnt: [], ...read(HABITS) });

export const keepHabits = (changes) => write(HABITS, { ...habits(), ...changes });
