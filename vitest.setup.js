import fc from 'fast-check';
import { expect } from 'vitest';

// A test runner may set this for its own report, and the commands that tests start would obey it.
delete process.env.FORCE_COLOR;

// Property tests try the same cases on every run. SEED=n tries others.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1970), numRuns: 300 });

/** Every message within a sentence, an error or any other data. */
function messagesIn(data) {
  if (typeof data !== 'object' || data === null) return [];
  return [...(typeof data.key === 'string' ? [data] : []), ...Object.values(data).flatMap(messagesIn)];
}

function thrownBy(work) {
  try {
    work();
  } catch (error) {
    return error;
  }
}

expect.extend({
  /** Holds a message with this key and at least these values, whatever its wording. A function must throw one. */
  toSay(received, key, values = {}) {
    const said = messagesIn(typeof received === 'function' ? thrownBy(received) : received);
    const wanted = expect.objectContaining(values);
    return {
      pass: said.some((message) => message.key === key && this.equals(message.values ?? {}, wanted)),
      message: () => `expected ${this.isNot ? 'no ' : ''}${key} among: ${said.map((one) => one.key).join(', ')}`,
    };
  },
});
