import { useMutation } from '@tanstack/react-query';
import type { ProductItem } from '../../../contract/products.ts';
import { formatShillings } from '../../../domain/billing/money.ts';
import { withAmount } from '../../../domain/facts/reprice.ts';
import { api, causeOf } from '../../api/client.ts';
import { describeOutcome, refreshFacts } from '../../shared/fact-changes/change-notice.tsx';
import { ConfirmChange, usePreviewChange } from '../../shared/fact-changes/confirm-change.tsx';
import { useMay } from '../../shared/workspace/use-workspaces.ts';
import { Button } from '../../ui/button.tsx';
import { toast } from '../../ui/toast.ts';
import type { DraftControls } from './use-draft.ts';
import { FOLLOWING_EDIT } from './use-follow-edit.ts';

interface Props {
  product: ProductItem;
  /** What the text says that it costs. */
  amount: number;
  reprice: DraftControls['reprice'];
}

/** A price that differs from the product's may be this post's own, or the product's new one. */
export function NewPrice({ product: { id, name, price }, amount, reprice }: Props) {
  const mayEdit = useMay('editor');
  const call = {
    params: { id },
    body: { price: withAmount(price, { at: 0, end: price.length }, amount).text },
  };
  const onError = (error: Error) => toast('bad', 'The price was not changed.', causeOf(error));
  const save = useMutation({
    mutationKey: FOLLOWING_EDIT,
    mutationFn: () => reprice(() => api('PUT /api/products/:id', call)),
    onSuccess(outcome) {
      void refreshFacts();
      toast('good', `The price of ${name} is now ${formatShillings(amount)}.`, describeOutcome(outcome));
    },
    onError,
    onSettled: () => preview.reset(),
  });
  const preview = usePreviewChange(
    () => api('POST /api/products/:id/preview', call),
    (): void => save.mutate(),
    onError,
  );
  return (
    <div className="flex w-full flex-wrap items-center justify-between gap-2 rounded-lg bg-warn-soft p-2 pl-3 text-warn">
      <p>This post says {formatShillings(amount)}.</p>
      {mayEdit && (
        <Button size="compact" busy={preview.isPending || save.isPending} onClick={() => preview.mutate()}>
          Change it everywhere
        </Button>
      )}
      <ConfirmChange preview={preview} isBusy={save.isPending} onConfirm={save.mutate} />
    </div>
  );
}
