import { facebook } from '../facebook/profile.ts';
import { sameName, type NetworkProfile } from '../profile.ts';

export const instagram = {
  names: sameName('Instagram'),
  aliases: ['instagram', 'insta', 'ig'],
  app: facebook.app,
  accountNeeded: 'a professional account linked to a Page',
} as const satisfies NetworkProfile;
