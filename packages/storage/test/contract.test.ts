import { formatCode, parseBoard, parseCode } from '@codebreaker/engine';
import { requestDaily } from '@codebreaker/engine/game-request';
import { textOf } from '@codebreaker/messages';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { damagedText } from '../../engine/test/arbitraries.ts';
import { StorageError } from '../src/index.ts';
import { ADAPTERS, contentsOf, fileOf, openStore } from './places.ts';

const [mini, classic] = [parseBoard('mini'), parseBoard('classic')];
const RGB = { origin: 'picked', rules: mini, secret: parseCode(mini, 'RGB') };
const DAILY = requestDaily(new Date('2026-03-01T12:00'));
const ada = { name: 'Ada', score: 4 };

const rows = (games) =>
  games.map((item) => {
    const { rules, clues } = item.game ?? item;
    return clues.map(({ guess }) => formatCode(rules, guess)).join(' ');
  });

describe.each(Object.entries(ADAPTERS))('over the %s adapter', (_, makeAdapter) => {
  function setUp() {
    const adapter = makeAdapter();
    return { adapter, store: openStore(adapter), other: openStore(adapter) };
  }

  describe('a record', () => {
    test('is left byte for byte until its name or score changes', () => {
      const { adapter, store } = setUp();
      expect(store.records.read(mini)).toBeUndefined();
      adapter.write('highscore.txt', 'Ada, 4\r\n');
      store.records.write(mini, [{ ...ada, game: 'a' }]);
      expect(adapter.read('highscore.txt')).toBe('Ada, 4\r\n');
      store.records.write(mini, [{ name: 'Grace', score: 3 }]);
      expect(adapter.read('highscore.txt')).toBe('Grace\n3\n');
    });

    test('belongs to one set of rules', () => {
      const { adapter, store } = setUp();
      store.records.write(parseBoard('4x6'), [ada]);
      adapter.write('highscore-old.txt', 'Not ours');
      expect([store.records.read(classic), store.records.read(mini)]).toEqual([ada, undefined]);
      expect(store.records.boards()).toEqual([classic]);
    });

    test('is what its file says, whatever is kept beside it', () => {
      const { adapter, store } = setUp();
      const grace = { name: 'Grace', score: 3, game: 'b' };
      store.records.write(mini, [grace, ada]);
      adapter.write('highscore.txt', 'Grace H\n3');
      expect(store.records.holders(mini)).toEqual([{ ...grace, name: 'Grace H' }, ada]);
      adapter.write('highscore.txt', 'Alan\n7');
      expect(store.records.holders(mini)).toEqual([{ name: 'Alan', score: 7 }]);
      adapter.remove('highscore.txt');
      expect([store.records.holders(mini), JSON.parse(store.exportData()).records]).toEqual([[], []]);
    });

    test('that cannot be read is named, and set aside before it is replaced', async () => {
      const { adapter, store } = setUp();
      for (const [copy, text, cause] of [
        [1, '7 4', 'ambiguous'],
        [2, 'x'.repeat(65_537), '64 KiB'],
      ]) {
        adapter.write('highscore.txt', text);
        expect(() => store.records.read(mini)).toThrow(new RegExp(`highscore.txt.*${cause}`));
        expect(textOf(store.records.write(mini, [ada]).keptAt)).toContain(`highscore.txt.damaged-${copy}`);
      }
      expect(adapter.read('highscore.txt.damaged-1')).toBe('7 4');
      expect(store.records.read(mini)).toEqual(ada);
    });
  });

  describe('a game', () => {
    test('can be resumed until it ends, and is then in the history with its loss', () => {
      const { adapter, store, other } = setUp();
      store.save(store.play(store.start(RGB), 'RRR WWW').withHint());
      const [resumed] = other.games.unfinished();
      expect([rows([resumed]), resumed.hinted, adapter.list('unfinished/').length]).toEqual([['RRR WWW'], true, 1]);

      other.games.saveReview(other.play(resumed, 'RGB'), 0.75);
      expect(store.games.unfinished()).toEqual([]);
      expect(store.history()).toMatchObject([{ game: { status: 'won', hinted: true }, loss: 0.75 }]);
    });

    test('that another tab has ended or reviewed is seen, though the history is not read again without cause', () => {
      const { store, other } = setUp();
      store.play(store.start(RGB), 'RGB');
      expect(store.games.endings()).toBe(store.games.endings());
      const game = other.play(other.start(RGB), 'RRR RGB');
      expect(rows(store.history())).toEqual(['RGB', 'RRR RGB']);
      other.games.saveReview(game, 0.5, []);
      expect(store.history()[1].loss).toBe(0.5);
    });

    test('that goes two ways in two tabs is kept both ways', () => {
      const { store, other } = setUp();
      const game = store.play(store.start(RGB), 'RRR');
      const [left, right] = [store.play(game, 'WWW'), other.play(game, 'YYY')];
      expect(rows(store.games.unfinished()).sort()).toEqual(['RRR WWW', 'RRR YYY']);
      store.play(left, 'RGB');
      other.play(right, 'RGB');
      expect(rows(store.history())).toEqual(['RRR WWW RGB', 'RRR YYY RGB']);
    });

    test('allows for a hint, another line and an ending in another tab', () => {
      const { store, other } = setUp();
      const game = store.play(store.start(DAILY), 'GGGG');
      const stale = other.games.unfinished()[0].guess(parseCode(classic, 'BBBB'));
      expect(other.games.latest(stale)).toMatchObject({ origin: 'daily', hinted: false });
      const onward = store.play(game, 'RRRR');
      expect(other.games.latest(stale)).toMatchObject({ origin: 'daily', hinted: true });
      store.save(onward.giveUp());
      expect(other.games.latest(stale).origin).toBe('daily-replay');
    });

    test('is no longer a first attempt once a replay has shown the daily code', () => {
      const { store, other } = setUp();
      store.play(store.start(DAILY), 'GGGG');
      other.save(other.start(DAILY).giveUp());
      expect(store.games.unfinished()).toMatchObject([{ origin: 'daily-replay' }]);
    });

    test('in progress survives a daily and a challenge', () => {
      const { store } = setUp();
      const request = { origin: 'random', rules: classic };
      store.play(store.start(request), 'GGGG');
      store.save(store.start(DAILY).giveUp());
      store.play(store.start({ ...RGB, origin: 'challenge' }), 'RGB');
      expect(rows(store.games.unfinished())).toEqual(['GGGG']);
    });

    test('of the daily code is a replay once one has been begun, but not once one has been looked at', () => {
      const { adapter, store } = setUp();
      store.save(store.start(DAILY));
      const first = openStore(adapter, '2026-03-02').start(DAILY);
      expect(first).toMatchObject({ origin: 'daily' });
      const begun = store.play(first, 'GGGG');
      const second = store.start(DAILY);
      expect(second.origin).toBe('daily-replay');
      for (const game of [begun, second]) store.save(game.giveUp());
      expect(store.start(DAILY).origin).toBe('daily-replay');
    });

    test.each([RGB, { origin: 'random', rules: mini }])(
      'that is $origin is played without reading the history',
      (request) => {
        const store = openStore({ ...setUp().adapter, entries: () => expect.unreachable() });
        const game = store.start(request);
        const secret = formatCode(mini, game.snapshot().secret);
        expect(store.play(game, `${secret === 'RRR' ? 'WWW' : 'RRR'} ${secret}`).status).toBe('won');
      },
    );
  });

  describe('data that is damaged or newer', () => {
    test('costs one history entry, is reported, and is kept', () => {
      const { adapter, store } = setUp();
      const bad = ['{"version":1,"id":"cut sh', '{"version":2,"shape":"unknown"}'];
      store.play(store.start(RGB), 'RGB');
      adapter.append('games', bad);
      store.play(store.start(RGB), 'RRR RGB');
      expect(rows(store.history())).toEqual(['RGB', 'RRR RGB']);
      expect(store.reports.map(({ fault }) => fault)).toEqual(['damaged', 'newer']);
      expect([...adapter.entries('')].map(({ text }) => text)).toEqual(expect.arrayContaining(bad));
    });

    test('is never written over', () => {
      const { adapter, store } = setUp();
      adapter.write('settings.json', '{"version":2}');
      store.settings.write({ warn: true });
      expect([adapter.read('settings.json'), store.reports[0].message]).toEqual([
        '{"version":2}',
        expect.stringContaining('newer version'),
      ]);

      adapter.write('settings.json', '{"vers');
      store.settings.write({ warn: true });
      expect([adapter.read('settings.json.damaged-1'), store.settings.read()]).toEqual(['{"vers', { warn: true }]);
    });

    test('in a saved game gives a game or a report, and stays as it is', () => {
      const { adapter, store } = setUp();
      store.play(store.start(DAILY), 'GGGG BBBB');
      const [name] = adapter.list('unfinished/');
      fc.assert(
        fc.property(damagedText(adapter.read(name)), (text) => {
          adapter.write(name, text);
          const [before, reader] = [contentsOf(adapter), openStore(adapter)];
          expect(reader.games.unfinished().length + reader.reports.length).toBe(1);
          expect(contentsOf(adapter)).toEqual(before);
        }),
      );
    });
  });

  describe('an import', () => {
    async function exported() {
      const { store } = setUp();
      store.games.saveReview(store.play(store.start(RGB), 'RRR RGB'), 0.5);
      store.save(store.play(store.start(DAILY), 'GGGG').giveUp());
      store.play(store.start(RGB), 'WWW');
      store.records.write(mini, [ada]);
      store.records.write(classic, [ada]);
      store.settings.write({ board: 'super' });
      return store.exportData();
    }

    test('brings everything, once', async () => {
      const [text, { store }] = [await exported(), setUp()];
      expect(await store.importData(fileOf(text))).toEqual({ games: 2, unfinished: 1, records: 2 });
      expect(await store.importData(fileOf(text))).toEqual({ games: 0, unfinished: 0, records: 0 });
      expect(store.exportData()).toBe(text);
      expect(store.start(DAILY).origin).toBe('daily-replay');
    });

    test('keeps the better record and the games already here', async () => {
      const { store } = setUp();
      store.records.write(mini, [{ name: 'Grace', score: 3 }]);
      store.records.write(classic, [{ name: 'Grace', score: 5 }]);
      store.play(store.start(RGB), 'RGB');
      await store.importData(fileOf(await exported()));
      expect([mini, classic].map((rules) => store.records.read(rules).name)).toEqual(['Grace', 'Ada']);
      expect(store.history()).toHaveLength(3);
    });

    test('carries on a game that moved on elsewhere, and never brings back a finished one', async () => {
      const [here, there] = [setUp().store, setUp().store];
      here.play(here.start(RGB), 'RRR');
      const early = here.exportData();
      await there.importData(fileOf(early));
      const game = there.play(there.games.unfinished()[0], 'WWW');
      await here.importData(fileOf(there.exportData()));
      expect(rows(here.games.unfinished())).toEqual(['RRR WWW']);
      there.play(game, 'RGB');
      for (const text of [there.exportData(), early]) await here.importData(fileOf(text));
      expect([rows(here.games.unfinished()), rows(here.history())]).toEqual([[], ['RRR WWW RGB']]);
    });

    test('takes a BOM, CRLF and reformatted JSON', async () => {
      const [text, { store }] = [await exported(), setUp()];
      await store.importData(fileOf(`\ufeff${JSON.stringify(JSON.parse(text), null, '\t').replaceAll('\n', '\r\n')}`));
      expect(store.exportData()).toBe(text);
    });

    test('takes UTF-16, as Windows PowerShell writes it', async () => {
      const [text, { store }] = [await exported(), setUp()];
      await store.importData(fileOf(Buffer.from(`\ufeff${text}`, 'utf16le')));
      expect(store.exportData()).toBe(text);
    });

    test('takes timestamps that a tool has rewritten', async () => {
      const [backup, { store }] = [JSON.parse(await exported()), setUp()];
      Object.assign(backup.games[0], { startedAt: '2020-01-01 05:30:00+05:30', finishedAt: '2020-01-01T00:01:00.5Z' });
      await store.importData(fileOf(JSON.stringify(backup)));
      expect(store.history()[0]).toMatchObject({
        game: { startedAt: '2020-01-01T00:00:00.000Z' },
        finishedAt: '2020-01-01T00:01:00.500Z',
      });
    });

    test.each([
      ['It is empty', () => ''],
      ['cut short', (text) => text.slice(0, -20)],
      ['not a Codebreaker export', () => '[1, 2]'],
      ['not UTF-8', (text) => Buffer.from(text.replace('Ada', 'Zoë'), 'latin1')],
      ['newer version', (text) => text.replace('"version": 1', '"version": 2')],
      ['Entry 1 of "games": "X"', (text) => text.replace('"RRR"', '"RRX"')],
      ['Entry 1 of "unfinished": Its "id"', (text) => text.replace(/"id":"\w+"/, '"id":"../../x"')],
      ['out of range', (text) => text.replace('"score":4', '"score":0')],
    ])('that is bad changes nothing, and says: %s', async (cause, spoil) => {
      const [text, { adapter, store }] = [await exported(), setUp()];
      await expect(store.importData(fileOf(spoil(text)))).rejects.toThrow(cause);
      expect(contentsOf(adapter)).toEqual([[], []]);
    });

    test('over 50 MB is refused unread', async () => {
      const file = { name: 'big.json', size: 50_000_001, arrayBuffer: () => expect.unreachable() };
      await expect(setUp().store.importData(file)).rejects.toThrow('over 50 MB');
    });

    test('of damaged text either merges, or names the file and changes nothing', async () => {
      await fc.assert(
        fc.asyncProperty(damagedText(await exported()), async (text) => {
          const { adapter, store } = setUp();
          const error = await store.importData(fileOf(text)).then(
            () => undefined,
            (thrown) => thrown,
          );
          // A changed version or list name looks like a newer version's, and what is left out for that is said.
          if (!error && store.reports.length > 0) return void expect(store.reports).toMatchObject([{ fault: 'newer' }]);
          if (!error) return void expect(store.history()).toHaveLength(2);
          expect(error).toBeInstanceOf(StorageError);
          expect(error.message).toMatch(/^Cannot read backup\.json\. \P{Cc}+$/u);
          expect(contentsOf(adapter)).toEqual([[], []]);
        }),
      );
    });
  });
});
