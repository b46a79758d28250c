import { createGame, type Code, type Game } from '@codebreaker/engine';
import { localDate } from '@codebreaker/engine/calendar';
import { isUntouched } from '@codebreaker/engine/game';
import { isDodged, isReplay, kindOf } from '@codebreaker/engine/game-kind';
import { keyOfGame } from '@codebreaker/storage';
import { existingGame, newGame, requestFor } from './opening.ts';
import { settle, type NewRecord } from './records.ts';
import type { Reviews } from './reviews.ts';
import type { Services } from '../services.ts';
import type { Mode, Session } from '../session.ts';

export interface GameState {
  readonly game: Game;
  /** Whether the daily code was asked for as today's rather than by its date, so that a new day brings a new one. */
  readonly wantsToday?: boolean;
  /** Set if the move that has just been made here set a record. */
  readonly record?: NewRecord;
}

export type GameMove =
  /** `name` goes on a record, should the guess set one. `secret` is the code that the dodger has moved to. */
  | { readonly kind: 'guess'; readonly code: Code; readonly name?: string; readonly secret?: Code }
  | { readonly kind: 'hint' | 'give-up' };

export type GameSession = Session<GameState, GameMove>;

/** One code to break, whoever its codemaker is: chance, the calendar, a friend or the dodger. */
export function gameMode(services: Services, reviews: Reviews): Mode<GameState, GameMove> {
  const { store, platform, coach } = services;

  /** A game that was only opened is not yet tied to its ID, its day or the moment at which it began. */
  function reopen({ game, wantsToday }: GameState): Game {
    const startedOn = localDate(platform.now());
    let latest = store.games.latest(game);
    if (wantsToday && game.daily !== startedOn && (isUntouched(latest) || latest.status !== 'playing')) {
      store.games.drop(game);
      latest = existingGame(services, 'today') ?? newGame(services, 'today');
    } else if (isUntouched(latest) && !isReplay(game) && kindOf(game).link !== 'board') {
      latest = existingGame(services, requestFor(game)) ?? latest;
    }
    if (!isUntouched(latest) || latest.startedOn === startedOn) return latest;
    const { setup, secret } = latest.snapshot();
    return createGame({ ...setup, startedOn, startedAt: platform.now().toISOString() }, secret);
  }

  return {
    latest: (state) => ({ ...state, game: isUntouched(state.game) ? reopen(state) : store.games.latest(state.game) }),
    positionOf: ({ game }) => `${game.daily} ${game.clues.length}`,
    isOver: ({ game }) => game.status !== 'playing',
    rowsOf: ({ game }) => game,
    watch: ({ game }) => reviews.follow(game),
    hinting: { move: { kind: 'hint' }, optionsFor: ({ game }) => ({ dodging: isDodged(game) }) },

    // A first guess is as good on a new day's code, but nobody means to give up a code that they have not met.
    isStillMeant: ({ kind }, { game: before }, { game }) =>
      kind === 'guess' || (kind === 'hint' ? keyOfGame(before) === keyOfGame(game) : before.daily === game.daily),

    resolve: ({ game }, move) =>
      move.kind === 'guess' && isDodged(game)
        ? coach.dodge(game.rules, game.clues, move.code).then((secret) => ({ ...move, secret }))
        : undefined,

    apply: (state, move) => ({ ...state, game: after(state.game, move) }),

    save(state, move) {
      const { game } = state;
      if (move && store.latestRecord.read()?.game !== game.id) store.latestRecord.remove();
      if (game.status === 'playing') return { state, isSaved: store.games.save(game) };
      const isSaved = store.games.save(game, platform.now().toISOString());
      const name = move?.kind === 'guess' ? move.name : undefined;
      const { record, isArchived } = settle(services, { game, isSaved, name });
      return { state: { ...state, record }, isSaved: isSaved || isArchived };
    },
  };
}

function after(game: Game, move: GameMove): Game {
  // With no row to read, a hint can give nothing of the code away.
  if (move.kind !== 'guess')
    return move.kind === 'hint' ? game.withHint({ isFree: game.clues.length === 0 }) : game.giveUp();
  const { setup, secret, moves } = game.snapshot();
  const hasMoved = move.secret && String(move.secret) !== String(secret);
  return (hasMoved ? createGame(setup, move.secret, moves) : game).guess(move.code);
}
