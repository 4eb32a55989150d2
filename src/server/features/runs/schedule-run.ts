import { and, eq, inArray, max, not } from 'drizzle-orm';
import type { Received } from '../../../contract/index.ts';
import { after, PAST_TIME_GRACE } from '../../../domain/time.ts';
import { inZone } from '../../../domain/wall-clock.ts';
import type { Db } from '../../infra/db/database.ts';
import { AppError } from '../../infra/errors.ts';
import type { Actor } from '../posts/approval/actor.ts';
import { hasScheduledDelivery } from '../posts/post-views.ts';
import { savePost } from '../posts/save-post.ts';
import { awaitsApproval, deliveries, posts } from '../posts/tables.ts';
import { inTransaction, type Services } from '../services.ts';
import { generatedPosts, type Run, type Slot } from './tables.ts';
import { hasFlags, IN_ORDER, isUnsaved } from './filters.ts';
import { inRun, onNetwork, touchRun } from './rows.ts';

const POSTS_PER_CALL = 25;

type Route = 'POST /api/runs/:id/schedule';

/** Each post is saved or refused by itself, and once: a lost answer only needs the call again. */
export async function scheduleRun(
  services: Services,
  actor: Actor,
  id: string,
  { includeFlagged, moveOverdue, skip }: Received<Route, 'body'>,
): Promise<Received<Route, 'output'>> {
  const { db } = services;
  const run = await touchRun(services, actor.workspace.id, id);
  const wanted = and(inRun(id), isUnsaved, includeFlagged ? undefined : not(hasFlags));
  const slots = await db
    .select()
    .from(generatedPosts)
    .where(wanted)
    .orderBy(...IN_ORDER)
    .limit(POSTS_PER_CALL)
    .offset(skip);

  const postIds: string[] = [];
  const refused: string[] = [];
  for (const slot of slots) {
    try {
      postIds.push(await inTransaction(services, (within) => save(within, actor, run, slot, moveOverdue)));
    } catch (error) {
      if (!(error instanceof AppError)) throw error;
      refused.push(error.message);
      await db.update(generatedPosts).set({ problem: error.message }).where(eq(generatedPosts.id, slot.id));
    }
  }
  const drafts = await db
    .selectDistinct({ id: deliveries.postId })
    .from(deliveries)
    .where(and(inArray(deliveries.postId, postIds), eq(deliveries.state, 'draft')));
  const left = Math.max(0, (await db.$count(generatedPosts, wanted)) - skip - refused.length);
  const unapproved = await db.$count(
    posts,
    and(inArray(posts.id, postIds), awaitsApproval(posts), hasScheduledDelivery),
  );
  return { scheduled: postIds.length - drafts.length, unapproved, drafts: drafts.length, refused, left };
}

async function save(services: Services, actor: Actor, run: Run, slot: Slot, moveOverdue: boolean) {
  const { db, clock } = services;
  const { id, text, options, channelIds } = slot;
  const moves = moveOverdue && slot.scheduledAt < after(clock(), -PAST_TIME_GRACE);
  const time = moves ? await afterTheRest(db, slot, actor.workspace.timeZone, clock()) : slot.scheduledAt;
  if (moves) await db.update(generatedPosts).set({ scheduledAt: time }).where(eq(generatedPosts.id, id));
  const post = {
    id,
    idempotencyKey: id,
    platform: slot.network,
    type: run.commission.brief.postType,
    media: slot.mediaIds,
    scheduledTime: time.toISOString(),
  };
  const origin = {
    suggestedAt: moves ? time : slot.suggestedAt,
    angle: slot.idea.angle,
    phase: slot.idea.phase ?? null,
    campaignId: run.campaignId,
  };
  return savePost(services, actor, { ...post, text, options, channelIds }, origin);
}

/** The post's own time of day, when it next comes after the run's last post on that network. */
async function afterTheRest(db: Db, slot: Slot, timeZone: string, now: Date): Promise<Date> {
  const [row] = await db
    .select({ last: max(generatedPosts.scheduledAt) })
    .from(generatedPosts)
    .where(and(inRun(slot.runId, 'written', 'waiting'), onNetwork(slot.network)));
  const last = row?.last && row.last > now ? row.last : now;
  const sameDay = inZone(last, timeZone).withPlainTime(inZone(slot.scheduledAt, timeZone).toPlainTime());
  const isLater = sameDay.epochMilliseconds > last.getTime();
  return new Date((isLater ? sameDay : sameDay.add({ days: 1 })).epochMilliseconds);
}
