import { join } from 'node:path';

/** What every release's kept backup holds. The key guards nothing but its sandbox tokens. */
export const KEPT = {
  folder: join(import.meta.dirname, '../fixtures/backups'),
  secretKey: 'the key of the kept backups, which is no secret',
  username: 'keeper',
  madeAt: '2027-01-03T06:00:00.000Z',
  sent: 'Asali ya Kĩrĩnyaga is back 🍯',
  coming: 'Pure honey, KES 850 for 500g',
  comingAt: '2027-01-05T06:00:00.000Z',
  platforms: ['Facebook', 'Instagram', 'X'],
};
