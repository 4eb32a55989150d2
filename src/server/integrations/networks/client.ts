import type { Outlet } from '../../../domain/networks/network.ts';
import type { Account } from './account.ts';
import type { Auth } from './auth.ts';
import type { Inbox } from './inbox.ts';
import type { LivePosts } from './live-posts.ts';
import type { Metrics } from './metrics.ts';
import type { Publisher } from './publisher.ts';

/** A network's abilities. A call that is not done throws a `NetworkError` that names the remedy. */
export interface NetworkClient {
  sandbox: boolean;
  accountUrl: (account: Pick<Account, 'id' | 'handle'>) => string;
  auth: Auth;
  publisher: Publisher<unknown>;
  metrics: Metrics;
  /** Absent where the network's API has no comments or messages. */
  inbox?: Inbox;
  /** Absent where a published post can be neither edited nor deleted. */
  livePosts?: LivePosts;
}

export interface NetworkSetup {
  /** Absent on a live install that has no credentials for it. */
  client: NetworkClient | undefined;
  /** The real network, where it can be used beside a simulated `client` because it needs no app of ours. */
  realClient?: NetworkClient;
  settings: string[];
}

export type Networks = Record<Outlet, NetworkSetup>;

/** The client that an account belongs to. A simulated account never meets the real network, nor the reverse. */
export function clientFor(
  networks: Networks,
  { network, sandbox }: { network: Outlet; sandbox: boolean },
): NetworkClient | undefined {
  const { client, realClient } = networks[network];
  return [client, realClient].find((one) => one?.sandbox === sandbox);
}
