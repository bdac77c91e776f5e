// The client's back end on a site with no server: the npm package, and this browser's storage.
// It answers the questions of the client's own backend.js, whose place it takes.
import { Refusal } from "./refusal.js";
import { Room, contentsOf } from "./local/room.js";
import { TactaError } from "./package/index.js";

export const isRemote = false;

const CODES = { IllegalMoveError: "illegal_move", FormatError: "bad_format" };

const seatOf = (token) => (token ? Number(token) : null);

export async function ask(question, { id, token } = {}, given = {}) {
  try {
    if (question === "create") return Room.create(given);
    if (question === "readFile") return contentsOf(given);
    return await Room.open(id)[question](seatOf(token), given);
  } catch (error) {
    if (error instanceof TactaError)
      throw new Refusal(CODES[error.name] ?? "bad_request", error.message);
    if (!(error instanceof DOMException)) throw error;
    throw new Refusal("storage_failed", "this browser's storage is full or switched off");
  }
}

export const forget = Room.remove;

export function listen({ id, token }, revision, { onEvent, onLine }) {
  const room = Room.open(id);
  let last = { ply: 0, index: -1 };
  const isNew = ({ ply, index }) => ply > last.ply || index > last.index;
  return room.watch(() => {
    if (room.revision !== revision) return onLine(true);
    for (const event of room.events(seatOf(token), last.ply).filter(isNew)) onEvent((last = event));
  });
}
