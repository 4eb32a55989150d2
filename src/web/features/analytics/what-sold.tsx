import { keepPreviousData } from '@tanstack/react-query';
import { HandCoins } from 'lucide-react';
import { useState } from 'react';
import {
  hasSalesFigures,
  SALES_GROUPINGS,
  SALES_METHOD,
  type SalesGrouping,
} from '../../../domain/results/sales-figures.ts';
import { capitalise } from '../../../domain/text/words.ts';
import { MINUTE } from '../../../domain/time/durations.ts';
import { useApi } from '../../api/queries.ts';
import { SalesRows } from '../../shared/results/sales-rows.tsx';
import { SalesTotals } from '../../shared/results/sales-totals.tsx';
import { IfMay } from '../../shared/workspace/if-may.tsx';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { Answer, Card, Nothing } from '../../ui/card.tsx';
import { Segments } from '../../ui/segments.tsx';
import type { Scope } from './use-scope.ts';

const [FIRST_SHOWN, MOST_SHOWN] = [4, 100];
const GROUPINGS = SALES_GROUPINGS.map((by) => [by, capitalise(by)] as const);
const HOW_TO_SELL =
  'Tick "Add an order link" on a post, or put your shop page in your bio. When someone buys, tap "I sold one" and type the reference in their message.';

/** Without accounts it shows only if there are figures, since the page then has other advice. */
export default function WhatSold({ scope, hasAccounts }: { scope: Scope; hasAccounts: boolean }) {
  const [by, setBy] = useState<SalesGrouping>('product');
  const [showsMore, setShowsMore] = useState(false);
  const query = useApi(
    'GET /api/analytics/sales',
    { query: { ...scope, by, limit: showsMore ? MOST_SHOWN : FIRST_SHOWN } },
    { placeholderData: keepPreviousData, refetchInterval: MINUTE },
  );
  const hasFigures = query.data !== undefined && hasSalesFigures(query.data);
  if (!hasAccounts && !hasFigures) return null;

  return (
    <Card title="What sold" sandbox={hasFigures && query.data?.sandbox}>
      <Answer query={query}>
        {(sold) =>
          hasFigures ? (
            <>
              <SalesTotals {...sold} recordedBy="you" />
              {sold.totals.sales === 0 && (
                <div className="mt-4 rounded-xl bg-sunken p-3.5 text-sm text-muted">
                  {HOW_TO_SELL}
                  <NextSteps />
                </div>
              )}
              {sold.count > 0 && (
                <div className="mt-5">
                  <Segments legend="Show by" value={by} choices={GROUPINGS} onChoose={setBy} />
                </div>
              )}
              <div
                aria-busy={query.isPlaceholderData}
                className="mt-1 transition-opacity aria-busy:opacity-60"
              >
                <SalesRows {...sold} />
              </div>
              {sold.count > FIRST_SHOWN && (
                <Button variant="quiet" aria-expanded={showsMore} onClick={() => setShowsMore(!showsMore)}>
                  {showsMore ? 'Show fewer' : 'Show more'}
                </Button>
              )}
              <details className="-mb-2 text-sm text-muted">
                <summary className="cursor-pointer py-3 font-semibold">How these are counted</summary>
                <ul className="list-disc space-y-1 pb-2 pl-5">
                  {SALES_METHOD.map((note) => (
                    <li key={note}>{note}</li>
                  ))}
                </ul>
              </details>
            </>
          ) : (
            <div className="flex flex-col items-center">
              <Nothing
                Icon={HandCoins}
                title="No taps, questions or sales on these days."
                advice={HOW_TO_SELL}
              />
              <NextSteps />
            </div>
          )
        }
      </Answer>
    </Card>
  );
}

function NextSteps() {
  return (
    <IfMay least="contributor">
      <div className="mt-2 flex flex-wrap gap-2">
        <ButtonLink size="compact" to="/brand?show=sales">
          Record a sale
        </ButtonLink>
        <ButtonLink size="compact" to="/brand?show=shop">
          Your shop page
        </ButtonLink>
      </div>
    </IfMay>
  );
}
