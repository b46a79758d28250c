import type { Clue, Code, Phrase, Rules } from '@codebreaker/engine';
import { Appraiser, coachBudget, type Appraisal } from '../search/appraiser.ts';
import { keepMatching } from '../kernel/scoring.ts';
import { pack, packFeedback, unpack, withoutColors, type Packed } from '../kernel/packed.ts';
import { deadColors, positionAfter, type Position } from '../codes/position.ts';
import { whyBetter, whyNotIdle } from '../words/merits.ts';

/** A position that a game went through. */
export interface Stage {
  readonly size: number;
  readonly best: Appraisal;
  /** The candidates, if they are few. */
  readonly codes: readonly Code[] | undefined;
}

export interface Move {
  /** The place of the stage that it was played from. */
  readonly stage: number;
  readonly played: Appraisal;
  /** Whether the guess could neither win nor tell any two codes apart, so that the stage goes on. */
  readonly isIdle: boolean;
  readonly why: Phrase | undefined;
}

const MAX_LISTED_CODES = 8;

/** Goes through a game, and values each of its positions and guesses once. */
export function replay(rules: Rules, clues: readonly Clue[]): { stages: Stage[]; moves: Move[] } {
  const appraiser = new Appraiser(coachBudget(rules, 'review'));
  const stages: Stage[] = [];
  const moves: Move[] = [];

  for (let position: Position | undefined = positionAfter(rules, []); position;) {
    const { idle, next } = nextTellingRow(position, clues.slice(moves.length));
    const telling = clues[moves.length + idle.length];
    let best = appraiser.best(position);
    const played = telling && appraiser.beside(position, pack(rules, telling.guess), best);
    // An estimated best is only the best of the guesses tried, and the player may have found a better one.
    if (played && played.total < best.total) best = played;

    const stage = stages.length;
    const size = position.codes.length;
    const why = idle.length > 0 ? whyNotIdle(position, best) : undefined;
    for (const guess of idle)
      moves.push({ stage, played: { ...best, guess, total: best.total + size }, isIdle: true, why });
    if (played) {
      const why = played.total > best.total ? whyBetter(position, best, played) : undefined;
      moves.push({ stage, played, isIdle: false, why });
    }
    const codes = size <= MAX_LISTED_CODES ? Array.from(position.codes, (code) => unpack(rules, code)) : undefined;
    stages.push({ size, best, codes });
    position = next;
  }
  return { stages, moves };
}

/** The idle guesses at the front of the clues, and where the clue after them leads, unless it wins or there is none. */
function nextTellingRow({ rules, codes, played }: Position, clues: readonly Clue[]) {
  const { pegs } = rules;
  const dead = deadColors(rules, codes);
  // Remembering idle guesses spares a pass over millions of codes for each row that repeats one.
  const knownIdle = new Set(played.map((guess) => withoutColors(pegs, guess, dead)));
  const idle: Packed[] = [];
  for (const clue of clues) {
    if (clue.correct === pegs) break;
    const guess = pack(rules, clue.guess);
    const essence = withoutColors(pegs, guess, dead);
    const left = knownIdle.has(essence) ? codes : keepMatching(pegs, codes, guess, packFeedback(rules, clue));
    if (left.length < codes.length) return { idle, next: { rules, codes: left, played: [...played, guess] } };
    knownIdle.add(essence);
    idle.push(guess);
  }
  return { idle, next: undefined };
}
