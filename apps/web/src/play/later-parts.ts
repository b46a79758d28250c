// The parts of a game's screen that the first screen does without.

export const load = {
  coach: () => import('./coach-card.ts'),
  daily: () => import('../daily/daily-card.ts'),
  ending: () => import('./ending.ts'),
  unfinished: () => import('./unfinished-card.ts'),
};

type Part = keyof typeof load;

export function loadNeeded(needs: Record<Part, unknown>): void {
  // main.ts tells the player of a part that cannot be loaded.
  for (const part of Object.keys(load) as Part[]) if (needs[part]) load[part]().catch(() => {});
}
