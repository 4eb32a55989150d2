import { appOf, byNetwork, type Network } from '../../../domain/networks/network.ts';
import { appSettingsOf, type Install } from './app-settings.ts';
import { blueskyClient } from './bluesky/client.ts';
import type { NetworkClient, Networks } from './client.ts';
import { facebookClient } from './facebook/client.ts';
import { instagramClient } from './instagram/client.ts';
import { linkedinClient } from './linkedin/client.ts';
import { telegramClient } from './telegram/client.ts';
import { threadsClient } from './threads/client.ts';
import { tiktokClient } from './tiktok/client.ts';
import { xClient } from './x/client.ts';
import { youtubeClient } from './youtube/client.ts';

const CLIENTS: Record<Network, (install: Install) => NetworkClient | undefined> = {
  facebook: facebookClient,
  instagram: instagramClient,
  x: xClient,
  youtube: youtubeClient,
  tiktok: tiktokClient,
  telegram: telegramClient,
  bluesky: blueskyClient,
  linkedin: linkedinClient,
  threads: threadsClient,
};

export function createNetworks(install: Install): Networks {
  const withoutSandbox: Install = { ...install, config: { ...install.config, SANDBOX: 'off' } };
  return {
    ...byNetwork((network) => {
      const client = CLIENTS[network](install);
      const needsNoApp = client?.sandbox && !appOf(network) && install.config.REAL_ACCOUNTS === 'on';
      const realClient = needsNoApp ? CLIENTS[network](withoutSandbox) : undefined;
      return { client, realClient, settings: appSettingsOf(network) };
    }),
    whatsapp: { client: undefined, settings: [] },
  };
}
