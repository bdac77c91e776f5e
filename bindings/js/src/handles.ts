/// <reference lib="esnext.disposable" preserve="true" />
// Who frees what lives in the engine's memory.
//
// The collector tells of a forgotten object only between tasks, so a loop that never waits would
// run out of memory. Past a budget, the oldest objects are therefore packed into plain JavaScript
// values, which the collector frees by itself, and unpacked if they are ever used again.
import { TactaError } from "./errors.js";
import { type Name, release } from "./native.js";

const BUDGET_BYTES = 64 * 2 ** 20;
const ALWAYS_KEPT = 8;

/** @internal */
export interface Kind {
  noun: string;
  free: Name;
  /** Roughly what one takes. */
  bytes: number;
  /** Gives a way to make it again as it now is. What never changes needs none. */
  pack?: (pointer: number) => () => number;
}

const present = new Set<Handle>(); // The oldest first.
const forgotten = new FinalizationRegistry<Handle>((handle) => handle.free());
let presentBytes = 0;

class Handle {
  #kind: Kind;
  #pointer = 0;
  #unpack: (() => number) | null;

  constructor(kind: Kind, make: () => number) {
    this.#kind = kind;
    this.#arrive(make());
    this.#unpack = kind.pack ? null : make;
    while (presentBytes > BUDGET_BYTES && present.size > ALWAYS_KEPT)
      (present.values().next().value as Handle).#pack();
  }

  get pointer(): number {
    if (this.#pointer) return this.#pointer;
    if (!this.#unpack) throw new TactaError(`this ${this.#kind.noun} has been freed`, "freed");
    this.#arrive(this.#unpack());
    return this.#pointer;
  }

  free(): void {
    if (present.delete(this)) presentBytes -= this.#kind.bytes;
    forgotten.unregister(this);
    release(this.#kind.free, this.#pointer);
    [this.#pointer, this.#unpack] = [0, null];
  }

  #arrive(pointer: number): void {
    this.#pointer = pointer;
    present.add(this);
    presentBytes += this.#kind.bytes;
  }

  #pack(): void {
    try {
      const unpack = this.#kind.pack?.(this.#pointer) ?? this.#unpack;
      this.free();
      this.#unpack = unpack;
    } catch {
      // A game that is too large for a code stays, and is left to the collector.
      present.delete(this);
      presentBytes -= this.#kind.bytes;
    }
  }
}

/** An object in the engine's memory. It is freed when forgotten, or sooner by `free` or `using`. */
export abstract class Freeable {
  #handle: Handle;

  /** @internal */
  constructor(kind: Kind, make: () => number) {
    this.#handle = new Handle(kind, make);
    forgotten.register(this, this.#handle, this.#handle);
  }

  /** @internal */
  get _pointer(): number {
    return this.#handle.pointer;
  }

  /** Any later use throws a `TactaError` with the code "freed". */
  free(): void {
    this.#handle.free();
  }

  [Symbol.dispose](): void {
    this.free();
  }
}
