import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { HOUR } from '../../../domain/time/durations.ts';
import { AppError, conflict } from '../../infra/errors.ts';
import type { RateLimit } from '../../infra/rate-limit.ts';
import type { Account } from '../../integrations/networks/account.ts';
import type { LivePost, LivePosts } from '../../integrations/networks/live-posts.ts';
import { hasRemedy, NetworkError } from '../../integrations/networks/outcome.ts';
import type { Channel } from '../channels/channels.ts';
import { withChannel } from '../channels/with-channel.ts';
import { logLiveChange } from '../posts/deliveries/live-changes.ts';
import type { Delivery } from '../posts/tables.ts';
import type { Services } from '../services.ts';

/** Some networks count these calls against a quota that all our users share. */
export const LIVE_CHANGES: RateLimit = {
  name: 'live-post',
  what: 'changes to published posts',
  max: 40,
  windowMs: HOUR,
};

export function requirePublished({ state }: Delivery): void {
  if (state === 'deleted') throw conflict('deleted', 'This post has been deleted from that account.');
  if (state !== 'published') throw conflict('not_published', 'This post is not published on that account.');
}

/** The account as the post's history names it. */
export const accountName = ({ name, network }: Channel) => `${name} on ${NETWORK_NAMES[network].short}`;

/** Edits or deletes a post on its network. Both are safe to repeat, so an unclear answer is followed by one more try. */
export async function changeLivePost<Result>(
  services: Services,
  { delivery, channel }: { delivery: Delivery; channel: Channel },
  change: (livePosts: LivePosts, account: Account, post: LivePost) => Promise<Result>,
): Promise<Result> {
  const call = () =>
    withChannel(services, channel, ({ client: { livePosts }, account }) => {
      const post = toLivePost(delivery);
      if (!livePosts || !post)
        throw new Error("A network's rules allow a change that its client cannot make.");
      return change(livePosts, account, post);
    });
  try {
    return await call().catch((error: unknown) => {
      if (!hasRemedy(error, 'unknown')) throw error;
      return call();
    });
  } catch (error) {
    if (!(error instanceof NetworkError)) throw error;
    if (error.remedy === 'reconnect')
      throw conflict(
        'reconnect',
        `Connect ${accountName(channel)} again in My Platforms, then try once more.`,
      );
    if (error.remedy === 'rejected') throw conflict('refused_by_network', error.message);
    if (error.remedy !== 'unknown') throw conflict('try_later', `${error.message} Try again later.`);
    const doubt = `${error.message} The change may or may not have been made. It is safe to try again.`;
    await logLiveChange(services, delivery.id, 'unknown', doubt);
    throw new AppError(502, 'network_fault', doubt);
  }
}

function toLivePost({ remoteId, parts, options, publishedAt, scheduledAt }: Delivery): LivePost | undefined {
  if (remoteId === null) return undefined;
  const ids = parts.flatMap((part) => (part.remoteId ? [part.remoteId, ...(part.otherIds ?? [])] : []));
  const partIds = [...new Set([remoteId, ...ids])];
  return { remoteId, partIds, options, publishedAt: publishedAt ?? scheduledAt };
}
