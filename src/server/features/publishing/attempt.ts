import { eq } from 'drizzle-orm';
import type { Published, Sending } from '../../integrations/networks/client.ts';
import type { Channel } from '../channels/channels.ts';
import type { Connection } from '../channels/connection.ts';
import { channels } from '../channels/tables.ts';
import { withChannel } from '../channels/with-channel.ts';
import type { Media } from '../media/media.ts';
import { outgoingMedia } from '../media/outgoing.ts';
import { attachmentsOf } from '../posts/attachments.ts';
import { markPublished, saveLink, transitions, type Delivery } from '../posts/lease.ts';
import { deliveries, posts } from '../posts/tables.ts';
import type { Services } from '../services.ts';

/** One worker's turn at one claimed delivery. */
export interface Attempt {
  services: Services;
  delivery: Delivery;
  channel: Channel;
  text: string;
  media: Media[];
  move: ReturnType<typeof transitions>;
}

export async function loadAttempt(services: Services, delivery: Delivery): Promise<Attempt | undefined> {
  const [row] = await services.db
    .select({ text: posts.text, channel: channels })
    .from(deliveries)
    .innerJoin(posts, eq(posts.id, deliveries.postId))
    .innerJoin(channels, eq(channels.id, deliveries.channelId))
    .where(eq(deliveries.id, delivery.id));
  const media = (await attachmentsOf(services.db, [delivery.postId])).get(delivery.postId) ?? [];
  return row && { services, delivery, ...row, media, move: transitions(services, delivery) };
}

/** The attempt as a network's client sees it. */
export function toSending(
  { services, delivery, text, media, move }: Attempt,
  { account, client }: Connection,
): Sending {
  const options = {};
  return {
    account,
    text,
    options,
    published: [],
    now: services.clock,
    ...outgoingMedia(
      services,
      { network: delivery.network, sandbox: client.sandbox },
      { text, media, options },
    ),
    progress: () => delivery.progress,
    async saveProgress(progress) {
      await move.saveProgress(progress);
      delivery.progress = progress;
    },
  };
}

/** Records the post as live first. Nothing that follows can fail it, or send it again. */
export async function finishPublished(
  { services, delivery, channel }: Attempt,
  published: Published,
  at: Date,
): Promise<void> {
  const { client } = services.networks[channel.network];
  const accountUrl = client?.accountUrl({ id: channel.remoteId, handle: channel.handle });
  await markPublished(services.db, delivery.id, { ...published, url: published.url ?? accountUrl }, at);
  services.log.info({ delivery: delivery.id, network: delivery.network }, 'Published');

  const { remoteId } = published;
  if (published.url || remoteId === null) return;
  try {
    const url = await withChannel(services, channel, async (connection) =>
      connection.client.link?.(connection.account, remoteId),
    );
    if (url) await saveLink(services.db, delivery.id, url);
  } catch (error) {
    services.log.warn(
      { err: error, delivery: delivery.id },
      "A post's link could not be read; the account's stands in",
    );
  }
}
