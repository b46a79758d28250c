import { formatPuzzleId } from '@codebreaker/engine';
import { say, textOf } from '@codebreaker/messages';
import { sharePuzzle, type PuzzleState } from '@codebreaker/referee';
import type { Problem } from '@codebreaker/referee/solving/problem';
import type { PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { absolutePuzzleLink } from '../links/puzzle-links.ts';
import { training } from '../services/training.ts';
import { Component } from '../ui/component.ts';
import { html } from '../ui/html.ts';
import '../ui/share.ts';

/** Stands beside the answer to rows that make a puzzle: tells the referee that it has been seen, and offers to share them. */
@customElement('cb-puzzle-offer')
export class PuzzleOffer extends Component {
  @property({ attribute: false }) problem!: Problem;

  @state() private shared?: PuzzleState;

  override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('problem')) return;
    this.shared = undefined;
    // Most rows here are a game's, which nobody will meet again as a puzzle.
    if (this.problem.pasted || training.puzzles.isKnown(formatPuzzleId(this.problem))) this.#see().catch(console.error);
  }

  #see(): Promise<PuzzleState> {
    return training.puzzles.markSeen(this.problem);
  }

  override render() {
    const { shared } = this;
    const share = () => this.#see().then((puzzle) => (this.shared = puzzle), console.error);
    return html`<div class="stack">
      <button @click=${share}>${say('solve.share')}</button>
      ${shared && html`<cb-share .text=${textOf(sharePuzzle(shared, absolutePuzzleLink(shared)))} .gameId=${shared.id}></cb-share>`}
    </div>`;
  }
}
