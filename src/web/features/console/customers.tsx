import { UsersRound } from 'lucide-react';
import type { Sent } from '../../../contract/index.ts';
import { PLANS, TIERS } from '../../../domain/billing/plans.ts';
import { formatUsd } from '../../../domain/billing/spend.ts';
import { useApi } from '../../api/queries.ts';
import { Choice } from '../../ui/fields.tsx';
import { Link } from '../../ui/link.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Empty } from '../../ui/states.tsx';
import { CustomerDetails, PlanBadge } from './customer-details.tsx';
import { FILTERS, Pager, ROWS, SearchBox } from './parts.tsx';
import { customerPath, useConsoleAddress } from './use-console-address.ts';

const PLAN_CHOICES = [
  ['', 'Any plan'],
  ...TIERS.map((tier) => [tier, PLANS[tier].name] as const),
  ['trial', 'On trial'],
] as const;
const ORDERS = [
  ['newest', 'Newest first'],
  ['cost', 'Costliest first'],
] as const;

export function Customers() {
  const { get, oneOf, page, change } = useConsoleAddress();
  if (get('customer')) return <CustomerDetails id={get('customer')} />;
  const plan = oneOf('plan', [...TIERS, 'trial']);
  const sort = oneOf('sort', ['cost']) || 'newest';
  return (
    <>
      <div className={FILTERS}>
        <SearchBox placeholder="Name, email, company or shop" />
        <Choice
          label="Plan"
          value={plan}
          options={PLAN_CHOICES}
          onChoose={(next) => change({ plan: next })}
        />
        <Choice label="Order" value={sort} options={ORDERS} onChoose={(next) => change({ sort: next })} />
      </div>
      <CustomerList {...{ plan, sort, page }} search={get('search')} />
    </>
  );
}

export function CustomerList(query: Sent<'GET /api/admin/customers', 'query'>) {
  return (
    <Loaded query={useApi('GET /api/admin/customers', { query })} what="customers">
      {({ rows, hasMore }) =>
        rows.length === 0 ? (
          <Empty Icon={UsersRound} title="No customer matches" advice="Try another search or plan." />
        ) : (
          <>
            <ul className={ROWS}>
              {rows.map((customer) => (
                <li key={customer.id}>
                  <Link
                    to={customerPath(customer.id)}
                    className="grid grid-cols-[1fr_auto] items-center gap-x-4 gap-y-1 px-4 py-3 -outline-offset-2 hover:bg-sunken"
                  >
                    <span className="truncate font-semibold">
                      {[customer.fullName, customer.company].filter(Boolean).join(' · ')}
                    </span>
                    <span className="text-right">
                      <PlanBadge {...customer} />
                    </span>
                    <span className="truncate text-sm text-muted">{customer.email}</span>
                    <span className="text-right text-xs text-muted tabular-nums sm:text-sm">
                      AI {formatUsd(customer.aiUsd)} · X {formatUsd(customer.xUsd)}
                    </span>
                  </Link>
                </li>
              ))}
            </ul>
            <Pager hasMore={hasMore} />
          </>
        )
      }
    </Loaded>
  );
}
