import type { SalesBreakdown, SalesComparison } from '../../../../contract/analytics.ts';
import { rangeBefore } from '../../../../domain/results/range.ts';
import type { SalesGrouping } from '../../../../domain/results/sales-figures.ts';
import type { DateRange } from '../../../../domain/time/dates.ts';
import type { Services } from '../../services.ts';
import { edgesOf, publishedIn, type ResultsScope } from '../results/scope.ts';
import { happenedIn } from './counted.ts';
import { inboxesRead, linksCounted } from './coverage.ts';
import { readCounts, type Count } from './read-counts.ts';
import { networkRows, postRows, productRows, type Coverage } from './rows.ts';
import { addUp, figuresOf, tallyBy } from './tally-sales.ts';

const ROWS = { product: productRows, network: networkRows, post: postRows };

/** A range's totals against the range before, and a way to break them down by any of `groupings`. */
export async function readSales<By extends SalesGrouping>(
  services: Services,
  scope: ResultsScope,
  groupings: readonly By[],
) {
  const { db } = services;
  const { range, workspace } = scope;
  const previousRange = rangeBefore(range);
  const [now, before, links, inboxes] = await Promise.all([
    readCounts(db, scope, { ...happenedIn(db, scope, range), views: publishedIn(scope, range) }, groupings),
    readCounts(db, scope, happenedIn(db, scope, previousRange), []),
    linksCounted(services, scope),
    inboxesRead(db, scope),
  ]);

  function coverageOf(days: DateRange): Coverage {
    const [, end] = edgesOf(days, workspace.timeZone);
    const hadBegun = ({ since }: { since: Date | null }) => since !== null && since < end;
    return { links: links.filter(hadBegun), inboxes: inboxes.filter(hadBegun) };
  }

  const comparison: SalesComparison = {
    totals: totalsOf(now, coverageOf(range)),
    previous: totalsOf(before, coverageOf(previousRange)),
    sandbox: [...now, ...before].some(({ sandbox }) => sandbox),
  };

  async function breakDown(by: By, limit?: number): Promise<SalesBreakdown> {
    // A post is listed only if it drew something. It may be older than the range, so its views are read with its name.
    const tallies = tallyBy(by, by === 'post' ? now.filter(({ views }) => views === undefined) : now);
    return {
      rows: await ROWS[by](tallies.slice(0, limit), coverageOf(range), db, scope),
      count: tallies.length,
    };
  }

  return { comparison, breakDown };
}

const totalsOf = (counts: Count[], { links, inboxes }: Coverage) =>
  figuresOf(addUp(counts), { tap: links.length > 0, ask: inboxes.length > 0 });
