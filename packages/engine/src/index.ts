// What docs/library.md promises. This repository imports anything else from its module: `@codebreaker/engine/words`.

export { parseClue } from './clue-notation.ts';
export { randomCode, type Code, type Random } from './code.ts';
export type { Color } from './color.ts';
export { fits, score, type Clue, type Feedback } from './feedback.ts';
export { parseFeedback } from './feedback-notation.ts';
export { formatGameId } from './game-id.ts';
export { parseInvitation, startGame, type GameRequest, type Platform } from './game-request.ts';
export { createGame, type Game } from './game.ts';
export { InputError } from './input-error.ts';
export { formatClue, formatCode, formatPhrase, parseCode, type Phrase } from './notation.ts';
export { formatPuzzleId, parsePuzzleId } from './puzzle-id.ts';
export { parseRiddle, type Riddle } from './riddle.ts';
export { parseBoard, type Rules } from './rules.ts';
export { seededRandom } from './seeded-random.ts';
export { parseSymbols } from './symbol-list.ts';
