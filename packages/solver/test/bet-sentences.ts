// Reads the sentences of a bet, or of an objection to a draft, and checks each against the rows. It knows only colors
// and key pegs, and a sentence that it cannot read fails.

import { fits, formatCode, formatPhrase, score } from '@codebreaker/engine';
import { expect } from 'vitest';
import { allCodes } from './plain.ts';

const NUMBERS = { no: 0, none: 0, one: 1, two: 2, three: 3, four: 4, five: 5 };
const ORDINALS = { second: 2, third: 3, fourth: 4, fifth: 5 };
const numbersIn = (text) => (text.match(/\d+/g) ?? []).map(Number);
const countIn = (pegs, color) => pegs.filter((peg) => peg === color).length;
const total = ({ correct, misplaced }) => correct + misplaced;
const sorted = (items) => items.toSorted();

function keyPegsIn(text) {
  const count = (kind) => NUMBERS[text.match(RegExp(`(\\w+) ${kind} key peg`))?.[1] ?? 'no'];
  return { correct: count('black'), misplaced: count('white') };
}

/** `before` is the draft that the hint was asked about, with any pegs that it took from what was known. */
export function checkSentences(rules, clues, hint, before) {
  const names = rules.colors.map(({ name }) => name.toLowerCase());
  const COLOR = `(${names.join('|')})`;
  const all = (pattern, text) => [...text.toLowerCase().matchAll(RegExp(pattern, 'g'))];
  const colorsIn = (text) => all(`\\b${COLOR}s?\\b(?! key)`, text).map((match) => names.indexOf(match[1]));
  const placedIn = (text) =>
    all(`${COLOR} in slots? (\\d(?:(?:, | and )\\d)*)`, text).flatMap(([, name, slots]) =>
      numbersIn(slots).map((slot) => [slot - 1, names.indexOf(name)]),
    );
  const codes = allCodes(rules);
  const fitting = codes.filter((code) => clues.every((clue) => fits(code, clue)));
  const has = (code, pegs) => pegs.every(([slot, color]) => code[slot] === color);
  const given = (draft, number) =>
    score(
      draft.map((peg) => peg ?? -1),
      clues[number - 1].guess,
    );
  const feedbackOf = (number) => ({ correct: clues[number - 1].correct, misplaced: clues[number - 1].misplaced });
  const isExplained = (draft) => (number) =>
    String(Object.values(given(draft, number))) === String(Object.values(feedbackOf(number)));
  const after = hint.draft;
  const subject = hint.rows?.[0];
  const row = clues[subject - 1]?.guess;
  const added = [...after.entries()].filter(([slot, color]) => color !== null && before[slot] === null);
  const [stay, move] = [true, false].map((is) => added.filter(([slot, color]) => (row?.[slot] === color) === is));
  const open = [...before.keys()].filter((slot) => before[slot] === null);

  /** "its red", "one of its reds", "its other two reds". */
  const ownPegs = (text, guess) =>
    all(`(?:(\\w+) (?:more )?of its|its(?: other)?(?: (two|three|four))?) ${COLOR}`, text).flatMap(
      ([, some, every, name]) => {
        const pegs = Array(NUMBERS[some ?? every ?? 'one']).fill(names.indexOf(name));
        expect(countIn(guess, pegs[0])).toBeGreaterThanOrEqual(pegs.length + Number(some !== undefined));
        return pegs;
      },
    );
  /** "a red or a second blue" must each be the next of its color. */
  const areNext = (text) =>
    all(`an? (?:(\\w+) )?${COLOR}`, text).every(
      ([, nth, name]) => countIn(before, names.indexOf(name)) + 1 === (ORDINALS[nth] ?? 1),
    );
  function earns(draft, number, text) {
    const { guess } = clues[number - 1];
    expect(keyPegsIn(text)).toEqual(given(draft, number));
    const [black, white] = [placedIn(text), ownPegs(text, guess)];
    expect([black.length, white.length]).toEqual(Object.values(given(draft, number)));
    const earners = [...black.map(([, color]) => color), ...white];
    return (
      has(draft, black) &&
      has(guess, black) &&
      earners.every((color) => countIn(earners, color) <= countIn(draft, color))
    );
  }
  function needs(text) {
    const start = given(before, subject);
    return expect(keyPegsIn(text)).toEqual({
      correct: feedbackOf(subject).correct - start.correct,
      misplaced: feedbackOf(subject).misplaced - start.misplaced,
    });
  }
  const areMoved = (text) => expect(sorted(ownPegs(text, row))).toEqual(sorted(move.map(([, color]) => color)));
  function tries(text) {
    if (placedIn(text).length > 0) expect(sorted(placedIn(text))).toEqual(sorted(move));
    else expect(numbersIn(text)).toEqual(move.map(([slot]) => slot + 1));
  }
  let [excluded, shared] = [[], undefined];

  const checks = [
    [/^A guess can be the code only if it explains every row's key pegs$/, () => true],
    [/^You have put (.*), so build on that$/, (pegs) => has(before, placedIn(pegs))],
    [
      /^You know that (.*)$/,
      (text) =>
        all(`slots? ([\\d, and]+) (?:is|are) ${COLOR}`, text).every(([, slots, name]) =>
          numbersIn(slots).every((slot) => fitting.every((code) => names[code[slot - 1]] === name)),
        ),
    ],
    [/^Your pegs so far explain (.*)$/, (rows) => numbersIn(rows).every(isExplained(before))],
    [/^That explains (.*) too$/, (rows) => numbersIn(rows).every(isExplained(after))],
    [/^Row (\d+) would get (.*)$/, (number, text) => earns(after, number, text) && isExplained(after)(number)],
    [/^Row (\d+) already gets (.*)$/, (number, text) => earns(before, number, text)],
    [/^(?:Row \d+ (?:still )?has|It has) (.*) to explain$/, needs],
    [
      /^So far row (\d+) would get (.*), but it has (.*)$/,
      (number, would, is) =>
        expect([keyPegsIn(would), keyPegsIn(is)]).toEqual([given(before, number), feedbackOf(number)]),
    ],
    [
      /^A peg counts only once, so that replaces (.*)$/,
      (text) =>
        given(after, subject).misplaced === given(before, subject).misplaced + move.length - keyPegsIn(text).misplaced,
    ],
    [
      /^(.*) (?:is|are) out$/,
      (text) => (excluded = colorsIn(text)).every((color) => fitting.every((code) => !code.includes(color))),
    ],
    [
      /^Adding (.*) would give row (\d+) one key peg too many$/,
      (pegs, rows) => {
        excluded = [...excluded, ...colorsIn(pegs)];
        const isOver = (color) => (number) =>
          total(given(before.with(open[0], color), number)) === total(feedbackOf(number)) + 1;
        return areNext(pegs) && colorsIn(pegs).every((color) => numbersIn(rows).some(isOver(color)));
      },
    ],
    [
      /^That leaves (.*), in (?:another slot|other slots): try (.*)$/,
      (pegs, slots) => {
        const left = row.filter(
          (color, slot) => !excluded.includes(color) && countIn(row.slice(0, slot), color) >= countIn(before, color),
        );
        expect(new Set(left)).toEqual(new Set(colorsIn(pegs)));
        areMoved(pegs);
        tries(slots);
      },
    ],
    [/^So every peg moves: try (.*)$/, (slots) => feedbackOf(subject).misplaced === rules.pegs && tries(slots)],
    [
      /^Say .* came from (.*), and copy (?:that peg|those pegs)$/,
      (pegs) => expect([sorted(placedIn(pegs)), move]).toEqual([sorted(stay), []]),
    ],
    [
      /^Say .* came from (.*), which then belongs? in (?:another slot|other slots): try (.*)$/,
      (pegs, slots) => {
        areMoved(pegs);
        tries(slots);
        return stay.length === 0;
      },
    ],
    [
      /^Say .*black key peg came from (.*), and .*white key peg from (.*)$/,
      (black, white) => {
        expect(placedIn(black)).toEqual(stay);
        areMoved(white);
      },
    ],
    [
      /^Then (.*) moves: try it in (.*)$/,
      (pegs, slot) => {
        expect(colorsIn(pegs)).toEqual([...new Set([stay[0][1], move[0][1]])]);
        tries(slot);
      },
    ],
    [
      /^Every key peg is explained, so (.*) must not add another$/,
      (slots) =>
        String(numbersIn(slots)) === String(open.map((slot) => slot + 1)) &&
        clues.every((_, at) => isExplained(before)(at + 1)),
    ],
    [
      /^No row has (.*), so (?:that is|those are) safe: try (.*)$/,
      (pegs, slots) => {
        tries(slots);
        return (
          areNext(pegs) &&
          move.every(
            ([, color]) =>
              colorsIn(pegs).includes(color) &&
              clues.every(({ guess }) => countIn(guess, color) <= countIn(before, color)),
          )
        );
      },
    ],
    [
      /^No row got a key peg, so use only colors that are in no row: try (.*)$/,
      (slots) => clues.every((clue) => total(clue) === 0) && tries(slots),
    ],
    [
      /^(\w+) fits every row, so it could be the code$/,
      (code) => code === formatCode(rules, after) && clues.every((clue) => fits(after, clue)),
    ],
    [/^This is your last guess, and only one that fits can win$/, () => clues.length + 1 === rules.limit],

    [
      /^You have (\w+) more than once, and this board allows no repeats$/,
      (name) => !rules.repeats && countIn(before, names.indexOf(name)) > 1,
    ],
    [
      /^Row (\d+) objects: your pegs match it in (.*)$/,
      (number, slots) => {
        shared = [numbersIn(slots).length, feedbackOf(number).correct];
        expect(numbersIn(slots)).toEqual(
          [...row.keys()].filter((slot) => row[slot] === before[slot]).map((slot) => slot + 1),
        );
      },
    ],
    [
      /^Row (\d+) objects: your pegs share (.*) with it$/,
      (number, pegs) => {
        shared = [total(given(before, number)), total(feedbackOf(number))];
        expect(new Set(colorsIn(pegs))).toEqual(new Set(row.filter((color) => before.includes(color))));
      },
    ],
    [
      /^A code like that would give it (\w+) .*, but it has (?:only )?(\w+)$/,
      (would, is) => String([NUMBERS[would], NUMBERS[is]]) === String(shared) && would !== is,
    ],
    [
      /^It has (\w+) .*, and (\w+) open slots? cannot make up the rest$/,
      (is, slots) => NUMBERS[is] === shared[1] && NUMBERS[slots] === open.length && shared[0] + open.length < shared[1],
    ],
    [
      /^With (.*), no way of filling the other slots (.*)$/,
      (pegs, rows) =>
        has(before, placedIn(pegs)) &&
        !codes.some(
          (code) => has(code, placedIn(pegs)) && numbersIn(rows).every((number) => fits(code, clues[number - 1])),
        ),
    ],
    [
      /^Keep only (.*), and build from there$/,
      (pegs) => has(before, placedIn(pegs)) && fitting.some((code) => has(code, placedIn(pegs))),
    ],
    [
      /^It is simplest to start afresh$/,
      () => fitting.every((code) => code.every((color, slot) => color !== before[slot])),
    ],
  ];

  const text = [formatPhrase(rules, hint.text), ...(hint.kind === 'bet' ? hint.because : [])].join(' ');
  for (const sentence of text.split(/\.(?: |$)/).slice(0, -1)) {
    const [pattern, check] = checks.find(([one]) => one.test(sentence)) ?? [];
    expect(pattern, sentence).toBeDefined();
    expect(check(...sentence.match(pattern).slice(1)), `${sentence} | ${text}`).not.toBe(false);
  }
}
