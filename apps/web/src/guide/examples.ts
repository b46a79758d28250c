import { say, type Sentence } from '@codebreaker/messages';

/** A game on `classic`. Each note says why the guess was played, and then what its key pegs show. */
export interface SampleGame {
  readonly id: string;
  readonly title: Sentence;
  readonly secret: string;
  readonly rows: readonly { readonly guess: string; readonly note: Sentence }[];
}

export const GAMES = {
  pairs: {
    id: 'game-pairs',
    title: say('guide.game.pairs'),
    secret: 'RNYR',
    rows: [
      { guess: 'GGBB', note: say('guide.game.pairs.1') },
      { guess: 'RRYY', note: say('guide.game.pairs.2') },
      { guess: 'RYYN', note: say('guide.game.pairs.3') },
      { guess: 'RYOY', note: say('guide.game.pairs.4') },
      { guess: 'RNYR', note: say('guide.game.pairs.5') },
    ],
  },
  steps: {
    id: 'game-steps',
    title: say('guide.game.steps'),
    secret: 'NORY',
    rows: [
      { guess: 'GBRY', note: say('guide.game.steps.1') },
      { guess: 'GBRN', note: say('guide.game.steps.2') },
      { guess: 'NBRY', note: say('guide.game.steps.3') },
      { guess: 'NBOY', note: say('guide.game.steps.4') },
      { guess: 'NORY', note: say('guide.game.steps.5') },
    ],
  },
  doubles: {
    id: 'game-doubles',
    title: say('guide.game.doubles'),
    secret: 'NNBB',
    rows: [
      { guess: 'GBRY', note: say('guide.game.doubles.1') },
      { guess: 'NNOO', note: say('guide.game.doubles.2') },
      { guess: 'OGOO', note: say('guide.game.doubles.3') },
      { guess: 'NNNR', note: say('guide.game.doubles.4') },
      { guess: 'NNBB', note: say('guide.game.doubles.5') },
    ],
  },
  sacrifice: {
    id: 'game-sacrifice',
    title: say('guide.game.sacrifice'),
    secret: 'RYBO',
    rows: [
      { guess: 'GGBR', note: say('guide.game.sacrifice.1') },
      { guess: 'RBBB', note: say('guide.game.sacrifice.2') },
      { guess: 'GBNB', note: say('guide.game.sacrifice.3') },
      { guess: 'GRYY', note: say('guide.game.sacrifice.4') },
      { guess: 'RYBO', note: say('guide.game.sacrifice.5') },
    ],
  },
} satisfies Record<string, SampleGame>;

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
