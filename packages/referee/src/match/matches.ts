import { createMatch, type Match, type MatchSetup, type Player, type Random } from '@codebreaker/engine/parts';
import { collectionOf, decodeMatch, encodeMatch, type MatchState } from '@codebreaker/storage/parts';
import type { Equipment } from '../equipment.ts';
import { isInPlay, MatchSession } from './match-session.ts';

export type MatchPlan = Pick<MatchSetup, 'rules' | 'players' | 'length'>;

/** Two computers are told apart by letters. */
export function pairUp(first: Player, second: Player): [Player, Player] {
  if (!first.strength || !second.strength) return [first, second];
  const rename = ({ name, strength }: Player, letter: string) => ({ name: `${name} ${letter}`, strength });
  return [rename(first, 'A'), rename(second, 'B')];
}

export type Matches = ReturnType<typeof createMatches>;

/** Starts matches and finds them again. `random` replaces the platform's for the computer's codes and guesses. */
export function createMatches(equipment: Equipment, random: Random = equipment.platform.random) {
  const { store, platform } = equipment;
  const collection = collectionOf(store, 'matches');
  const sit = (state: MatchState) => new MatchSession({ ...equipment, platform: { ...platform, random } }, state);

  /** The latest begun first. One in which no code was made is forgotten as soon as another is set up. */
  const unfinished = () =>
    collection
      .all()
      .map(decodeMatch)
      .sort((a, b) => Date.parse(b.match.startedAt) - Date.parse(a.match.startedAt))
      .filter((state, place) => isInPlay(state) && (place === 0 || state.match.games.length > 0));

  /** Throws at once if the plan makes no match. Nothing is stored until it is begun. */
  function prepare({ rules, players, length }: MatchPlan): () => MatchSession {
    const match = createMatch({
      id: platform.newId(),
      rules,
      players,
      length,
      startedAt: platform.now().toISOString(),
    });
    return () => {
      const state = { match, isAbandoned: false, reasons: [] };
      collection.write(encodeMatch(state));
      return sit(state);
    };
  }

  return {
    prepare,

    /** The match with this ID, even if it is over, or else the unfinished one that was begun last. */
    resume(id?: string): MatchSession | undefined {
      const saved = id === undefined ? undefined : collection.read(id);
      const state = saved && !saved.abandoned ? decodeMatch(saved) : unfinished()[0];
      return state && sit(state);
    },

    /** The same match again. Two windows that both ask get one. */
    rematch: (last: Match): Promise<MatchSession> =>
      store.exclusively(() => {
        const planOf = ({ rules, players, length }: Match) => JSON.stringify([rules.key, players, length]);
        const begun = unfinished().find(
          ({ match }) => match.startedAt > last.startedAt && planOf(match) === planOf(last),
        );
        return begun ? sit(begun) : prepare(last)();
      }),
  };
}
