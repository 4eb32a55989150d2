import type { Overview } from '../../../contract/analytics.ts';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { METHOD, ownFiguresNote } from '../../../domain/results/figures.ts';
import { Card } from '../../ui/card.tsx';

export function Method({ accounts = [] }: { accounts?: Overview['channels'] }) {
  const apart = new Set(accounts.flatMap(({ ownFiguresOnly, network }) => (ownFiguresOnly ? network : [])));
  return (
    <Card title="About these figures">
      <ul className="list-disc space-y-1 pl-5 text-sm text-muted">
        {[...METHOD, ...[...apart].map((network) => ownFiguresNote(NETWORK_NAMES[network].short))].map(
          (note) => (
            <li key={note}>{note}</li>
          ),
        )}
      </ul>
    </Card>
  );
}
