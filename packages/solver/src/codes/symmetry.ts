import type { Rules } from '@codebreaker/engine';
import { allColors, colorsOf, pegAt, withoutColors } from '../kernel/packed.ts';
import type { ColorSet, Packed, PackedCodes } from '../kernel/packed.ts';

// Two guesses are equally good if a renaming of colors and slots turns one into the other and leaves the candidates as
// they are. So it is enough to try the lowest guess of each class, which is also the one that a tie goes to.

/** The colors that can stand in for each other. */
export interface ColorClasses {
  /** In no candidate, so they never earn a key peg. */
  readonly dead: ColorSet;
  /** Not dead and never played, so no clue tells them apart. */
  readonly free: ColorSet;
}

/** Slot `i` takes the peg of slot `slots[i]`, and a played color `c` becomes `colors[c]`. */
interface Shuffle {
  readonly slots: readonly number[];
  readonly colors: readonly number[];
}

const UNSET = -1;

const lowestOf = (colors: ColorSet) => 31 - Math.clz32(colors & -colors);
const has = (colors: ColorSet, color: number) => ((colors >> color) & 1) === 1;

export function colorClasses(rules: Rules, played: readonly Packed[], dead: ColorSet): ColorClasses {
  const seen = played.reduce((colors, guess) => colors | colorsOf(rules.pegs, guess), dead);
  return { dead, free: allColors(rules) & ~seen };
}

/** In board order, the guesses that no renaming within the classes makes lower; undefined if more than `limit`. */
export function lowestByColor(rules: Rules, classes: ColorClasses, limit: number): PackedCodes | undefined {
  const guesses = new Int32Array(Math.min(limit, rules.colors.length ** rules.pegs));
  let count = 0;

  // `open` colors may always be used. Of the free and the dead colors that are left, only the lowest may.
  function extend(prefix: Packed, slots: number, open: ColorSet, free: ColorSet, dead: ColorSet): void {
    for (let choices = open | (free & -free) | (dead & -dead); choices !== 0; choices &= choices - 1) {
      const bit = choices & -choices;
      const guess = (prefix << 4) | lowestOf(bit);
      if (count > limit) return;
      if (slots === 1) guesses[count++] = guess;
      else if (rules.repeats) extend(guess, slots - 1, open | (bit & free), free & ~bit, dead);
      else extend(guess, slots - 1, open & ~bit, free & ~bit, dead & ~bit);
    }
  }

  extend(0, rules.pegs, allColors(rules) & ~classes.free & ~classes.dead, classes.free, classes.dead);
  return count > limit ? undefined : guesses.subarray(0, count);
}

/** All the symmetry of a position: its classes of colors, and the shuffles that keep every guess played as it is. */
export class Symmetry {
  private readonly rules: Rules;
  private readonly classes: ColorClasses;
  private readonly shuffles: Shuffle[] = [];

  constructor(rules: Rules, played: readonly Packed[], dead: ColorSet) {
    this.rules = rules;
    this.classes = colorClasses(rules, played, dead);
    const blanked = [...new Set(played.map((guess) => withoutColors(rules.pegs, guess, dead)))];
    // A blank, which is 15, can only stay a blank.
    const colors = new Array<number>(16).fill(UNSET).fill(15, 15);
    this.findShuffles(blanked, [], colors);
  }

  /** Thins out a list from `lowestByColor`. The first shuffle moves nothing, so it would drop no more of it. */
  keepLowest(guesses: PackedCodes): PackedCodes {
    const moving = this.shuffles.slice(1);
    if (moving.length === 0) return guesses;
    const kept = new Int32Array(guesses.length);
    let count = 0;
    for (const guess of guesses) if (this.survives(moving, guess)) kept[count++] = guess;
    return kept.subarray(0, count);
  }

  /** Whether a guess is the lowest of its class. */
  isLowest(guess: Packed): boolean {
    return this.survives(this.shuffles, guess);
  }

  /** The lowest guess of this one's class. */
  lowestLike(guess: Packed): Packed {
    return this.shuffles.reduce((lowest, shuffle) => Math.min(lowest, this.imageOf(shuffle, guess)), guess);
  }

  private survives(shuffles: readonly Shuffle[], guess: Packed): boolean {
    for (const shuffle of shuffles) if (this.lowers(shuffle, guess)) return false;
    return true;
  }

  /** Fills the slots one at a time, and backs out once no renaming of colors can restore the guesses played. */
  private findShuffles(played: readonly Packed[], slots: readonly number[], colors: readonly number[]): void {
    const { pegs } = this.rules;
    if (slots.length === pegs) this.shuffles.push({ slots, colors });
    for (let source = 0; source < pegs; source++) {
      if (slots.includes(source)) continue;
      const renamed = colors.slice();
      const restores = played.every((guess) => {
        const from = pegAt(pegs, guess, source);
        const to = pegAt(pegs, guess, slots.length);
        if (renamed[from] === UNSET && !renamed.includes(to)) renamed[from] = to;
        return renamed[from] === to;
      });
      if (restores) this.findShuffles(played, [...slots, source], renamed);
    }
  }

  /** What the shuffle makes of a guess, once its free and dead colors are made as low as they can be. */
  private imageOf({ slots, colors }: Shuffle, guess: Packed): Packed {
    const renamed = colors.slice();
    let { free, dead } = this.classes;
    return slots.reduce((image, source) => {
      const color = pegAt(this.rules.pegs, guess, source);
      if (has(this.classes.dead, color)) {
        renamed[color] = lowestOf(dead);
        if (!this.rules.repeats) dead &= dead - 1;
      } else if (renamed[color] === UNSET) {
        renamed[color] = lowestOf(free);
        free &= free - 1;
      }
      return (image << 4) | renamed[color]!;
    }, 0);
  }

  /** Whether its image is lower than the guess. The search asks this so often that it stops at the first difference. */
  private lowers({ slots, colors }: Shuffle, guess: Packed): boolean {
    const { pegs, repeats } = this.rules;
    const { classes } = this;
    let { free, dead } = classes;
    // Up to the first difference the image equals the guess, so the guess shows what a free color was renamed to.
    for (let slot = 0; slot < pegs; slot++) {
      const color = pegAt(pegs, guess, slots[slot]!);
      let image = colors[color]!;
      if (has(classes.dead, color)) {
        image = lowestOf(dead);
        if (!repeats) dead &= dead - 1;
      } else if (has(classes.free, color)) {
        let first = 0;
        while (pegAt(pegs, guess, slots[first]!) !== color) first++;
        image = first < slot ? pegAt(pegs, guess, first) : lowestOf(free);
        free &= ~(1 << image);
      }
      const peg = pegAt(pegs, guess, slot);
      if (image !== peg) return image < peg;
    }
    return false;
  }
}
