import type { Context } from '../context.ts';

/** Text as one word of a command that the player will paste into their shell. */
export function shellWord(text: string, env: Context['env']): string {
  if (/^[\w./-]+$/.test(text)) return text;
  // Git Bash sets SHELL, and reads words as other POSIX shells do.
  if (env.OS !== 'Windows_NT' || env.SHELL) return `'${text.replaceAll("'", String.raw`'\''`)}'`;
  // Both Windows shells take double quotes, but PowerShell expands what is in them. A last backslash would escape one.
  const path = text.replace(/\\$/, '/');
  return /[$`]/.test(path) ? `'${path.replaceAll("'", "''")}'` : `"${path}"`;
}
