import type { Group, Overview } from '../../../../contract/analytics.ts';
import { NETWORK_NAMES } from '../../../../domain/networks/network.ts';
import { MEASURE_NAMES } from '../../../../domain/results/figures.ts';
import { countOf } from '../../../../domain/text/words.ts';
import { NetworkIcon } from '../../../networks/network-icon.tsx';
import { Card, Figure } from '../../../ui/card.tsx';

export function Accounts({ accounts }: { accounts: Overview['channels'] }) {
  if (accounts.length === 0) return null;
  return (
    <Card title="By account" className="col-span-full break-inside-avoid">
      <ul className="divide-y divide-line">
        {accounts.map(({ key, name, network, totals, followers }) => (
          <li key={key} className="grid items-center gap-2 py-3 last:pb-0 sm:grid-cols-2">
            <div className="flex min-w-0 items-center gap-3">
              <NetworkIcon network={network} />
              <p className="min-w-0 font-semibold">
                {name}
                <span className="block text-xs font-normal text-muted">
                  {NETWORK_NAMES[network].short} · {countOf(totals.posts, 'post')}
                </span>
              </p>
            </div>
            <dl className="grid grid-cols-3 gap-2">
              {(['views', 'interactions', 'followers'] as const).map((measure) => (
                <div key={measure}>
                  <dt className="text-xs text-muted">{MEASURE_NAMES[measure]}</dt>
                  <dd className="font-bold tabular-nums">
                    <Figure value={{ ...totals, followers }[measure]} />
                  </dd>
                </div>
              ))}
            </dl>
          </li>
        ))}
      </ul>
    </Card>
  );
}

export function Groups({ title, groups }: { title: string; groups: Group[] }) {
  if (groups.length === 0) return null;
  return (
    <Card title={title} className="break-inside-avoid">
      <table className="w-full text-right text-sm tabular-nums">
        <thead className="text-xs text-muted">
          <tr className="*:pb-1.5 *:pl-2 *:font-normal">
            <th>
              <span className="sr-only">Group</span>
            </th>
            <th>Posts</th>
            <th>Interactions</th>
            <th>Per post</th>
          </tr>
        </thead>
        <tbody>
          {groups.map(({ key, name, totals, perPost }) => (
            <tr key={key} className="border-t border-line *:py-2">
              <th scope="row" className="text-left font-semibold wrap-anywhere">
                {name}
              </th>
              <td>{totals.posts}</td>
              <td>
                <Figure value={totals.interactions} />
              </td>
              <td>
                <Figure value={perPost} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Card>
  );
}
