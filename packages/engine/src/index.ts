export { describeRules, nameBoard, symbolWords } from './board-words.ts';
export { isDate, localDate } from './calendar.ts';
export { parseClue } from './clue-notation.ts';
export { colorOf, countCodes, exampleCode, randomCode, requireCode, type Code, type Random } from './code.ts';
export type { Color } from './color.ts';
export { dailyStreak, firstAttempts } from './daily-streak.ts';
export { explainPegs } from './explain-pegs.ts';
export {
  describeFeedback,
  fits,
  pinsOf,
  requireFeedback,
  score,
  type Clue,
  type Feedback,
  type Pin,
} from './feedback.ts';
export { parseFeedback } from './feedback-notation.ts';
export { formatGameId, gameIdOf } from './game-id.ts';
export {
  answersRequest,
  parseInvitation,
  requestDaily,
  startGame,
  type GameRequest,
  type Platform,
} from './game-request.ts';
export { isReplay, ORIGINS } from './game-kind.ts';
export { describeGame, describeOutcome } from './game-words.ts';
export { boardOf, createGame, isUntouched, type Board, type Game } from './game.ts';
export { beats, makeHighScore, parseName, setsRecord, type HighScore } from './high-score.ts';
export type { HabitTrend } from './habit-trends.ts';
export { InputError, quote } from './input-error.ts';
export type { Strength } from './match.ts';
export { formatClue, formatCode, formatPhrase, howToType, parseCode, parsePeg, type Phrase } from './notation.ts';
export { formatPuzzleId, parsePuzzleId } from './puzzle-id.ts';
export { parseRiddle, type Riddle } from './riddle.ts';
export { colorNoun, hasLimit, NAMED_BOARDS, parseBoard, requireRowCount, RULE_RANGES, type Rules } from './rules.ts';
export { seededRandom } from './seeded-random.ts';
export { shareText } from './share.ts';
export { havingSeen } from './sightings.ts';
export { explainNoRecord, explainNoStreak, recordBar, streakBar } from './stakes.ts';
export { groupByBoard, histogramRows, lossTrend, statsOf, type PastGame, type Stats, type Streak } from './stats.ts';
export { parseSymbols } from './symbol-list.ts';
export { groupDigits, listOf, plural } from './words.ts';
