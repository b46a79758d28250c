// Remembers what is known of each set of secrets at each depth, in a hash table with chains. An entry spells out its whole
// set, so two sets never share one. Forgetting costs the search time, but never changes its result.

/** The set's rows follow it. src/kernel/score-table.ts knows the order of the first five fields. */
@unmanaged
export class Knowledge {
  /** A lower bound on the total, which only rises. It is 0 in a new entry. */
  total: i32;
  isSolved: i32;
  /** The first column with the least bound. */
  lead: i32;
  /** No guess makes more parts of the set than this, the win aside. */
  mostParts: i32;
  isSearched: i32;
  next: usize;
  depth: u16;
  size: u16;
}

const HEADER = offsetof<Knowledge>();

let buckets: usize = 0;
let start: usize = 0;
let free: usize = 0;
let end: usize = 0;

/** `bytes` is a power of two. The first sixteenth of them holds the head of each chain. */
export function useMemo(at: usize, bytes: usize): void {
  buckets = at;
  start = at + bytes / 16;
  free = start;
  end = at + bytes;
  memory.fill(buckets, 0, start - buckets);
}

function bytesFor(size: i32): usize {
  return HEADER + ((size * 2 + 3) & ~3);
}

function bucketOf(set: usize, size: i32): usize {
  let hash: u32 = 0;
  for (let at = 0; at < size; at++) hash = (hash ^ load<u16>(set + at * 2)) * 0x9e3779b1;
  return buckets + ((hash >> 8) & (start - buckets - 4));
}

function link(entry: usize, bucket: usize): void {
  changetype<Knowledge>(entry).next = load<usize>(bucket);
  store<usize>(bucket, entry);
}

/** Keeps only the sets that were searched, which are few and dear, and at most half a memo of those. */
function makeRoom(): void {
  const last = free;
  useMemo(buckets, end - buckets);
  for (let next = start; next < last;) {
    const entry = next;
    const size = changetype<Knowledge>(entry).size;
    const bytes = bytesFor(size);
    next += bytes;
    if (!changetype<Knowledge>(entry).isSearched || free + bytes - start > (end - start) / 2) continue;
    memory.copy(free, entry, bytes);
    link(free, bucketOf(free + HEADER, size));
    free += bytes;
  }
}

/** The entry for a set, which may be new. The next call may move it. */
export function recall(set: usize, size: i32, depth: i32): Knowledge {
  const bucket = bucketOf(set, size);
  for (let entry = load<usize>(bucket); entry != 0; entry = changetype<Knowledge>(entry).next) {
    const known = changetype<Knowledge>(entry);
    if (known.size == size && known.depth == depth && memory.compare(entry + HEADER, set, size * 2) == 0) return known;
  }
  if (free + bytesFor(size) > end) makeRoom();
  const known = changetype<Knowledge>(free);
  memory.fill(free, 0, HEADER);
  known.size = <u16>size;
  known.depth = <u16>depth;
  memory.copy(free + HEADER, set, size * 2);
  link(free, bucket);
  free += bytesFor(size);
  return known;
}
