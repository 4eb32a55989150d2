import { sameName, type NetworkProfile } from '../profile.ts';

export const threads = {
  names: sameName('Threads'),
  aliases: ['threads'],
  everydayName: true,
  app: { vendor: 'Threads', id: 'THREADS_APP_ID', secret: 'THREADS_APP_SECRET' },
} as const satisfies NetworkProfile;
