// The back end: all that the client knows of where games live. This one is the server's public
// routes, and `make site` puts the npm package in its place. Paths are relative, for any prefix.
import { Refusal } from "./refusal.js";

const MAX_RETRY_MS = 5000;
const PATIENCE_MS = 8000;
const REVIEW_PATIENCE_MS = 180_000;

const ROUTES = {
  create: "POST games",
  readFile: "POST files",
  bots: "GET bots",
  state: "GET games/{id}",
  play: "POST games/{id}/moves",
  takeBack: "POST games/{id}/take-back",
  join: "POST games/{id}/join",
  invitable: "GET games/{id}/invitations",
  invite: "POST games/{id}/invitations",
  name: "POST games/{id}/name",
  handOver: "POST games/{id}/bot",
  resign: "POST games/{id}/resign",
  hint: "GET games/{id}/hint",
  snap: "POST games/{id}/snap",
  unit: "GET games/{id}/units/{unit}",
  review: "GET games/{id}/review",
  record: "GET games/{id}/record",
  code: "GET games/{id}/code",
};

/**
 * @typedef {{ id?: string, token?: string | null, signal?: AbortSignal }} Asker
 * @typedef {Record<"takeBack" | "name" | "handOver" | "resign", App.Changed> & {
 *   create: App.CreatedGame, readFile: App.FileContents, state: App.GameState, play: App.Played,
 *   join: App.Seating, invite: App.Invitation, record: App.GameRecord, code: { code: string },
 *   hint: App.Hint, unit: App.UnitOutlook, review: { verdicts: App.Verdict[] }, snap: App.Snap,
 *   bots: App.BotNames, invitable: App.Invitable
 * }} Answers
 */

/** Whether other browsers can reach its games. */
export const isRemote = true;

/** @param {string} path @param {Record<string, unknown>} parts */
const urlOf = (path, parts) =>
  new URL(
    `v1/${path.replace(/{(\w+)}/g, (_, name) => encodeURIComponent(`${parts[name]}`))}`,
    document.baseURI,
  );

/** A chosen file goes as its bytes, so that only the library reads it. @param {object} given */
async function bodyOf(given) {
  const [key, file] = Object.entries(given).find(([, value]) => value instanceof Blob) ?? [];
  if (!key) return JSON.stringify(given);
  /** @type {string} */
  const address = await new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
  return JSON.stringify({ [key]: address.split(";base64,")[1] ?? "", base64: true });
}

/**
 * Gives the answer of that question's route, or throws a `Refusal`. `signal` gives up waiting.
 * @template {keyof Answers} Question
 * @param {Question} question @param {Asker} asker @param {object} given
 * @returns {Promise<Answers[Question]>}
 */
export async function ask(question, { id, token, signal } = {}, given = {}) {
  const [method, path] = ROUTES[question].split(" ");
  const url = urlOf(path, { id, ...given });
  const body = method === "POST" ? await bodyOf(given) : undefined;
  if (!body)
    url.search = `${new URLSearchParams(Object.entries(given).filter(([, it]) => it != null))}`;
  const headers = {
    ...(token && { Authorization: `Bearer ${token}` }),
    ...(body && { "Content-Type": "application/json" }),
  };
  const timeout = AbortSignal.timeout(question === "review" ? REVIEW_PATIENCE_MS : PATIENCE_MS);
  const either = new AbortController(); // AbortSignal.any needs Safari 17.4.
  for (const each of [timeout, signal]) each?.addEventListener("abort", () => either.abort());
  let response, answer;
  try {
    response = await fetch(url, { method, headers, body, signal: either.signal });
    answer = await response.json();
  } catch {
    if (timeout.aborted) throw new Refusal("unreachable", "the server did not answer in time");
    if (!response) throw new Refusal("unreachable", "the server cannot be reached");
  }
  if (response.ok && answer) return answer;
  if (answer?.code) throw new Refusal(answer.code, answer.message);
  throw new Refusal("unreachable", `the server is not answering (status ${response.status})`);
}

/** The server keeps a game for its other players. @param {string} _id */
export async function forget(_id) {}

/**
 * Gives `onEvent` each of a seat's events once, while the game has this `revision`. `onLine` is
 * told whether they are coming through, and perhaps why not. Returns a way to stop.
 * @param {Asker} asker @param {number} revision
 * @param {{ onEvent(event: App.GameEvent): void, onLine(isUp: boolean, why?: Refusal): void }} listener
 */
export function listen({ id, token }, revision, { onEvent, onLine }) {
  const url = urlOf("games/{id}/events", { id });
  url.protocol = url.protocol.replace("http", "ws");
  let cursor = { since: 0, index: 0 };
  let failures = 0;
  /** @type {WebSocket} */
  let socket;
  /** @type {number | undefined} */
  let retry;

  function connect() {
    socket = new WebSocket(url);
    socket.onopen = () => {
      socket.send(JSON.stringify({ token, revision, ...cursor }));
      onLine(true);
    };
    socket.onmessage = ({ data }) => {
      const event = JSON.parse(data);
      cursor = { since: event.ply, index: event.index + 1 };
      failures = 0;
      onEvent(event);
    };
    socket.onclose = ({ reason }) => {
      if (reason === "game_over") return;
      retry = setTimeout(connect, Math.min(250 * 2 ** failures++, MAX_RETRY_MS));
      onLine(false);
    };
  }

  connect();
  return () => {
    clearTimeout(retry);
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  };
}
