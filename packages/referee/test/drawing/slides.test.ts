import { formatCode } from '@codebreaker/engine';
import { textOf } from '@codebreaker/messages';
import { explain } from '@codebreaker/solver/coach';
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
  expect(textOf(slides[opens].text)).toBe('Suppose that blue is in slot 2.');
  expect([slides[opens].draft[1], slides[opens].proved[1]]).toEqual([1, null]);
  expect(slides[closes - 1]).toMatchObject({ step: { impossible: true }, within: { length: 1 } });
  expect(slides[closes].known).toEqual([...(slides[opens - 1]?.known ?? []), ...slides[closes].step.claims]);
  expect(formatCode(rules, slides.at(-1).draft)).toBe('RGOO');
});

test('a swap is shown as a picture of every swap, in place of the words that go through them', () => {
  const { rules, slides } = proofOf('classic YBYO=1,3 YOBY=2,2');
  const { text, swaps } = slides.find(({ technique }) => technique === 'one-swap');
  expect(textOf(text)).toBe(
    'Swap two pegs of row 2, and you have the code. So blue is in slot 1, orange is in slot 2, and yellow is in slots 3 and 4.',
  );
  expect(swaps).toHaveLength(5);
  expect(swaps.filter(({ fits }) => fits).map(({ code }) => formatCode(rules, code))).toEqual(['BOYY']);
});
