import { shareText, type Game } from '@codebreaker/engine';
import type { App } from '../context.ts';

export function renderShare({ commandName }: App, game: Game): string {
  return shareText(game, (parameter, value) => `${commandName} play --${parameter} ${value}`);
}
