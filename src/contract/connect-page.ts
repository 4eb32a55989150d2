import type { ClientFailure } from '../domain/networks/connect-links.ts';
import type { Network } from '../domain/networks/network.ts';
import type { ConnectLinkView } from './connect-links.ts';
import type { NetworkService, OfferView } from './platforms.ts';

/** Begins the name of each account's box in the page's form. The account's id follows. */
export const ACCOUNT_FIELD = 'account:';

/** All that the server gives the client's page to draw, and so all that a link to connect accounts can show. */
export interface ConnectPage extends Pick<ConnectLinkView, 'connected' | 'expiresAt'> {
  path: string;
  asker: string;
  workspace: string;
  timeZone: string;
  networks: Pick<NetworkService, 'network' | 'kinds'>[];
  isSandbox: boolean;
  /** What a consent in this browser has just offered. */
  choice: { id: string; accounts: OfferView[] } | undefined;
  failure?: ClientFailure | undefined;
  isDone?: boolean;
  leftOut?: Network | undefined;
}

/** Returns the whole document. `unfinished` is for a return from a network that belongs to no working link in this browser. */
export type DrawConnect = (page: ConnectPage | 'dead' | 'unfinished') => string;

/** The page on which a person types the credentials of a network that has no consent page. */
export interface CredentialsPage {
  network: Network;
  state: string;
  /** Where Cancel leads. */
  back: string;
  /** What was typed, when it comes back with a `problem`. */
  typed: Partial<Record<string, string>>;
  problem?: string | undefined;
}

export type DrawCredentials = (page: CredentialsPage | 'expired') => string;
