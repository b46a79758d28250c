import { formatCode } from '@codebreaker/engine';
import { objectionsTo, swapsFitting } from '../../deduction/techniques/one-swap.ts';
import { nameRows } from '../grammar.ts';
import { agree, type SentenceWriter } from './sentence.ts';
import { listed, say } from './wording.ts';

export const swapsChecked: SentenceWriter = ({ rules, rows, row, premises, claimed, fails }) => {
  const left = swapsFitting(rows).filter((code) => !objectionsTo(code).some((claim) => premises.includes(claim)));
  const tests = [...rows.slice(1).map((other) => nameRows(other)), ...(premises.length > 0 ? ['what is known'] : [])];
  const why = `${nameRows(row)} is one swap from the code`;
  if (fails || left.length === 0) return [say`${why}, but `, `no swap fits ${tests.join(' and ') || 'it'}`];
  const codes = listed(left.map((code) => [{ code, words: formatCode(rules, code) }]));
  if (tests.length === 0) return [say`${why}, and its only swaps are ${codes}, so `, claimed];
  return [
    say`${why}, and of its swaps only ${codes} ${agree(left, 'fits', 'fit')} ${tests.join(' and ')}, so `,
    claimed,
  ];
};
