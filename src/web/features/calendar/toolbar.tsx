import { ChevronLeft, ChevronRight, ListFilter } from 'lucide-react';
import { useState } from 'react';
import type { AccountSlots } from '../../../contract/slots.ts';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { capitalise } from '../../../domain/text/words.ts';
import { Button } from '../../ui/button.tsx';
import { VIEWS, type Period } from './periods.ts';
import { STATE_FILTERS, type Address } from './use-address.ts';

interface Props {
  address: Address;
  period: Period;
  accounts: AccountSlots[];
  /** The workspace's plan shows only the coming week, so the controls for other dates are hidden. */
  isLimited: boolean;
}

export const accountName = ({ network, name }: AccountSlots) => `${NETWORK_NAMES[network].short}: ${name}`;

export function Toolbar({ address, period, accounts, isLimited }: Props) {
  // On a phone the filters fold away, so that the first day is near the top.
  const [isAsked, setAsked] = useState(false);
  const isFiltering = isAsked || Boolean(address.show ?? address.account);
  return (
    <div className="flex flex-wrap items-center gap-2">
      <div className="flex grow items-center max-sm:w-full">
        <h2 aria-live="polite" className="mr-auto font-extrabold tracking-tight sm:pr-2 sm:text-lg">
          {period.title}
        </h2>
        {!isLimited && (
          <>
            <Button
              size="compact"
              variant="quiet"
              aria-label="Earlier"
              onClick={() => address.set('date', period.previous)}
            >
              <ChevronLeft />
            </Button>
            <Button size="compact" variant="quiet" onClick={() => address.set('date', '')}>
              Today
            </Button>
            <Button
              size="compact"
              variant="quiet"
              aria-label="Later"
              onClick={() => address.set('date', period.next)}
            >
              <ChevronRight />
            </Button>
          </>
        )}
      </div>
      {!isLimited && (
        <div className="flex rounded-xl bg-sunken max-sm:grow">
          {VIEWS.map((view) => (
            <button
              key={view}
              type="button"
              aria-pressed={view === address.view}
              onClick={() => address.set('view', view)}
              className="min-h-11 flex-1 rounded-xl px-3 text-sm font-semibold text-muted inset-ring-accent aria-pressed:bg-surface aria-pressed:text-accent aria-pressed:inset-ring"
            >
              {capitalise(view)}
            </button>
          ))}
        </div>
      )}
      {!isFiltering && (
        <Button size="compact" aria-label="Filter" className="sm:hidden" onClick={() => setAsked(true)}>
          <ListFilter />
        </Button>
      )}
      <div
        className={`grid w-full auto-cols-fr grid-flow-col gap-2 lg:w-80 ${isFiltering ? '' : 'max-sm:hidden'}`}
      >
        <select
          aria-label="Account"
          hidden={address.isAllClients}
          className="control"
          value={address.account}
          onChange={({ target }) => address.set('account', target.value)}
        >
          <option value="">All accounts</option>
          {accounts.map((account) => (
            <option key={account.channelId} value={account.channelId}>
              {accountName(account)}
            </option>
          ))}
        </select>
        <select
          aria-label="State"
          className="control"
          value={address.show ?? ''}
          onChange={({ target }) => address.set('show', target.value)}
        >
          <option value="">All posts</option>
          {Object.entries(STATE_FILTERS).map(([value, { label }]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      </div>
    </div>
  );
}
