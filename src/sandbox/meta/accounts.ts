import type { Account } from '../core/world.ts';

export const PERSON = { id: '10230000000000001', name: 'Sample Page Admin' };

export const PAGES: [Account, ...Account[]] = [
  { network: 'facebook', id: '110000000000001', handle: 'sample.cafe', name: 'Sample Cafe' },
  { network: 'facebook', id: '110000000000002', handle: 'sample.salon', name: 'Sample Salon' },
  { network: 'facebook', id: '110000000000003', handle: 'sample.market', name: 'Sample Market' },
];

/** Each is linked to the Page at the same position. The last Page has none. */
export const INSTAGRAM_ACCOUNTS: Account[] = [
  { network: 'instagram', id: '17841400000000001', handle: 'sample.cafe.photos', name: 'Sample Cafe' },
  { network: 'instagram', id: '17841400000000002', handle: 'sample.salon.photos', name: 'Sample Salon' },
];

export function instagramOf(page: Account): Account | undefined {
  return INSTAGRAM_ACCOUNTS[PAGES.findIndex(({ id }) => id === page.id)];
}

/** The Page through which an account is reached: itself, or the one that it is linked to. */
export function pageOf(account: Account): Account | undefined {
  return PAGES.find((page) => page.id === account.id || instagramOf(page)?.id === account.id);
}
