import type { GameRequest } from '@codebreaker/engine';
import type { GameChoice } from '@codebreaker/referee';

/** What the flags of `play` come to. */
export interface Plan {
  /** The first game. Later ones have random codes, or the dodger again, on the same board. */
  readonly first: GameChoice;
  /** Whether the flags say anything about which game that is. If not, any unfinished game will do. */
  readonly isSpecific: boolean;
  /** Gives a request the seed's next code. */
  readonly seeded?: (request: GameRequest) => GameRequest;
  readonly resume: boolean;
  readonly warn: boolean;
  readonly name?: string;
}
