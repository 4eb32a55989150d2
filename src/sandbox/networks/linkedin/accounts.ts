import { accountNumbered, administratorOf, numberOf } from '../../core/accounts.ts';
import type { Account } from '../profiles.ts';

/** Each sample member administers one organisation. These two take either of the pair. */
export const organizationOf = (account: Account) => accountNumbered('linkedin', numberOf(account));

export const memberOf = (account: Account) => administratorOf(organizationOf(account)) ?? account;
