import type { Network } from '../../../domain/networks/network.ts';

/** An account's tokens. Only its network's client knows what `extra` holds. */
export interface Credentials {
  accessToken: string;
  refreshToken?: string;
  expiresAt?: string;
  extra?: Record<string, string>;
}

export interface Account {
  id: string;
  name: string;
  handle: string | null;
  /** The person whose consent the tokens come from. Revoking ends every account that shares it. */
  grantor: string;
  credentials: Credentials;
}

export interface OutgoingImage {
  altText: string;
  /** A JPEG fitted to the network. */
  read: () => Promise<Buffer>;
  /** An unguessable address of that JPEG, for networks that fetch it themselves. */
  publicUrl: () => Promise<string>;
}

export type Progress = Record<string, unknown>;

/** One post on its way to one account. */
export interface Sending {
  account: Account;
  text: string;
  images: OutgoingImage[];
  now: () => Date;
  /** What earlier steps stored, such as upload ids, so that a repeat resumes. */
  progress: () => Progress;
  saveProgress: (progress: Progress) => Promise<void>;
}

export interface Published {
  /** Null when the network confirms the post but does not say which it is. */
  remoteId: string | null;
  url?: string;
}

export type Finding =
  /** Posts like ours, made since the call, oldest first. `certain` when the network says that ours is live. */
  | { kind: 'candidates'; posts: Published[]; certain: boolean }
  /** The network shows that the call had no effect, and that making it again cannot double the post. */
  | { kind: 'not-sent' };

export interface Consent {
  redirectUri: string;
  codeVerifier: string;
}

/** What every network can do. A call that is not done throws a `NetworkError` that names the remedy. */
export interface NetworkClient {
  sandbox: boolean;
  /** Whether the return to the app carries a single-use `token` parameter. */
  returnsWithToken?: boolean;
  authorizeUrl: (consent: Consent & { state: string }) => string;
  exchangeCode: (consent: Consent & { code: string; now: Date }) => Promise<Account[]>;
  refresh?: (credentials: Credentials, now: Date) => Promise<Credentials>;
  revoke: (account: Account) => Promise<void>;
  accountUrl: (account: Pick<Account, 'id' | 'handle'>) => string;

  /** Everything before the post is public. Safe to repeat. */
  prepare: (sending: Sending) => Promise<void>;
  /** The one irreversible call. */
  publish: (sending: Sending) => Promise<Published>;
  /** Looks for the post after `publish` ended without a clear answer. */
  find: (sending: Sending, calledAt: Date) => Promise<Finding>;
  /** The post's address, where `publish` does not give it. */
  link?: (account: Account, remoteId: string) => Promise<string | undefined>;
}

export interface NetworkSetup {
  /** Absent on a live install that has no credentials for it. */
  client: NetworkClient | undefined;
  settings: string[];
}

export type Networks = Record<Network, NetworkSetup>;
