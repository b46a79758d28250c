import { giveHint } from '../src/index.ts';
import { casualGame, PLAYERS } from './casual-players.ts';

/** The rows after each guess that did not win, in so many seeded games of each kind of casual player. */
export function* casualPositions(rules, games, players = Object.keys(PLAYERS)) {
  for (const [kind, player] of players.entries()) {
    for (let game = 0; game < games; game++) {
      const { clues } = casualGame(rules, player, 100 * kind + game);
      for (let rows = 1; rows < clues.length; rows++) yield clues.slice(0, rows);
    }
  }
}

/**
 * Presses Hint until it gives a guess, each time with a copy of the hints before as JSON would keep them. `onHint` may
 * return what to change in the next request.
 */
export function pressUntilGuess(rules, clues, onHint = () => {}, { given = [], ...request } = {}) {
  const hints = [];
  while (!hints.at(-1)?.guess) {
    if (hints.length > 30) throw new Error('The hints do not come to a guess.');
    hints.push(
      giveHint(rules, clues, { ask: 'step', given: JSON.parse(JSON.stringify([...given, ...hints])), ...request }),
    );
    request = { ...request, ...onHint(hints.at(-1)) };
  }
  return hints;
}

/** A player who picks at random among the choices, and tries another after a wrong one. Returns every hint. */
export function answerUntilGuess(rules, clues, random) {
  const hints = [];
  const send = (draft) => hints.push(giveHint(rules, clues, { ask: 'step', given: [...hints], draft, hasForm: true }));
  send([]);
  while (!hints.at(-1).guess) {
    const { question, draft } = hints.at(-1);
    const all = (question?.choices ?? []).flatMap(({ color, to }) => to.map((slot) => draft.with(slot, color)));
    const answers = [...new Map(all.map((answer) => [String(answer), answer])).values()];
    if (answers.length === 0) send(draft);
    else {
      do send(answers.splice(random(answers.length), 1)[0]);
      while (hints.at(-1).kind === 'misfit');
    }
  }
  return hints;
}

/** The words of a hint as the web shows it, where each peg, code or run of key pegs is one. */
export function countWords({ praise = '', text }) {
  const shown = text.map((part) => (typeof part === 'string' ? part : 'X')).join('');
  return `${praise} ${shown}`.trim().split(/\s+/).length;
}

export const within = (share, figures) => figures.toSorted((a, b) => a - b)[Math.ceil(share * figures.length) - 1];
