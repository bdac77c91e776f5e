/// <reference lib="esnext.disposable" preserve="true" />
// Who frees what lives in the engine's memory.
import { TactaError } from "./errors.js";
import { type Name, release } from "./native.js";

/** @internal */
export interface Kind {
  noun: string;
  free: Name;
}

const forgotten = new FinalizationRegistry<[free: Name, pointer: number]>((held) =>
  release(...held),
);

/** An object in the engine's memory. It is freed when forgotten, or sooner by `free` or `using`. */
export abstract class Freeable {
  #kind: Kind;
  #pointer: number;

  /** @internal */
  constructor(kind: Kind, make: () => number) {
    [this.#kind, this.#pointer] = [kind, make()];
    forgotten.register(this, [kind.free, this.#pointer], this);
  }

  /** @internal */
  get _pointer(): number {
    if (!this.#pointer) throw new TactaError(`this ${this.#kind.noun} has been freed`, "freed");
    return this.#pointer;
  }

  /** Any later use throws a `TactaError` with the code "freed". */
  free(): void {
    forgotten.unregister(this);
    release(this.#kind.free, this.#pointer);
    this.#pointer = 0;
  }

  [Symbol.dispose](): void {
    this.free();
  }
}
