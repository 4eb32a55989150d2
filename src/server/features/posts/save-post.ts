import { randomUUID } from 'node:crypto';
import { and, eq } from 'drizzle-orm';
import { id as uuid } from '../../../contract/fields.ts';
import type { Received } from '../../../contract/index.ts';
import { RULES } from '../../../domain/networks/rules.ts';
import { after, HOUR } from '../../../domain/time.ts';
import type { Db } from '../../infra/db/database.ts';
import { onlyRow } from '../../infra/db/rows.ts';
import { badInput, notFound } from '../../infra/errors.ts';
import type { Channel } from '../channels/channels.ts';
import { inTransaction, type Services } from '../services.ts';
import type { Actor } from './approval/actor.ts';
import { firstApproval } from './approval/gate.ts';
import { tellApprovers } from './approval/tell.ts';
import { attach } from './attachments.ts';
import { countIfAutoScheduled } from './auto-schedule.ts';
import { holdIfCampaignPaused } from './campaign-posts.ts';
import { asVariant, filesOf, readContent, type Target } from './content.ts';
import { checkAgain } from './facts/check-again.ts';
import { newPostReader, type Provenance } from './facts/record-post.ts';
import { readPostTime } from './post-time.ts';
import { drafted, lockSituation, scheduled } from './standing.ts';
import { deliveries, posts } from './tables.ts';

export type NewPost = Received<'POST /api/save-post', 'body'>;

/** What the generator knows of a post that it wrote. */
export type Origin = Pick<typeof posts.$inferSelect, 'angle' | 'campaignId' | 'phase'> & {
  /** Null where another post of the same idea has been counted as auto-scheduled. */
  suggestedAt: Date | null;
  /** What it was written from. */
  facts?: Provenance;
};

/** The one way in for a post, whatever wrote it. Gives the post's id. */
export function savePost(outer: Services, actor: Actor, input: NewPost, origin?: Origin): Promise<string> {
  return inTransaction(outer, async (services) => {
    const { db } = services;
    const { workspace } = actor;
    const { text, idempotencyKey } = input;
    const situation = await lockSituation(services, workspace.id);
    const earlier = await savedWithKey(db, workspace.id, idempotencyKey);
    if (earlier[0]) return earlier[0].id;

    const now = services.clock();
    const approval = await firstApproval(db, actor, input.needsApproval);
    const targets = chooseTargets(situation.connected, input);
    const { shared, contents, missing } = await readContent(services, workspace.id, input, targets);
    const scheduledAt = input.scheduledTime
      ? readPostTime(input.scheduledTime, workspace.timeZone, now)
      : after(now, Math.max(...targets.map(({ network }) => RULES[network].defaultDelayHours)) * HOUR);
    const { productIds } = input;
    const statedIn = await newPostReader(
      services,
      workspace,
      { contents, scheduledAt, productIds },
      origin?.facts,
    );
    const post = await db
      .insert(posts)
      .values({
        workspaceId: workspace.id,
        text,
        type: input.type ?? 'promotional',
        scheduledAt,
        idempotencyKey,
        generatedPostId: uuid.safeParse(input.id).data,
        angle: origin?.angle,
        campaignId: origin?.campaignId,
        phase: origin?.phase,
        authorId: actor.userId,
        approval,
        createdAt: now,
      })
      .returning({ id: posts.id })
      .then(onlyRow);
    if (origin?.suggestedAt)
      await countIfAutoScheduled(services, workspace, input.scheduledTime, origin.suggestedAt);

    const variants = contents.map((content) => ({
      ...content,
      ...asVariant(randomUUID(), content, shared),
      stated: statedIn(content),
    }));
    await db.insert(deliveries).values(
      variants.map(({ network, channel, columns, stated }) => ({
        workspaceId: workspace.id,
        postId: post.id,
        network,
        ...columns,
        stated,
        ...(channel && !missing && !input.draft
          ? scheduled({ ...situation, unapproved: approval !== null }, channel, scheduledAt)
          : drafted(channel, scheduledAt, missing)),
      })),
    );
    if (origin?.campaignId) await holdIfCampaignPaused(db, origin.campaignId, post.id);
    const attached = [...filesOf(null, shared.media), ...variants.flatMap(({ files }) => files)];
    if (attached.length > 0) await attach(db, post.id, attached);
    if (variants.some(({ stated }) => stated))
      await checkAgain(services, workspace, eq(deliveries.postId, post.id));
    await tellApprovers(services, actor, post.id);
    return post.id;
  });
}

export function targetsAmong<One extends Channel>(channels: One[], channelIds: string[]) {
  return [...new Set(channelIds)].map((id) => {
    const channel = channels.find((one) => one.id === id);
    if (!channel) throw notFound('A chosen account');
    return { network: channel.network, channel };
  });
}

function chooseTargets(connected: Channel[], { platform, channelIds = [] }: NewPost): Target[] {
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

export async function savedWithKey(
  db: Db,
  workspaceId: string,
  key: string | undefined,
): Promise<{ id: string }[]> {
  if (key === undefined) return [];
  return db
    .select({ id: posts.id })
    .from(posts)
    .where(and(eq(posts.workspaceId, workspaceId), eq(posts.idempotencyKey, key)));
}
