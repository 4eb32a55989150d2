import type { ComponentProps } from 'react';
import { cheapestWith, type Feature } from '../../../domain/billing/limits.ts';
import { Empty } from '../../ui/states.tsx';
import { UpgradeLink } from './explain.tsx';

/** Stands in the place of a feature that the plan lacks, and links to the cheapest plan that has it. */
export function UpgradeOffer({ feature, ...words }: ComponentProps<typeof Empty> & { feature: Feature }) {
  const tier = cheapestWith(feature);
  return (
    <Empty {...words}>
      {tier && (
        <span className="text-accent *:inline-flex *:min-h-11 *:items-center">
          <UpgradeLink tier={tier} />
        </span>
      )}
    </Empty>
  );
}
