// Riddles and sheets for other people. No game needs these, so they have an entry of their own.

export { wordBoard, wordFeedback, wordRiddle } from '../words/riddle.ts';

export { cardPage } from './card-page.ts';
export { parseTitle, type Opener } from './page.ts';
export { PAGE_WIDTH } from './page.styles.ts';
export { boardForAnswer, mayBeLetters, RIDDLE_LEVEL } from './riddle.ts';
export { drawSeed, makeSheet, SHEET_COUNT, SHEET_LEVELS, type Sheet, type SheetOrder } from './sheet.ts';
export { describeSheet, sheetPage } from './sheet-page.ts';
