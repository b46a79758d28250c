import type { Random } from '@codebreaker/engine';
import type { Wish } from '@codebreaker/referee';

/** What the flags of `play` come to. */
export interface Plan {
  /** The first game. Later ones have random codes on the same board. */
  readonly first: Wish;
  /** Whether the flags say anything about which game that is. If not, any unfinished game will do. */
  readonly isSpecific: boolean;
  readonly random: Random;
  readonly resume: boolean;
  readonly warn: boolean;
  readonly name?: string;
}

export const wishToResume = ({ first, isSpecific }: Plan): Wish | undefined => (isSpecific ? first : undefined);
