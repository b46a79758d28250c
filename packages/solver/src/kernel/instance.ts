import { say } from '@codebreaker/messages';
import { SolverError } from '../solver-error.ts';
import { BINARY } from './binary.ts';

// Node and browsers both have these, but the language's own library does not declare them.
declare const atob: (base64: string) => string;
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: unknown };
};

/** A place in the kernel's memory. */
type Address = number;

/** What ../../kernel/index.ts exports. Each function is described at its source. */
export interface Kernel {
  readonly memory: { readonly buffer: ArrayBuffer; grow(pages: number): number };
  firstFreeByte(): Address;
  setPegs(count: number): void;
  prepareSecrets(codes: Address, count: number, secrets: Address): void;
  scoreAll(guesses: Address, columns: number, secrets: Address, rows: number, table: Address, stride: number): void;
  keepMatching(codes: Address, count: number, prepared: Address, feedback: number): number;
  markHopeful(colors: number, secrets: Address, count: number, toBeat: number): void;
  keepHopeful(guesses: Address, count: number): number;
  leastLargest(guesses: Address, guessCount: number, secrets: Address, count: number, toBeat: number): number;
  leastWeight(
    guesses: Address,
    guessCount: number,
    secrets: Address,
    count: number,
    toBeat: number,
    weights: Address,
    winWeight: number,
  ): number;
  weighEach(
    guesses: Address,
    guessCount: number,
    secrets: Address,
    count: number,
    weights: Address,
    winWeight: number,
    out: Address,
  ): void;
  bestRating(): number;
  useTable(table: Address, stride: number, columns: number, ownColumns: Address, credits: Address): void;
  useMemo(at: Address, bytes: number): void;
  assess(set: Address, size: number, depth: number): Address;
  boundAfter(
    set: Address,
    size: number,
    column: number,
    k: number,
    depth: number,
    limit: number,
    parts: Address,
  ): number;
  boundGuesses(set: Address, size: number, depth: number, limit: number, out: Address): number;
  takeRowsRead(): number;
}

/** The size of a secret as `prepareSecrets` writes it. */
export const SECRET_BYTES = 32;

const PAGE_BYTES = 65_536;

/** Regions are padded to the size of a block of codes, because the kernel reads and writes whole blocks. */
const BLOCK_BYTES = 64;

let compiled: object | undefined;

export const roundUp = (count: number, unit: number): number => Math.ceil(count / unit) * unit;

/**
 * Starts a kernel with a memory of its own, which holds a region of each of these sizes in bytes. Given a kernel that
 * is no longer needed, it lays out that one's memory afresh.
 */
export function startKernel<Region extends string>(
  sizes: Record<Region, number>,
  kernel = instantiate(),
): { kernel: Kernel; at: Record<Region, Address> } {
  const at = { ...sizes };
  let end = roundUp(kernel.firstFreeByte(), BLOCK_BYTES);
  for (const region in sizes) {
    at[region] = end;
    end += roundUp(sizes[region], BLOCK_BYTES);
  }
  const lacking = end - kernel.memory.buffer.byteLength;
  if (lacking > 0) kernel.memory.grow(Math.ceil(lacking / PAGE_BYTES));
  return { kernel, at };
}

function instantiate(): Kernel {
  try {
    compiled ??= new WebAssembly.Module(Uint8Array.from(atob(BINARY), (byte) => byte.charCodeAt(0)));
    return new WebAssembly.Instance(compiled).exports as Kernel;
  } catch (cause) {
    // Each instance reserves gigabytes of addresses, however little it uses, and `ulimit -v` counts them.
    const lack = say('common.noWebAssembly', { lacksMemory: cause instanceof RangeError });
    throw new SolverError(lack, { cause });
  }
}
