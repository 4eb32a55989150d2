import { sameName, type NetworkProfile } from '../profile.ts';

export const tiktok = {
  names: sameName('TikTok'),
  aliases: ['tiktok'],
  codes: ['tt'],
  app: { vendor: 'TikTok', id: 'TIKTOK_CLIENT_KEY', secret: 'TIKTOK_CLIENT_SECRET' },
  // `ownBrand` promotes the account's own business, and `brandedContent` is paid for by another.
  switches: ['allowComments', 'allowDuet', 'allowStitch', 'ownBrand', 'brandedContent'],
  needsChoices: true,
} as const satisfies NetworkProfile;
