// The client's back end on a site with no server: the npm package's match, with storage and time.
// It answers the questions of the client's own backend.js, whose place it takes.
import { TactaError, load } from "tacta";
import { Refusal, asRefusal } from "../client/refusal.js";
import { holdings, remember } from "../client/remembered.js";
import * as store from "./store.js";

/** @import * as Server from "../client/backend.js" */

const RETRY_MS = 3000;
/** @type {Record<string, string>} */
const REQUESTS = { takeBack: "take_back", handOver: "hand_over" };
const MOVING = ["play", "play_thought"];
const CHANGING = [...MOVING, "take_back", "hand_over", "resign", "name"];

export const isRemote = false;
export const forget = store.remove;

const tacta = await load();
// One match serves every game, so nothing may be awaited between opening and using it.
const match = tacta.newMatch();
/** The code of what the match holds, if that is known. @type {string?} */
let held = null;

/** @param {store.Stored} stored */
function open({ code, seats }) {
  if (code === held && !seats) return;
  try {
    match.request("open", { record: code, match: seats });
  } catch (error) {
    throw store.damaged(error);
  }
  held = seats ? null : code;
}

/** The core checks the request. @param {string} method @param {object} params @returns {unknown} */
const send = (method, params) =>
  match.request(/** @type {never} */ (method), /** @type {never} */ (params));

/** @param {string} id @param {string} method @param {object} params */
async function change(id, method, params) {
  let answer;
  await store.update(id, (stored) => {
    open(stored);
    held = null;
    answer = send(method, params);
    held = match.request("code");
    return { code: held, movedAt: MOVING.includes(method) ? Date.now() / 1000 : stored.movedAt };
  });
  return answer;
}

/** A token is its seat's number, as everyone who plays is at this screen. */
function tokens() {
  const { bots, people } = match.request("summary").match;
  return bots.map((_, seat) => (people.includes(seat) ? `${seat}` : null));
}

/** @param {string?} [token] */
const seatOf = (token) => (token ? Number(token) : null);

/** @param {object} request @returns {Promise<App.CreatedGame>} */
async function create(request) {
  held = null;
  send("new", request);
  const id = crypto.getRandomValues(new BigUint64Array(1))[0].toString(16);
  const seats = tokens();
  await store.add(id, { code: match.request("code"), movedAt: Date.now() / 1000 });
  navigator.storage?.persist?.();
  return { id, tokens: seats, invitations: seats.map(() => null) };
}

/** @param {{ cards?: string | Blob, save?: string | Blob }} file */
async function contentsOf({ cards, save }) {
  const bytes = await new Blob([cards ?? save ?? ""]).arrayBuffer();
  if (cards === undefined) {
    tacta.loadGame(bytes).free(); // It refuses what is not UTF-8.
    const resume = new TextDecoder().decode(bytes);
    return { ...match.request("inspect", { record: resume }), resume };
  }
  try {
    const tables = tacta.CardSet.load(bytes).toDict();
    return { game: tables.game, card_set: tables };
  } catch {
    throw new Refusal("bad_format", tacta.CardSet.mistakes(bytes).join("\n"));
  }
}

/** @param {string} method @param {Server.Asker} asker @param {object} given */
async function answer(method, { id = "", token, signal }, given) {
  if (method === "create") return create(given);
  if (method === "readFile") return contentsOf(given);
  const params = { ...given, seat: seatOf(token) };
  if (CHANGING.includes(method)) return change(id, method, params);
  const stored = await store.read(id);
  open(stored);
  if (method === "hint" || method === "review")
    return match.requestInWorker(method, params, { signal });
  // Every seat's secrets are in this browser anyway, so any game can be saved.
  if (method === "record") return match.request("record");
  if (method === "code") return { code: match.request("code") };
  return send(method, method === "state" ? { ...params, id, moved_at: stored.movedAt } : params);
}

/** @param {unknown} error */
const refusalOf = (error) =>
  error instanceof TactaError ? new Refusal(error.code, error.message) : asRefusal(error);

/** @param {string} question @param {Server.Asker} asker */
export const ask = (question, asker = {}, given = {}) =>
  answer(REQUESTS[question] ?? question, asker, given).catch((error) => {
    throw refusalOf(error);
  });

/** @param {string} id @param {AbortSignal} signal */
async function moveBot(id, signal) {
  const thought = await match.requestInWorker("think", {}, { signal });
  await new Promise((resume) => setTimeout(resume, 1000 * thought.seconds));
  if (!signal.aborted) await change(id, "play_thought", thought);
}

/** Bots move only while a tab listens. @type {typeof Server.listen} */
export function listen({ id = "", token }, revision, { onEvent, onLine }) {
  let cursor = { since: 0, index: 0 };
  let [looking, hasFailed] = [new AbortController(), false];

  /** @param {AbortSignal} signal @param {boolean} isRetry */
  async function catchUp(signal, isRetry) {
    const stored = await store.read(id);
    if (signal.aborted) return;
    open(stored);
    const summary = match.request("summary");
    if (summary.match.revision !== revision) return onLine(true);
    for (const event of match.request("events", { seat: seatOf(token), ...cursor }).events) {
      cursor = { since: event.ply, index: event.index + 1 };
      onEvent(event);
    }
    // A bot's move that could not be stored stays on the page until it has been.
    if (hasFailed && !(isRetry && summary.bot_is_next)) {
      hasFailed = false;
      onLine(true);
    }
    if (summary.bot_is_next) await moveBot(id, signal);
  }

  function look(isRetry = false) {
    looking.abort();
    const { signal } = (looking = new AbortController());
    catchUp(signal, isRetry).catch((error) => {
      if (signal.aborted) return;
      const refusal = refusalOf(error);
      if (refusal.code === "changed") return look(); // Another tab was first.
      hasFailed = true;
      onLine(false, refusal);
      setTimeout(() => signal.aborted || look(true), RETRY_MS);
    });
  }

  const onChange = () => look();
  store.changes.addEventListener(id, onChange);
  look();
  return () => {
    store.changes.removeEventListener(id, onChange);
    looking.abort();
  };
}

// The list of games is in localStorage, which may have been full when one of them began.
for (const id of await store.storedIds().catch(() => [])) {
  if (holdings(id).tokens.length > 0) continue;
  try {
    open(await store.read(id));
    remember(id, { tokens: tokens() });
  } catch {
    remember(id, {}); // The list says what is wrong with it.
  }
}
