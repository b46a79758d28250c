const LATER_VIEWS = new Map<string, { title: string; load(): Promise<unknown> }>([
  ['puzzles', { title: 'Puzzles', load: () => import('./puzzles/puzzles-view.ts') }],
  ['puzzle', { title: 'Puzzle', load: () => import('./puzzles/puzzle-view.ts') }],
  ['solver', { title: 'Solver', load: () => import('./solver/solver-view.ts') }],
  ['stats', { title: 'Stats', load: () => import('./stats/stats-view.ts') }],
  ['practice', { title: 'Practice', load: () => import('./practice/practice-view.ts') }],
  ['match', { title: 'Match', load: () => import('./match/match-view.ts') }],
  ['dodger', { title: 'Dodger', load: () => import('./dodger/dodger-view.ts') }],
  ['review', { title: 'Review', load: () => import('./review/review-view.ts') }],
]);

/** Starts to load a view, and returns its element's tag, unless there is none of that name. */
export function loadView(name: string): string | undefined {
  const view = LATER_VIEWS.get(name);
  if (!view) return undefined;
  document.title = `${view.title} · Codebreaker`;
  void view.load();
  return `cb-${name}-view`;
}
