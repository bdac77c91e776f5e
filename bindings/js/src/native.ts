// Calls of the C interface, which is compiled to WebAssembly. Each takes its result's address last.
import { FormatError, IllegalMoveError, OptionError, TactaError } from "./errors.js";

export type Name = `tacta_${string}`;
/** Text and arrays are copied in for the length of the call. */
export type Argument =
  number | bigint | string | null | Uint8Array | Int32Array | Float32Array | Float64Array;

type Exports = Record<string, (...values: (number | bigint)[]) => number>;
type Items =
  Int16ArrayConstructor | Int32ArrayConstructor | Float32ArrayConstructor | Float64ArrayConstructor;

const PAGE_BYTES = 64 * 1024;
const MOST_BYTES = 2 ** 31;
const SCRATCH_BYTES = 64 * 1024;
const [ILLEGAL_MOVE, BAD_FORMAT, BAD_ARGUMENT, OUT_OF_MEMORY] = [1, 2, 3, 4];
const NOT_SUPPORTED = 52;
const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

/** The release, such as "0.1.0". */
export let version: string;
export let compiled: WebAssembly.Module;
let wasm: Exports;
let memory: WebAssembly.Memory;
let bytes: Uint8Array;
let cells: DataView;
let result: number; // The address of 16 bytes.
let scratch: number;

function lookAgain(): void {
  bytes = new Uint8Array(memory.buffer);
  cells = new DataView(memory.buffer);
}

// The engine grows by just what it lacks, and each growth can cost a whole garbage collection.
function growFurther(): void {
  const size = memory.buffer.byteLength;
  try {
    memory.grow(Math.ceil(Math.min(size / 2, MOST_BYTES - size) / PAGE_BYTES));
  } catch {
    // The host has less to give, so the engine goes on in its own steps.
  }
  lookAgain();
}

// The engine asks its system only for the time. It has no files and no environment.
const SYSTEM: WebAssembly.Imports = {
  env: { emscripten_notify_memory_growth: growFurther },
  wasi_snapshot_preview1: new Proxy(
    {
      environ_get: () => 0,
      environ_sizes_get(count: number, size: number): number {
        for (const address of [count, size]) cells.setUint32(address, 0);
        return 0;
      },
      clock_time_get(_clock: number, _precision: bigint, address: number): number {
        const nanoseconds = performance.now() * 1e6;
        cells.setUint32(address, nanoseconds, true);
        cells.setUint32(address + 4, nanoseconds / 2 ** 32, true);
        return 0;
      },
    },
    { get: (known, name) => Reflect.get(known, name) ?? (() => NOT_SUPPORTED) },
  ),
};

export async function instantiate(module: WebAssembly.Module): Promise<void> {
  const { exports } = await WebAssembly.instantiate(module, SYSTEM);
  [compiled, wasm, memory] = [module, exports as Exports, exports.memory as WebAssembly.Memory];
  lookAgain();
  wasm._initialize();
  version = textAt(wasm["tacta_version"]());
  [result, scratch] = [allocate(16), allocate(SCRATCH_BYTES)];
}

/** What the engine has taken on this thread. It never shrinks, but freed room is used again. */
export const memoryBytes = (): number => bytes.length;

export const release = (free: Name, pointer: number): void => void wasm[free](pointer);

function textAt(address: number): string {
  return decoder.decode(bytes.subarray(address, bytes.indexOf(0, address)));
}

const outOfMemory = () =>
  new TactaError(
    "out of memory: call free() on the games and other objects that you are done with",
    "out_of_memory",
  );

function allocate(size: number): number {
  const address = size < MOST_BYTES ? wasm.malloc(size) : 0;
  if (!address) throw outOfMemory();
  return address;
}

function copyIn(data: string | ArrayBufferView): number {
  if (typeof data === "string") {
    if (data.includes("\0")) throw new OptionError("text cannot hold a zero character");
    return copyIn(encoder.encode(data));
  }
  const address = allocate(data.byteLength + 1);
  bytes.set(new Uint8Array(data.buffer, data.byteOffset, data.byteLength), address);
  bytes[address + data.byteLength] = 0;
  return address;
}

function failure(status: number): TactaError {
  const message = textAt(wasm["tacta_error_message"]());
  if (status === ILLEGAL_MOVE)
    return new IllegalMoveError(message, textAt(wasm["tacta_error_code"]()));
  if (status === BAD_FORMAT) return new FormatError(message);
  if (status === BAD_ARGUMENT) return new OptionError(message);
  return status === OUT_OF_MEMORY ? outOfMemory() : new TactaError(message, "failed");
}

function statusOf(name: Name, given: Argument[]): number {
  const copies: number[] = [];
  try {
    const values = given.map((value) => {
      if (value === null || typeof value === "number" || typeof value === "bigint")
        return value ?? 0;
      return copies[copies.push(copyIn(value)) - 1];
    });
    return wasm[name](...values);
  } finally {
    for (const copy of copies) wasm.free(copy);
  }
}

export function run(name: Name, ...given: Argument[]): void {
  const status = statusOf(name, given);
  if (status) throw failure(status);
}

/** A pointer is one too. */
export function integer(name: Name, ...given: Argument[]): number {
  run(name, ...given, result);
  return cells.getInt32(result, true);
}

export function long(name: Name, ...given: Argument[]): bigint {
  run(name, ...given, result);
  return cells.getBigUint64(result, true);
}

export function hex(name: Name, ...given: Argument[]): [number, number] {
  return [integer(name, ...given), cells.getInt32(result + 4, true)];
}

export function point(name: Name, ...given: Argument[]): [number, number] {
  run(name, ...given, result);
  return [cells.getFloat64(result, true), cells.getFloat64(result + 8, true)];
}

export function text(name: Name, ...given: Argument[]): string {
  const address = integer(name, ...given);
  try {
    return textAt(address);
  } finally {
    release("tacta_text_free", address);
  }
}

export const json = <T>(name: Name, ...given: Argument[]): T => JSON.parse(text(name, ...given));

/** An array that the call fills with items of `width` numbers each. */
export function array<T extends Items>(
  Type: T,
  width: number,
  name: Name,
  ...given: Argument[]
): InstanceType<T> {
  const size = width * Type.BYTES_PER_ELEMENT;
  const read = (address: number) => {
    const end = address + size * cells.getInt32(result, true);
    return new Type(memory.buffer.slice(address, end)) as InstanceType<T>;
  };
  if (!statusOf(name, [...given, scratch, SCRATCH_BYTES / size, result])) return read(scratch);
  const count = integer(name, ...given, null, 0); // It throws, unless only room was lacking.
  const address = allocate(count * size);
  try {
    run(name, ...given, address, count, result);
    return read(address);
  } finally {
    wasm.free(address);
  }
}

export function hexes(name: Name, ...given: Argument[]): [number, number][] {
  const pairs = array(Int32Array, 2, name, ...given);
  return Array.from({ length: pairs.length / 2 }, (_, at) => [pairs[2 * at], pairs[2 * at + 1]]);
}

export function route(
  name: Name,
  ...given: Argument[]
): { cost: number; hexes: [number, number][] } | null {
  const walked = hexes(name, ...given, result + 8);
  const cost = Number(cells.getBigInt64(result + 8, true));
  return cost < 0 ? null : { cost, hexes: walked };
}
