import { and, eq, gte, inArray, lt, not, type SQL } from 'drizzle-orm';
import type { PlanOfPosts, ReviewLinkView } from '../../../contract/approvals.ts';
import type { Received } from '../../../contract/index.ts';
import { MAX_LINK_POSTS, tooManyForLink } from '../../../domain/posts/approval.ts';
import { addMonths } from '../../../domain/time/dates.ts';
import { startOfDay } from '../../../domain/time/wall-clock.ts';
import type { Actor, UserActor } from '../../features/access/actor.ts';
import { shareForReview } from '../../features/approvals/review-links.ts';
import { hasDelivery } from '../../features/posts/post-views.ts';
import { deliveries, posts } from '../../features/posts/tables.ts';
import { isPostOfRun } from '../../features/runs/filters.ts';
import { getRun } from '../../features/runs/rows.ts';
import type { Services } from '../../features/services.ts';
import type { Db } from '../../infra/db/database.ts';
import { idsOf } from '../../infra/db/rows.ts';
import { badInput, conflict } from '../../infra/errors.ts';

/** Makes one review link for the posts that are named, or for all those of a month or a run. */
export async function sendToClient(
  services: Services,
  actor: UserActor,
  { postIds, month, runId, withDrafts, ...link }: Received<'POST /api/review-links', 'body'>,
  origin: string,
): Promise<ReviewLinkView> {
  if ([postIds, month, runId].filter(Boolean).length !== 1)
    throw badInput('no_posts', 'Say which posts to send, with one of postIds, month and runId.');
  if (postIds) return shareForReview(services, actor, { ...link, postIds, arePicked: true }, origin);

  const { scheduled, drafts } = await postsOfPlan(services.db, actor, { month, runId });
  const chosen = withDrafts ? [...scheduled, ...drafts] : scheduled;
  if (chosen.length === 0) throw conflict('not_waiting', 'None of those posts is still to go out.');
  if (chosen.length > MAX_LINK_POSTS) throw badInput('too_many_posts', tooManyForLink(chosen.length));
  return shareForReview(services, actor, { ...link, postIds: chosen, arePicked: false }, origin);
}

export async function postsOfPlan(db: Db, actor: Actor, plan: PlanOfPosts) {
  const isOfPlan = and(eq(posts.workspaceId, actor.workspace.id), await conditionOf(db, actor, plan));
  const isScheduled = hasDelivery(inArray(deliveries.state, ['scheduled', 'reminded']));
  const idsWhere = async (...conditions: SQL[]) =>
    idsOf(
      await db
        .select({ id: posts.id })
        .from(posts)
        .where(and(isOfPlan, ...conditions)),
    );
  return {
    scheduled: await idsWhere(isScheduled),
    drafts: await idsWhere(not(isScheduled), hasDelivery(eq(deliveries.state, 'draft'))),
  };
}

async function conditionOf(db: Db, { workspace }: Actor, { month, runId }: PlanOfPosts) {
  if (runId) return isPostOfRun((await getRun(db, workspace.id, runId)).id);
  if (!month) throw badInput('no_posts', 'Say which posts to count, with month or runId.');
  const startOf = (which: string) => startOfDay(`${which}-01`, workspace.timeZone);
  return and(gte(posts.scheduledAt, startOf(month)), lt(posts.scheduledAt, startOf(addMonths(month, 1))));
}
