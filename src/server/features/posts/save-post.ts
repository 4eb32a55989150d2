import { randomUUID } from 'node:crypto';
import { and, eq, inArray } from 'drizzle-orm';
import { id as uuid } from '../../../contract/fields.ts';
import type { Received } from '../../../contract/index.ts';
import { approvalAfter } from '../../../domain/posts/approval.ts';
import type { Db } from '../../infra/db/database.ts';
import { insertMany } from '../../infra/db/insert-many.ts';
import { badInput, notFound } from '../../infra/errors.ts';
import { keyNameOf, type Actor } from '../access/actor.ts';
import { requireScope } from '../access/authorize.ts';
import type { Channel } from '../channels/channels.ts';
import { inTransaction, type Services } from '../services.ts';
import { recordApprovalAsked } from './approval-events.ts';
import { isApprovalRequired } from './approval-rule.ts';
import { countIfAutoScheduled } from './auto-schedule.ts';
import { holdIfCampaignPaused } from './campaign-posts.ts';
import { asVariant, filesOf, readContent, type Target } from './content.ts';
import { lockHoldConditions } from './decide-holds.ts';
import { addDeliveries, drafted, scheduled } from './deliveries/schedule.ts';
import { loadFacts } from './facts/load-facts.ts';
import { newPostReader, type Provenance } from './facts/record-post.ts';
import { updateStaleHolds } from './facts/update-stale-holds.ts';
import { readPostTime, usualTime } from './post-time.ts';
import { deliveries, postMedia, posts } from './tables.ts';

export type NewPost = Received<'POST /api/save-post', 'body'>;

/** What the generator knows of a post that it wrote. */
export type Origin = Pick<typeof posts.$inferSelect, 'angle' | 'campaignId' | 'phase'> & {
  /** Null where another post of the same idea has been counted as auto-scheduled. */
  suggestedAt: Date | null;
  /** What it was written from. */
  facts?: Provenance;
};

/** Saves one new post, whether a person or the generator wrote it. Gives the post's id. */
export function savePost(outer: Services, actor: Actor, input: NewPost, origin?: Origin): Promise<string> {
  return inTransaction(outer, async (services) => {
    const { db } = services;
    const { workspace } = actor;
    const saving = await beginSaving(services, actor);
    const earlier = await savedWithKey(db, workspace.id, input.idempotencyKey);
    if (earlier) return earlier;

    const checked = await checkNewPost(saving, input, origin);
    if (origin?.suggestedAt)
      await countIfAutoScheduled(services, workspace, input.scheduledTime, origin.suggestedAt);
    await storeNewPosts(saving, [checked]);
    return checked.post.id;
  });
}

/** Locks the workspace, and reads once what all the posts of this transaction are checked against. */
export async function beginSaving(services: Services, actor: Actor) {
  const { db } = services;
  const { id } = actor.workspace;
  const conditions = await lockHoldConditions(services, id);
  return {
    services,
    actor,
    conditions,
    isRequired: await isApprovalRequired(db, id),
    facts: await loadFacts(db, id),
  };
}
type Saving = Awaited<ReturnType<typeof beginSaving>>;

/** Every new post passes here. It writes nothing, so a refusal spoils no other post of the transaction. */
export async function checkNewPost(
  { services, actor, conditions, isRequired, facts }: Saving,
  input: NewPost,
  origin?: Origin,
) {
  if (input.draft) requireScope(actor, 'draft', 'Saving a draft');
  else requireScope(actor, 'publish', 'Saving a post without `draft: true`');
  const { workspace, role } = actor;
  const { text, idempotencyKey, needsApproval, productIds } = input;
  const now = services.clock();
  const approval = approvalAfter(null, { role, isRequired, isNewContent: true, needsApproval });
  const targets = chooseTargets(conditions.connected, input);
  const { shared, contents, missing } = await readContent(services, workspace.id, input, targets);
  const networks = targets.map(({ network }) => network);
  const scheduledAt = input.scheduledTime
    ? readPostTime(input.scheduledTime, workspace.timeZone, now)
    : usualTime(now, networks);
  const statedIn = await newPostReader(
    services,
    workspace,
    facts,
    { contents, scheduledAt, productIds },
    origin?.facts,
  );
  const variants = contents.map((content) => ({ ...content, ...asVariant(randomUUID(), content, shared) }));
  const files = [...filesOf(null, shared.media), ...variants.flatMap((variant) => variant.files)];
  const postId = randomUUID();
  return {
    post: {
      id: postId,
      workspaceId: workspace.id,
      text,
      type: input.type ?? 'promotional',
      scheduledAt,
      idempotencyKey,
      generatedPostId: uuid.safeParse(input.id).data,
      angle: origin?.angle,
      campaignId: origin?.campaignId,
      phase: origin?.phase,
      coverId: files[0]?.mediaId,
      authorId: actor.userId,
      keyName: keyNameOf(actor),
      approval,
      createdAt: now,
    },
    deliveries: variants.map((variant) => ({
      workspaceId: workspace.id,
      postId,
      network: variant.network,
      ...variant.columns,
      stated: statedIn(variant),
      ...(variant.channel && !missing && !input.draft
        ? scheduled({ ...conditions, unapproved: approval !== null }, variant.channel, scheduledAt)
        : drafted(variant.channel, scheduledAt, missing)),
    })),
    files: files.map((file, position) => ({ ...file, postId, position })),
  };
}
export type CheckedPost = Awaited<ReturnType<typeof checkNewPost>>;

export async function storeNewPosts(
  { services, actor, facts }: Saving,
  checked: CheckedPost[],
): Promise<void> {
  const { db } = services;
  const [all, files] = [checked.flatMap((one) => one.deliveries), checked.flatMap((one) => one.files)];
  await insertMany(
    db,
    posts,
    checked.map(({ post }) => post),
  );
  await addDeliveries(services, all);
  await insertMany(db, postMedia, files);
  for (const { post } of checked)
    if (post.campaignId) await holdIfCampaignPaused(services, post.campaignId, post.id);
  const stating = all.filter(({ stated }) => stated).map(({ id }) => id);
  if (stating.length > 0)
    await updateStaleHolds(services, actor.workspace, inArray(deliveries.id, stating), facts);
  const unapproved = checked.flatMap(({ post }) => (post.approval ? post.id : []));
  if (unapproved.length > 0) await recordApprovalAsked(services, actor, unapproved);
}

export function targetsAmong<One extends Channel>(channels: One[], channelIds: string[]) {
  return [...new Set(channelIds)].map((id) => {
    const channel = channels.find((one) => one.id === id);
    if (!channel) throw notFound('A chosen account');
    return { network: channel.network, channel };
  });
}

export function chooseTargets(
  connected: Channel[],
  { platform, channelIds = [] }: Pick<NewPost, 'platform' | 'channelIds'>,
): Target[] {
  if (channelIds.length === 0) {
    if (!platform) throw badInput('no_platform', 'Say which platform the post is for.');
    return [{ network: platform, channel: connected.find((channel) => channel.network === platform) }];
  }
  const chosen = targetsAmong(connected, channelIds);
  if (platform && !chosen.some(({ network }) => network === platform)) {
    throw badInput('wrong_platform', 'None of the chosen accounts is on that platform.');
  }
  return chosen;
}

/** The id of the post that was saved with this idempotency key, if any. */
export async function savedWithKey(db: Db, workspaceId: string, key: string | undefined) {
  if (key === undefined) return undefined;
  const same = and(eq(posts.workspaceId, workspaceId), eq(posts.idempotencyKey, key));
  const [post] = await db.select({ id: posts.id }).from(posts).where(same);
  return post?.id;
}
