/** How an app shows feedback: as black and white key pegs, or as the terminal's R and W pins. */
export type Vocabulary = 'pegs' | 'pins';

export interface WordOptions {
  /** `pegs` unless given. */
  readonly vocabulary?: Vocabulary;
}

/** Singular nouns, each of which takes an s. */
export interface FeedbackNouns {
  readonly correct: string;
  readonly misplaced: string;
  readonly either: string;
}

const NOUNS: Record<Vocabulary, FeedbackNouns> = {
  pegs: { correct: 'black key peg', misplaced: 'white key peg', either: 'key peg' },
  pins: { correct: 'R pin', misplaced: 'W pin', either: 'pin' },
};

export function feedbackNouns({ vocabulary = 'pegs' }: WordOptions = {}): FeedbackNouns {
  return NOUNS[vocabulary];
}
