import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { printAST } from '@formatjs/icu-messageformat-parser/printer.js';
import { elementsOf } from '../declare.js';

// A language in which every letter is accented and every word is longer, so a plain letter is not from a catalog.

const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ACCENTED = [...'áƀçðéƒĝĥíĵķĺɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ'];

const accent = (word) => [...word].map((letter) => ACCENTED[PLAIN.indexOf(letter)]).join('');

function translate(message) {
  const elements = parse(message);
  for (const element of elementsOf(elements).filter(({ type }) => type === TYPE.literal))
    element.value = element.value.replace(/[a-z]+/gi, (word) => `‹${accent(word)}${'ø'.repeat(word.length / 3)}›`);
  return printAST(elements);
}

export const inPseudo = (catalog) =>
  Object.fromEntries(Object.entries(catalog).map(([name, message]) => [name, translate(message)]));

/** Names of boards, and what stands for a code. */
const NO_WORD = /^(mini|classic|super|bulls|box|lock|Codebreaker|[A-Z\d]+)$/;

/** The words of a text that no catalog gave, and those that were glued to another. */
export function faultsIn(text, expected = []) {
  const strays = (text.match(/[a-z]{2,}[\w-]*|[A-Z][a-z]+/g) ?? []).filter((word) => !NO_WORD.test(word));
  const glued = text.match(/\S*(›‹|›[a-z]|[a-z]‹)\S*/g) ?? [];
  return [...new Set([...strays, ...glued])].filter((word) => !expected.includes(word));
}
