import type { PlayStore } from '../play-store.ts';
import { tolerate } from '../storage-error.ts';
import type { CollectionName } from './table.ts';

/** Whether a collection has anything stored. It reads no item, and so needs none of their formats loaded. */
export function hasItems({ shelves: { adapter, report } }: PlayStore, name: CollectionName): boolean {
  return Boolean(tolerate(report, () => adapter.list(`${name}/`))?.length);
}
