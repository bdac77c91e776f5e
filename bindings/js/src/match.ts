// A game with seats. The core holds it, and this only carries its requests.
import { optionsOf } from "./arguments.js";
import { OptionError } from "./errors.js";
import { Freeable, type Kind } from "./handles.js";
import { type Requests, emptyMatch, messageOf, send } from "./requests.js";
import { Thinking } from "./thinking.js";
import type { GameRequest } from "./v1.js";

const KIND: Kind = { noun: "match", free: "tacta_match_free" };
const SEARCHING = ["think", "hint", "review"] as const;

/** They can be left out where all are optional. */
type Params<Method extends keyof Requests> =
  Record<never, never> extends Requests[Method][0]
    ? [params?: Requests[Method][0]]
    : [params: Requests[Method][0]];

/** Seats, names, bots, resigning and taking back, by the requests of `tacta engine`. */
export class Match extends Freeable {
  /** @internal */
  constructor() {
    super(KIND, emptyMatch);
  }

  /** Answers on this thread. A refusal is thrown as a `MatchError`. */
  request<Method extends keyof Requests>(
    method: Method,
    ...[params]: Params<Method>
  ): Requests[Method][1] {
    return send(this._pointer, messageOf(method, params));
  }

  /** The same in a worker, for the match as it stands now. Aborting ends that worker. */
  async requestInWorker<Method extends (typeof SEARCHING)[number]>(
    method: Method,
    params?: Requests[Method][0],
    options?: { signal?: AbortSignal },
  ): Promise<Requests[Method][1]> {
    const { signal } = optionsOf(options, ["signal"]);
    if (!SEARCHING.includes(method))
      throw new OptionError(`method: a worker takes ${SEARCHING.join(", ")}, not ${method}`);
    signal?.throwIfAborted();
    const record = this.request("record");
    const messages = [messageOf("open", { record }), messageOf(method, params)];
    return new Thinking<Requests[Method][1]>({ kind: "requests", messages }, { signal });
  }
}

/** Without a `body`, the match is empty until it is sent "new" or "open". */
export function newMatch(body?: GameRequest): Match {
  const match = new Match();
  if (body !== undefined) match.request("new", body);
  return match;
}
