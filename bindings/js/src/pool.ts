// The workers: as many as there are jobs at once, up to one for each spare processor.
// A match's request cannot be paused. So it has a worker to itself, and is stopped by ending that.
import { compiled } from "./native.js";
import type { Job, Reply, Request } from "./worker.js";

declare const WORKER: string; // From bundle.mjs: worker.ts as a script.

const workerText = WORKER;
const IDLE_MS = 60_000;

type Listener = (reply: Reply) => void;

interface Thread {
  postMessage(request: Request): void;
  terminate(): unknown;
  /** In Node, whether it keeps the program alive. */
  ref?(): void;
  unref?(): void;
}

const node = globalThis.process?.getBuiltinModule?.bind(process);
const processors = () => node?.("node:os").availableParallelism() ?? navigator.hardwareConcurrency;
const helpers = new Set<Helper>();
const reserved = new Set<Helper>();
const waiting = new Set<(helper: Helper) => void>(); // For a worker of their own.
let lastId = 0;
let script: string | undefined;

function spawn(hear: Listener, fail: (cause: string) => void): Thread {
  if (node) {
    const { Worker: NodeWorker } = node("node:worker_threads");
    // The program's own flags, such as --input-type, need not suit a worker.
    return new NodeWorker(workerText, { eval: true, execArgv: [] })
      .on("message", hear)
      .on("error", (error) => fail(error.message));
  }
  script ??= URL.createObjectURL(new Blob([workerText], { type: "text/javascript" }));
  const worker = new Worker(script);
  worker.onmessage = ({ data }) => hear(data);
  worker.onerror = ({ message }) =>
    fail(message ?? "it could not start; a Content-Security-Policy must allow worker-src blob:");
  return worker;
}

class Helper {
  readonly listeners = new Map<number, Listener>();
  #thread = spawn(
    (reply) => this.#hear(reply),
    (cause) => this.#fail(cause),
  );
  #idle?: ReturnType<typeof setTimeout>;

  start(job: Job, listener: Listener): () => void {
    const id = ++lastId;
    clearTimeout(this.#idle);
    this.listeners.set(id, listener);
    this.#thread.ref?.();
    this.#thread.postMessage({ id, job, module: compiled });
    return () => this.#thread.postMessage({ id });
  }

  #hear(reply: Reply): void {
    const listener = this.listeners.get(reply.id);
    if (reply.done) this.listeners.delete(reply.id);
    if (this.listeners.size === 0) {
      if (reserved.delete(this)) helpers.add(this);
      this.#thread.unref?.();
      this.#idle = setTimeout(() => this.end(), IDLE_MS);
      this.#idle.unref?.();
    }
    reserveForWaiting();
    listener?.(reply);
  }

  #fail(cause: string): void {
    this.end();
    const error = { name: "TactaError", message: `a worker failed: ${cause}`, code: "failed" };
    for (const [id, listener] of this.listeners) listener({ id, done: true, error });
  }

  end(): void {
    helpers.delete(this);
    reserved.delete(this);
    this.#thread.terminate();
    reserveForWaiting();
  }
}

function reserveForWaiting(): void {
  for (const begin of waiting) {
    if (reserved.size >= Math.max(2, processors() - 1)) return;
    waiting.delete(begin);
    const helper = [...helpers].find(({ listeners }) => listeners.size === 0) ?? new Helper();
    helpers.delete(helper);
    reserved.add(helper);
    begin(helper);
  }
}

function submitAlone(job: Job, listener: Listener): () => void {
  let own: Helper | undefined;
  const begin = (helper: Helper) => void (own = helper).start(job, listener);
  waiting.add(begin);
  reserveForWaiting();
  return () => (waiting.delete(begin), own?.end());
}

/** @internal Returns a way to stop the job. */
export function submit(job: Job, listener: Listener): () => void {
  if (job.kind === "requests") return submitAlone(job, listener);
  let [helper] = [...helpers].sort((one, other) => one.listeners.size - other.listeners.size);
  if (!helper || (helper.listeners.size > 0 && helpers.size < processors() - 1))
    helpers.add((helper = new Helper()));
  return helper.start(job, listener);
}
