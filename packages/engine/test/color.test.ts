import { describe, expect, test } from 'vitest';
import { COLORS, lookOf } from '../src/color.ts';

/** What each eye makes of linear RGB: the model of Machado, Oliveira and Fernandes (2009) at full severity. */
const EYES = {
  'typical vision': [1, 0, 0, 0, 1, 0, 0, 0, 1],
  protanopia: [0.1523, 1.0526, -0.2049, 0.1145, 0.7863, 0.0992, -0.0039, -0.0481, 1.052],
  deuteranopia: [0.3673, 0.8606, -0.228, 0.2801, 0.6725, 0.0474, -0.0118, 0.0429, 0.9689],
  tritanopia: [1.2555, -0.0767, -0.1788, -0.0784, 0.9308, 0.1476, 0.0047, 0.6914, 0.3039],
};
const TO_CONES = [0.4122, 0.5363, 0.0514, 0.2119, 0.6807, 0.1074, 0.0883, 0.2817, 0.63];
const TO_OKLAB = [0.2105, 0.7936, -0.0041, 1.978, -2.4286, 0.4506, 0.0259, 0.7828, -0.8087];

const times = (matrix, rgb) => [0, 3, 6].map((row) => rgb.reduce((sum, part, at) => sum + matrix[row + at] * part, 0));
const linear = (rgb) => rgb.map((part) => (part <= 10 ? part / 3294.6 : ((part / 255 + 0.055) / 1.055) ** 2.4));
const clip = (part) => Math.min(1, Math.max(0, part));
const seenBy = (eye, rgb) => times(TO_OKLAB, times(TO_CONES, times(eye, linear(rgb)).map(clip)).map(Math.cbrt));
const luminance = (rgb) => linear(rgb).reduce((sum, part, at) => sum + part * [0.2126, 0.7152, 0.0722][at], 0.05);

const ofHex = (hex) => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
const ofTerminal = (number) =>
  number >= 232
    ? Array(3).fill(8 + 10 * (number - 232))
    : [36, 6, 1].map((unit) => Math.floor((number - 16) / unit) % 6).map((step) => step && 55 + 40 * step);

test('each color has a letter of its own', () => {
  expect(new Set(COLORS.map(({ letter }) => letter)).size).toBe(COLORS.length);
});

// A distance of 0.02 in Oklab is about the least that can be seen. A terminal has only one brown, and it is near red.
describe.each([
  ['on the web', ({ fill }) => ofHex(fill), '#1c1a17', 0.07],
  ['in a terminal', ({ terminal }) => ofTerminal(terminal), '#000000', 0.05],
])('%s', (_, rgbOf, darkInk, least) => {
  test.each(Object.entries(EYES))('no two colors look alike with %s', (_, eye) => {
    const seen = COLORS.map((color) => ({ name: color.name, lab: seenBy(eye, rgbOf(lookOf(color))) }));
    const alike = seen.flatMap((one, at) =>
      seen
        .slice(0, at)
        .filter((other) => Math.hypot(...one.lab.map((part, axis) => part - other.lab[axis])) < least)
        .map((other) => `${one.name} and ${other.name}`),
    );
    expect(alike).toEqual([]);
  });

  test('every letter has a contrast of 4.5 on its peg', () => {
    const faint = [...COLORS, { letter: '1', name: '1' }].filter((color) => {
      const look = lookOf(color);
      const ratio = luminance(rgbOf(look)) / luminance(ofHex(look.pale ? darkInk : '#ffffff'));
      return Math.max(ratio, 1 / ratio) < 4.5;
    });
    expect(faint).toEqual([]);
  });
});
