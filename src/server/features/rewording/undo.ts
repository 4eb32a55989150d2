import { and, eq, inArray, lt, sql } from 'drizzle-orm';
import { after, DAY } from '../../../domain/time/durations.ts';
import type { Db } from '../../infra/db/database.ts';
import { idsOf, onlyRow } from '../../infra/db/rows.ts';
import { notFound } from '../../infra/errors.ts';
import { hashToken } from '../../infra/tokens.ts';
import type { Actor } from '../access/actor.ts';
import { media } from '../media/tables.ts';
import { setApproval } from '../posts/approval-state.ts';
import { fileReader, passagesOf, type Copy } from '../posts/facts/copy.ts';
import { loadWaiting, type PostCopies } from '../posts/facts/load-copies.ts';
import { writeRevisions, type Revision } from '../posts/facts/revisions.ts';
import { addToHistories } from '../posts/history.ts';
import { deliveries, postHistory, posts } from '../posts/tables.ts';
import { nextVersion } from '../posts/update-posts.ts';
import type { Services } from '../services.ts';
import { pruneRows } from '../workspaces/prune-rows.ts';
import { factChanges, type ChangedFacts, type KeptCopy, type KeptPost } from './tables.ts';

const UNDO_LIFE = DAY;

// A redrawn poster is another file, so posters count by their words.
const digestOf = ({ open }: PostCopies, copies: Copy[]) =>
  hashToken(
    JSON.stringify([
      open.map(({ delivery }) => delivery.id),
      copies.map((copy) => [
        passagesOf(copy),
        Object.entries(copy.options).toSorted(([a], [b]) => a.localeCompare(b)),
        copy.files.map((file) => (file.poster ? file.poster.photoId : file.media?.id)),
      ]),
    ]),
  );

const keep = ({ files, ...copy }: Copy): KeptCopy => ({
  ...copy,
  files: files.map((file) => ({ mediaId: file.media?.id ?? null, words: file.poster?.words ?? null })),
});

/** Keeps what these revisions replaced, and gives the id by which to undo them. */
export async function keepForUndo(
  { db, clock }: Services,
  workspaceId: string,
  facts: { before: ChangedFacts; after: ChangedFacts },
  revisions: Revision[],
): Promise<string> {
  const kept = revisions.map(({ of, copies }): KeptPost => ({
    id: of.post.id,
    scheduledAt: of.post.scheduledAt.toISOString(),
    approval: of.post.approval,
    shared: keep(of.shared),
    copies: of.open.map(({ copy }) => keep(copy)),
    digest: digestOf(of, copies),
  }));
  const row = { workspaceId, ...facts, posts: kept, createdAt: clock() };
  return onlyRow(await db.insert(factChanges).values(row).returning({ id: factChanges.id })).id;
}

/** A change can be taken once, and for a day. */
export async function takeChange({ db, clock }: Services, workspaceId: string, id: string) {
  const [change] = await db
    .delete(factChanges)
    .where(and(eq(factChanges.workspaceId, workspaceId), eq(factChanges.id, id)))
    .returning();
  if (!change || change.createdAt < after(clock(), -UNDO_LIFE)) throw notFound('That change');
  return change;
}

/**
 * Gives each post that nobody has touched since its exact words, posters and approval back, and says how many
 * there were. Lock the workspace first, and check the posts again afterwards.
 */
export async function restorePosts(services: Services, actor: Actor, all: KeptPost[]): Promise<number> {
  const { db } = services;
  const byId = new Map(all.map((kept) => [kept.id, kept]));
  const waiting = await loadWaiting(db, actor.workspace.id, inArray(deliveries.postId, [...byId.keys()]), {
    lock: true,
  });
  const idsIn = ({ shared, copies }: KeptPost) =>
    [shared, ...copies].flatMap(({ files }) => files.flatMap(({ mediaId }) => mediaId ?? []));
  const found = await db
    .select()
    .from(media)
    .where(inArray(media.id, [...new Set(all.flatMap(idsIn))]));
  const files = new Map(found.map((file) => [file.id, file]));
  const read = await fileReader(db, found);
  const revive = (copy: KeptCopy): Copy => ({
    ...copy,
    files: copy.files.map(({ mediaId, words }) => read(files.get(mediaId ?? '') ?? null, words)),
  });

  const revisions = waiting.flatMap((of) => {
    const kept = byId.get(of.post.id);
    const copies = of.open.map(({ copy }) => copy);
    if (kept?.digest !== digestOf(of, copies) || !idsIn(kept).every((id) => files.has(id))) return [];
    return { of, kept, shared: revive(kept.shared), copies: kept.copies.map(revive) };
  });
  await writeRevisions(services, revisions);
  const ids = revisions.map(({ kept }) => kept.id);
  await nextVersion(db, ids);
  await restoreApprovals(services, revisions);
  await addToHistories(services, actor, ids, 'undone');
  return ids.length;
}

/** An approval comes back only if its withdrawal is the last thing that happened to the post. */
async function restoreApprovals(services: Services, restored: { of: PostCopies; kept: KeptPost }[]) {
  const { db } = services;
  const lastEvent = sql`(select kind from ${postHistory} where ${postHistory.postId} = posts.id order by position desc limit 1)`;
  const untouched = restored.flatMap(({ of: { post }, kept }) =>
    kept.approval === 'approved' && post.scheduledAt.toISOString() === kept.scheduledAt ? post.id : [],
  );
  const approved = await db
    .select({ id: posts.id })
    .from(posts)
    .where(and(inArray(posts.id, untouched), sql`${lastEvent} = 'withdrawn'`));
  await setApproval(services, idsOf(approved), 'approved');
  // What was approved since was the changed post, and not this one.
  const approvedSince = restored.flatMap(({ of: { post }, kept }) =>
    post.approval === 'approved' && kept.approval !== 'approved' ? post.id : [],
  );
  await setApproval(services, approvedSince, 'pending');
}

export async function pruneChanges(db: Db, now: Date): Promise<void> {
  await pruneRows(db, factChanges, lt(factChanges.createdAt, after(now, -UNDO_LIFE)));
}
