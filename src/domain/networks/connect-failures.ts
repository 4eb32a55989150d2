import { BILLED_NETWORKS, listNames, PROFILES } from './network.ts';

const NEEDS = Object.values(PROFILES).flatMap(({ names, accountNeeded }) =>
  accountNeeded ? `${names.short} needs ${accountNeeded}` : [],
);

/** Why a return from a network connected nothing. The address carries only the key, so no link can put words on our page. */
export const CONNECT_FAILURES = {
  denied: 'You cancelled, or the network did not allow it. Nothing was connected.',
  expired: 'That attempt has expired or was already used. Please start again.',
  'other-browser': 'Finish connecting in the browser where you began, while logged in.',
  'no-accounts': `No account that can be posted to was shared. ${NEEDS.join('; ')}.`,
  permission: 'The permission to publish was not given. Connect again, and allow everything.',
  plan: 'Your plan has no room for another platform. Disconnect one, or upgrade.',
  email: `To use ${listNames(BILLED_NETWORKS, 'disjunction')}, the workspace's owner must confirm their email address. Profile Settings tells how.`,
  network: 'The network did not complete the sign-in. Please try again.',
} as const;

export type ConnectFailure = keyof typeof CONNECT_FAILURES;
