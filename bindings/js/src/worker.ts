// A thread that thinks. It reads its messages between the slices of a search.
import type { TactaError } from "./errors.js";
import { loaded } from "./game.js";
import { instantiate, release } from "./native.js";
import { sendAll } from "./requests.js";
import { type Recipe, analysing, reviewing } from "./searching.js";

/** @internal A match's requests do not come in slices. */
export type Job =
  | { kind: "analysis" | "review"; recipe: Recipe; save: string; studied: string[] }
  | { kind: "requests"; messages: string[] };
/** @internal Without a job, it asks to stop. */
export interface Request {
  id: number;
  job?: Job;
  module?: WebAssembly.Module;
}
/** @internal */
export interface Reply {
  id: number;
  done: boolean;
  found?: unknown;
  error?: Pick<TactaError, "name" | "message" | "code">;
}

const MS_BETWEEN_REPORTS = 50;

const parent = globalThis.process?.getBuiltinModule?.("node:worker_threads").parentPort;
const port = (parent ?? globalThis) as Pick<MessagePort, "addEventListener" | "postMessage">;
const wanted = new Set<number>();
let ready: Promise<void>;

// A timer would wait for 4 ms or more, and Node's ports would not let another port's messages in.
const pause = () =>
  new Promise<unknown>((resume) => {
    if (parent) return setImmediate(resume);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resume(port1.close());
    port2.postMessage(null);
  });

async function work(id: number, job: Job): Promise<unknown> {
  await ready;
  if (job.kind === "requests") return sendAll(job.messages);
  const { kind, recipe, save, studied } = job;
  const game = loaded(save);
  const steps = kind === "review" ? reviewing(recipe, game) : analysing(recipe, game, studied);
  try {
    for (let reported = -Infinity; ; await pause()) {
      const step = steps.next();
      if (step.done) return step.value;
      if (!wanted.has(id)) return step.value();
      if (performance.now() - reported < MS_BETWEEN_REPORTS) continue;
      reported = performance.now();
      port.postMessage({ id, done: false, found: step.value() } satisfies Reply);
    }
  } finally {
    steps.return(undefined as never);
    release("tacta_game_free", game);
  }
}

port.addEventListener("message", async ({ data: { id, job, module } }: MessageEvent<Request>) => {
  if (!job) return wanted.delete(id);
  ready ??= instantiate(module!);
  wanted.add(id);
  try {
    port.postMessage({ id, done: true, found: await work(id, job) } satisfies Reply);
  } catch (error) {
    const { name, message, code = "failed" } = error as TactaError;
    port.postMessage({ id, done: true, error: { name, message, code } } satisfies Reply);
  }
  wanted.delete(id);
});
