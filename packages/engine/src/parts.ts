// The public entry, and what only this repository needs. Unlike index.ts, this is not published and promises nothing.

export * from './index.ts';
export { parseRow } from './clue-notation.ts';
export { COLORS, lookOf } from './color.ts';
export { whyNoStreak } from './daily-streak.ts';
export { kindOf } from './game-kind.ts';
export { canSetRecord } from './high-score.ts';
export { habitTrends } from './habit-trends.ts';
export { attempt } from './input-error.ts';
export { MATCH_GAMES, matchRules, type Match, type MatchSetup, type Player, createMatch, STRENGTHS } from './match.ts';
export { MAX_PUZZLE_ROWS, type PuzzleRows } from './puzzle-id.ts';
export { hasBlanks } from './rules.ts';
export { codeNameOf, Sightings } from './sightings.ts';
export { isOn } from './stats.ts';
