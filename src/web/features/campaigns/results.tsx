import type { CampaignFigures, CampaignView } from '../../../contract/campaigns.ts';
import { formatShillings } from '../../../domain/billing/money.ts';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { capitalise, countOf } from '../../../domain/text/words.ts';
import { PHASE_NAMES } from '../../../domain/writing/idea.ts';
import { useApi } from '../../api/queries.ts';
import { SandboxBadge } from '../../ui/card.tsx';
import { LoadFailure } from '../../ui/loaded.tsx';
import { Loading } from '../../ui/states.tsx';

const FIGURES = ['views', 'likes', 'comments', 'shares'] as const;
const shown = (figure: number | null) => figure?.toLocaleString('en') ?? 'n/a';

export function Results({ campaign: { id, posts } }: { campaign: CampaignView }) {
  const results = useApi('GET /api/campaigns/:id/results', { params: { id } });
  if (results.isPending) return <Loading label="Loading the results..." />;
  if (!results.data) return <LoadFailure query={results} title="The results could not be loaded." />;
  const { total, sold, byPhase, byNetwork, sandbox } = results.data;

  return (
    <section aria-label="Results" className="card space-y-5 p-4 sm:p-5">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <h2 className="text-lg font-bold">
          Results{' '}
          <span className="text-sm font-normal text-muted">
            {posts.published} of {posts.saved} posted
          </span>
        </h2>
        {sandbox && <SandboxBadge />}
      </div>
      <dl className="grid grid-cols-2 gap-3 sm:grid-cols-4">
        {FIGURES.map((name) => (
          <div key={name} className="rounded-xl bg-sunken p-3">
            <dt className="text-sm text-muted">{capitalise(name)}</dt>
            <dd className="text-2xl font-extrabold tracking-tight tabular-nums">{shown(total[name])}</dd>
          </div>
        ))}
      </dl>
      {sold.sales > 0 && (
        <p className="text-sm text-muted">
          Its posts brought{' '}
          <strong className="text-ink">
            {countOf(sold.sales, 'sale')} for {formatShillings(sold.amount)}
          </strong>
          , as you recorded them.
        </p>
      )}
      <div className="grid grid-cols-1 items-start gap-x-10 gap-y-5 lg:grid-cols-2">
        <Breakdown by="Phase" rows={byPhase.map((row) => ({ ...row, name: PHASE_NAMES[row.phase] }))} />
        <Breakdown
          by="Platform"
          rows={byNetwork.map((row) => ({ ...row, name: NETWORK_NAMES[row.network].short }))}
        />
      </div>
      {FIGURES.some((name) => total[name] === null) && (
        <p className="text-sm text-muted">n/a: the network has not given this figure.</p>
      )}
    </section>
  );
}

function Breakdown({ by, rows }: { by: string; rows: (CampaignFigures & { name: string })[] }) {
  const columns = ['posts', ...FIGURES] as const;
  return (
    <table className="w-full text-right text-xs tabular-nums sm:text-sm">
      <thead className="text-muted">
        <tr className="*:pb-2 *:font-normal">
          <th scope="col" className="text-left">
            {by}
          </th>
          {columns.map((name) => (
            <th key={name} scope="col">
              {capitalise(name)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.name} className="border-t border-line *:py-2">
            <th scope="row" className="text-left font-semibold">
              {row.name}
            </th>
            {columns.map((name) => (
              <td key={name}>{shown(row[name])}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
