import { formatCode, formatPhrase } from '@codebreaker/engine';
import { explain } from '@codebreaker/solver';
import { expect, test } from 'vitest';
import { position } from '../../../solver/test/games.ts';
import { slidesOfProof } from '../../src/drawing/slides.ts';

function proofOf(text) {
  const [rules, clues] = position(text);
  return { rules, slides: slidesOfProof({ rules, clues }, explain(rules, clues)) };
}

test('a supposition opens and closes, and what followed from it is forgotten once it has closed', () => {
  const { rules, slides } = proofOf('classic OYBR=0,2 NBNO=1,0 RBRO=2,0 NOYN=0,1 YGGR=1,1');
  const opens = slides.findIndex(({ drawing }) => drawing.isSupposed);
  const closes = slides.findIndex(({ drawing }, at) => at > opens && !drawing.isSupposed);
  expect(formatPhrase(rules, slides[opens].text)).toBe('Suppose that slot 2 is blue.');
  expect([slides[opens].draft[1], slides[opens].proved[1]]).toEqual([1, null]);
  expect(slides[closes - 1]).toMatchObject({ step: { impossible: true }, within: { length: 1 } });
  expect(slides[closes].known).toEqual([...(slides[opens - 1]?.known ?? []), ...slides[closes].step.claims]);
  expect(formatCode(rules, slides.at(-1).draft)).toBe('RGOO');
});

test('a swap is shown as a picture of every swap, in place of the words that go through them', () => {
  const { rules, slides } = proofOf('classic YBYO=1,3 YOBY=2,2');
  const { text, swaps } = slides.find(({ technique }) => technique === 'one-swap');
  expect(formatPhrase(rules, text)).toBe('Row 2 is one swap from the code, so ');
  expect(swaps).toHaveLength(5);
  expect(swaps.filter(({ fits }) => fits).map(({ code }) => formatCode(rules, code))).toEqual(['BOYY']);
});
