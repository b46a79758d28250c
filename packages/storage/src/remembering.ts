const MAX_REMEMBERED = 10_000;

/** Wraps a pure parser so that it reads each text once: a long history has the same boards, codes and dates throughout. */
export function remembering<Value>(parse: (text: string) => Value): (text: string) => Value {
  const known = new Map<string, Value>();
  return (text) => {
    let value = known.get(text);
    if (value !== undefined) return value;
    value = parse(text);
    if (known.size < MAX_REMEMBERED) known.set(text, value);
    return value;
  };
}

/** Wraps a long reading, so that it is done again only when the mark of what it reads has changed. */
export function untilChanged<Value>(markOf: () => string, read: () => Value): () => Value {
  let last: { mark: string; value: Value } | undefined;
  return () => {
    const mark = markOf();
    if (last?.mark === mark) return last.value;
    // The old value may be large, and is let go first.
    last = undefined;
    return (last = { mark, value: read() }).value;
  };
}

/** Wraps a pure function of an object that never changes, so that it runs once for each. */
export function onceEach<Key extends object, Args extends unknown[], Value>(
  work: (key: Key, ...args: Args) => Value,
): (key: Key, ...args: Args) => Value {
  const known = new WeakMap<Key, Value>();
  return (key, ...args) => {
    if (!known.has(key)) known.set(key, work(key, ...args));
    return known.get(key)!;
  };
}
