import { colorNoun, type Rules } from '@codebreaker/engine';
import { allColors, allSlots, at, atLeast, atMost, exactly, notAt } from './claim.ts';
import type { Reason } from './reason.ts';
import { colorsIn, countOf, differingSlots, keyPegs, pegsBeyond, shareNoColor, totalKeyPegs, type Row } from './row.ts';
import { amount, nameColor, namePegs, nameRows, nameSlots, numberWord } from '../words/grammar.ts';

/** What a player can see by comparing rows, or by adding them up. */
export function jointReasons(rules: Rules, rows: readonly Row[]): Reason[] {
  const pairs = rows.flatMap((later, index) => rows.slice(0, index).map((earlier) => [earlier, later] as const));
  return [
    ...pairs.flatMap((pair) => [...tradeColors(rules, ...pair), ...changeSlots(rules, ...pair), ...addUp(rules, pair)]),
    ...(rows.length === 2 ? [] : addUp(rules, rows)),
  ];
}

/** Only the pegs that one row has and the other lacks can change the number of key pegs. */
function tradeColors(rules: Rules, earlier: Row, later: Row): Reason[] {
  const rows = [earlier, later];
  const [worse, better] = keyPegs(later) > keyPegs(earlier) ? [earlier, later] : [later, earlier];
  const gain = keyPegs(better) - keyPegs(worse);
  const [gained, lost] = [pegsBeyond(better.guess, worse.guess), pegsBeyond(worse.guess, better.guess)];
  if (gain === 0 || gain > gained.length) return [];

  if (gain === gained.length) {
    const [dropped, added, verb] = better === later ? [lost, gained, 'gains'] : [gained, lost, 'loses'];
    const trade = `trades ${namePegs(rules, dropped)} for ${namePegs(rules, added)}`;
    const because = `compared with ${nameRows(earlier)}, ${nameRows(later)} ${trade} and ${verb} ${amount(gain, 'key peg')}`;
    const claims = [
      ...colorsIn(gained).map((color) => atLeast(color, countOf(color, better.guess))),
      ...colorsIn(lost).map((color) => atMost(color, countOf(color, better.guess))),
    ];
    return [{ effort: gain === 1 ? 2 : 4, because, claims, rows }];
  }

  if (colorsIn(gained).length > 1) return [];
  const color = gained[0]!;
  const before = countOf(color, worse.guess);
  const extra = `${before > 0 ? 'extra ' : ''}${nameColor(rules, color)}s`;
  const because = `${nameRows(better)} has ${amount(gain, 'more key peg')} than ${nameRows(worse)}, which only its ${extra} can explain`;
  return [{ effort: 3, because, claims: [atLeast(color, before + gain)], rows }];
}

/** Only the slots in which two rows differ can change the number of correct pegs, and each favors one row at most. */
function changeSlots(rules: Rules, earlier: Row, later: Row): Reason[] {
  const rows = [earlier, later];
  const slots = differingSlots(earlier.guess, later.guess);
  const [worse, better] = later.correct > earlier.correct ? [earlier, later] : [later, earlier];
  const gain = better.correct - worse.correct;

  if (slots.length === rules.pegs) {
    if (earlier.correct + later.correct !== rules.pegs) return [];
    const because = `${nameRows(...rows)} differ in every slot and hold ${amount(rules.pegs, 'correct peg')} between them`;
    const claims = allSlots(rules).flatMap((slot) =>
      allColors(rules)
        .filter((color) => rows.every(({ guess }) => guess[slot] !== color))
        .map((color) => notAt(color, slot)),
    );
    const unplayed = allColors(rules).filter((color) => rows.every(({ guess }) => !guess.includes(color)));
    return [{ effort: 3, because, claims: [...claims, ...unplayed.map((color) => atMost(color, 0))], rows }];
  }

  const differ = `${nameRows(...rows)} differ only in ${nameSlots(slots)}`;
  const ahead = `${differ}, and ${nameRows(better)} has ${amount(gain, 'more correct peg')}`;
  const wrong = ({ guess }: Row) => slots.map((slot) => notAt(guess[slot]!, slot));
  if (gain > 0 && gain === slots.length) {
    return [{ effort: 2, because: ahead, claims: slots.map((slot) => at(better.guess[slot]!, slot)), rows }];
  }
  if (gain === 0 && slots.length === 1) {
    const because = `${differ} and have the same number of correct pegs`;
    return [{ effort: 2, because, claims: rows.flatMap(wrong), rows }];
  }
  if (gain === 1 && slots.length === 2) {
    const because = `${ahead}, which it could not if ${nameRows(worse)} had either slot right`;
    return [{ effort: 4, because, claims: wrong(worse), rows }];
  }
  return [];
}

/** Rows that share no color never count the same peg of the code twice, so their key pegs add up. */
function addUp(rules: Rules, rows: readonly Row[]): Reason[] {
  const found = totalKeyPegs(rows);
  const missing = rules.pegs - found;
  if (missing < 0 || !shareNoColor(rows)) return [];
  const [name, noun] = [nameRows(...rows), colorNoun(rules)];
  const played = rows.flatMap(({ guess }) => guess);
  const unplayed = allColors(rules).filter((color) => !played.includes(color));
  const sum =
    rows.length === 1
      ? `${name} has ${amount(found, 'key peg')}`
      : `${name} share no ${noun} and hold ${amount(found, 'key peg')} between them`;

  if (!rules.repeats && missing > 0 && missing === unplayed.length) {
    const because = `${sum}, and the rest of the code needs the ${amount(missing, `untried ${noun}`)}`;
    return [{ effort: 3, because, claims: unplayed.map((color) => atLeast(color, 1)), rows }];
  }
  if (rows.length === 1) return [];
  if (missing === 0) {
    const claims = allColors(rules).map((color) => atMost(color, countOf(color, played)));
    return [{ effort: 2, because: `${sum}, which accounts for the whole code`, claims, rows }];
  }
  if (unplayed.length === 1 && colorsIn(played).length === rows.length) {
    const because = `${name} count every other ${noun} and find ${found === 0 ? 'none' : `only ${numberWord(found)}`} of the code's ${amount(rules.pegs, 'peg')}`;
    return [{ effort: 2, because, claims: exactly(unplayed[0]!, missing), rows }];
  }
  const because = `${sum}, which leaves ${amount(missing, 'slot')} for any other ${noun}`;
  return [{ effort: 3, because, claims: unplayed.map((color) => atMost(color, missing)), rows }];
}
