import { useMutation } from '@tanstack/react-query';
import type { FactOutcome } from '../../../contract/facts.ts';
import type { ProductItem } from '../../../contract/products.ts';
import { api, causeOf } from '../../api/client.ts';
import { refreshFacts } from '../../shared/fact-changes/change-notice.tsx';
import { toast } from '../../ui/toast.ts';

export type ProductOutcome = FactOutcome & { product: ProductItem };

interface Props {
  product: ProductItem;
  onChanged: (outcome: ProductOutcome) => void;
}

export function StockSwitch({ product: { id, name, soldOut }, onChanged }: Props) {
  const change = useMutation({
    mutationFn: (body: { soldOut: boolean }) => api('PUT /api/products/:id', { params: { id }, body }),
    async onSuccess(outcome) {
      await refreshFacts();
      onChanged(outcome);
    },
    onError: (error) => toast('bad', 'Nothing was changed.', causeOf(error)),
  });
  const isInStock = !(change.isPending ? change.variables.soldOut : soldOut);
  return (
    <button
      type="button"
      role="switch"
      aria-checked={isInStock}
      aria-label={`In stock: ${name}`}
      onClick={() => !change.isPending && change.mutate({ soldOut: isInStock })}
      className="group grid w-18 shrink-0 content-center justify-items-center gap-1.5 rounded-r-2xl text-xs font-semibold text-muted"
    >
      <span className="flex h-6 w-10 rounded-full bg-edge p-0.5 transition-colors group-aria-checked:justify-end group-aria-checked:bg-accent">
        <span className="size-5 rounded-full bg-surface" />
      </span>
      In stock
    </button>
  );
}
