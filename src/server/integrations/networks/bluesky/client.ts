import type { Install } from '../app-settings.ts';
import type { NetworkClient } from '../client.ts';
import { readLinkCard } from '../link-card.ts';
import { simulatorOf, withSampleCredentials } from '../typed-credentials.ts';
import type { BlueskyHosts } from './api.ts';
import { blueskyAuth } from './auth.ts';
import { blueskyInbox } from './inbox.ts';
import { blueskyLivePosts } from './live-posts.ts';
import { blueskyMetrics } from './metrics.ts';
import { blueskyPublisher } from './publisher.ts';

export function blueskyClient(install: Install): NetworkClient {
  const simulator = simulatorOf(install, 'bluesky');
  const sandbox = simulator !== undefined;
  const hosts: BlueskyHosts = {
    home: () => simulator?.api('pds') ?? install.config.BLUESKY_URL ?? 'https://bsky.social',
    video: () => simulator?.api('video') ?? 'https://video.bsky.app',
    site: simulator?.site ?? 'https://bsky.app',
  };
  return {
    sandbox,
    accountUrl: ({ id }) => `${hosts.site}/profile/${id}`,
    auth: withSampleCredentials(blueskyAuth(hosts, sandbox), simulator),
    publisher: blueskyPublisher(hosts, (link) => readLinkCard(link, install, sandbox)),
    metrics: blueskyMetrics(hosts),
    inbox: blueskyInbox(hosts),
    livePosts: blueskyLivePosts(hosts),
  };
}
