import { and, eq, sql } from 'drizzle-orm';
import type { HashtagSet } from '../../../contract/composer.ts';
import type { Received } from '../../../contract/index.ts';
import { MAX_SET_HASHTAGS, MAX_SETS } from '../../../domain/text/hashtag-sets.ts';
import { parseKeywords } from '../../../domain/text/hashtags.ts';
import type { Db } from '../../infra/db/database.ts';
import { onlyRow } from '../../infra/db/rows.ts';
import { badInput, conflict, notFound } from '../../infra/errors.ts';
import type { Services } from '../services.ts';
import { withWorkspaceLock } from '../workspaces/lock-workspace.ts';
import { hashtagSets } from './tables.ts';

const view = { id: hashtagSets.id, name: hashtagSets.name, hashtags: hashtagSets.tags };
const lowerName = sql`lower(${hashtagSets.name})`;
const ownedBy = (workspaceId: string) => eq(hashtagSets.workspaceId, workspaceId);

export function listSets(db: Db, workspaceId: string): Promise<HashtagSet[]> {
  return db.select(view).from(hashtagSets).where(ownedBy(workspaceId)).orderBy(lowerName);
}

export function saveSet(
  services: Services,
  workspaceId: string,
  { name, hashtags }: Received<'POST /api/hashtag-sets', 'body'>,
): Promise<HashtagSet> {
  const tags = readHashtags(hashtags);
  return withWorkspaceLock(services, workspaceId, async ({ db }) => {
    const [replaced] = await db
      .update(hashtagSets)
      .set({ name, tags })
      .where(and(ownedBy(workspaceId), sql`${lowerName} = lower(${name})`))
      .returning(view);
    if (replaced) return replaced;
    if ((await db.$count(hashtagSets, ownedBy(workspaceId))) >= MAX_SETS)
      throw conflict('too_many_sets', `A workspace can keep ${MAX_SETS} hashtag sets. Delete one first.`);
    return db.insert(hashtagSets).values({ workspaceId, name, tags }).returning(view).then(onlyRow);
  });
}

export async function deleteSet(db: Db, workspaceId: string, id: string): Promise<void> {
  const gone = await db
    .delete(hashtagSets)
    .where(and(ownedBy(workspaceId), eq(hashtagSets.id, id)))
    .returning(view);
  if (gone.length === 0) throw notFound('That hashtag set');
}

function readHashtags(typed: string): string[] {
  const tags = parseKeywords(typed);
  if (tags.length === 0) throw badInput('no_hashtags', 'Give at least one hashtag with a letter in it.');
  if (tags.length > MAX_SET_HASHTAGS)
    throw badInput(
      'too_many_hashtags',
      `A set can hold ${MAX_SET_HASHTAGS} hashtags; this has ${tags.length}.`,
    );
  return tags;
}
