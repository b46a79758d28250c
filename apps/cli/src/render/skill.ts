import type { Rules } from '@codebreaker/engine';
import type { PastGame } from '@codebreaker/engine/results/stats';
import { describeSkill, type Skill } from '@codebreaker/referee';
import type { App } from '../context.ts';
import { sayCoachFault } from '../coach.ts';
import type { Screen } from '../terminal/screen.ts';

/** Undefined before the third game, and if the coach cannot work. */
export async function readSkill(app: App, rules: Rules, history?: readonly PastGame[]): Promise<Skill | undefined> {
  const train = await app.referee.train();
  return train.skill(rules, history).catch((fault) => sayCoachFault(app.screen, fault));
}

export function printSkill(screen: Screen, skill: Skill): void {
  const { number, details } = describeSkill(skill);
  screen.say(number, screen.style.dim(details));
}
