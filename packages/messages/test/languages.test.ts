import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { describe, expect, test } from 'vitest';
import { AMBIENT, elementsOf, FOLDERS, readMessages } from '../declare.js';
import { LANGUAGES } from '../src/languages.ts';

const english = readMessages('en');

const ofType = (message, ...types) => elementsOf(parse(message)).filter(({ type }) => types.includes(type));
const namesIn = (message, ...types) => ofType(message, ...types).map(({ value }) => value);
const hasNumber = ({ options }) =>
  Object.values(options).some(({ value }) => value.some(({ type }) => type === TYPE.pound));
const SHOWN = [TYPE.argument, TYPE.number, TYPE.date, TYPE.tag];
const ANY = [...SHOWN, TYPE.plural, TYPE.select];

test('each folder is a language that can be chosen', () => {
  expect(FOLDERS.toSorted()).toEqual(Object.keys(LANGUAGES).toSorted());
});

describe.each(FOLDERS.filter((tag) => tag !== 'en'))('the %s catalogs', (tag) => {
  const messages = readMessages(tag);

  /** Each key, with each thing that `find` has against its message. */
  const faults = (find) =>
    [...messages].flatMap(([key, message]) => {
      try {
        return find(message, english.get(key) ?? '').map((fault) => `${key}: ${fault}`);
      } catch (error) {
        return `${key}: ${error.message}`;
      }
    });

  test('have the keys of the English', () => {
    expect([...english.keys()].filter((key) => !messages.has(key))).toEqual([]);
    expect([...messages.keys()].filter((key) => !english.has(key))).toEqual([]);
  });

  test('take no argument that is not given', () => {
    const strangers = (message, source) => {
      const given = [
        ...AMBIENT,
        ...namesIn(source, ...ANY).flatMap((name) => [name, `${name}Count`, name.replace(/Count$/, '')]),
      ];
      return namesIn(message, ...ANY).filter((name) => !given.includes(name));
    };
    expect(faults(strangers)).toEqual([]);
  });

  test('leave out nothing that the English shows', () => {
    const missing = (message, source) => {
      const counted = ofType(source, TYPE.plural)
        .filter(hasNumber)
        .map(({ value }) => value);
      const used = [...AMBIENT.filter((name) => !/black|white/.test(name)), ...namesIn(message, ...ANY)];
      return [...namesIn(source, ...SHOWN), ...counted].filter((name) => !used.includes(name));
    };
    expect(faults(missing)).toEqual([]);
  });

  test('have every plural form wherever a number is shown', () => {
    const rules = new Intl.PluralRules(tag);
    const missing = (message) =>
      ofType(message, TYPE.plural)
        .filter(hasNumber)
        .flatMap(({ options }) => {
          const counts = Array.from({ length: 200 }, (_, at) => at + 1).filter((count) => !options[`=${count}`]);
          return [...new Set(counts.map((count) => rules.select(count)))].filter((form) => !options[form]);
        });
    expect(faults(missing)).toEqual([]);
  });

  test('have no apostrophe that would quote an argument', () => {
    expect(faults((message) => message.match(/'[{}<#]/g) ?? [])).toEqual([]);
  });
});
