import { isDeepStrictEqual } from 'node:util';
import { eq, inArray } from 'drizzle-orm';
import { NO_FACTS, restsOnFacts, type Facts } from '../../../domain/facts/stated.ts';
import { isUnapproved } from '../../../domain/posts/approval.ts';
import { withOrderLine } from '../../../domain/sales/order-line.ts';
import { describeFault } from '../../infra/disk.ts';
import { clientFor } from '../../integrations/networks/client.ts';
import { NetworkError } from '../../integrations/networks/outcome.ts';
import type { Sending } from '../../integrations/networks/publisher.ts';
import type { Channel } from '../channels/channels.ts';
import type { Connection } from '../channels/connection.ts';
import { channels } from '../channels/tables.ts';
import { withChannel } from '../channels/with-channel.ts';
import { outgoingMedia } from '../media/outgoing.ts';
import { loadAttachments } from '../posts/attachments.ts';
import type { Content } from '../posts/content.ts';
import { claimDeliveries, transitions } from '../posts/deliveries/lease.ts';
import { loadFacts } from '../posts/facts/load-facts.ts';
import { deliveries, pauses, posts, type Delivery } from '../posts/tables.ts';
import type { Services } from '../services.ts';
import { workspaces } from '../workspaces/tables.ts';
import { loadWaits, type Wait } from './waits.ts';

/** One worker's attempt at one claimed delivery. `delivery` and `channel` are kept up to date as it writes. */
export interface Attempt extends Content {
  services: Services;
  delivery: Delivery;
  channel: Channel;
  /** Its text without the line of its order link. */
  typedText: string;
  hasLostMedia: boolean;
  hasOldPoster: boolean;
  timeZone: string;
  /** As they were when it was claimed. */
  facts: Facts;
  claimedAt: Date;
  paused: boolean;
  unapproved: boolean;
  wait: Wait | undefined;
  move: ReturnType<typeof transitions>;
}

/** Claims those of the deliveries that are due, and reads all that they need, in four statements however many they are, and two for each workspace whose facts they state. */
export async function beginAttempts(services: Services, ids: string[]): Promise<Attempt[]> {
  const { db } = services;
  const claimedAt = services.clock();
  const claimed = new Map((await claimDeliveries(services, ids)).map((delivery) => [delivery.id, delivery]));
  if (claimed.size === 0) return [];

  // Read after the claim, so that an edit which won the race is what goes out.
  const rows = await db
    .select({
      id: deliveries.id,
      postId: posts.id,
      postText: posts.text,
      approval: posts.approval,
      channel: channels,
      pausedSince: pauses.since,
      timeZone: workspaces.timeZone,
    })
    .from(deliveries)
    .innerJoin(posts, eq(posts.id, deliveries.postId))
    .innerJoin(channels, eq(channels.id, deliveries.channelId))
    .innerJoin(workspaces, eq(workspaces.id, deliveries.workspaceId))
    .leftJoin(pauses, eq(pauses.workspaceId, deliveries.workspaceId))
    .where(inArray(deliveries.id, [...claimed.keys()]));
  const attachments = await loadAttachments(
    db,
    rows.map(({ postId }) => postId),
  );
  const waitOf = await loadWaits(
    services,
    rows.map(({ channel }) => channel),
  );

  const facts = new Map<string, Facts>();
  for (const { workspaceId, stated } of claimed.values())
    if (restsOnFacts(stated) && !facts.has(workspaceId))
      facts.set(workspaceId, await loadFacts(db, workspaceId));

  return rows.flatMap(({ id, postText, approval, channel, pausedSince, timeZone }) => {
    const delivery = claimed.get(id);
    if (!delivery) return [];
    const typedText = delivery.ownText ?? postText;
    // The text has the link itself, so the checks must not count a stand-in too.
    const { orderLink: _orderLink, ...options } = delivery.options;
    const content = {
      typedText,
      text: withOrderLine(typedText, delivery.orderLine),
      options,
      ...attachments.ofDelivery(delivery),
    };
    return {
      services,
      delivery,
      channel,
      ...content,
      timeZone,
      facts: facts.get(delivery.workspaceId) ?? NO_FACTS,
      claimedAt,
      paused: pausedSince !== null,
      unapproved: isUnapproved(approval),
      wait: waitOf(channel),
      move: transitions(services, delivery),
    };
  });
}

/** `withChannel`, remembering refreshed tokens for the attempt's later calls. */
export function onNetwork<Result>(
  attempt: Attempt,
  work: (connection: Connection) => Promise<Result>,
): Promise<Result> {
  return withChannel(attempt.services, attempt.channel, (connection) => {
    attempt.channel = connection.channel;
    return work(connection);
  });
}

/** The attempt as a network's client sees it. */
export function toSending(
  { services, delivery, text, media, options, move }: Attempt,
  { account, client }: Connection,
): Sending {
  return {
    account,
    text,
    options: media.some((file) => file.madeWithAi) ? { ...options, aiMedia: true } : options,
    published: delivery.parts,
    now: services.clock,
    ...outgoingMedia(
      services,
      { network: delivery.network, sandbox: client.sandbox, workspaceId: delivery.workspaceId },
      { text, media, options },
    ),
    progress: () => delivery.progress,
    async saveProgress(progress) {
      // A client may repeat itself each time that it asks, and only real progress puts off the deadline.
      if (isDeepStrictEqual(progress, delivery.progress)) return;
      await move.saveProgress(progress);
      delivery.progress = progress;
      delivery.attemptStartedAt = services.clock();
    },
  };
}

export function accountUrl({ services, channel }: Attempt): string | undefined {
  return clientFor(services.networks, channel)?.accountUrl({
    id: channel.remoteId,
    handle: channel.handle,
  });
}

/** An error of our own is told as one that may pass, and in words fit for the post's owner. */
export function asNetworkError(error: unknown): NetworkError {
  return error instanceof NetworkError ? error : new NetworkError('retry', describeFault(error));
}
