import { and, eq } from 'drizzle-orm';
import type { Received } from '../../../contract/index.ts';
import { checkPost } from '../../../domain/networks/check-post.ts';
import type { Network } from '../../../domain/networks/network.ts';
import { RULES } from '../../../domain/networks/rules.ts';
import { after, HOUR } from '../../../domain/time.ts';
import type { Db } from '../../infra/db/database.ts';
import { onlyRow } from '../../infra/db/rows.ts';
import { badInput, notFound } from '../../infra/errors.ts';
import type { Workspace } from '../../infra/http/handlers.ts';
import { lockChannels, type Channel } from '../channels/channels.ts';
import { resolveMedia } from '../media/media.ts';
import { inTransaction, type Services } from '../services.ts';
import { readPostTime } from './post-time.ts';
import { queueDeliveries } from './queue-deliveries.ts';
import { deliveries, postMedia, posts } from './tables.ts';

export type NewPost = Received<'POST /api/save-post', 'body'>;

interface Target {
  network: Network;
  channel: Channel | undefined;
}

/** The one way in for a post, whatever wrote it. Gives the post's id. */
export function savePost(outer: Services, workspace: Workspace, input: NewPost): Promise<string> {
  return inTransaction(outer, async (services) => {
    const { db } = services;
    const { text, idempotencyKey } = input;
    const earlier = await savedWithKey(db, workspace.id, idempotencyKey);
    if (earlier[0]) return earlier[0].id;

    const now = services.clock();
    const targets = await chooseTargets(db, workspace.id, input);
    const files = await resolveMedia(db, workspace.id, input.media);
    const networks = [...new Set(targets.map(({ network }) => network))];
    const problems = new Set(networks.flatMap((network) => checkPost(network, { text, media: files })));
    if (problems.size > 0) throw badInput('refused_by_network', [...problems].join(' '));

    const scheduledAt = input.scheduledTime
      ? readPostTime(input.scheduledTime, workspace.timeZone, now)
      : after(now, Math.max(...targets.map(({ network }) => RULES[network].defaultDelayHours)) * HOUR);
    const [post] = await db
      .insert(posts)
      .values({
        workspaceId: workspace.id,
        text,
        type: input.type ?? 'promotional',
        scheduledAt,
        idempotencyKey,
        createdAt: now,
      })
      .onConflictDoNothing()
      .returning({ id: posts.id });
    if (!post) return onlyRow(await savedWithKey(db, workspace.id, idempotencyKey)).id;

    if (files.length > 0) {
      await db
        .insert(postMedia)
        .values(files.map((file, position) => ({ postId: post.id, position, mediaId: file.id })));
    }
    const rows = targets.map(({ network, channel }) => ({
      workspaceId: workspace.id,
      postId: post.id,
      network,
      ...standing(channel, scheduledAt),
    }));
    await queueDeliveries(services, await db.insert(deliveries).values(rows).returning());
    return post.id;
  });
}

/** How a delivery to this channel starts: scheduled, held for a reconnect, or a draft if there is none. */
export function standing(channel: Channel | undefined, scheduledAt: Date) {
  const active = channel?.status === 'active';
  return {
    channelId: channel?.id ?? null,
    sandbox: channel?.sandbox ?? false,
    state: channel ? ('scheduled' as const) : ('draft' as const),
    holds: channel && !active ? ['reconnect' as const] : [],
    scheduledAt,
    dueAt: active ? scheduledAt : null,
  };
}

async function chooseTargets(
  db: Db,
  workspaceId: string,
  { platform, channelIds = [] }: NewPost,
): Promise<Target[]> {
  const { connected } = await lockChannels(db, workspaceId, 'read');
  if (channelIds.length === 0) {
    if (!platform) throw badInput('no_platform', 'Say which platform the post is for.');
    return [{ network: platform, channel: connected.find((channel) => channel.network === platform) }];
  }
  const chosen = [...new Set(channelIds)].map((id) => {
    const channel = connected.find((one) => one.id === id);
    if (!channel) throw notFound('A chosen account');
    return { network: channel.network, channel };
  });
  if (platform && !chosen.some(({ network }) => network === platform)) {
    throw badInput('wrong_platform', 'None of the chosen accounts is on that platform.');
  }
  return chosen;
}

async function savedWithKey(db: Db, workspaceId: string, key: string | undefined): Promise<{ id: string }[]> {
  if (key === undefined) return [];
  return db
    .select({ id: posts.id })
    .from(posts)
    .where(and(eq(posts.workspaceId, workspaceId), eq(posts.idempotencyKey, key)));
}
