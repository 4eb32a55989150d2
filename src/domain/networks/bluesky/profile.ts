import { sameName, type NetworkProfile } from '../profile.ts';

export const bluesky = {
  names: sameName('Bluesky'),
  aliases: ['bluesky', 'bsky'],
  addressSetting: 'BLUESKY_URL',
} as const satisfies NetworkProfile;
