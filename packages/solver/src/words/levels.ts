import type { Level } from '../deduction/techniques/table.ts';

/** What a puzzle of each level asks of a player. */
export function listLevels(): { level: Level; title: string; text: string }[] {
  return [
    { level: 1, title: 'Read a row', text: 'Each row tells you something by itself.' },
    { level: 2, title: 'Carry it over', text: 'What one row proves makes sense of another.' },
    { level: 3, title: 'Compare rows', text: 'Two rows side by side tell what neither does alone.' },
    { level: 4, title: 'Suppose', text: 'Assume one thing, and see a few steps on that it cannot be.' },
    { level: 5, title: 'Think ahead', text: 'It takes a long supposition, or more than one.' },
  ];
}
