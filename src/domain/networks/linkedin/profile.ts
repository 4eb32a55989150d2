import { sameName, type NetworkProfile } from '../profile.ts';

export const linkedin = {
  names: sameName('LinkedIn'),
  aliases: ['linkedin'],
  codes: ['li'],
  app: {
    vendor: 'LinkedIn',
    id: 'LINKEDIN_CLIENT_ID',
    secret: 'LINKEDIN_CLIENT_SECRET',
    others: ['LINKEDIN_PAGES_CLIENT_ID', 'LINKEDIN_PAGES_CLIENT_SECRET', 'LINKEDIN_VERSION'],
    secondPair: ['LINKEDIN_PAGES_CLIENT_ID', 'LINKEDIN_PAGES_CLIENT_SECRET'],
  },
  accountKinds: { page: 'A Page', member: 'My profile (no results or inbox)' },
  accountNeeded: 'a Page that you manage, unless you choose your profile',
} as const satisfies NetworkProfile;
