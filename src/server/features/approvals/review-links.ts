import { and, desc, eq, inArray, lte, ne, sql, type SQL } from 'drizzle-orm';
import type { ReviewLinkView } from '../../../contract/approvals.ts';
import type { Approval } from '../../../domain/posts/approval.ts';
import { after, DAY } from '../../../domain/time/durations.ts';
import type { Db } from '../../infra/db/database.ts';
import { onlyRow, idsOf } from '../../infra/db/rows.ts';
import { conflict, notFound } from '../../infra/errors.ts';
import { hashToken, randomToken } from '../../infra/tokens.ts';
import type { UserActor } from '../access/actor.ts';
import { recordApprovalAsked } from '../posts/approval-events.ts';
import { setApproval } from '../posts/approval-state.ts';
import { addToHistories, lastVerdicts } from '../posts/history.ts';
import { lockPosts } from '../posts/lock-post.ts';
import { namePost } from '../posts/notify-of-posts.ts';
import { hasDelivery } from '../posts/post-views.ts';
import { deliveries, posts } from '../posts/tables.ts';
import { inTransaction, type Services } from '../services.ts';
import { linkWorks } from '../workspaces/link-works.ts';
import { pruneRows } from '../workspaces/prune-rows.ts';
import { workspaces } from '../workspaces/tables.ts';
import { whyClosed } from './decide.ts';
import { reviewLinkPosts, reviewLinks } from './tables.ts';

const MAX_OPEN_LINKS = 100;

interface NewLink {
  postIds: string[];
  reviewer: string;
  days: number;
  /** False for a whole month or run, whose posts the user has not looked at one by one. */
  arePicked: boolean;
}

export type OpenLink = NonNullable<Awaited<ReturnType<typeof openLink>>>;

const works = (now: Date) => linkWorks(reviewLinks, now);

export async function shareForReview(
  services: Services,
  actor: UserActor,
  wanted: NewLink,
  origin: string,
): Promise<ReviewLinkView> {
  const id = await createLink(services, actor, wanted);
  return onlyRow(await listLinks(services, actor.workspace.id, origin, eq(reviewLinks.id, id)));
}

/** Gives the link's id. Its posts wait for the client, except those that a client has already approved. */
function createLink(
  outer: Services,
  actor: UserActor,
  { postIds, reviewer: name, days, arePicked }: NewLink,
): Promise<string> {
  return inTransaction(outer, async (services) => {
    const { db, clock, vault } = services;
    const workspaceId = actor.workspace.id;
    const reviewer = name.replace(/\s+/g, ' ') || 'The client';
    const locked = await lockPosts(services, workspaceId, postIds);
    const chosen = locked.filter((one) => !whyClosed(one)).map(({ post }) => post);
    const closed = locked.find(whyClosed);
    if (closed && (arePicked || chosen.length === 0))
      throw conflict('not_waiting', `${namePost(closed.post.text)} cannot be reviewed. ${whyClosed(closed)}`);
    if ((await db.$count(reviewLinks, and(ofWorkspace(workspaceId), works(clock())))) >= MAX_OPEN_LINKS)
      throw conflict(
        'too_many_links',
        `A workspace can have ${MAX_OPEN_LINKS} review links. Revoke one first.`,
      );

    const verdicts = await lastVerdicts(db, postIds);
    const toHold = chosen.filter(({ id, approval }) => {
      // Otherwise sending a month again would drop a request that nobody has answered.
      if (approval === 'changes') return arePicked;
      return approval !== 'approved' || !verdicts.get(id)?.byLink;
    });
    await setApproval(services, idsOf(toHold), 'pending');
    await addToHistories(services, actor, idsOf(chosen), 'shared', { note: reviewer });
    await recordApprovalAsked(services, actor, idsOf(toHold), 'client');

    const token = randomToken();
    const secret = { tokenHash: hashToken(token), sealedToken: vault.seal(token) };
    const life = { createdAt: clock(), expiresAt: after(clock(), days * DAY) };
    const { id: linkId } = await db
      .insert(reviewLinks)
      .values({ workspaceId, madeBy: actor.userId, reviewer, ...secret, ...life })
      .returning()
      .then(onlyRow);
    await db.insert(reviewLinkPosts).values(chosen.map(({ id }) => ({ linkId, postId: id })));
    return linkId;
  });
}

export async function listLinks(
  { db, clock, vault }: Services,
  workspaceId: string,
  origin: string,
  only?: SQL,
): Promise<ReviewLinkView[]> {
  const isKept = hasDelivery(ne(deliveries.state, 'cancelled'));
  const those = (approval?: Approval) =>
    sql`count(*) filter (where ${and(isKept, approval && eq(posts.approval, approval))})`.mapWith(Number);
  const rows = await db
    .select({ link: reviewLinks, posts: those(), approved: those('approved'), changes: those('changes') })
    .from(reviewLinks)
    .innerJoin(reviewLinkPosts, eq(reviewLinkPosts.linkId, reviewLinks.id))
    .innerJoin(posts, eq(posts.id, reviewLinkPosts.postId))
    .where(and(ofWorkspace(workspaceId), works(clock()), only))
    .groupBy(reviewLinks.id)
    .orderBy(desc(reviewLinks.createdAt));
  return rows.map(({ link: { id, reviewer, expiresAt, sealedToken }, ...figures }) => ({
    id,
    reviewer,
    url: `${origin}/review/${vault.open(sealedToken) as string}`,
    expiresAt: expiresAt.toISOString(),
    ...figures,
  }));
}

export async function openLink({ db, clock }: Services, token: string) {
  const [found] = await db
    .select({ link: reviewLinks, workspace: workspaces })
    .from(reviewLinks)
    .innerJoin(workspaces, eq(workspaces.id, reviewLinks.workspaceId))
    .where(and(eq(reviewLinks.tokenHash, hashToken(token)), works(clock())));
  return found && { ...found.link, workspace: found.workspace, path: `/review/${token}` };
}

export const postIdsOf = (db: Db, linkId: string) =>
  db.select({ id: reviewLinkPosts.postId }).from(reviewLinkPosts).where(eq(reviewLinkPosts.linkId, linkId));

export async function revokeLink(db: Db, workspaceId: string, id: string): Promise<void> {
  const gone = await db
    .delete(reviewLinks)
    .where(and(ofWorkspace(workspaceId), eq(reviewLinks.id, id)))
    .returning({ id: reviewLinks.id });
  if (gone.length === 0) throw notFound('That link');
}

/** Who made each link that still works, and for whom. */
export function linkHolders({ db, clock }: Services, workspaceIds: string[]) {
  const { workspaceId, madeBy, reviewer, createdAt } = reviewLinks;
  return db
    .select({ workspaceId, madeBy, reviewer })
    .from(reviewLinks)
    .where(and(inArray(workspaceId, workspaceIds), works(clock())))
    .orderBy(createdAt);
}

/** For a maker who loses the right to approve. Gives whom the working ones were for. */
export async function endLinksOf(
  { db, clock }: Services,
  workspaceId: string,
  userId: string,
): Promise<string[]> {
  const ended = await db
    .delete(reviewLinks)
    .where(and(ofWorkspace(workspaceId), eq(reviewLinks.madeBy, userId)))
    .returning();
  return ended.filter(({ expiresAt }) => expiresAt > clock()).map(({ reviewer }) => reviewer);
}

export async function pruneReviewLinks(db: Db, now: Date): Promise<void> {
  await pruneRows(db, reviewLinks, lte(reviewLinks.expiresAt, now));
}

const ofWorkspace = (workspaceId: string) => eq(reviewLinks.workspaceId, workspaceId);
