import {
  answersRequest,
  firstAttempts,
  isUntouched,
  parseBoard,
  parseInvitation,
  requestDaily,
  type Game,
  type GameRequest,
  type Rules,
} from '@codebreaker/engine';
import type { Notes } from '@codebreaker/storage';
import type { ReactiveControllerHost } from 'lit';
import { afterGuess, blankNotes, fitNotes } from '../board/draft.ts';
import { gameLink } from '../shell/links.ts';
import { markCurrentView, parameter } from '../shell/navigation.ts';
import { notify } from '../shell/notices.ts';
import { complaintOf } from '../ui/messages.ts';
import { readHistory, remember, rememberedBoard, store } from '../shell/store.ts';

/** The game on screen: which one it is, and keeping it, the player's notes and the address in step with storage. */
export class GameController {
  readonly #host: ReactiveControllerHost;
  readonly #onChange: (game: Game, isNew: boolean) => void;
  game!: Game;
  notes!: Notes;
  /** Other games in progress. */
  waiting: Game[] = [];
  /** Whether the history has yet to be told this game's loss. */
  lacksLoss = true;
  /** The game that was given up to make way for this one. */
  forfeited: Game | undefined;

  /** `onChange` hears of each game that is brought on screen, and of each move. */
  constructor(host: ReactiveControllerHost, onChange: (game: Game, isNew: boolean) => void) {
    this.#host = host;
    this.#onChange = onChange;
  }

  /** Shows the game that the address asks for. After a reload, that is the very game this tab had. */
  openAddress(): void {
    let request: GameRequest = { origin: 'random', rules: rememberedBoard() };
    const complaint = complaintOf(() => (request = requestInAddress() ?? request));
    if (complaint) notify({ text: `That link does not work, so here is your usual game. ${complaint}` });

    const { id, isOver } = (history.state ?? {}) as { id?: string; isOver?: boolean };
    const past = isOver ? readHistory().findLast(({ game }) => game.id === id) : undefined;
    const own = past?.game ?? store.games.unfinished().find((game) => game.id === id);
    if (own) this.show(own, past?.loss);
    else this.open(request);
  }

  /** Continues the game in progress that answers the request, or starts one. A finished daily shows its result. */
  open(request: GameRequest): void {
    const unfinished = store.games.unfinished(request);
    const begun = unfinished.find((game) => request.origin === 'random' || !isUntouched(game));
    const past = request.origin === 'daily' ? firstAttempts(readHistory(request)).get(request.daily) : undefined;
    if (past && !begun) this.show(past.game, past.loss);
    else this.show(begun ?? store.games.start(request));
    // Starting has dropped the games that were only opened.
    if (!begun) for (const game of unfinished) if (game.id !== this.game.id) store.notes(game).remove();
  }

  pickBoard(rules: Rules): void {
    remember({ board: rules.key });
    this.open({ origin: 'random', rules });
  }

  /** Gives up an ordinary game for a fresh one. A daily or a challenge is left waiting, for the usual board. */
  newGame(): void {
    const { game } = this;
    const isOrdinary = answersRequest(game, { origin: 'random', rules: game.rules });
    const forfeited = isOrdinary && game.status === 'playing' ? store.games.abandon(game) : undefined;
    if (isOrdinary) store.notes(game).remove();
    this.show(store.games.start({ origin: 'random', rules: isOrdinary ? game.rules : rememberedBoard() }));
    this.forfeited = forfeited;
  }

  replayDaily(): void {
    this.show(store.games.start(requestDaily(new Date(), this.game.daily)));
  }

  show(game: Game, loss?: number): void {
    this.lacksLoss = loss === undefined;
    this.forfeited = undefined;
    this.notes = fitNotes(game.rules, store.notes(game).read() ?? blankNotes(game.rules));
    this.waiting = store.games.unfinished().filter((other) => other.id !== game.id && !isUntouched(other));
    markCurrentView(game.daily ? 'daily' : 'play');
    this.#set(game, true);
  }

  move(moved: Game): void {
    const next = store.games.save(moved);
    if (next.status !== 'playing') store.notes(next).remove();
    else if (next.clues.length > this.game.clues.length) this.#keepNotes(afterGuess(this.notes));
    this.#set(next, false);
  }

  takeNotes(notes: Notes): void {
    // A random game is not saved until there is something to lose, which its first notes are.
    if (isUntouched(this.game) && !store.notes(this.game).read()) store.games.save(this.game);
    this.#keepNotes(notes);
    this.#host.requestUpdate();
  }

  #keepNotes(notes: Notes): void {
    this.notes = notes;
    store.notes(this.game).write(notes);
  }

  #set(game: Game, isNew: boolean): void {
    this.game = game;
    const address = game.origin === 'random' && game.rules.key === rememberedBoard().key ? './' : gameLink(game);
    history.replaceState({ id: game.id, isOver: game.status !== 'playing' }, '', address);
    this.#onChange(game, isNew);
    this.#host.requestUpdate();
  }
}

function requestInAddress(): GameRequest | undefined {
  const [game, daily, board] = ['game', 'daily', 'board'].map(parameter);
  if (game !== undefined) return parseInvitation(game, new Date());
  if (daily !== undefined) return requestDaily(new Date(), daily || undefined);
  return board === undefined ? undefined : { origin: 'random', rules: parseBoard(board) };
}
