import { parseName, setsRecord, type Game, type HighScore } from '@codebreaker/engine';
import { describeSubmission, StorageError, tolerate } from '@codebreaker/storage';
import type { ReactiveControllerHost } from 'lit';
import { notify } from '../shell/notices.ts';
import { complaintOf } from '../ui/messages.ts';
import { remember, reportFault, store } from '../shell/store.ts';

/**
 * The record of the board on screen. A new one is saved at once, under the name last used, so that closing the tab
 * cannot lose it. The player can then put another name on it.
 */
export class RecordController {
  readonly #host: ReactiveControllerHost;
  #game!: Game;
  record: HighScore | undefined;
  /** Whether the game on screen set this record, and whether the player has confirmed the name yet. */
  claim: 'none' | 'unnamed' | 'named' = 'none';
  complaint = '';

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  get lastName(): string {
    return store.settings.read()?.name ?? '';
  }

  load(game: Game): void {
    this.#game = game;
    this.complaint = '';
    this.#refresh();
    // After a reload, a record that this game set may still be waiting for its name.
    const isWaiting =
      setsRecord(game, undefined) && this.record?.score === game.clues.length && this.record.name === parseName('');
    this.claim = isWaiting ? 'unnamed' : 'none';
  }

  settle(game: Game): void {
    this.load(game);
    this.claim = 'none';
    if (setsRecord(game, this.record)) void this.#submit(parseName(this.lastName), 'unnamed');
  }

  name(text: string): void {
    this.complaint = complaintOf(() => {
      void this.#submit(parseName(text), 'named', this.record);
      remember({ name: text.trim() });
    });
    this.#host.requestUpdate();
  }

  async #submit(name: string, claim: 'unnamed' | 'named', own?: HighScore): Promise<void> {
    const game = this.#game;
    try {
      const submission = await store.highScores.submit(game.rules, { name, score: game.clues.length }, own);
      if (game === this.#game) this.claim = submission.saved ? claim : 'none';
      if (!submission.saved || submission.keptAt) notify({ text: describeSubmission(submission) });
    } catch (error) {
      if (!(error instanceof StorageError)) throw error;
      reportFault(error);
    }
    this.#refresh();
  }

  #refresh(): void {
    this.record = tolerate(reportFault, () => store.highScores.read(this.#game.rules));
    this.#host.requestUpdate();
  }
}
