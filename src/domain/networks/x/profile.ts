import type { NetworkProfile } from '../profile.ts';

export const x = {
  names: { short: 'X', card: 'X (Twitter)', post: 'Twitter' },
  aliases: ['twitter'],
  codes: ['x', 'tw', 'twitterx', 'xtwitter'],
  app: { vendor: 'X', id: 'X_CLIENT_ID', secret: 'X_CLIENT_SECRET' },
  connectPath: '/api/twitter/auth/twitter',
  // Pay-per-use, as of April 2026. X lists no price for a deletion, so this is the higher of two guesses.
  prices: {
    post: 0.015,
    linkPost: 0.2,
    reply: 0.01,
    deletion: 0.01,
    altText: 0.005,
    postRead: 0.005,
    userRead: 0.01,
  },
} as const satisfies NetworkProfile;
