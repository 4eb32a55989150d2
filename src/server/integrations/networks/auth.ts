import type { Account, Credentials } from './account.ts';

/** One attempt to connect an account. */
export interface Consent {
  redirectUri: string;
  codeVerifier: string;
  /** Ask for the accounts on the linked network too. */
  withLinked: boolean;
  /** One of the `kinds`, where the network has them. */
  kind: string | undefined;
}

/** How an account's credentials are got, kept alive and given up, by OAuth or any other way. */
export interface Auth {
  /** Those of the profile's `accountKinds` that this site can connect, the usual one first. */
  kinds?: string[];
  /** The network's page on which the person agrees. Without one, they type their credentials on a page of ours. */
  authorizeUrl?: (consent: Consent & { state: string }) => string;
  /** The accounts that were shared. `answer` is what that page sent back, such as OAuth's `code` or what was typed. */
  connect: (consent: Consent & { answer: Partial<Record<string, string>>; now: Date }) => Promise<Account[]>;
  /** Whether the return to the app carries a single-use `token` parameter. */
  returnsWithToken?: boolean;
  /** Absent where credentials do not run out. */
  refresh?: (credentials: Credentials, now: Date) => Promise<Credentials>;
  /** A cheap call that throws `reconnect` if the credentials are dead. */
  check: (account: Account, now: Date) => Promise<void>;
  revoke: (account: Account) => Promise<void>;
  /** Whose consent a `signed_request` from Meta is about; undefined unless this network's app signed it. */
  grantorOf?: (signedRequest: string) => string | undefined;
  /** For `chapisha doctor`: throws, naming the settings, if the network refuses our own app. */
  checkApp?: (now: Date) => Promise<void>;
}
