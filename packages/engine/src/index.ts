// What docs/library.md promises. This repository imports anything else from its module: `@codebreaker/engine/stakes`.

export { parseClue } from './notation/clue.ts';
export { randomCode, type Code, type Random } from './code.ts';
export type { Color } from './color.ts';
export { fits, score, type Clue, type Feedback } from './feedback.ts';
export { parseFeedback } from './notation/feedback.ts';
export { formatGameId } from './ids/game-id.ts';
export { parseInvitation, startGame, type GameRequest, type Platform } from './game-request.ts';
export { createGame, type Game } from './game.ts';
export { InputError } from './input-error.ts';
export { formatClue, formatCode, parseCode } from './notation/code.ts';
export { formatPhrase, type Phrase } from './notation/phrase.ts';
export { formatPuzzleId, parsePuzzleId } from './ids/puzzle-id.ts';
export { parseRiddle, type Riddle } from './riddle/riddle.ts';
export { parseBoard, type Rules } from './rules.ts';
export { seededRandom } from './seeded-random.ts';
export { parseSymbols } from './notation/symbol-list.ts';
