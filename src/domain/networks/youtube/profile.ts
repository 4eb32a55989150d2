import { sameName, type NetworkProfile } from '../profile.ts';

export const youtube = {
  names: sameName('YouTube'),
  aliases: ['youtube'],
  codes: ['yt'],
  app: { vendor: 'YouTube', id: 'GOOGLE_CLIENT_ID', secret: 'GOOGLE_CLIENT_SECRET' },
  switches: ['madeForKids', 'brandedContent'],
  accountNeeded: 'a channel',
  takesOnlyVideo: true,
  needsChoices: true,
} as const satisfies NetworkProfile;
