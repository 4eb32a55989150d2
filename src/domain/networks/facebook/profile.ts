import { sameName, type NetworkProfile } from '../profile.ts';

export const facebook = {
  names: sameName('Facebook'),
  aliases: ['facebook', 'fb'],
  app: { vendor: 'Meta', id: 'META_APP_ID', secret: 'META_APP_SECRET', others: ['META_CONFIG_ID'] },
  accountNeeded: 'a Page',
  linkedNetwork: 'instagram',
} as const satisfies NetworkProfile;
