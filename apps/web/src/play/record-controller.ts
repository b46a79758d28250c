import { parseName, type HighScore, type Rules } from '@codebreaker/engine';
import type { Claim, NewRecord, Referee } from '@codebreaker/referee';
import { describeSubmission } from '@codebreaker/storage';
import type { ReactiveControllerHost } from 'lit';
import { notify } from '../shell/notices.ts';
import type { Choices } from '../shell/store.ts';
import { complaintOf } from '../ui/messages.ts';

/** The record of the board on screen, and the name form of one that has just been set. */
export class RecordController {
  readonly #host: ReactiveControllerHost;
  readonly #referee: Referee;
  readonly #choices: Choices;
  #rules!: Rules;

  record: HighScore | undefined;
  claim: Claim | undefined;
  complaint = '';

  constructor(host: ReactiveControllerHost, referee: Referee, choices: Choices) {
    this.#host = host;
    this.#referee = referee;
    this.#choices = choices;
  }

  get lastName(): string {
    return this.#choices.read().name ?? '';
  }

  load(rules = this.#rules, set?: NewRecord): void {
    this.#rules = rules;
    this.record = this.#referee.record(rules);
    this.claim = set?.saved ? set.claim : this.#referee.latestClaim();
    if (set && (!set.saved || set.keptAt)) notify({ text: describeSubmission(set) });
    this.#host.requestUpdate();
  }

  /** Returns whether the text would do as a name. */
  async name(text: string): Promise<boolean> {
    this.complaint = complaintOf(() => parseName(text));
    this.#host.requestUpdate();
    if (this.complaint || !this.claim) return !this.complaint;
    this.#choices.remember({ name: text.trim() });
    const named = await this.#referee.nameRecord(this.claim, text);
    this.load(this.#rules, named);
    return true;
  }
}
