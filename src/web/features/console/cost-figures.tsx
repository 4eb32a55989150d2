import type { Costs } from '../../../contract/admin.ts';
import { formatUsd, SPEND_ITEM_NAMES } from '../../../domain/billing/spend.ts';
import { Figures } from './parts.tsx';

export function CostFigures({ costs }: { costs: Costs }) {
  const total = costs.reduce((sum, { usd }) => sum + usd, 0);
  return (
    <Figures
      figures={[
        ['In all', formatUsd(total)],
        ...costs.map(({ item, count, usd }): [string, string] => [
          `${SPEND_ITEM_NAMES[item]} (${count.toLocaleString('en')})`,
          formatUsd(usd),
        ]),
      ]}
    />
  );
}
