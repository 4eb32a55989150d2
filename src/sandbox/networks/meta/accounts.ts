import { accountNumbered, isNamed, NAMED_ACCOUNTS, numberOf } from '../../core/accounts.ts';
import type { Account } from '../profiles.ts';

export const PERSON_NAME = 'Sample Page Admin';

/** One person manages the named Pages. Every other Page has a person of its own. */
export function personIdOf(account: Account | undefined): string {
  return `1023${String(account && !isNamed(account) ? numberOf(account) : 1).padStart(13, '0')}`;
}

/** The salon is a newer kind of Page, on which the person's role came through Business Manager. */
export const isThroughBusiness = (account: Account) => numberOf(account) === 2;

export function instagramOf(page: Account): Account | undefined {
  const account = accountNumbered('instagram', numberOf(page));
  return isNamed(page) ? NAMED_ACCOUNTS.find(({ id }) => id === account.id) : account;
}

/** The Page through which an account is reached: itself, or the one that it is linked to. */
export function pageOf(account: Account): Account {
  return accountNumbered('facebook', numberOf(account));
}
