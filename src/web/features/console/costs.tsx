import { keepPreviousData } from '@tanstack/react-query';
import { pricesOf } from '../../../domain/networks/network.ts';
import { useApi } from '../../api/queries.ts';
import { Alert } from '../../ui/alert.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Section } from '../../ui/section.tsx';
import { CapsForm } from './caps-form.tsx';
import { CostFigures } from './cost-figures.tsx';
import { CustomerList } from './customers.tsx';
import { FILTERS, MonthChoice } from './parts.tsx';
import { useConsoleAddress } from './use-console-address.ts';

const X_PRICES = pricesOf('x');

export function Costs() {
  const { get, page } = useConsoleAddress();
  const month = get('month');
  const query = useApi('GET /api/admin/costs', { query: { month } }, { placeholderData: keepPreviousData });
  return (
    <Loaded query={query} what="costs">
      {({ costs, caps, aiPrices, xSimulated, capsApply }) => (
        <div className="grid grid-cols-1 gap-5">
          <Section title="Estimated cost" lead="What all customers' use costs you, in US dollars.">
            <div className={FILTERS}>
              <MonthChoice unchosen="This month" />
            </div>
            <CostFigures costs={costs} />
            <p className="mt-3 text-xs text-muted">
              X: ${X_PRICES.post} a post, ${X_PRICES.linkPost.toFixed(2)} with a link, ${X_PRICES.postRead} a
              read. AI, from the settings: ${aiPrices.input} and ${aiPrices.output} a million tokens in and
              out, ${aiPrices.picture} a picture.
            </p>
            {xSimulated && (
              <Alert tone="warn" className="mt-3">
                X is simulated here, so its figures show what it would have cost.
              </Alert>
            )}
          </Section>
          <CapsForm key={JSON.stringify(caps)} caps={caps} hasPlans={capsApply} />
          <div>
            <h2 className="mb-3 text-lg font-bold">Costliest customers</h2>
            <CustomerList sort="cost" {...{ month, page }} />
          </div>
        </div>
      )}
    </Loaded>
  );
}
