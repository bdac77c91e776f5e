// The tokens and invitations that this browser holds, kept across reloads.
const PREFIX = "tacta:game:";
const unsaved = new Map(); // For a browser that refuses storage: it lasts as long as the tab.

export function holdings(id) {
  let stored = null;
  try {
    stored = JSON.parse(localStorage.getItem(PREFIX + id));
  } catch {
    // Storage is off, or the entry is not ours.
  }
  return { id, tokens: [], invitations: [], ...stored, ...unsaved.get(id) };
}

export function remember(id, changes) {
  const entry = { ...holdings(id), ...changes, time: Date.now() };
  try {
    localStorage.setItem(PREFIX + id, JSON.stringify(entry));
    unsaved.delete(id);
  } catch {
    unsaved.set(id, entry);
  }
}

/** The latest first. */
export function knownGames() {
  let ids = [...unsaved.keys()];
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    ids = [...new Set([...ids, ...keys.map((key) => key.slice(PREFIX.length))])];
  } catch {
    // Storage is off.
  }
  return ids.map(holdings).sort((one, other) => other.time - one.time);
}
