/// <reference lib="esnext.disposable" preserve="true" />
import { FormatError, IllegalMoveError, MatchError, OptionError, TactaError } from "./errors.js";
import { submit } from "./pool.js";
import type { Job, Reply } from "./worker.js";

export interface ThinkingOptions<Found> {
  /** Aborting ends the search, and rejects its result with the signal's reason. */
  signal?: AbortSignal;
  /** Is told what has been found so far, about 20 times a second. */
  onUpdate?: (found: Found) => void;
}

const ERRORS: Record<string, typeof TactaError> = {
  FormatError,
  IllegalMoveError,
  MatchError,
  OptionError,
};

function revived({ name, message, code }: NonNullable<Reply["error"]>): TactaError {
  return new (ERRORS[name] ?? TactaError)(message, code);
}

/** A search in a worker. Awaiting it gives its `result()`. */
export class Thinking<Found> implements PromiseLike<Found> {
  #found: Found | null = null;
  #done = false;
  #result: Promise<Found>;
  #stop!: () => void;

  /** @internal */
  constructor(job: Job, { signal, onUpdate }: ThinkingOptions<Found>) {
    this.#result = new Promise((resolve, reject) => {
      const settle = (how: () => void) => {
        this.#done = true;
        signal?.removeEventListener("abort", abort);
        how();
      };
      const stopWorker = submit(job, ({ found, done, error }) => {
        if (this.#done) return;
        if (error) return settle(() => reject(revived(error)));
        this.#found = found as Found;
        if (done) settle(() => resolve(found as Found));
        else onUpdate?.(found as Found);
      });
      const abort = () => settle(() => (stopWorker(), reject(signal!.reason)));
      this.#stop = () => {
        stopWorker();
        if (this.#found) settle(() => resolve(this.#found!));
      };
      if (signal?.aborted) abort();
      else signal?.addEventListener("abort", abort);
    });
    this.#result.catch(() => {}); // Whoever aborts it need not await it.
  }

  /** What it has found so far; null before its first report. */
  analysis(): Found | null {
    return this.#found;
  }

  /** Ends the search, and makes what it has found so far its result. */
  stop(): void {
    if (!this.#done) this.#stop();
  }

  done(): boolean {
    return this.#done;
  }

  result(): Promise<Found> {
    return this.#result;
  }

  then<Fulfilled = Found, Rejected = never>(
    fulfilled?: ((found: Found) => Fulfilled | PromiseLike<Fulfilled>) | null,
    rejected?: ((reason: unknown) => Rejected | PromiseLike<Rejected>) | null,
  ): Promise<Fulfilled | Rejected> {
    return this.#result.then(fulfilled, rejected);
  }

  [Symbol.dispose](): void {
    this.stop();
  }
}
