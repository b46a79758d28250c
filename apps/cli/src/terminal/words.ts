import {
  list,
  say,
  sentences,
  textOf,
  type Key,
  type Maybe,
  type Sentence,
  type Value,
  type ValuesFor,
} from '@codebreaker/messages';

/** The terminal shows feedback as pins, so it speaks of pins. `style.words` draws the pegs too. */
export const text = (value: Value): string => textOf(value, 'pins');

export const t = <Some extends Key>(key: Some, ...values: ValuesFor<Some>): string => text(say(key, ...values));

/** A line of a list. */
export const item = (...values: Maybe[]): Sentence => list('spaces', ['-', sentences(...values)]);
