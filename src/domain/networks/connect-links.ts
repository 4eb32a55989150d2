import { CONNECT_FAILURES } from './connect-failures.ts';

export const CONNECT_LINK_DAYS = { usual: 7, most: 30 };

/** Why a client connected nothing. They have no login and no say in the plan, so each points them to the sender. */
export const CLIENT_FAILURES = {
  denied: CONNECT_FAILURES.denied,
  'no-accounts': CONNECT_FAILURES['no-accounts'],
  permission: CONNECT_FAILURES.permission,
  network: CONNECT_FAILURES.network,
  expired: 'That attempt has expired, or was begun in another browser. Please start again.',
  plan: 'Whoever sent you this link has no room for another network on their plan. Ask them to make room, then try again.',
  unavailable: 'Whoever sent you this link cannot use that network yet. Please tell them.',
  busy: 'This link has been tried too often. Please try again in an hour.',
  'none-chosen': 'Tick at least one account.',
} as const;

export type ClientFailure = keyof typeof CLIENT_FAILURES;
