import type { Overview } from '../../../contract/analytics.ts';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { MEASURE_NAMES } from '../../../domain/results/figures.ts';
import { countOf } from '../../../domain/text/words.ts';
import { NetworkIcon } from '../../networks/network-icon.tsx';
import { Change } from '../../shared/results/change.tsx';
import { Card, Figure } from '../../ui/card.tsx';
import { Link } from '../../ui/link.tsx';

type Account = Overview['channels'][number];

export function AccountsCard({ accounts }: { accounts: Account[] }) {
  return (
    <Card title="By account">
      <ul className="divide-y divide-line">
        {accounts.map((account) => (
          <Row key={account.key} account={account} />
        ))}
      </ul>
    </Card>
  );
}

function Row({ account }: { account: Account }) {
  const { name, network, totals, previous, followers, previousFollowers, ownFiguresOnly, stalled } = account;
  const now = { ...totals, followers };
  const before = { ...previous, followers: previousFollowers };
  const measures = ownFiguresOnly
    ? (['followers'] as const)
    : (['views', 'interactions', 'engagement', 'followers'] as const);
  const source = NETWORK_NAMES[network].short;

  return (
    <li className="grid items-center gap-3 py-3 first:pt-0 last:pb-0 md:grid-cols-3">
      <div className="flex min-w-0 items-center gap-3">
        <NetworkIcon network={network} />
        <div className="min-w-0 text-xs text-muted">
          <p className="truncate text-sm font-bold text-ink">{name}</p>
          <p>
            {source} · {countOf(totals.posts, 'post')}
          </p>
          {stalled && (
            <p className="text-warn">
              Its figures are not being updated.{' '}
              <Link to="/manageplatforms" className="link">
                Check its connection
              </Link>
            </p>
          )}
        </div>
      </div>
      <div className="grid grid-cols-2 items-center gap-x-3 gap-y-2 sm:grid-cols-4 md:col-span-2">
        {ownFiguresOnly && (
          <p className="text-xs text-muted sm:col-span-3">
            {source} allows no sums or rates. Its own figures are beside each post.
          </p>
        )}
        {measures.map((measure) => (
          <dl key={measure}>
            <dt className="text-xs text-muted">{MEASURE_NAMES[measure]}</dt>
            <dd className="leading-tight font-extrabold">
              <Figure value={now[measure]} unit={measure === 'engagement' ? '%' : ''} />
            </dd>
            <dd className="flex text-xs text-muted">
              {ownFiguresOnly ? (
                `From ${source}`
              ) : (
                <Change measure={measure} before={before[measure]} now={now[measure]} />
              )}
            </dd>
          </dl>
        ))}
      </div>
    </li>
  );
}
