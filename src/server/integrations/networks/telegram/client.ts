import type { Install } from '../app-settings.ts';
import type { NetworkClient } from '../client.ts';
import { simulatorOf, withSampleCredentials } from '../typed-credentials.ts';
import type { TelegramHosts } from './api.ts';
import { telegramAuth } from './auth.ts';
import { telegramInbox } from './inbox.ts';
import { telegramLivePosts } from './live-posts.ts';
import { chatUrl } from './messages.ts';
import { telegramMetrics } from './metrics.ts';
import { telegramPublisher } from './publisher.ts';

export function telegramClient(install: Install): NetworkClient {
  const simulator = simulatorOf(install, 'telegram');
  const hosts: TelegramHosts = {
    api: () => simulator?.api('api') ?? install.config.TELEGRAM_API_URL ?? 'https://api.telegram.org',
    site: simulator?.site ?? 'https://t.me',
    notes: install.notes,
  };
  return {
    sandbox: simulator !== undefined,
    accountUrl: ({ id, handle }) => chatUrl(hosts, id, handle) ?? hosts.site,
    auth: withSampleCredentials(telegramAuth(hosts), simulator),
    publisher: telegramPublisher(hosts),
    metrics: telegramMetrics(hosts),
    inbox: telegramInbox(hosts),
    livePosts: telegramLivePosts(hosts),
  };
}
