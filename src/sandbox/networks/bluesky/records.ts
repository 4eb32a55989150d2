import { findAccount } from '../../core/accounts.ts';
import { findVisitor } from '../../core/people.ts';
import type { World } from '../../core/world.ts';
import type { Account, Person } from '../profiles.ts';
import type { RecordValue, StrongRef } from './lexicon.ts';
import { GATE, LIKE, partsOf, POST, recordCid } from './names.ts';

export type StoredRecord = StrongRef & {
  value: RecordValue;
  author: Person;
  indexedAt: number;
  /** The account whose post it is, or to which it was written. */
  account: Account;
  /** The post that it is. With `isComment`, the post that it is under, and the comment's id is `uri`. */
  postId?: string;
  isComment?: boolean;
  /** Its earlier versions' CIDs, which replies may still name. */
  oldCids?: string[];
  /** What the app goes on showing after `putRecord` has changed a post. */
  shown?: RecordValue;
  deleted?: boolean;
};

const COLLECTIONS = [POST, GATE, LIKE];

const collectionOf = (world: World, did: string, name: string) =>
  world.journal.table<StoredRecord>(`bluesky.records/${did}/${name}`);
const visitorIds = (world: World) => world.journal.table<string>('bluesky.handles');

/** Takes a DID or a handle. */
export function findPerson(world: World, given: string): Person | undefined {
  const name = given.toLowerCase();
  const visitor = findVisitor(world, visitorIds(world).get(name) ?? name);
  return (
    findAccount(world, 'bluesky', name) ??
    (visitor?.account.network === 'bluesky' ? visitor.person : undefined)
  );
}

export function registerHandle(world: World, { id, handle }: Person): void {
  if (visitorIds(world).get(handle) !== id) visitorIds(world).put(handle, id);
}

/** Gives deleted records too, since one can still be replied to. */
export function recall(world: World, uri: string): StoredRecord | undefined {
  const { repo, collection, rkey } = partsOf(uri);
  const person = COLLECTIONS.includes(collection) ? findPerson(world, repo) : undefined;
  return person && collectionOf(world, person.id, collection).get(rkey);
}

export function findRecord(world: World, uri: string): StoredRecord | undefined {
  const record = recall(world, uri);
  return record?.deleted ? undefined : record;
}

export function recordsOf(world: World, { id }: Person, collection: string): StoredRecord[] {
  return COLLECTIONS.includes(collection)
    ? collectionOf(world, id, collection)
        .rows()
        .filter(({ deleted }) => !deleted)
    : [];
}

export function saveRecord(world: World, draft: Omit<StoredRecord, 'cid'>): StoredRecord {
  const { repo, collection, rkey } = partsOf(draft.uri);
  const record = { ...draft, cid: recordCid(draft.value) };
  collectionOf(world, repo, collection).put(rkey, record);
  return record;
}

export function reviseRecord(
  world: World,
  old: StoredRecord,
  change: Pick<StoredRecord, 'value' | 'shown'>,
): StoredRecord {
  return saveRecord(world, { ...old, ...change, oldCids: [...(old.oldCids ?? []), old.cid] });
}

export const refTo = ({ uri, cid }: StrongRef): StrongRef => ({ uri, cid });

export function replyOf({ value }: StoredRecord) {
  return value.$type === POST ? value.reply : undefined;
}

/** The first post of the thread that a post is in. */
export function rootOf(record: StoredRecord): StrongRef {
  return replyOf(record)?.root ?? refTo(record);
}
