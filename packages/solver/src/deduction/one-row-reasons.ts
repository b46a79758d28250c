import type { Rules } from '@codebreaker/engine';
import { allColors, allSlots, at, atLeast, atMost, exactly, notAt, type Claim } from './claim.ts';
import type { Reason } from './reason.ts';
import { colorsIn, countOf, keyPegs, type Row } from './row.ts';
import { amount, nameColor, nameRows, numberWord } from '../words/grammar.ts';

/** What a player can read off a single row. */
export function oneRowReasons(rules: Rules, row: Row): Reason[] {
  const { guess, correct, misplaced } = row;
  const [name, found, colors] = [nameRows(row), keyPegs(row), colorsIn(guess)];
  const reasons: Reason[] = [];
  const say = (effort: number, because: string, claims: Claim[]) =>
    reasons.push({ effort, because, claims, rows: [row] });

  if (found === 0) {
    say(
      1,
      `${name} has no key pegs`,
      colors.map((color) => atMost(color, 0)),
    );
    return reasons;
  }
  if (correct === rules.pegs) say(1, `every peg in ${name} is correct`, guess.map(at));
  if (correct === 0) say(1, `${name} has only misplaced pegs`, guess.map(notAt));
  if (found === rules.pegs) {
    const claims = allColors(rules).flatMap((color) => exactly(color, countOf(color, guess)));
    say(1, `every peg in ${name} earned a key peg`, claims);
  }
  if (misplaced === 0 && !rules.repeats) {
    say(
      2,
      `${name} has no misplaced pegs`,
      colors.flatMap((color) => nowhereElse(rules, row, color)),
    );
  }
  if (!rules.repeats) return reasons;

  for (const color of allColors(rules)) {
    const [peg, played] = [nameColor(rules, color), countOf(color, guess)];
    const others = rules.pegs - played;
    if (others === 0) {
      say(1, `${name} is all ${peg} and has ${amount(found, 'key peg')}`, exactly(color, found));
      continue;
    }
    if (played > found) {
      say(2, `${name} has ${amount(played, peg)} but only ${amount(found, 'key peg')}`, [atMost(color, found)]);
    }
    if (found > others) {
      const rest = `${amount(others, 'peg')} that ${others === 1 ? 'is' : 'are'} not ${peg}`;
      say(2, `${name} has ${amount(found, 'key peg')} and only ${rest}`, [atLeast(color, found - others)]);
    }
    if (played > correct) {
      const because = `${name} has ${amount(played, peg)} and ${correct > 0 ? 'only ' : ''}${amount(correct, 'correct peg')}`;
      say(3, `${because}, which bars ${peg} from ${amount(played - correct, 'slot')}`, [
        atMost(color, others + correct),
      ]);
    }
    if (played > correct && misplaced === 0) {
      say(
        3,
        `${name} has a spare ${peg} that would count as misplaced, yet no peg does`,
        nowhereElse(rules, row, color),
      );
    }
    if (found > played) {
      const because =
        played === 0
          ? `${name} finds ${amount(found, 'peg')} of the code without playing ${peg}`
          : `${peg} can explain only ${numberWord(played)} of ${name}'s ${amount(found, 'key peg')}, which leaves at least ${numberWord(found - played)} for other colors`;
      say(3, because, [atMost(color, rules.pegs - found + played)]);
    }
  }
  return reasons;
}

function nowhereElse(rules: Rules, { guess }: Row, color: number): Claim[] {
  return allSlots(rules)
    .filter((slot) => guess[slot] !== color)
    .map((slot) => notAt(color, slot));
}
