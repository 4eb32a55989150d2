import { and, eq, inArray } from 'drizzle-orm';
import type { Received } from '../../../contract/index.ts';
import { mayApprove, mayChange } from '../../../domain/posts/approval.ts';
import { MAX_REPLACED_POSTS, type Search } from '../../../domain/posts/replace.ts';
import { MINUTE } from '../../../domain/time/durations.ts';
import { conflict, notFound } from '../../infra/errors.ts';
import type { RateLimit } from '../../infra/rate-limit.ts';
import type { Actor } from '../access/actor.ts';
import { requireOwn } from '../access/authorize.ts';
import { limitRate } from '../access/limit-rate.ts';
import { loadWaiting } from '../posts/facts/load-copies.ts';
import { loadFacts } from '../posts/facts/load-facts.ts';
import { updateStaleHolds } from '../posts/facts/update-stale-holds.ts';
import { deliveries, posts } from '../posts/tables.ts';
import { storeRevisions } from '../rewording/store-revisions.ts';
import { keepForUndo } from '../rewording/undo.ts';
import { inTransaction, type Services } from '../services.ts';
import { lockWorkspace } from '../workspaces/lock-workspace.ts';
import { replacementPlanner } from './plan-replacement.ts';

// Limited, because each search reads every waiting post.
const SEARCHES: RateLimit = { name: 'replace', what: 'searches', max: 200, windowMs: 10 * MINUTE };
const NO_FACT = { products: [], contacts: {} };

export async function previewReplacement(services: Services, actor: Actor, search: Search) {
  await limitRate(services, actor, SEARCHES);
  const { db } = services;
  const { workspace } = actor;
  const plan = replacementPlanner(services, workspace, await loadFacts(db, workspace.id), search);
  const matches = (await loadWaiting(db, workspace.id, undefined))
    .filter(({ post }) => mayChange(actor, post.authorId))
    .flatMap((waiting) => plan(waiting)?.match ?? []);
  return { posts: matches.slice(0, MAX_REPLACED_POSTS), total: matches.length };
}

/** Changes only the versions that were previewed, so a second tap cannot replace within the replacement. */
export async function replaceWords(
  outer: Services,
  actor: Actor,
  { posts: seen, ...search }: Received<'POST /api/posts/replace', 'body'>,
) {
  await limitRate(outer, actor, SEARCHES);
  return inTransaction(outer, async (services) => {
    const { db } = services;
    const { workspace } = actor;
    const versions = new Map(seen.map(({ id, version }) => [id.toLowerCase(), version]));
    const ids = [...versions.keys()];
    const named = await db
      .select({ authorId: posts.authorId })
      .from(posts)
      .where(and(eq(posts.workspaceId, workspace.id), inArray(posts.id, ids)));
    if (named.length < ids.length) throw notFound('A chosen post');
    for (const { authorId } of named) requireOwn(actor, 'posts', authorId);

    await lockWorkspace(db, workspace.id);
    const facts = await loadFacts(db, workspace.id);
    const plan = replacementPlanner(services, workspace, facts, search);
    const revisions = (await loadWaiting(db, workspace.id, inArray(deliveries.postId, ids), { lock: true }))
      .filter(({ post }) => post.version === versions.get(post.id))
      .flatMap((waiting) => plan(waiting)?.revision ?? []);
    if (revisions.length === 0)
      throw conflict(
        'nothing_replaced',
        'These posts have changed or gone out since the preview, or cannot take the new words.',
      );

    await storeRevisions(services, actor, revisions);
    const changed = revisions.map(({ of }) => of.post.id);
    const held = await updateStaleHolds(services, workspace, inArray(deliveries.postId, changed), facts);
    const changeId = mayApprove(actor.role)
      ? await keepForUndo(services, workspace.id, { before: NO_FACT, after: NO_FACT }, revisions)
      : null;
    return { updated: changed.length, skipped: ids.length - changed.length, held: held.size, changeId };
  });
}
