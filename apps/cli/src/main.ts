/*
 * Codebreaker
 * Author: The Codebreaker contributors
 *
 * Mastermind in the terminal. The computer hides a code of colored pegs, and the player breaks it from the pins
 * that each guess earns. A menu offers the rules, a game and the record; other commands coach, solve and keep count.
 *
 *   Input                  | Process                                | Output
 *   -----------------------+----------------------------------------+-----------------------------------
 *   Command and flags      | Choose the board and the command       | The menu, or the command's result
 *   Menu choice, 1 to 4    | Check it and carry it out              | Rules, a game or the record
 *   Random numbers or seed | Draw a code and keep it hidden         | The code, once the game is over
 *   A guess each round     | Count correct and misplaced pegs       | The board of colors and pins
 *   highscore.txt, a name  | Compare the rounds taken to the record | The record; highscore.txt if beaten
 *
 * This file alone touches `process`. Everything else is handed a context.
 */
import { fstatSync, writeFileSync } from 'node:fs';
import { Writable } from 'node:stream';
import envPaths from 'env-paths';
import { run } from './program.ts';
import { t } from './terminal/words.ts';

// `pnpm cli` passes this first. It runs in the checkout's root, and INIT_CWD is where the player was.
const inCheckout = process.argv[2] === '--checkout';
// Only npm sets this, and whoever came by `npx pnpm@12` may have no pnpm of their own.
const packageManager = process.env.npm_config_local_prefix ? 'npx pnpm@12' : 'pnpm';

// Node's own stream takes a short write to a file for a whole one, which would pass off a cut export as a backup.
const stdout = fstatSync(1).isFile() ? new Writable({ write: writeWhole }) : process.stdout;

// Most commands draw nothing, and this takes a while to load.
const crypto = () => process.getBuiltinModule('node:crypto');

let interrupt: (() => void) | undefined;

stdout.on('error', (error: NodeJS.ErrnoException) => {
  // EPIPE is no failure: a reader such as `head` has seen enough.
  if (error.code !== 'EPIPE' && !process.exitCode) {
    process.stderr.write(`${t('terminal.cannotWrite', { cause: error.message })}\n`);
    process.exitCode = 1;
  }
  // Ending the prompts, rather than the process, lets a record that is waiting for its name or its lock be saved.
  interrupt?.();
});
process.stderr.on('error', () => {});

const status = await run(process.argv.slice(inCheckout ? 3 : 2), {
  stdin: () => process.stdin,
  stdout,
  stderr: process.stderr,
  env: process.env,
  commandName: inCheckout ? `${packageManager} cli` : 'codebreaker',
  cwd: (inCheckout && process.env.INIT_CWD) || '.',
  defaultDataDir: inCheckout ? process.cwd() : envPaths('codebreaker', { suffix: '' }).data,
  cores: async () => (await import('./threads/machine.ts')).usableCores(process.constrainedMemory()),
  platform: { now: () => new Date(), newId: () => crypto().randomUUID(), random: (bound) => crypto().randomInt(bound) },
  isAttended: process.stdout.isTTY,
  onInterrupt(handler) {
    interrupt = handler;
    process.on('SIGINT', handler).on('SIGHUP', handler);
    return () => process.off('SIGINT', handler).off('SIGHUP', handler);
  },
  holdTerminal(restore, resume) {
    // With its listener gone, the signal ends the process as it would have.
    const die = (signal: NodeJS.Signals) => (restore(), process.kill(process.pid, signal));
    const pause = () => (restore(), stop(process.pid), resume());
    process.on('exit', restore).once('SIGTERM', die).once('SIGQUIT', die).on('SIGTSTP', pause);
    return () => process.off('exit', restore).off('SIGTERM', die).off('SIGQUIT', die).off('SIGTSTP', pause);
  },
  // If this process stopped alone, the shell would go on waiting for the pnpm or npx that started it.
  suspend: () => stop(0),
});
process.exitCode ||= status;

/** Stops a process, or with 0 its whole group, until `fg`. Windows has no such signal. */
function stop(pid: number): void {
  if (process.platform === 'win32') return;
  const listeners = process.listeners('SIGTSTP');
  process.removeAllListeners('SIGTSTP').kill(pid, 'SIGTSTP');
  for (const listener of listeners) process.on('SIGTSTP', listener);
}

function writeWhole(chunk: Buffer, _encoding: string, done: (error?: Error) => void): void {
  try {
    writeFileSync(1, chunk);
    done();
  } catch (error) {
    done(error as Error);
  }
}
