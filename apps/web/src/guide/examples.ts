import { say, type Sentence } from '@codebreaker/messages';

/** A game on `classic`. Each note says why the guess was played, and then what its key pegs show. */
export interface SampleGame {
  readonly id: string;
  readonly title: Sentence;
  readonly secret: string;
  readonly rows: readonly { readonly guess: string; readonly note: Sentence }[];
}

const ROWS = ['1', '2', '3', '4', '5'] as const;

function game(name: 'pairs' | 'steps' | 'doubles' | 'sacrifice', guesses: string[]): SampleGame {
  const rows = ROWS.map((row, at) => ({ guess: guesses[at]!, note: say(`guide.game.${name}.${row}`) }));
  return { id: `game-${name}`, title: say(`guide.game.${name}`), secret: guesses.at(-1)!, rows };
}

export const GAMES = {
  pairs: game('pairs', ['GGBB', 'RRYY', 'RYYN', 'RYOY', 'RNYR']),
  steps: game('steps', ['GBRY', 'GBRN', 'NBRY', 'NBOY', 'NORY']),
  doubles: game('doubles', ['GBRY', 'NNOO', 'OGOO', 'NNNR', 'NNBB']),
  sacrifice: game('sacrifice', ['GGBR', 'RBBB', 'GBNB', 'GRYY', 'RYBO']),
};

/**
 * Every shape of first guess, best first: the most codes that it can leave, and the average length of a game that is
 * played perfectly from then on.
 */
export const OPENINGS = [
  { guess: 'GGBR', mostLeft: 276, average: 4.34 },
  { guess: 'GBRY', mostLeft: 312, average: 4.38 },
  { guess: 'GGBB', mostLeft: 256, average: 4.4 },
  { guess: 'GGGB', mostLeft: 317, average: 4.47 },
  { guess: 'GGGG', mostLeft: 625, average: 4.88 },
] as const;
